"""Running numbered tasks on all cores, in processes that never outlive the command.

The standard pools do not fit: `Pool` waits for ever on a worker that was killed, and before Python 3.14
`ProcessPoolExecutor` cannot stop a task that has begun.
"""

import signal
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context
from typing import TYPE_CHECKING, TypeVar

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.replays.reading.isolation import usable_cores
from minesweeper_qt.storage.files import explained

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")


class WorkerLostError(Exception):
    def __str__(self) -> str:
        return "A worker process ended before its work was done."


def results_of(task: Callable[[int], T], count: int, jobs: int | None) -> Generator[T, None, None]:
    """Yield `task(0)` to `task(count - 1)` in order. The task must pickle, and may raise ProblemError."""
    jobs = min(jobs or usable_cores(), count)
    if jobs == 1:
        yield from map(task, range(count))
        return
    context = get_context("spawn")  # the one way that every platform and frozen build has
    with explained(), ExitStack() as stack:
        pipes = []
        for job in range(jobs):
            ours, theirs = context.Pipe(duplex=False)
            stack.enter_context(ours)
            worker = context.Process(target=_work, args=(task, range(job, count, jobs), theirs), daemon=True)
            with theirs, _interrupts_ignored():
                worker.start()
                stack.callback(worker.join)
                stack.callback(worker.terminate)
            pipes.append(ours)
        for number in range(count):
            try:
                result = pipes[number % jobs].recv()
            except (EOFError, OSError):
                raise WorkerLostError from None
            if isinstance(result, ProblemError):
                raise result
            yield result


def _work(task: Callable[[int], object], numbers: range, pipe: "Connection") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(BrokenPipeError):  # the command was killed
        try:
            for number in numbers:
                pipe.send(task(number))
        except ProblemError as problem:
            pipe.send(problem)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """Ctrl+C reaches every process. One that starts now inherits deafness to it, and prints no traceback."""
    previous = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
