"""What a mistake passed over: the proof that the player was looking at, if there was one."""

from collections.abc import Collection, Sequence
from heapq import nsmallest
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell

from ..board import places_of
from ..budget import QUICK, Budget
from ..counting.frontier import PROVED_SAFE, UNDECIDED, frontier_of
from ..counting.odds import Odds, odds_of
from ..deduction import Cause, Deduction, Habit, Rule, key_step, runs
from ..proofs.prover import explain
from .next_move import SMALL_BOARD

_IN_SIGHT = 2  # cells; two that share a number are never further apart
_REACHES = 16, 48
_GOALS_ON_A_LARGE_BOARD = 24


class Missed(NamedTuple):
    cell: Cell
    steps: tuple[Deduction, ...]  # prove the cell
    is_elsewhere: bool = False  # nothing in sight of the move could be proved safe

    @property
    def cause(self) -> Cause:
        if self.is_elsewhere:
            return Habit.EARLY_GUESS
        step = key_step(self.steps)
        return Habit.SLIP if step.rule is Rule.ONE_CLUE else step.pattern


def missed_at(odds: Odds, places: Sequence[int]) -> Missed | None:
    """Return the shortest proof of one of some covered places, or else of a safe cell in sight of them.

    Failing both, it is the shortest on the board. There is none if no cell is provably safe.
    """
    if decided := [place for place in places if odds.status[place] != UNDECIDED]:
        proofs = (_shortest(odds, [place], place) for place in decided)
        return min(proofs, key=lambda proof: (len(runs(proof.steps)), len(proof.steps)))
    if in_sight := [place for place in _in_sight(odds, places) if odds.status[place] == PROVED_SAFE]:
        return _shortest(odds, in_sight, places[0])
    if safe := list(places_of(odds.status, PROVED_SAFE)):
        return _shortest(odds, safe, places[0])._replace(is_elsewhere=True)
    return None


def _in_sight(odds: Odds, places: Sequence[int]) -> set[int]:
    board, reach = odds.board, range(-_IN_SIGHT, _IN_SIGHT + 1)
    cells = (
        (row + down, col + over) for row, col in map(board.cell, places) for down in reach for over in reach
    )
    return {board.place((r, c)) for r, c in cells if 0 <= r < board.height and 0 <= c < board.width}


def _shortest(odds: Odds, goals: Collection[int], near: int) -> Missed:
    """On a large board, look for the reasons around the nearest goals first."""
    board = odds.board
    if board.width * board.height > SMALL_BOARD:
        goals = nsmallest(_GOALS_ON_A_LARGE_BOARD, goals, key=lambda at: board.distance(at, near))
        centre = board.cell(goals[0])
        close = [board.cell(at) for at in goals if board.distance(at, goals[0]) < _REACHES[0] ** 2]
        for reach in _REACHES:
            part = odds_of(frontier_of(board.crop(centre, reach)), Budget(QUICK // 4))
            if proved := [at for at in map(part.board.place, close) if part.status[at] != UNDECIDED]:
                return Missed(*explain(part, proved, part.board.place(centre)))
    return Missed(*explain(odds, goals, near))
