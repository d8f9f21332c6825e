"""Reading files in child processes, where one that crashes its reader or hangs it costs only itself."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable
from contextlib import ExitStack, closing
from enum import Enum
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.processes.child import Child, ChildLostError, Task
from minesweeper_qt.processes.pool import Pool, usable_cores
from minesweeper_qt.system.scratch import Scratch

_MOST_CHILDREN = 4  # each takes memory, and beyond this their parent cannot keep up
_SEM_NOGPFAULTERRORBOX = 2

_Label = TypeVar("_Label")
_Input = TypeVar("_Input")
_Output = TypeVar("_Output")

_is_isolated = False


class IsolationFault(Enum):
    NO_PROCESS = phrase("Problem", "The reader for replays could not be started: {cause}")
    DIED = phrase("Problem", "The process that was reading it stopped.")
    BROKE = phrase("Problem", "Reading it ended in an unexpected error: {cause}")


def is_isolated() -> bool:
    return _is_isolated


def map_isolated(
    work: Callable[[_Input], _Output],
    inputs: Iterable[tuple[_Label, _Input | ProblemError]],
    is_safe: Callable[[_Input], bool] = lambda _: False,
    scratch: Path | None = None,
) -> Generator[tuple[_Label, _Output | ProblemError], None, None]:
    """Yield each input's label with its answer or its problem, in order. `work` must pickle.

    An input that `is_safe` is worked on in this process. The children work in the folder `scratch`, or
    else in one of their own.
    """

    def task_for(value: _Input | ProblemError) -> Task:
        task = Task(partial(_attempt, work, value))
        if isinstance(value, ProblemError):
            task.end(value)
        elif is_safe(value):
            task.end(task.work())
        return task

    with ExitStack() as stack:
        folder = cache(lambda: scratch or stack.enter_context(Scratch()))
        pool = Pool(min(usable_cores(), _MOST_CHILDREN), lambda: Child(partial(_isolate, folder())))
        with closing(pool):
            for label, task in pool.run((label, task_for(value)) for label, value in inputs):
                yield label, task.answer if task.error is None else _problem_of(task.error)


def _attempt(work: Callable[[Any], Any], value: Any) -> Any:
    try:
        return work(value)
    except ProblemError as problem:
        return problem
    except Exception as error:
        if not _is_isolated:
            raise
        return ProblemError(IsolationFault.BROKE, cause=repr(error))


def _problem_of(error: Exception) -> ProblemError:
    if isinstance(error, ProblemError):
        return error
    if isinstance(error, ChildLostError):
        return ProblemError(IsolationFault.DIED)
    if isinstance(error, OSError):
        return ProblemError(IsolationFault.NO_PROCESS, cause=error.strerror)
    return ProblemError(IsolationFault.BROKE, cause=repr(error))


def _isolate(folder: Path) -> None:
    """See that a crash of this process leaves no message, report or core dump, and no log but in `folder`."""
    global _is_isolated
    _is_isolated = True
    sys.path[:] = [str(Path(entry).absolute()) for entry in sys.path]
    os.chdir(folder)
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
