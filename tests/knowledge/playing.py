"""Small studies, drawn as a few strings, and a player for them."""

from minesweeper_qt.knowledge.deck import Deck, Place, Quest, Topic
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.modes import rules_of
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind


def deck_of(*rows: str) -> Deck:
    """Each letter is a topic, and capitals are the targets of the deck's one quest."""
    topics = [
        Topic(letter, f"Title {letter}", f"Fact {letter}", Place(row, col))
        for row, text in enumerate(rows)
        for col, letter in enumerate(text)
        if letter != "-"
    ]
    targets = frozenset(topic.place for topic in topics if topic.label.isupper())
    quest = Quest("Flag the capitals", "It is a capital.", targets, frozenset(t.place for t in topics))
    return Deck("Letters", "", tuple(topics), (quest,))


def study_on(*rows: str) -> Study:
    deck = deck_of(*rows)
    return Study.of_quest(deck, deck.quests[0])


class Player:
    """Plays a study by its labels, one event a second."""

    def __init__(self, study: Study) -> None:
        setup = setup_of(study)
        self.study = study
        self.game = Playthrough("game", setup, rules_of(setup))
        self._cells = {topic.label: cell for cell, topic in study.topics.items()}

    def move(self, kind: Kind, *labels: str) -> None:
        for label in labels:
            self.game.apply(Event(self.game.time_ms + 1000, kind, *self._cells[label]))

    def do(self, kind: Kind, steps: int = 0) -> None:
        self.game.apply(Event(self.game.time_ms + 1000, kind, steps=steps))

    @property
    def view(self) -> list[str]:
        return self.game.state.view()

    @property
    def opened(self) -> set[str]:
        view = self.view
        return {label for label, (row, col) in self._cells.items() if view[row][col].isdigit()}
