"""What is worked out about a fatal move, at once or in another process."""

from typing import NamedTuple

from minesweeper_qt.core import State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.records.record import Event, Stakes
from minesweeper_qt.solver.advice.review import Judgement, given_start, judge_move
from minesweeper_qt.solver.budget import THOROUGH
from minesweeper_qt.training.diagnosis.review import gives_puzzle


class LossJudgement(NamedTuple):
    judgement: Judgement
    gives_puzzle: bool


def judge_loss(
    before: State, move: Event, stakes: Stakes, start: Cell | None, effort: int = THOROUGH
) -> LossJudgement:
    """`start` is the board's marked start, if that was still covered."""
    judgement = judge_move(before, move, effort, stakes)
    return LossJudgement(
        given_start(judgement, start), judgement.exact and gives_puzzle(before, move, judgement)
    )
