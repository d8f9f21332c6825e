"""A study as the versioned JSON text that a game's setup carries, deck and all.

That text comes back from saved games, which anyone can edit, so every part of it is checked.
"""

import json
from collections.abc import Collection
from dataclasses import replace
from enum import Enum
from functools import lru_cache
from typing import Any

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.records.record import Setup

from .deck import MAX_CARD, MAX_LABEL, MAX_QUESTS, MAX_SIDE, MAX_TITLE, MAX_TOPICS, Deck, Place, Quest, Topic
from .study import Study, StudyMode

VERSION = 3  # from 2, the game's wrong flags are checked; 3 adds `handed_out` and `auto_placed`
DAMAGE = ValueError, LookupError, TypeError, RecursionError  # what reading a damaged text raises


class StudyFault(Enum):
    DAMAGED = phrase("Problem", "The deck inside this game is damaged.")
    MISMATCH = phrase("Problem", "The game contradicts itself: its board is not the one in its deck.")
    NEWER = phrase(
        "Problem",
        "This knowledge map is in format {version}, from a newer Minesweeper Qt. Update to open it.",
    )


def encode_study(study: Study) -> str:
    deck = study.deck
    document = {
        "version": VERSION if study.checks_flags else 1,
        "way": study.study_mode.value,
        "quest": None if study.quest is None else deck.quests.index(study.quest),
        "start": study.start,
        **({"handed_out": True} if study.is_handed_out else {}),
    }
    return json.dumps(document | deck_fields(deck), ensure_ascii=False, separators=(",", ":"))


def deck_fields(deck: Deck) -> dict[str, Any]:
    numbers = {topic.place: number for number, topic in enumerate(deck.topics)}
    return {
        "name": deck.name,
        "title": deck.title,
        "description": deck.description,
        **({"auto_placed": True} if deck.is_auto_placed else {}),
        "topics": [
            {
                "label": topic.label,
                "title": topic.title,
                "card": topic.card,
                "place": topic.place,
                "related": [numbers[place] for place in topic.related],
            }
            for topic in deck.topics
        ],
        "quests": [
            {
                "title": quest.title,
                "why": quest.why,
                "targets": sorted(numbers[place] for place in quest.targets),
                "area": sorted(numbers[place] for place in quest.area),
            }
            for quest in deck.quests
        ],
    }


@lru_cache(maxsize=4)  # it is asked for with every move that is stored
def study_of(setup: Setup) -> Study:
    """Return the study that a game carries. Raise ProblemError if it is damaged or from a newer version."""
    try:
        document = json.loads(setup.details)
        version = _number(document["version"], range(1, 1_000_000))
        study = replace(_study(document), checks_flags=version > 1) if version <= VERSION else None
    except DAMAGE as error:
        raise ProblemError(StudyFault.DAMAGED) from error
    if study is None:
        raise ProblemError(StudyFault.NEWER, version=version)
    if study.layout != setup.layout:
        raise ProblemError(StudyFault.MISMATCH)
    return study


def _study(document: Any) -> Study:
    deck, study_mode = deck_of_fields(document), StudyMode(document["way"])
    if study_mode is StudyMode.EXPLORE:
        _require(document["quest"] is None and document["start"] is None)
        return Study.exploring(deck)
    quest = deck.quests[_number(document["quest"], range(len(deck.quests)))]
    row, col = _place(document["start"])
    study = Study(deck, study_mode, quest, (row, col), is_handed_out=_flag(document, "handed_out"))
    _require(study.start in study.topics and study.start not in study.targets)
    return study


def deck_of_fields(document: Any) -> Deck:
    entries = _list(document["topics"], MAX_TOPICS)
    places = [_place(entry["place"]) for entry in entries]
    topics = tuple(_topic(entry, places) for entry in entries)
    _require(0 < len(topics) == len(set(places)) == len({topic.label for topic in topics}))
    return Deck(
        title=_text(document["title"], MAX_TITLE),
        description=_text(document["description"], MAX_CARD),
        topics=topics,
        quests=tuple(_quest(entry, places) for entry in _list(document["quests"], MAX_QUESTS)),
        name=_text(document["name"], MAX_TITLE),
        is_auto_placed=_flag(document, "auto_placed"),
    )


def _topic(entry: Any, places: list[Place]) -> Topic:
    topic = Topic(
        label=_text(entry["label"], MAX_LABEL),
        title=_text(entry["title"], MAX_TITLE),
        card=_text(entry["card"], MAX_CARD),
        place=_place(entry["place"]),
        related=_chosen(entry["related"], places),
    )
    _require(topic.label != "" and topic.place not in topic.related)
    return topic


def _quest(entry: Any, places: list[Place]) -> Quest:
    targets, area = frozenset(_chosen(entry["targets"], places)), frozenset(_chosen(entry["area"], places))
    _require(frozenset() < targets < area)
    return Quest(_text(entry["title"], MAX_TITLE), _text(entry["why"], MAX_CARD), targets, area)


def _chosen(value: object, places: list[Place]) -> tuple[Place, ...]:
    return tuple(places[_number(number, range(len(places)))] for number in _list(value, len(places)))


def _place(value: object) -> Place:
    return Place(*(_number(number, range(MAX_SIDE)) for number in _list(value, 2)))


def _list(value: object, limit: int) -> list[Any]:
    if not isinstance(value, list) or len(value) > limit:
        raise ValueError
    return value


def _text(value: object, limit: int) -> str:
    if not isinstance(value, str) or len(value) > limit:
        raise ValueError
    value.encode()  # JSON can spell half of a surrogate pair, which could never be saved again
    return value


def _flag(document: Any, name: str) -> bool:
    value = document.get(name, False)
    _require(type(value) is bool)
    return bool(value)


def _number(value: object, allowed: Collection[int]) -> int:
    if type(value) is not int or value not in allowed:
        raise ValueError
    return value


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
