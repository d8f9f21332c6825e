"""Fresh exercises for a lesson or the rush: boards are dealt around a sketch until the solver accepts one."""

from collections.abc import Iterator
from random import Random
from typing import Final

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.core.symbols import COVERED
from minesweeper_qt.solver.deduction import PatternName
from minesweeper_qt.solver.proofs.patterns import Pattern, find_patterns

from ..exercise import Exercise, Goal
from .choices import offers
from .draft import DraftBoard
from .drills import DRILLS, Drill, GamePart
from .lessons import GUESSING, LESSONS, REDUCTION
from .sketch import BoardShape

USUAL_SHAPE = BoardShape(8, 8)
_DENSITY = 0.19  # of mines outside the sketch: between Intermediate's and Expert's
_ENDING_DENSITY = 0.13  # an ending's sketch brings many of its own, and every one is on show
_ENDINGS = GamePart.ENDING, GamePart.LAST_GUESSES
_OPEN_SHARES = 0.27, 0.75  # the least and the most of a board that is open, before its ending
_MOST_ANSWERS = 0.3  # as a share of the covered cells, so that luck seldom gives a right one
_MOST_FLAGGING_TURNS = 3  # before a satisfied number is asked for; a full one comes before any flag
_PATIENCE = 15  # changes that bring a draft no nearer, after which it is given up
_LONGEST_CHAIN = 3  # numbers
_SINGLE = PatternName.FULL, PatternName.SATISFIED
_ON_A_WALL = PatternName.ONE_ONE, PatternName.ONE_TWO, PatternName.ONE_TWO_ONE, PatternName.ONE_TWO_TWO_ONE
RUSH_MS: Final = 3 * 60 * 1000
MISSES_ALLOWED: Final = 3  # the last of them ends it, so that guessing quickly does not pay

_DRILLS = {lesson: [drill for drill in DRILLS[lesson] if drill.goal is Goal.OPEN_SAFE] for lesson in LESSONS}
_LADDER = [lesson for lesson in LESSONS if _DRILLS[lesson]]
_AT_A_STEP = 2  # positions
_MIXED = 3  # neighbouring lessons, so that the player cannot know which pattern to look for
_WIDE_SHAPE = BoardShape(10, 8)


def lesson_searches(lesson: str, random: Random) -> Iterator[Slices[Exercise]]:
    """Yield, without end, the search for each next exercise of a lesson.

    A lesson on guessing opens with its first drill, which is quick to find. The others can take most of a
    second, and are found while the player thinks.
    """
    drills, fixed = DRILLS[lesson], int(lesson in GUESSING)
    while True:
        for drill in *drills[:fixed], *random.sample(drills[fixed:], len(drills) - fixed):
            yield search(lesson, drill, USUAL_SHAPE, Random(random.getrandbits(64)))
        fixed = 0


def search(lesson: str, drill: Drill, shape: BoardShape, random: Random) -> Slices[Exercise]:
    """Look for an exercise, yielding after each board that is turned down."""
    sketch = random.choice(drill.sketches)
    density = drill.density or (_ENDING_DENSITY if drill.part in _ENDINGS else _DENSITY)
    while True:
        draft = DraftBoard(sketch, shape, density, random)
        if drill.part is GamePart.EARLY:
            turns = 1 if drill.goal is Goal.FLAG_MINE else 2 * random.randint(1, _MOST_FLAGGING_TURNS)
            is_ready = draft.play_turns(turns) and not _misshapen(draft)
        elif drill.part is GamePart.LAST_GUESSES:
            is_ready = draft.play_until_a_guess()
        else:
            is_ready = _mend(draft, drill)
        if is_ready and _fits(position := draft.position(), lesson, drill):
            return Exercise(position, drill.goal)
        yield None


def _mend(draft: DraftBoard, drill: Drill) -> bool:
    """Change mines near the faults, keeping each change that does no harm. Say whether no fault is left."""
    faults, badness = _faults(draft, drill)
    in_vain = 0
    while badness and in_vain < _PATIENCE:
        before = draft.mines
        draft.change_near(faults or draft.covered_rim())
        new_faults, new_badness = _faults(draft, drill)
        in_vain = 0 if new_badness < badness else in_vain + 1
        if new_badness <= badness:
            faults, badness = new_faults, new_badness
        else:
            draft.mines = before
    return not badness


def _faults(draft: DraftBoard, drill: Drill) -> tuple[int, float]:
    """Play a draft. Return the cells that spoil it, and how far it is from being an exercise."""
    cleared = drill.part is GamePart.ENDING
    draft.play_until_stuck(cleared)
    faults = draft.unflooded_zeros() if drill.goal is Goal.OPEN_OR_GUESS else draft.giveaways()
    faults |= draft.unproved_flags(cleared)
    return faults, faults.bit_count() + (0 if cleared else _misshapen(draft))


def _misshapen(draft: DraftBoard) -> float:
    """Return by how much too little or too much of a board is open, on the scale of a count of faults."""
    return max(_OPEN_SHARES[0] - draft.open_share, draft.open_share - _OPEN_SHARES[1], 0) * 20


def _fits(position: StaticPosition, lesson: str, drill: Drill) -> bool:
    """Say whether the lesson's idea is the simplest way on, gives an answer, and is all that it takes."""
    if drill.choice:
        return offers(position, drill.choice)
    found = find_patterns(*position)
    proofs = [pattern for pattern in found if pattern.name is not PatternName.FIFTY_FIFTY]
    if drill.goal is Goal.OPEN_OR_GUESS:
        is_real, has_safe = len(found) > len(proofs), any(pattern.safe for pattern in proofs)
        return is_real == drill.is_forced != has_safe and (is_real or _leaves_a_doubt(position, proofs))
    answers = [pattern.mines if drill.goal is Goal.FLAG_MINE else pattern.safe for pattern in proofs]
    if not answers or not answers[0]:
        return False
    if drill.part is not GamePart.ENDING and sum(map(len, answers)) > _MOST_ANSWERS * _covered(position):
        return False
    return _teaches(proofs[0], lesson) and all(p.name in _SINGLE or _teaches(p, lesson) for p in proofs)


def _teaches(pattern: Pattern, lesson: str) -> bool:
    if lesson == REDUCTION:
        return pattern.reduced and pattern.name in _ON_A_WALL
    if pattern.name in _ON_A_WALL and pattern.reduced:  # which is taught after them
        return False
    return pattern.name == lesson and (lesson != PatternName.CHAIN or len(pattern.clues) <= _LONGEST_CHAIN)


def _leaves_a_doubt(position: StaticPosition, proofs: list[Pattern]) -> bool:
    """Say whether a position looks like a 50/50: the numbers alone leave some of its cells undecided."""
    settled = sum(len(p.safe) + len(p.mines) for p in proofs if p.name is not PatternName.MINE_COUNT)
    return settled < _covered(position)


def _covered(position: StaticPosition) -> int:
    return sum(row.count(COVERED) for row in position.rows)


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
