"""The mistakes of a lesson. They are read from its log, so undo does not erase them."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.grid import Cell
from ..records.playthrough import Playthrough
from ..records.record import HELP, OPENS, Event, Mode, Setup
from .deck import Topic
from .lesson import Lesson
from .moves import lesson_rules, target_hit


class Score(NamedTuple):
    """The smaller score is the better one: fewest mistakes, then time."""

    mistakes: int
    time_ms: int


class Scorecard:
    """Follows the log of one game. Call `catch_up` whenever the log may have grown."""

    def __init__(self, lesson: Lesson) -> None:
        self.hits: list[Cell] = []  # every hit so far, undone or not
        self.score: Score | None = None  # at the first ending, which is the one that counts
        self.helped = False  # before that ending. Undo is no help, since it takes back no mistake.
        self.lesson = lesson
        self._game = Playthrough("", Setup.fixed(lesson.layout, Mode.LESSON), lesson_rules(lesson))

    @property
    def mistakes(self) -> int:
        return len(self.hits)

    @property
    def missed(self) -> list[Topic]:
        """The targets that were hit, each once, in the order of the mistakes."""
        return [self.lesson.topics[cell] for cell in dict.fromkeys(self.hits)]

    def catch_up(self, events: Sequence[Event]) -> list[Cell]:
        """Take the whole log so far, and return the targets hit since the last call."""
        known = len(self.hits)
        for event in events[len(self._game.events) :]:
            hit = target_hit(self._game.state, event) if event.kind in OPENS else None
            self._game.apply(event)
            self.helped |= self.score is None and event.kind in HELP
            if hit is not None:
                self.hits.append(hit)
            if self.score is None and self._game.outcome is not None:
                self.score = Score(self.mistakes, self._game.outcome.time_ms)
        return self.hits[known:]
