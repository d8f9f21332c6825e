"""The far side of a Worker: a process that runs one function after another. It never imports Qt."""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from importlib import import_module
from threading import Thread
from typing import Any, Protocol

_LOW_PRIORITY = 10  # as a niceness


class Reply(Enum):
    READY = auto()  # once, when the process has taken its end of the pipe
    PROGRESS = auto()
    DONE = auto()
    FAILED = auto()


class Pipe(Protocol):
    def send(self, obj: Any) -> None: ...

    def recv(self) -> Any: ...

    def close(self) -> None: ...


def serve(pipe: Pipe, modules: tuple[str, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the game's to act on
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(Reply.READY)
        for module in modules:
            import_module(module)
        while True:
            work, reports = pipe.recv()
            extra = {"progress": lambda *news: pipe.send((Reply.PROGRESS, news))} if reports else {}
            try:
                reply = Reply.DONE, work(**extra)
            except Exception as error:
                error.add_note(traceback.format_exc())
                reply = Reply.FAILED, error
            pipe.send(reply)


def at_low_priority(work: Callable[[], Any]) -> Any:
    """Do work that must give way to the window. The process stays at that priority."""
    if sys.platform != "win32":  # which favours the window in front by itself
        os.nice(max(_LOW_PRIORITY - os.nice(0), 0))
    return work()


def _die_with_parent() -> None:
    """End this process when the game's ends, even if the game was killed in the middle of a job."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
