"""EVFS, Metasweeper's series: a version, the length of a checksum, and then named EVF files."""

import re
from collections.abc import Iterator
from enum import Enum
from itertools import islice
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError, phrase

_HEADER = 3
_ENTRY = re.compile(rb"[^\0-\x1f]{0,1024}+\0(\0...)(?=[\0-\x04])", re.DOTALL)  # a name, and its EVF's length
_SHORTEST_EVF = 20


class SeriesFault(Enum):
    DAMAGED = phrase("Problem", "The EVFS series is damaged or cut short.")
    SEVERAL = phrase("Problem", "It is a series of {count} replays, which can be imported or analysed.")


class Source(NamedTuple):
    """A file's name, and for one of the several games of a series its number, counted from 1."""

    name: str
    game: int | None = None

    def __str__(self) -> str:
        return self.name if self.game is None else f"{self.name} #{self.game}"


def is_series(data: bytes) -> bool:
    first = _ENTRY.match(data, _HEADER) if data.startswith(b"\0") else None
    return first is not None and int.from_bytes(first[1]) >= _SHORTEST_EVF


def has_several(data: bytes) -> bool:
    return is_series(data) and len(list(islice(_split(data), 2))) > 1


def games_in(name: str, data: bytes) -> Iterator[tuple[Source, bytes]]:
    """Yield any file as it is, except that a series is cut into series of one."""
    if has_several(data):
        yield from ((Source(name, number), game) for number, game in enumerate(_split(data), 1))
    else:
        yield Source(name), data


def only_game(data: bytes) -> bytes:
    if (count := sum(1 for _ in _split(data))) > 1:
        raise ProblemError(SeriesFault.SEVERAL, count=count)
    start, stop = _entry(data, _HEADER)
    if stop - start < _SHORTEST_EVF or stop + _checksum_length(data) > len(data):
        raise ProblemError(SeriesFault.DAMAGED)
    return data[start:stop]


def _split(data: bytes) -> Iterator[bytes]:
    """Yield a series of one for each game, and last whatever is damaged."""
    at = _HEADER
    while at < len(data):
        stop = _entry(data, at)[1] + _checksum_length(data)
        yield data[:_HEADER] + data[at:stop]
        at = stop


def _checksum_length(data: bytes) -> int:
    return int.from_bytes(data[1:_HEADER])


def _entry(data: bytes, at: int) -> tuple[int, int]:
    """Return where an entry's EVF starts and stops. A damaged entry has none, and takes all that is left."""
    found = _ENTRY.match(data, at)
    if found is None or (length := int.from_bytes(found[1])) < _SHORTEST_EVF:
        return len(data), len(data)
    return found.end(), found.end() + length
