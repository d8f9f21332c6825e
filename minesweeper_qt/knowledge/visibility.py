"""What a player may know of a study. Tiles, cards, tooltips and screen readers all ask here."""

from minesweeper_qt.core import Phase
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import FLAG, HOLE, NUMBERS
from minesweeper_qt.records.playthrough import Playthrough

from .deck import Place, Topic
from .study import Study, StudyMode


class StudyVisibility:
    """Follows a game as it is played.

    A *spot* is a row and column of the board as it is shown, without Explore's spacers. Topics that are
    out of play have spots too, which may be beyond the board's edges.
    """

    def __init__(self, study: Study, game: Playthrough) -> None:
        self.study = study
        self.game = game
        self.corner = Place(*map(min, zip(*study.cells, strict=True)))  # the place at spot (0, 0)
        self.topics = {self.spot_of(topic): topic for topic in study.deck.topics}

    @property
    def paused(self) -> bool:
        return self.game.state.phase is Phase.PAUSED

    @property
    def finished(self) -> bool:
        return self.game.state.phase is Phase.VICTORY

    @property
    def missed(self) -> list[Topic]:
        """The targets that were hit, each once, in the order of the mistakes. Undo takes none back."""
        return [self.study.topics[cell] for cell in dict.fromkeys(self.game.counts.hits)]

    @property
    def wrongly_flagged(self) -> list[Topic]:
        """Likewise the topics whose flags were found to be wrong."""
        return [self.study.topics[cell] for cell in dict.fromkeys(self.game.counts.wrong_flags)]

    @property
    def targets(self) -> list[Topic]:
        """Every target, once the quest is finished."""
        return [self.study.topics[cell] for cell in sorted(self.study.targets)] if self.finished else []

    def spot_of(self, topic: Topic) -> Cell:
        return topic.place.row - self.corner.row, topic.place.col - self.corner.col

    def symbol(self, topic: Topic) -> str:
        """Return a topic's view character, which is a hole if it is out of play."""
        cell = self.study.cells.get(topic.place)
        return HOLE if cell is None else self.game.state.view_row(cell[0])[cell[1]]

    def is_start(self, topic: Topic) -> bool:
        return not self.paused and self.spot_of(topic) == self.study.start

    def is_hit(self, topic: Topic) -> bool:
        """Say whether a topic is a target that was hit, and still has the flag that it got for that."""
        return self.symbol(topic) == FLAG and self.study.cells[topic.place] in self.game.counts.hits

    def had_wrong_flag(self, topic: Topic) -> bool:
        return self.symbol(topic) in NUMBERS and self.study.cells[topic.place] in self.game.counts.wrong_flags

    def shows_card(self, topic: Topic) -> bool:
        """A flag shows a card too, except in Recall, where that would give any label away for nothing."""
        is_flagged = self.symbol(topic) == FLAG and self.study.study_mode is StudyMode.LEARN
        return is_flagged or self.is_revealed(topic)

    def is_revealed(self, topic: Topic) -> bool:
        """Say whether the player may know if a topic is a target. A flag of their own does not tell them."""
        if self.paused:
            return False
        if self.finished or (symbol := self.symbol(topic)) in NUMBERS or self.is_hit(topic):
            return True
        return symbol == HOLE and self.study.study_mode is not StudyMode.RECALL

    def label(self, topic: Topic) -> str:
        """Return the text on a topic's tile, which is none while that is hidden."""
        shown = self.shows_card(topic) if self.study.study_mode is StudyMode.RECALL else not self.paused
        return topic.label if shown else ""

    def name(self, topic: Topic) -> str:
        """Return the most that may be said of a topic. Its title is part of its card."""
        return topic.title if self.shows_card(topic) else self.label(topic)

    def links(self, topic: Topic) -> dict[Topic, str]:
        """Return the related topics that a card may name, with their names.

        If they are just the quest's targets, as a country's neighbours may be, the covered ones stay unnamed.
        """
        quest = self.study.quest
        is_answer = quest is not None and quest.area.intersection(topic.related) == quest.targets
        return {
            other: name
            for other in self.study.deck.related_to(topic)
            if (name := self.name(other)) and (self.is_revealed(other) or not is_answer)
        }

    def hit_by(self, step: int) -> Topic | None:
        """Return the target that a step of the history hit. Steps are counted from 0."""
        cell = self.game.steps[step].hit if step >= 0 else None
        return None if cell is None else self.study.topics[cell]

    @property
    def latest_hit(self) -> Topic | None:
        """The target that was hit by the last move in force."""
        return None if self.paused else self.hit_by(self.game.index - 1)

    @property
    def latest_wrong_flags(self) -> list[Topic]:
        """The topics whose flags the last move in force showed to be wrong."""
        cells = (
            self.game.steps[self.game.index - 1].wrong_flags if self.game.index and not self.paused else ()
        )
        return [self.study.topics[cell] for cell in cells]
