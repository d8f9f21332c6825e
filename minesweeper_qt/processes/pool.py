"""A pool of child processes, which shares out tasks and gives them back in order.

The standard pools do not fit: `Pool` waits for ever on a worker that was killed, and before Python 3.14
`ProcessPoolExecutor` cannot stop a task that has begun.
"""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import TypeVar

from .child import Child, Task

_WAITING_A_CHILD = 16  # tasks that may be held back behind a slow one

_T = TypeVar("_T")


class Pool:
    """Children start as they are needed, and one that is lost costs only its own task."""

    def __init__(self, size: int, new_child: Callable[[], Child] = Child) -> None:
        self._size, self._new_child = size, new_child
        self._children: list[Child] = []

    def run(self, tasks: Iterable[tuple[_T, Task]]) -> Iterator[tuple[_T, Task]]:
        """Yield labelled tasks as they are done, in order. One that gets no process ends in that OSError."""
        waiting = deque[tuple[_T, Task]]()
        for label, task in tasks:
            waiting.append((label, task))
            if not task.is_done:
                self._begin(task)
            yield from self._done(waiting, _WAITING_A_CHILD * self._size)
        yield from self._done(waiting, 0)

    def close(self) -> None:
        while self._children:
            self._children.pop().close()

    def _begin(self, task: Task) -> None:
        while sum(child.task is not None for child in self._children) == self._size:
            self._listen()
        try:
            if all(child.task is not None for child in self._children):
                self._children.append(self._new_child())
        except OSError as error:
            task.end(error=error)
        else:
            next(child for child in self._children if child.task is None).begin(task)
            self._drop_lost()

    def _done(self, waiting: deque[tuple[_T, Task]], may_stay: int) -> Iterator[tuple[_T, Task]]:
        while waiting and (waiting[0][1].is_done or len(waiting) > may_stay):
            if waiting[0][1].is_done:
                yield waiting.popleft()
            else:
                self._listen()

    def _listen(self) -> None:
        Child.listen(self._children)
        self._drop_lost()

    def _drop_lost(self) -> None:
        for child in [child for child in self._children if child.is_lost]:
            self._children.remove(child)
            child.close()


def results_of(
    work: Callable[[int], _T], count: int, jobs: int | None, batch: int = 1
) -> Generator[_T, None, None]:
    """Yield `work(0)` to `work(count - 1)` from `jobs` processes, which take a `batch` of calls at a time."""
    jobs, numbers = min(jobs or usable_cores(), count), range(count)
    if jobs == 1:
        yield from map(work, numbers)
        return
    batch = min(batch, count // jobs)
    tasks = ((at, Task(partial(list, map(work, numbers[at : at + batch])))) for at in numbers[::batch])
    with closing(Pool(jobs)) as pool:
        for _, task in pool.run(tasks):
            if task.error is not None:
                raise task.error
            yield from task.answer


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
