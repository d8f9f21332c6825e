"""What is worked out about a fatal move, at once or in another process."""

from typing import NamedTuple

from ...core import State
from ...records.record import Event, Stakes
from ...solver.budget import THOROUGH
from ...solver.review import Judgement, judge_move
from ...training.examination import gives_puzzle


class Finding(NamedTuple):
    judgement: Judgement
    gives_puzzle: bool


def finding_on(before: State, move: Event, stakes: Stakes, effort: int = THOROUGH) -> Finding:
    judgement = judge_move(before, move, effort, stakes)
    return Finding(judgement, judgement.exact and gives_puzzle(before, move, judgement))
