"""AVF, EVF, MVF and RMV replays: telling them apart, and finding the options that ms_toollib omits."""

import re
import struct
from enum import Enum

from ...core.problem import ProblemError, phrase
from ...core.symbols import MINE, SAFE
from ...records.mouse_import import MouseAction, MouseEvent, Recording, recorded_options, replay_mouse
from ...records.pointer_path import Point
from ..boards import mbf
from ..catalogue import Format

_AVF_HEADER = re.compile(rb"\[[0-3]\|")
_AVF_LEVEL_MINES = {3: 10, 4: 40, 5: 99}
_AVF_CUSTOM = 6
_AVF_QUESTIONS_ON = 17
_EVF_LATEST = 4
_EVF_FIRST_VARIANT = 11  # from this mode up, chords or flags cascade
_MVF_SIGNATURE = b"\x11Minesweeper"
_MVF_YEAR = slice(24, 28)  # the end of a copyright notice, which tells the releases apart
_MVF_READABLE_YEAR = b"2005"  # version 0.97
_MVF_QUESTIONS = 96
_OLD_MVF_TAIL = 100  # the room for the player's name alone
_CLONE_MIN_SIDE = 8


class ReplayFault(Enum):
    OLD_CLONE = phrase(
        "Problem",
        "This replay is from an old version of Minesweeper Clone, 0.96 or earlier. Only 0.97 can be read.",
    )
    CLONE_RELEASE = phrase(
        "Problem",
        "This replay is from an old version of Minesweeper Clone, the {year} release. Only 0.97 can be read.",
    )
    RMV_VERSION = phrase("Problem", "This RMV replay is of version {version}. Only 1 and 2 can be read.")
    VARIANT = phrase(
        "Problem", "The game was played in mode {mode}, whose rules differ, so it cannot be replayed."
    )


def recognise(data: bytes) -> Format | None:
    if data.startswith(b"*rmv"):
        return Format.RMV
    if data.startswith(_MVF_SIGNATURE):
        return Format.MVF
    if len(data) < 8:
        return None
    if data[0] < 0x80 and 3 <= data[5] <= _AVF_CUSTOM and _avf_header(data):
        return Format.AVF
    if _is_old_mvf(data):
        return Format.MVF
    if data[0] in b"14" and 3 <= data[5] <= _AVF_CUSTOM:  # cut short before its header
        return Format.AVF
    sides = data[3:5] if data[0] >= 3 else data[2:4]
    if data[0] <= _EVF_LATEST and not data[1] & 0b111 and all(sides):
        return Format.EVF
    return None


def decode(data: bytes, format_: Format) -> Recording:
    from . import toollib

    _check_version(data, format_)
    video = toollib.parse(data, format_.name)
    if format_ is Format.EVF and video.mode >= _EVF_FIRST_VARIANT:
        raise ProblemError(ReplayFault.VARIANT, mode=video.mode)
    known = {signal.value: signal for signal in MouseAction}
    if not (video.board and video.cell_pixels and all(kind in known for _, kind, _, _ in video.events)):
        raise ProblemError(toollib.ToollibFault.DAMAGED, kind=format_.name)
    layout = tuple("".join(MINE if cell == -1 else SAFE for cell in row) for row in video.board)
    events = (
        MouseEvent(known[kind], Point(time_ms, x / video.cell_pixels, y / video.cell_pixels))
        for time_ms, kind, x, y in video.events
    )
    program = f"Minesweeper Clone {video.program}" if format_ is Format.MVF else video.program
    return replay_mouse(
        layout,
        events,
        recorded_options(_has_questions(data, format_)),
        video.player,
        program,
        video.cell_pixels,
    )


def _is_old_mvf(data: bytes) -> bool:
    long_enough = len(data) >= mbf.stated_length(data) + _OLD_MVF_TAIL > 4 + _OLD_MVF_TAIL
    return long_enough and min(data[:2]) >= _CLONE_MIN_SIDE and mbf.starts_like_mbf(data)


def _check_version(data: bytes, format_: Format) -> None:
    if format_ is Format.RMV and len(data) > 6 and (version := int.from_bytes(data[4:6])) not in (1, 2):
        raise ProblemError(ReplayFault.RMV_VERSION, version=version)
    if format_ is Format.MVF:
        if not data.startswith(_MVF_SIGNATURE):
            raise ProblemError(ReplayFault.OLD_CLONE)
        if re.fullmatch(rb"\d{4}", year := data[_MVF_YEAR]) and year != _MVF_READABLE_YEAR:
            raise ProblemError(ReplayFault.CLONE_RELEASE, year=int(year))


def _avf_header(data: bytes) -> re.Match[bytes] | None:
    """Find the header text, which comes soon after the mines."""
    if data[5] == _AVF_CUSTOM:
        start = 10 + 2 * int.from_bytes(data[8:10])
    else:
        start = 6 + 2 * _AVF_LEVEL_MINES[data[5]]
    return _AVF_HEADER.search(data, start, start + 1024)


def _has_questions(data: bytes, format_: Format) -> bool:
    """Return whether question marks were switched on, in a file that ms_toollib has found whole."""
    if format_ is Format.AVF:
        header = _avf_header(data)
        return header is not None and data[header.start() - 2] == _AVF_QUESTIONS_ON
    if format_ is Format.EVF:
        return data[0] >= 3 and bool(data[2] & 0x80)
    if format_ is Format.MVF:
        return any(data[_MVF_QUESTIONS : _MVF_QUESTIONS + 1])
    # In an RMV it is the first property. The header gives the lengths of the sections that come before.
    header_length, lengths = (28, ">10x5H") if data[5] == 1 else (30, ">12x4H")
    offset = header_length + sum(struct.unpack_from(lengths, data))
    return any(data[offset : offset + 1])
