"""A study: a deck, a way of playing and a quest, laid out as a board for the engine."""

import hashlib
import json
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Self

from minesweeper_qt.core import from_layout, open_cell
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.core.symbols import HOLE, MINE, SAFE
from minesweeper_qt.records.record import Layout

from .deck import Deck, Place, Quest, Topic


class StudyMode(Enum):
    LEARN = "learn"  # labels show on covered cells
    RECALL = "recall"  # labels are hidden until a cell opens
    EXPLORE = "explore"  # no targets: opening a topic unfolds the related ones


STUDY_MODE_NAMES = {
    StudyMode.LEARN: phrase("Maps", "Learn"),
    StudyMode.RECALL: phrase("Maps", "Recall"),
    StudyMode.EXPLORE: phrase("Maps", "Explore"),
}


@dataclass(frozen=True)
class Study:
    """Make one with `of_quest` or `exploring`.

    The board is the part of the map that is in play, cropped. In Explore it also has a row and a column
    of holes between all topics, so that nothing floods.
    """

    deck: Deck
    study_mode: StudyMode
    quest: Quest | None = None  # None in Explore, and only there; so is `start`
    start: Cell | None = None  # the safe cell to mark for the first open
    checks_flags: bool = True  # except in version 1 of the stored study, whose games must keep their results
    is_handed_out: bool = False  # it is a pupil's task, so its deck stays out of the gallery

    @classmethod
    def of_quest(cls, deck: Deck, quest: Quest, study_mode: StudyMode = StudyMode.LEARN) -> Self:
        if study_mode is StudyMode.EXPLORE:
            raise ValueError("Explore has no quest; use Study.exploring.")
        study = cls(deck, study_mode, quest)
        return replace(study, start=_best_start(study))

    @classmethod
    def exploring(cls, deck: Deck) -> Self:
        return cls(deck, StudyMode.EXPLORE)

    def for_pupils(self) -> Self:
        """Return this study to be handed out. The deck's other quests, and their answers, stay behind."""
        quests = tuple(filter(None, [self.quest]))
        return replace(self, deck=replace(self.deck, quests=quests), is_handed_out=True)

    @property
    def titles(self) -> tuple[str, ...]:
        """The deck's title, and the quest's if there is one."""
        return (self.deck.title, self.quest.title) if self.quest else (self.deck.title,)

    @property
    def stride(self) -> int:
        """How many cells apart places are. The rows and columns between its multiples are spacers."""
        return 2 if self.study_mode is StudyMode.EXPLORE else 1

    @cached_property
    def topics(self) -> dict[Cell, Topic]:
        """The topic at each cell of the board that is no hole, in reading order."""
        playing = [topic for topic in self.deck.topics if not self.quest or topic.place in self.quest.area]
        top = min(topic.place.row for topic in playing)
        left = min(topic.place.col for topic in playing)
        return {
            ((topic.place.row - top) * self.stride, (topic.place.col - left) * self.stride): topic
            for topic in sorted(playing, key=lambda topic: topic.place)
        }

    @cached_property
    def cells(self) -> dict[Place, Cell]:
        """The cell that shows each place of the map that is in play."""
        return {topic.place: cell for cell, topic in self.topics.items()}

    @cached_property
    def targets(self) -> frozenset[Cell]:
        return frozenset(self.cells[place] for place in (self.quest.targets if self.quest else ()))

    @cached_property
    def layout(self) -> Layout:
        symbols = {cell: MINE if cell in self.targets else SAFE for cell in self.topics}
        height, width = (1 + max(side) for side in zip(*symbols, strict=True))
        return tuple("".join(symbols.get((r, c), HOLE) for c in range(width)) for r in range(height))

    def reworded(self, deck: Deck) -> Self:
        """Return this study in the words of another edition of its deck, if that has the same map."""
        if _map_of(deck) != _map_of(self.deck):
            return self
        if self.quest is None:
            return replace(self, deck=deck)
        puzzle = self.quest.targets, self.quest.area
        same = (quest for quest in deck.quests if (quest.targets, quest.area) == puzzle)
        return next((replace(self, deck=deck, quest=quest) for quest in same), self)

    def why(self, cell: Cell) -> str | None:
        """Return the quest's reason, to show with a target's card; None if the cell is no target."""
        return self.quest.why if self.quest and cell in self.targets else None

    @cached_property
    def result_key(self) -> str | None:
        """The name under which the best result is kept; None in Explore.

        It follows the puzzle and the way of playing. Rewording a card keeps it, and so does changing
        the language of a shipped deck.
        """
        if self.quest is None:
            return None
        subject = self.deck.name or [self.quest.title, *(topic.label for topic in self.topics.values())]
        puzzle = json.dumps([subject, sorted(self.cells), self.layout])
        return f"{self.study_mode.value}-{hashlib.sha256(puzzle.encode()).hexdigest()[:24]}"


def study_modes_of(deck: Deck) -> list[StudyMode]:
    """Return the ways in which a deck can be begun. Recall asks what is where, which needs a real map."""
    if not deck.quests:
        return [StudyMode.EXPLORE]
    return [way for way in StudyMode if way is not StudyMode.RECALL or not deck.is_auto_placed]


def in_every_way(result_key: str) -> list[str]:
    """Return the keys of one quest in Learn and in Recall. An attempt in either shows the same targets."""
    return [f"{way.value}-{result_key.partition('-')[2]}" for way in (StudyMode.LEARN, StudyMode.RECALL)]


def _map_of(deck: Deck) -> dict[Place, set[Place]]:
    return {topic.place: set(topic.related) for topic in deck.topics}


def _best_start(study: Study) -> Cell:
    """Choose the safe cell that opens most without giving away over a third; of those, the most central."""
    board = from_layout(study.layout)
    floods: dict[Cell, int] = {}  # every zero of an opening opens the same cells

    def opened_by(cell: Cell) -> int:
        if cell not in floods:
            after = open_cell(board, *cell)
            count = floods[cell] = board.safe_left - after.safe_left
            if count > 1:
                floods.update({(r, c): count for r, c in study.topics if after.cells[r][c] == "0"})
        return floods[cell]

    def drawback(cell: Cell) -> tuple[int, int]:
        opened = opened_by(cell)
        too_much = 3 * opened > len(study.topics) or opened == board.safe_left
        off_centre = abs(2 * cell[0] + 1 - board.height) + abs(2 * cell[1] + 1 - board.width)
        return opened if too_much else -opened, off_centre

    return min((cell for cell in study.topics if cell not in study.targets), key=drawback)
