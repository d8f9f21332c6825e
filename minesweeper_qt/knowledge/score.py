"""The score of an attempt at a quest."""

from enum import Enum, auto
from typing import NamedTuple, Self


class Attainment(Enum):
    NONE = auto()
    UNDER_HALF = auto()
    HALF_OR_MORE = auto()
    FULL = auto()


class Score(NamedTuple):
    points: int
    targets: int

    @classmethod
    def of(cls, targets: int, mistakes: int) -> Self:
        """A wrong flag costs a point as an opened target does, or flagging at random would score in full."""
        return cls(max(targets - mistakes, 0), targets)

    @property
    def attainment(self) -> Attainment:
        if self.points in (0, self.targets):
            return Attainment.FULL if self.points else Attainment.NONE
        return Attainment.HALF_OR_MORE if self.is_good else Attainment.UNDER_HALF

    @property
    def is_good(self) -> bool:
        return 2 * self.points >= self.targets
