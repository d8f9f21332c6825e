"""The cells of a deck that list names: related topics, quest tags and areas."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import get_close_matches

from minesweeper_qt.core.problem import ProblemError

from .faults import DeckFault
from .rows import Row
from .table import excerpt, fold

COMMAS = "[,，、]"
_SEPARATORS = ("\n", "[;；]", r"\|", COMMAS)  # the strongest first
_NOTHING = re.compile(r"[-–—/]+|n/a|none|无|無")  # what people write in a cell that has nothing to list


def loose(name: str) -> str:
    """Reduce a name to what counts when it is looked up. A list may end as a sentence does."""
    return fold(name).rstrip(".。") or name


def split_names(text: str, is_name: Callable[[str], bool], at_commas: bool = True) -> Iterator[str]:
    """Yield the names in a list. A known name stays whole, even if it has a comma in it."""
    return _split(text, is_name, _SEPARATORS if at_commas else _SEPARATORS[:-1])


def _split(text: str, is_name: Callable[[str], bool], separators: Sequence[str]) -> Iterator[str]:
    if separators and not is_name(text):
        for part in dict.fromkeys(re.split(separators[0], text)):
            if part.strip():
                yield from _split(part.strip(), is_name, separators[1:])
    elif is_name(text) or not _NOTHING.fullmatch(loose(text)):
        yield text


class TopicNames:
    """Finds a topic by its exact label, or else by its label or title in any case. “Co” is not “CO”."""

    def __init__(self, topics: Sequence[Row]) -> None:
        self._topics = topics
        self._exact = {topic.label: [number] for number, topic in enumerate(topics)}
        self._labels: dict[str, list[int]] = {}
        self._titles: dict[str, list[int]] = {}
        for number, topic in enumerate(topics):
            self._labels.setdefault(loose(topic.label), []).append(number)
            if topic.title:
                self._titles.setdefault(loose(topic.title), []).append(number)

    def knows(self, name: str) -> bool:
        return bool(self._matches(name))

    def find(self, name: str, row: Row) -> int:
        """Return the number of the topic that a row names."""
        matches, text = self._matches(name), excerpt(name)
        if len(matches) == 1:
            return matches[0]
        if matches:
            first, other = (self._topics[number].number for number in matches[:2])
            raise ProblemError(DeckFault.AMBIGUOUS_TOPIC, row=row.number, text=text, first=first, other=other)
        if guesses := get_close_matches(loose(text), self._labels, n=1, cutoff=0.75):
            guess = self._topics[self._labels[guesses[0]][0]].label
            raise ProblemError(DeckFault.TOPIC_MISSPELT, row=row.number, text=text, guess=guess)
        raise ProblemError(DeckFault.UNKNOWN_TOPIC, row=row.number, text=text)

    def _matches(self, name: str) -> list[int]:
        return self._exact.get(name) or self._labels.get(loose(name)) or self._titles.get(loose(name), [])
