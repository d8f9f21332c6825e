"""Long work as a generator, which a window runs in slices between its events and anyone else at once."""

from collections.abc import Generator
from typing import TypeVar

_T = TypeVar("_T")
Slices = Generator[float | None, None, _T]  # it yields often: the share that is done, or None


def finish(work: Slices[_T]) -> _T:
    """Run what is left of some work, and return its result."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: _T = end.value
        return result
