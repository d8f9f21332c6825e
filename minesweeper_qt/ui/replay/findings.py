"""The moments of a review that are worth a look: mistakes, forced guesses and hesitations."""

from typing import NamedTuple

from ...records.reel import Reel
from ...solver.review import Hesitation, Judgement, Review, Verdict
from ..words import seconds
from . import sentences


class Finding(NamedTuple):
    frame: int  # the one that the move led to
    time_ms: int
    clock_ms: int
    what: Judgement | Hesitation

    @property
    def is_mistake(self) -> bool:
        return isinstance(self.what, Judgement) and self.what.verdict.is_mistake

    @property
    def label(self) -> str:
        return f"{seconds(self.clock_ms)}  ·  {sentences.heading(self.what)}"


def findings_of(review: Review, reel: Reel) -> list[Finding]:
    """Return them in the order in which they happened, with a hesitation before the move that ended it."""
    doubtful = [item for item in review.judgements.items() if item[1].verdict is not Verdict.SAFE]
    items: list[tuple[int, Judgement | Hesitation]] = [*review.hesitations.items(), *doubtful]
    return [
        Finding(index, reel.frames[index].time_ms, reel.frames[index].clock_ms, what)
        for index, what in sorted(items, key=lambda item: item[0])
    ]
