"""A child process that runs one task after another, leaves Ctrl+C to its parent, and never outlives it."""

import faulthandler
import logging
import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from math import inf
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from threading import Lock, Thread
from time import monotonic
from types import ModuleType
from typing import Any, NamedTuple

_LOW_PRIORITY = 10  # as a niceness

_starting = Lock()
_parent: Any = None  # in a child: the pipe to the process that started it


class ChildLostError(Exception):
    def __str__(self) -> str:
        return "A worker process ended before its work was done."


class Risk(NamedTuple):
    """The errors for a task whose child dies, and for one that does not go on within some seconds."""

    crash: Exception
    hang: Exception
    seconds: float


@dataclass(eq=False)
class Task:
    """A call of `work()`, which must pickle and not be from the main script, and then its answer or error.

    With `progress`, the call is `work(progress=...)`, and what the work passes to that is passed on.
    """

    work: Callable[..., Any]
    progress: Callable[..., object] | None = None
    is_done: bool = False
    answer: Any = None
    error: Exception | None = None

    def end(self, answer: Any = None, error: Exception | None = None) -> None:
        self.is_done, self.answer, self.error = True, answer, error


class _News(Enum):
    READY = auto()  # once, when the child has taken its end of the pipe
    PROGRESS = auto()
    RISK = auto()
    LOG = auto()
    END = auto()


class Child:
    def __init__(self, prepare: Callable[[], object] | None = None) -> None:
        """Start a process, which first calls `prepare`. Raise OSError if the system will not have it."""
        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads and sockets
        self._pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs, prepare), daemon=True)
        self.task: Task | None = None
        self.is_lost = False  # it has died or run out of time, and must be closed
        self._is_ready = False
        self._risk: Risk | None = None
        self._deadline = inf
        with theirs, _clean_start():
            self.process.start()

    def begin(self, task: Task) -> None:
        """Hand over a task, which `listen` sees to its end."""
        self.task = task
        # Until a child takes its end of the pipe, Windows keeps a copy open here. If the child died, a
        # write would wait for ever.
        if self._is_ready:
            with self._using_pipe():
                self._pipe.send((task.work, task.progress is not None))

    @staticmethod
    def listen(children: Sequence["Child"]) -> None:
        """Wait until any of some children has news, dies or runs out of time, and act on that."""
        seconds = min(child._deadline for child in children) - monotonic()
        handles = [handle for child in children for handle in (child._pipe, child.process.sentinel)]
        ready = wait(handles, None if seconds == inf else max(seconds, 0))
        for child in children:
            child._attend(has_died=child.process.sentinel in ready)

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()

    def _attend(self, has_died: bool) -> None:
        with self._using_pipe():
            if self._pipe.poll():
                self._take(*self._pipe.recv())
            elif has_died or monotonic() >= self._deadline:
                self._lose(has_died)

    def _take(self, news: _News, value: Any) -> None:
        if news is _News.READY:
            self._is_ready = True
            if self.task is not None:
                self.begin(self.task)
        elif news is _News.RISK:
            self._risk, self._deadline = value, monotonic() + value.seconds if value else inf
        elif news is _News.LOG:
            name, level, text = value
            logging.getLogger(name).log(level, "%s", text)
        elif news is _News.END:
            self._end_task(*value)
        elif self.task is not None and self.task.progress is not None:
            self.task.progress(*value)

    @contextmanager
    def _using_pipe(self) -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError):
            self._lose(has_died=True)
        except Exception as error:  # the work or its answer does not survive pickling
            self._end_task(None, error)

    def _lose(self, has_died: bool) -> None:
        self.is_lost = True
        if self._risk is None:
            self._end_task(None, ChildLostError())
        else:
            self._end_task(None, self._risk.crash if has_died else self._risk.hang)

    def _end_task(self, answer: Any, error: Exception | None) -> None:
        if self.task is not None:
            self.task.end(answer, error)
            self.task = None


class _ToParent(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # the parent has gone
            _parent.send((_News.LOG, (record.name, record.levelno, self.format(record))))


@contextmanager
def risking(risk: Risk) -> Iterator[None]:
    """In a child, run code that may abort the process or hang. A hang does not outlive a killed parent."""
    _parent.send((_News.RISK, risk))
    faulthandler.dump_traceback_later(2 * risk.seconds, file=2, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
        _parent.send((_News.RISK, None))


def at_low_priority(work: Callable[[], Any]) -> Any:
    """In a child, do work that must give way to the window. The process stays at that priority."""
    if sys.platform != "win32":  # which favours the window in front by itself
        os.nice(max(_LOW_PRIORITY - os.nice(0), 0))
    return work()


@contextmanager
def _clean_start() -> Iterator[None]:
    """Keep a new process from running the main script again, and from hearing Ctrl+C while it starts."""
    with _starting, ExitStack() as stack:
        if sys.platform != "win32":
            resource_tracker.ensure_running()  # now, since starting it unblocks the signal
            blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, blocked)
        stack.callback(sys.modules.update, __main__=sys.modules["__main__"])
        sys.modules["__main__"] = ModuleType("__main__")
        yield


def _serve(pipe: Any, prepare: Callable[[], object] | None) -> None:
    global _parent
    _parent = pipe
    logging.getLogger("minesweeper_qt").addHandler(_ToParent())
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    multiprocessing.current_process().daemon = False  # or it could have no children of its own
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        pipe.send((_News.READY, None))
        if prepare is not None:
            prepare()
        while True:
            work, reports = pipe.recv()
            extra = {"progress": lambda *news: pipe.send((_News.PROGRESS, news))} if reports else {}
            try:
                ending: tuple[Any, Exception | None] = work(**extra), None
            except Exception as error:
                error.add_note(traceback.format_exc())
                ending = None, error
            pipe.send((_News.END, ending))


def _die_with_parent() -> None:
    """End this process when its parent ends, even if that was killed in the middle of a task."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
