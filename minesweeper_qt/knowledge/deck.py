"""A deck: a map of topics, each with its card, and the quests that can be played on it."""

from dataclasses import dataclass
from typing import NamedTuple

MAX_TOPICS = 500
MAX_QUESTS = 50
MAX_SIDE = 40  # rows, and columns, of a map
MAX_LABEL = 40  # characters, as are the next two
MAX_TITLE = 120
MAX_CARD = 1000


class Place(NamedTuple):
    """A spot on a deck's map, counted from 0. `Study` says which cell of the board shows it."""

    row: int
    col: int


@dataclass(frozen=True, slots=True)
class Topic:
    """A tile and its card. All of it is the author's own text, to be shown as text and never as markup."""

    label: str  # on the tile; no two in a deck are the same
    title: str
    card: str  # one fact a line
    place: Place
    related: tuple[Place, ...] = ()

    @property
    def facts(self) -> list[str]:
        return self.card.splitlines()


@dataclass(frozen=True, slots=True)
class Quest:
    title: str
    why: str  # what makes a topic a target; empty if the author left that to the cards
    targets: frozenset[Place]
    area: frozenset[Place]  # the part of the map in play: the targets, and at least one other topic


@dataclass(frozen=True, slots=True)
class Deck:
    title: str
    description: str
    topics: tuple[Topic, ...]
    quests: tuple[Quest, ...]
    name: str = ""  # a shipped deck's name, the same in every language; empty for a teacher's
    is_auto_placed: bool = False  # the program chose some of the places, so they say nothing of the subject

    @property
    def width(self) -> int:
        return 1 + max(topic.place.col for topic in self.topics)

    @property
    def height(self) -> int:
        return 1 + max(topic.place.row for topic in self.topics)

    def topic_at(self, place: Place) -> Topic | None:
        return next((topic for topic in self.topics if topic.place == place), None)

    def related_to(self, topic: Topic) -> list[Topic]:
        """Return the topics that a card links to, in the author's order."""
        topics = {other.place: other for other in self.topics}
        return [topics[place] for place in topic.related]
