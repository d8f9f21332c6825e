"""Unpacking a binary replay with ms_toollib.

Any error inside that library aborts the process and writes `crash.log` in its current folder. So it is
imported only in an isolated process, and is given a time limit there.
"""

from enum import Enum
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.processes.child import Risk, risking
from minesweeper_qt.records.pointer.recording import MouseTrack

from .isolation import is_isolated, map_isolated

TIME_LIMIT_S = 20


class ToollibFault(Enum):
    MISSING = phrase(
        "Problem", "Reading {kind} replays needs the ms_toollib package, which is not installed."
    )
    DAMAGED = phrase("Problem", "The {kind} replay is damaged, cut short or of a kind that cannot be read.")
    SLOW = phrase("Problem", "The {kind} replay could not be read within {seconds} seconds.")


class Video(NamedTuple):
    board: list[list[int]]  # -1 is a mine
    track: MouseTrack
    mode: int
    player: str
    program: str
    start_s: float  # since 1970, or 0. A time that the file gives without its zone is taken as UTC.


def parse(data: bytes, kind: str, time_limit_s: float = TIME_LIMIT_S) -> Video:
    """Read an "AVF", "EVF", "MVF" or "RMV" replay, in a process of its own unless this one is isolated."""
    if not is_isolated():
        ((_, answer),) = map_isolated(partial(parse, kind=kind, time_limit_s=time_limit_s), [(None, data)])
        if isinstance(answer, ProblemError):
            raise answer
        return answer
    damaged = ProblemError(ToollibFault.DAMAGED, kind=kind)
    slow = ProblemError(ToollibFault.SLOW, kind=kind, seconds=time_limit_s)
    with risking(Risk(damaged, slow, time_limit_s)):
        try:
            return _read(data, kind)
        except ImportError as error:
            raise ProblemError(ToollibFault.MISSING, kind=kind) from error
        except Exception as error:
            raise damaged from error


def _read(data: bytes, kind: str) -> Video:
    import ms_toollib

    video = getattr(ms_toollib, f"{kind.title()}Video")(raw_data=data)
    video.parse()  # its own replay, `analyse()`, is never needed: the events go through our engine
    times, mice = [], []
    for record in video.events:
        if (event := record.event).is_mouse():
            times.append(round(record.time * 1000))
            mice.append(event.unwrap_mouse())
    actions, xs, ys = (list(map(attrgetter(name), mice)) for name in ("mouse", "x", "y"))
    track = MouseTrack(times, actions, xs, ys, video.pix_size)
    names = video.player_identifier, video.software
    return Video(video.board, track, video.mode, *names, video.start_time / 1e6)
