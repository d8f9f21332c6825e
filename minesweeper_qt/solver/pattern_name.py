"""The names by which players know the patterns."""

from enum import StrEnum


class PatternName(StrEnum):
    """In teaching order, which is also from the simplest to the hardest."""

    FULL = "full"
    SATISFIED = "satisfied"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    HOLE = "hole"
    TRIANGLE = "triangle"
    ONE_THREE_ONE = "1-3-1"
    TWO_TWO_TWO = "2-2-2"
    CHAIN = "chain"
    MINE_COUNT = "mine-count"
    FIFTY_FIFTY = "50/50"

    @property
    def rank(self) -> int:
        """Higher for a harder pattern."""
        return _RANKS[self]


_RANKS = {name: rank for rank, name in enumerate(PatternName)}
