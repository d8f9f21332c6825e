"""The rules of the rush, and the order of its positions."""

from collections.abc import Iterator
from random import Random
from typing import Final

from minesweeper_qt.core.slices import Slices

from ..exercise import Exercise, Goal
from .drills import DRILLS
from .generator import USUAL_SHAPE, search
from .lessons import LESSONS
from .sketch import BoardShape

RUSH_MS: Final = 3 * 60 * 1000
MISSES_ALLOWED: Final = 3  # the last of them ends it, so that guessing quickly does not pay

_DRILLS = {lesson: [drill for drill in DRILLS[lesson] if drill.goal is Goal.OPEN_SAFE] for lesson in LESSONS}
_LADDER = [lesson for lesson in LESSONS if _DRILLS[lesson]]
_AT_A_STEP = 2  # positions
_MIXED = 3  # neighbouring lessons, so that the player cannot know which pattern to look for
_WIDE_SHAPE = BoardShape(10, 8)


def rush_searches(random: Random) -> Iterator[Slices[Exercise]]:
    """Climb through the course's lessons. From the top, mix its second half without end, on a wider board."""
    for step in range(1, len(_LADDER) + 1):
        for _ in range(_AT_A_STEP):
            yield _any_of(_LADDER[max(step - _MIXED, 0) : step], USUAL_SHAPE, random)
    while True:
        yield _any_of(_LADDER[len(_LADDER) // 2 :], _WIDE_SHAPE, random)


def _any_of(lessons: list[str], shape: BoardShape, random: Random) -> Slices[Exercise]:
    lesson = random.choice(lessons)
    return search(lesson, random.choice(_DRILLS[lesson]), shape, Random(random.getrandbits(64)))
