"""Reading files in child processes, where one that crashes its reader or hangs it costs only itself.

A child reads one file after another, and is replaced if it dies. Children are started by multiprocessing's
`spawn`, which also works in a frozen program that calls `freeze_support`.
"""

import ctypes
import faulthandler
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from math import inf
from multiprocessing import get_context
from multiprocessing.connection import wait
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.system.scratch import Scratch

_MOST_CHILDREN = 4  # each takes memory, and beyond this their parent cannot keep up
_MOST_WAITING = 64  # answers that are held back behind a slow one
_SEM_NOGPFAULTERRORBOX = 2

_Label = TypeVar("_Label")
_Input = TypeVar("_Input")
_Output = TypeVar("_Output")

_parent: Any = None  # in a child: the pipe to the process that started it


class IsolationFault(Enum):
    NO_PROCESS = phrase("Problem", "The reader for replays could not be started: {cause}")
    DIED = phrase("Problem", "The process that was reading it stopped.")
    BROKE = phrase("Problem", "Reading it ended in an unexpected error: {cause}")


class Risk(NamedTuple):
    """What to report if a child dies, and if it does not go on within some seconds."""

    crash: ProblemError
    hang: ProblemError
    seconds: float


class _News(Enum):
    READY = auto()
    RISK = auto()
    ANSWER = auto()


_NO_RISK = Risk(ProblemError(IsolationFault.DIED), ProblemError(IsolationFault.DIED), inf)


@dataclass
class _Task:
    label: Any
    value: Any  # the input, and once it `is_done` the answer
    is_done: bool = False


def is_isolated() -> bool:
    return _parent is not None


@contextmanager
def risking(risk: Risk) -> Iterator[None]:
    """In a child, run code that may abort the process or hang. A hang does not outlive a killed parent."""
    _parent.send((_News.RISK, risk))
    faulthandler.dump_traceback_later(2 * risk.seconds, file=2, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
        _parent.send((_News.RISK, _NO_RISK))


def map_isolated(
    work: Callable[[_Input], _Output],
    inputs: Iterable[tuple[_Label, _Input | ProblemError]],
    is_safe: Callable[[_Input], bool] = lambda _: False,
    scratch: Path | None = None,
) -> Generator[tuple[_Label, _Output | ProblemError], None, None]:
    """Yield each input's label with its answer or its problem, in order. `work` must pickle.

    An input that `is_safe` is worked on in this process. The children work in the folder `scratch`, or
    else in one of their own. Call it from any thread, but not from a daemon process.
    """
    pool, tasks = _Pool(work, scratch), deque[_Task]()
    try:
        for label, value in inputs:
            tasks.append(task := _Task(label, value, isinstance(value, ProblemError)))
            if not isinstance(value, ProblemError) and is_safe(value):
                task.value, task.is_done = _attempt(work, value), True
            elif not task.is_done:
                pool.begin(task)
            yield from _answers(tasks, pool, _MOST_WAITING)
        yield from _answers(tasks, pool, 0)
    finally:
        pool.close()


def _answers(tasks: deque[_Task], pool: "_Pool", may_stay: int) -> Iterator[tuple[Any, Any]]:
    while tasks and (tasks[0].is_done or len(tasks) > may_stay):
        if tasks[0].is_done:
            task = tasks.popleft()
            yield task.label, task.value
        else:
            pool.listen()


def _attempt(work: Callable[[Any], Any], value: Any) -> Any:
    try:
        return work(value)
    except ProblemError as problem:
        return problem


class _Pool:
    def __init__(self, work: Callable[[Any], Any], scratch: Path | None) -> None:
        self._work, self._folder = work, scratch
        self._own_folder = ExitStack()
        self._children: list[_Child] = []
        self._size = min(usable_cores(), _MOST_CHILDREN)

    def begin(self, task: _Task) -> None:
        """Hand a task to a child, waiting for one if they are all at work."""
        while sum(child.task is not None for child in self._children) == self._size:
            self.listen()
        try:
            idle = next((child for child in self._children if child.task is None), None)
            (idle or self._new_child()).begin(task)
        except OSError as error:
            task.value, task.is_done = ProblemError(IsolationFault.NO_PROCESS, cause=error.strerror), True

    def listen(self) -> None:
        """Wait for news of any child, and act on it."""
        seconds = min(child.deadline for child in self._children) - monotonic()
        handles = [handle for child in self._children for handle in (child.pipe, child.process.sentinel)]
        wait(handles, None if seconds == inf else max(seconds, 0))
        self._children = [child for child in self._children if child.attend()]

    def close(self) -> None:
        for child in self._children:
            child.close()
        self._own_folder.close()

    def _new_child(self) -> "_Child":
        if self._folder is None:
            self._folder = self._own_folder.enter_context(Scratch())
        self._children.append(_Child(self._work, self._folder))
        return self._children[-1]


class _Child:
    def __init__(self, work: Callable[[Any], Any], folder: Path) -> None:
        context = get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(work, theirs, folder), daemon=True)
        with theirs:
            self.process.start()
        self.task: _Task | None = None
        self.deadline, self._risk = inf, _NO_RISK
        self._is_ready = False  # until then, Windows would never say that the pipe's other end is gone

    def begin(self, task: _Task) -> None:
        self.task = task
        if self._is_ready:
            with suppress(OSError):  # it has died, as `attend` will find
                self.pipe.send(task.value)

    def attend(self) -> bool:
        """Take the child's news. If it has died or run out of time, end it and return False."""
        is_alive = self.process.is_alive()
        try:
            while self.pipe.poll():
                self._take(*self.pipe.recv())
        except (EOFError, OSError):
            is_alive = False
        if is_alive and monotonic() < self.deadline:
            return True
        self._answer(self._risk.hang if is_alive else self._risk.crash)
        self.close()
        return False

    def close(self) -> None:
        self.process.kill()
        self.process.join()
        self.process.close()
        self.pipe.close()

    def _take(self, news: _News, value: Any) -> None:
        if news is _News.RISK:
            self._risk, self.deadline = value, monotonic() + value.seconds
        elif news is _News.ANSWER:
            self._answer(value)
        elif self.task is not None:
            self._is_ready = True
            self.begin(self.task)

    def _answer(self, value: Any) -> None:
        if self.task is not None:
            self.task.value, self.task.is_done, self.task = value, True, None


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _serve(work: Callable[[Any], Any], pipe: Any, folder: Path) -> None:
    global _parent
    _parent = pipe
    sys.path[:] = [str(Path(entry).absolute()) for entry in sys.path]
    os.chdir(folder)  # where a crash may leave a log
    _fail_quietly()
    with suppress(EOFError, OSError):  # the parent has gone
        pipe.send((_News.READY, None))
        while True:
            value = pipe.recv()
            try:
                answer = _attempt(work, value)
            except Exception as error:
                answer = ProblemError(IsolationFault.BROKE, cause=repr(error))
            pipe.send((_News.ANSWER, answer))


def _fail_quietly() -> None:
    """See that a crash leaves no message, crash report or core dump, and leave Ctrl+C to the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in 1, 2:
        os.dup2(nowhere, stream)
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetErrorMode(_SEM_NOGPFAULTERRORBOX)
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # Crash reporters ignore that limit, so an abort is turned into an ordinary exit.
        libc = ctypes.CDLL(None)
        libc.signal(int(signal.SIGABRT), libc._exit)
