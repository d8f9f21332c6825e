"""The events of an EVF of version 4, reduced to those that ms_toollib reads correctly.

That library does not skip what follows the code of a board or metric event, and takes those bytes for
further events. So each such event is replaced by a wait of its own length.
"""

import re
from enum import Enum

from minesweeper_qt.core.problem import ProblemError, phrase

from .toollib import ToollibFault

_TRANSCODED = 0x08
_TEXTS_AT = 34
_WAIT = b"\xff\0"
_MOUSE_AND_WAITS = re.compile(rb"(?:[\x01-\x0c].{5}|\xff..)*+", re.DOTALL)
_WAITS = re.compile(rb"(?:\xff..)*+", re.DOTALL)
# A state, a cell's new face, a number or a text. The standard gives a cell as two bytes, and as four.
_OTHERS = [
    re.compile(rb"[\x51-\x63].|[\x64-\x79].{%d}|\xc8.{11}|\xc9...[^\0]*+\0" % (1 + cell), re.DOTALL)
    for cell in (2, 4)
]
_KNOWN_CODES = {*range(13), *range(0x51, 0x7A), 0xC8, 0xC9, 0xFF}


class EvfFault(Enum):
    EVENT = phrase("Problem", "The EVF replay is damaged, or holds an event of an unknown kind: code {code}.")


def with_mouse_events_only(data: bytes) -> bytes:
    start = _events_start(data)
    first_stop = _length(_MOUSE_AND_WAITS, data, start) + start
    if data[first_stop : first_stop + 1] == b"\0":
        return data
    stops = []
    for others in _OTHERS:
        events, stop = _reduced(data, start, others)
        if data[stop : stop + 1] == b"\0" and stop + 3 + int.from_bytes(data[stop + 1 : stop + 3]) == len(
            data
        ):
            return data[:start] + events[_length(_WAITS, events, 0) :] + data[stop:]
        stops.append(stop)
    if (code := data[max(stops) : max(stops) + 1]) and code[0] not in _KNOWN_CODES:
        raise ProblemError(EvfFault.EVENT, code=code[0])
    raise ProblemError(ToollibFault.DAMAGED, kind="EVF")


def _events_start(data: bytes) -> int:
    at = _after_texts(data, _TEXTS_AT, 6 if data[1] & _TRANSCODED else 4)
    at += 2 + int.from_bytes(data[at : at + 2])  # the device's identifier
    at += (data[3] * data[4] + 7) // 8  # the mines
    return _after_texts(data, at + 2, int.from_bytes(data[at : at + 2]))  # the names of the metrics


def _after_texts(data: bytes, at: int, count: int) -> int:
    for _ in range(count):
        if not (at := data.find(0, at) + 1):
            raise ProblemError(ToollibFault.DAMAGED, kind="EVF")
    return at


def _reduced(data: bytes, at: int, others: re.Pattern[bytes]) -> tuple[bytes, int]:
    """Return the events from a place on, and the place of the first byte that is no event."""
    kept = bytearray()
    while True:
        stop = at + _length(_MOUSE_AND_WAITS, data, at)
        kept += data[at:stop]
        if not (length := _length(others, data, stop)):
            return bytes(kept), stop
        kept += _WAIT + data[stop + 1 : stop + 2]
        at = stop + length


def _length(pattern: re.Pattern[bytes], data: bytes, at: int) -> int:
    found = pattern.match(data, at)
    return found.end() - found.start() if found else 0
