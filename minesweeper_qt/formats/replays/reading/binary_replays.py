"""AVF, EVF, EVFS, MVF and RMV replays: telling them apart, and reading them."""

import re
from enum import Enum

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import MINE, SAFE
from minesweeper_qt.records.pointer.recording import Recording, replay_mouse
from minesweeper_qt.records.pointer.replayer import MouseAction

from ...boards import mbf
from ...catalogue import Format
from . import evfs

_AVF_HEADER = re.compile(rb"\[[0-3]\|")
_AVF_LEVEL_MINES = {3: 10, 4: 40, 5: 99}
_AVF_CUSTOM = 6
_EVF_LATEST = 4
_MVF_SIGNATURE = b"\x11Minesweeper"
_MVF_YEAR = slice(24, 28)  # the end of a copyright notice, which tells the releases apart
_MVF_READABLE_YEAR = b"2005"  # version 0.97
_OLD_MVF_TAIL = 100  # the room for the player's name alone
_CLONE_MIN_SIDE = 8
_ACTIONS = {action.value for action in MouseAction}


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


def recognise(data: bytes) -> Format | None:
    if data.startswith(b"*rmv"):
        return Format.RMV
    if data.startswith(_MVF_SIGNATURE):
        return Format.MVF
    if len(data) < 8:
        return None
    if evfs.is_series(data):
        return Format.EVFS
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
    from . import binary_headers, evf_events, toollib  # late, since they bring multiprocessing with them

    if format_ is Format.EVFS:
        data, format_ = evfs.only_game(data), Format.EVF
    _check_version(data, format_)
    if format_ is Format.EVF and data[0] == _EVF_LATEST:
        data = evf_events.with_mouse_events_only(data)
    video = toollib.parse(data, format_.name)
    if not (video.board and video.track.cell_pixels and _ACTIONS.issuperset(video.track.actions)):
        raise ProblemError(toollib.ToollibFault.DAMAGED, kind=format_.name)
    if format_ is Format.AVF:
        facts = binary_headers.avf_facts(data, video, _avf_header(data))
    else:
        facts = binary_headers.FACTS[format_](data, video)
    layout = tuple("".join([MINE if cell == -1 else SAFE for cell in row]) for row in video.board)
    return replay_mouse(layout, video.track, facts)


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


def _avf_header(data: bytes) -> int | None:
    """Return where the header text starts, which is soon after the mines."""
    if data[5] == _AVF_CUSTOM:
        start = 10 + 2 * int.from_bytes(data[8:10])
    else:
        start = 6 + 2 * _AVF_LEVEL_MINES[data[5]]
    found = _AVF_HEADER.search(data, start, start + 1024)
    return found.start() if found else None
