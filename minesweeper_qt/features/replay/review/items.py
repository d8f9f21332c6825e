"""The moments of a review that are worth a look: mistakes, forced guesses, hesitations and extra clicks."""

from collections.abc import Iterable
from typing import NamedTuple

from minesweeper_qt.records.replay_frames import ReplayFrames
from minesweeper_qt.records.routes.detours import Detour
from minesweeper_qt.solver.advice.review import Hesitation, Judgement, MoveVerdict, Review
from minesweeper_qt.ui.proofs import verdict_text
from minesweeper_qt.ui.text import BETWEEN, seconds

from ..route.words import detour_label


class ReviewItem(NamedTuple):
    frame: int  # the one that the move led to
    time_ms: int
    clock_ms: int
    what: Judgement | Hesitation | Detour

    @property
    def is_mistake(self) -> bool:
        return isinstance(self.what, Judgement) and self.what.verdict.is_mistake

    @property
    def label(self) -> str:
        what = self.what
        if isinstance(what, Detour):
            return BETWEEN.join([seconds(self.clock_ms), detour_label(what)])
        cause = (what.cause if isinstance(what, Judgement) else None) or what.pattern
        names = [verdict_text.heading(what), *([verdict_text.cause_title(cause)] if cause else [])]
        return BETWEEN.join([seconds(self.clock_ms), *dict.fromkeys(names)])


def items_of(review: Review, replay: ReplayFrames) -> list[ReviewItem]:
    """Return them in the order in which they happened, with a hesitation before the move that ended it."""
    doubtful = [item for item in review.judgements.items() if item[1].verdict is not MoveVerdict.SAFE]
    items: list[tuple[int, Judgement | Hesitation]] = [*review.hesitations.items(), *doubtful]
    return _in_order(items, replay)


def detour_items(detours: list[Detour], replay: ReplayFrames) -> list[ReviewItem]:
    return _in_order([(detour.frame, detour) for detour in detours], replay)


def _in_order(
    items: Iterable[tuple[int, Judgement | Hesitation | Detour]], replay: ReplayFrames
) -> list[ReviewItem]:
    return [
        ReviewItem(index, replay.frames[index].time_ms, replay.frames[index].clock_ms, what)
        for index, what in sorted(items, key=lambda item: item[0])
    ]
