"""ms_toollib, kept at arm's length.

Any error inside that library aborts the process and writes `crash.log` in its current folder. So it is
imported only in a child process, which works in a temporary folder and is given a time limit. The child is
started by multiprocessing's `spawn`, which also works in a frozen program that calls `freeze_support`.
"""

import ctypes
import faulthandler
import os
import pickle
import signal
import sys
from enum import Enum
from multiprocessing import get_context
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ...core.problem import ProblemError, phrase

TIME_LIMIT_S = 20

_INPUT, _OUTPUT = "replay", "result"
_SEM_NOGPFAULTERRORBOX = 2


class ToollibFault(Enum):
    MISSING = phrase(
        "Problem",
        "Reading {kind} replays needs the ms_toollib package, which is not installed.",
    )
    DAMAGED = phrase("Problem", "The {kind} replay is damaged, cut short or of a kind that cannot be read.")
    SLOW = phrase("Problem", "The {kind} replay could not be read within {seconds} seconds.")
    NO_PROCESS = phrase("Problem", "The reader for {kind} replays could not be started: {cause}")


class Video(NamedTuple):
    board: list[list[int]]  # -1 is a mine
    cell_pixels: int
    events: list[tuple[int, str, int, int]]  # milliseconds, kind, x, y
    mode: int
    player: str
    program: str


def parse(data: bytes, kind: str, time_limit_s: float = TIME_LIMIT_S) -> Video:
    """Read an "AVF", "EVF", "MVF" or "RMV" replay. Call it from any thread, but not from a daemon process."""
    try:
        with TemporaryDirectory(prefix="minesweeper-qt-", ignore_cleanup_errors=True) as folder:
            Path(folder, _INPUT).write_bytes(data)
            if not _run_child(folder, kind, time_limit_s):
                raise ProblemError(ToollibFault.SLOW, kind=kind, seconds=time_limit_s)
            if not (output := Path(folder, _OUTPUT)).exists():
                raise ProblemError(ToollibFault.DAMAGED, kind=kind)
            video: Video | None = pickle.loads(output.read_bytes())
    except OSError as error:
        raise ProblemError(ToollibFault.NO_PROCESS, kind=kind, cause=error.strerror) from error
    if video is None:
        raise ProblemError(ToollibFault.MISSING, kind=kind)
    return video


def _run_child(folder: str, kind: str, time_limit_s: float) -> bool:
    """Return whether the child ended in time."""
    child = get_context("spawn").Process(target=_child, args=(folder, kind, time_limit_s), daemon=True)
    child.start()
    try:
        return bool(wait([child.sentinel], time_limit_s))
    finally:
        child.kill()
        child.join()


def _child(folder: str, kind: str, time_limit_s: float) -> None:
    sys.path[:] = [str(Path(entry).absolute()) for entry in sys.path]
    os.chdir(folder)
    _fail_quietly(time_limit_s)
    try:
        video = _read(Path(_INPUT).read_bytes(), kind)
    except ImportError:
        video = None
    partial = Path("partial")
    partial.write_bytes(pickle.dumps(video))
    partial.rename(_OUTPUT)


def _fail_quietly(time_limit_s: float) -> None:
    """See that a crash leaves no message, crash report or core dump, and that a hang outlives no parent."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in 1, 2:
        os.dup2(nowhere, stream)
    faulthandler.dump_traceback_later(2 * time_limit_s, file=nowhere, exit=True)
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(_SEM_NOGPFAULTERRORBOX)
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # Crash reporters ignore that limit, so an abort is turned into an ordinary exit.
        libc = ctypes.CDLL(None)
        libc.signal(int(signal.SIGABRT), libc._exit)


def _read(data: bytes, kind: str) -> Video:
    import ms_toollib

    video = getattr(ms_toollib, f"{kind.title()}Video")(raw_data=data)
    video.parse()  # its own replay, `analyse()`, is never needed: the events go through our engine
    events = []
    for record in video.events:
        if record.event.is_mouse():
            mouse = record.event.unwrap_mouse()
            events.append((round(record.time * 1000), mouse.mouse, mouse.x, mouse.y))
    return Video(video.board, video.pix_size, events, video.mode, video.player_identifier, video.software)
