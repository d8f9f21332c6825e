"""What is worked out about a fatal move, at once or in another process."""

from dataclasses import replace
from typing import NamedTuple

from ...core import State
from ...core.grid import Cell
from ...records.record import Event, Stakes
from ...solver.budget import THOROUGH
from ...solver.review import Judgement, MoveVerdict, judge_move
from ...training.examination import gives_puzzle


class Finding(NamedTuple):
    judgement: Judgement
    gives_puzzle: bool


def finding_on(
    before: State, move: Event, stakes: Stakes, start: Cell | None, effort: int = THOROUGH
) -> Finding:
    """`start` is the board's marked start, if that was still covered."""
    judgement = judge_move(before, move, effort, stakes)
    if start and judgement.verdict is MoveVerdict.FORCED_GUESS and not judgement.sealed:
        needless = replace(judgement, verdict=MoveVerdict.NEEDLESS_GUESS, other=start, fifty_fifty=())
        return Finding(needless, gives_puzzle=False)
    return Finding(judgement, judgement.exact and gives_puzzle(before, move, judgement))
