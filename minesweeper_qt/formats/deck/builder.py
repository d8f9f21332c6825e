"""From the rows of a deck to its topics and quests."""

import re
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum
from itertools import combinations

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.knowledge.deck import (
    MAX_CARD,
    MAX_LABEL,
    MAX_QUESTS,
    MAX_SIDE,
    MAX_TITLE,
    MAX_TOPICS,
    Deck,
    Place,
    Quest,
    Topic,
)
from minesweeper_qt.knowledge.placement import place_topics

from .faults import DeckFault, DeckRemark
from .names import TopicNames, loose, split_names
from .quest_tags import QuestTags, differ_by_a_letter
from .rows import Row
from .table import excerpt, fold

_CORNERS = re.compile(r"\.{2,3}|…+")  # spreadsheets turn three dots into an ellipsis


class _Kind(Enum):
    """What a row describes, and the words for that in the kind column."""

    TOPIC = ("", "topic", "知识点", "主题", "知識點", "主題")
    QUEST = ("quest", "任务", "任務")
    DECK = ("deck", "卡组", "卡組")


_UNUSED_FIELDS = {
    _Kind.TOPIC: ("area",),
    _Kind.QUEST: ("related", "quests", "map_row", "map_col"),
    _Kind.DECK: ("related", "quests", "map_row", "map_col", "area"),
}


def build_deck(all_rows: Iterable[Row], title: str, remarks: list[ProblemError]) -> Deck:
    """Return the deck and add to `remarks`, or raise ProblemError. `title` serves if no row gives one."""
    rows = _by_kind(all_rows)
    remarks += (
        ProblemError(DeckRemark.CELL_UNUSED, row=row.number, text=excerpt(text))
        for kind, fields in _UNUSED_FIELDS.items()
        for row in rows[kind]
        for field in fields
        if (text := getattr(row, field))
    )
    topics = rows[_Kind.TOPIC]
    if not topics:
        raise ProblemError(DeckFault.NO_TOPICS)
    _check_labels(topics, [row.label for row in topics])
    names = TopicNames(topics)
    related = _relations(topics, names)
    given = _given_places(topics)
    places = _cropped(place_topics(related, given))
    about = rows[_Kind.DECK][0] if rows[_Kind.DECK] else Row(0)
    return Deck(
        title=about.title or about.label or title[:MAX_TITLE].encode(errors="replace").decode(),
        description=about.card,
        topics=tuple(
            Topic(row.label, row.title or row.label, row.card, place, tuple(places[n] for n in others))
            for row, place, others in zip(topics, places, related, strict=True)
        ),
        quests=tuple(
            _quest(row, {places[n]: topics[n] for n in targets}, _area(row, names, places))
            for row, targets in _tagged(topics, rows[_Kind.QUEST], remarks)
        ),
        is_auto_placed=len(given) < len(topics),
    )


def _by_kind(rows: Iterable[Row]) -> dict[_Kind, list[Row]]:
    found: dict[_Kind, list[Row]] = {kind: [] for kind in _Kind}
    for row in rows:
        kind = next((kind for kind in _Kind if fold(row.kind) in kind.value), None)
        if kind is None:
            raise ProblemError(DeckFault.KIND, row=row.number, text=excerpt(row.kind))
        if kind is _Kind.DECK and found[kind]:
            raise ProblemError(DeckFault.DECK_TWICE, row=row.number, other=found[kind][0].number)
        if kind is _Kind.TOPIC and len(found[kind]) == MAX_TOPICS:
            raise ProblemError(DeckFault.TOO_MANY_TOPICS, row=row.number, limit=MAX_TOPICS)
        if kind is _Kind.QUEST and len(found[kind]) == MAX_QUESTS:
            raise ProblemError(DeckFault.TOO_MANY_QUESTS, row=row.number, limit=MAX_QUESTS)
        _check_length(row, row.label, MAX_LABEL if kind is _Kind.TOPIC else MAX_TITLE)
        _check_length(row, row.title, MAX_TITLE)
        _check_length(row, row.card, MAX_CARD)
        found[kind].append(row)
    return found


def _check_length(row: Row, text: str, limit: int) -> None:
    if len(text) > limit:
        raise ProblemError(
            DeckFault.TOO_LONG, row=row.number, text=excerpt(text), length=len(text), limit=limit
        )


def _check_labels(rows: list[Row], labels: list[str]) -> None:
    seen: dict[str, int] = {}
    for row, label in zip(rows, labels, strict=True):
        if not label:
            raise ProblemError(DeckFault.NO_LABEL, row=row.number)
        if seen.setdefault(label, row.number) != row.number:
            raise ProblemError(DeckFault.LABEL_TWICE, row=row.number, text=row.label, other=seen[label])


def _relations(topics: list[Row], names: TopicNames) -> list[list[int]]:
    """Return each topic's relations: those that it names, then those that name it."""
    named = [[names.find(name, row) for name in split_names(row.related, names.knows)] for row in topics]
    related = [dict.fromkeys(others) for others in named]
    for topic, others in enumerate(named):
        for other in others:
            related[other].setdefault(topic)
    return [[other for other in others if other != topic] for topic, others in enumerate(related)]


def _given_places(topics: list[Row]) -> dict[int, Place]:
    owners: dict[Place, int] = {}
    for number, row in enumerate(topics):
        if bool(row.map_row) != bool(row.map_col):
            raise ProblemError(DeckFault.HALF_PLACE, row=row.number, text=row.label)
        if row.map_row:
            place = Place(_coordinate(row, row.map_row), _coordinate(row, row.map_col))
            if (owner := topics[owners.setdefault(place, number)]) is not row:
                raise ProblemError(
                    DeckFault.PLACE_TWICE,
                    row=row.number,
                    text=row.label,
                    first=owner.label,
                    other=owner.number,
                )
    return {number: place for place, number in owners.items()}


def _coordinate(row: Row, text: str) -> int:
    """Read a whole number in any number format that its cell may have had: 3, 3.00, 3,00 or 3E+00."""
    with suppress(ValueError):
        number = float(fold(text).removeprefix("'").replace(",", "."))
        if number.is_integer() and 1 <= number <= MAX_SIDE:
            return int(number) - 1
    raise ProblemError(DeckFault.BAD_PLACE, row=row.number, text=excerpt(text), limit=MAX_SIDE)


def _cropped(places: list[Place]) -> list[Place]:
    top, left = map(min, zip(*places, strict=True))
    return [Place(row - top, col - left) for row, col in places]


def _tagged(topics: list[Row], quests: list[Row], remarks: list[ProblemError]) -> list[tuple[Row, list[int]]]:
    """Return each quest's row and its targets. A tag with no row of its own is a quest all the same."""
    _check_labels(quests, [loose(row.label) for row in quests])
    found: dict[str, tuple[Row, list[int]]] = {loose(row.label): (row, []) for row in quests}
    tags = QuestTags([row.quests for row in topics], set(found))
    for number, row in enumerate(topics):
        for tag in tags.split(row.quests):
            _check_length(row, tag, MAX_TITLE)
            if loose(tag) not in found and tags.may_be_several(tag):
                remarks.append(ProblemError(DeckRemark.ONE_QUEST, row=row.number, text=excerpt(tag)))
            found.setdefault(loose(tag), (Row(row.number, label=tag), []))[1].append(number)
            if len(found) > MAX_QUESTS:
                raise ProblemError(DeckFault.TOO_MANY_QUESTS, row=row.number, limit=MAX_QUESTS)
    remarks += (
        ProblemError(
            DeckRemark.SIMILAR_QUESTS, row=row.number, text=row.label, first=first.label, other=first.number
        )
        for (first, _), (row, _) in combinations(found.values(), 2)
        if not row.kind and differ_by_a_letter(first.label, row.label)  # one with a row of its own is meant
    )
    is_sparse = topics[0].quests and len(topics) >= 2 * len(found) > 2
    if is_sparse and not quests and all(len(targets) == 1 for _, targets in found.values()):
        remarks.append(ProblemError(DeckRemark.NOT_FILLED_DOWN, text=excerpt(topics[0].quests)))
    return list(found.values())


def _area(quest: Row, names: TopicNames, places: list[Place]) -> frozenset[Place]:
    """Read a list of topics, in which “A..B” stands for the rectangle with those two at its corners."""
    area: set[Place] = set()
    for name in split_names(quest.area, names.knows):
        corners = [name] if names.knows(name) else _CORNERS.split(name, maxsplit=1)
        rows, cols = zip(*(places[names.find(corner.strip(), quest)] for corner in corners), strict=True)
        top, bottom, left, right = min(rows), max(rows), min(cols), max(cols)
        area.update(place for place in places if top <= place.row <= bottom and left <= place.col <= right)
    return frozenset(area or places)


def _quest(row: Row, targets: dict[Place, Row], area: frozenset[Place]) -> Quest:
    if not targets:
        raise ProblemError(DeckFault.NO_TARGETS, row=row.number, text=row.label)
    for place, target in targets.items():
        if place not in area:
            raise ProblemError(DeckFault.OUTSIDE_AREA, row=target.number, text=target.label, other=row.number)
    if len(targets) == len(area):
        raise ProblemError(DeckFault.ALL_TARGETS, row=row.number, text=row.label)
    return Quest(row.title or row.label, row.card, frozenset(targets), area)
