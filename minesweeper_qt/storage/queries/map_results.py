"""The best result of each quest of a knowledge map. Studies are no part of the ordinary statistics."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from minesweeper_qt.knowledge.study import StudyMode
from minesweeper_qt.knowledge.study_json import study_of
from minesweeper_qt.modes import mode_named
from minesweeper_qt.modes.knowledge_map import BEFORE_QUEST

from ..tables.rows import UNREADABLE, read_setup
from .history import Entry, entries, listed_studies
from .history_csv import started, table_csv

_BEST = """
    WHERE quest = ? AND result = 'won' AND NOT (assisted OR practice OR cleared)
    ORDER BY mistakes, time_ms, place LIMIT 1"""


def best_result(db: sqlite3.Connection, quest: str) -> Entry | None:
    """Return the finished game with the fewest mistakes, and of those the fastest.

    Help, such as an export of the targets, keeps a game out. Undo does not, since it takes back no mistake.
    """
    return next(iter(entries(db, _BEST, [quest])), None)


_HEADER = "started", "deck", "quest", "way", "result", "mistakes", "seconds", "assisted", "practice", "id"
# What a spreadsheet would take for a formula, or for a number, a date or a truth value.
_FORMULA = re.compile(r"[\s=+\-@＝＋－＠]")  # noqa: RUF001
# A spreadsheet that parts cells at semicolons or tabs finds the start of one inside a title too.
_INNER_FORMULA = re.compile(r"(?<=[;\t\r\n])(?=[ \"]*+[=+\-@＝＋－＠])")  # noqa: RUF001
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_VALUE = re.compile(
    rf"true|false|(?=.*\d)[\d\W]*+(?:(?:e|[ap]m|(?:{_MONTH})[a-z]*+)[\d\W]*+)?", re.IGNORECASE
)


class StudyResult(NamedTuple):
    entry: Entry
    deck: str
    quest: str  # empty in Explore
    study_mode: StudyMode

    @property
    def time_ms(self) -> int:
        """The time of its finish, or else the time played so far."""
        finish_ms = self.entry.summary.time_ms
        return self.entry.elapsed_ms if finish_ms is None else finish_ms


def study_mode_of(entry: Entry) -> StudyMode | None:
    """Return a study's way of playing, with which its result's key begins, or None for any other game."""
    if not mode_named(entry.category.mode).has_deck:
        return None
    key = entry.summary.quest or ""
    return next((way for way in StudyMode if key.startswith(way.value)), StudyMode.EXPLORE)


def study_results(db: sqlite3.Connection) -> list[StudyResult]:
    """Return every study that the history lists, the oldest first."""
    return [_result(db, entry) for entry in entries(db, f"WHERE {listed_studies(db)} ORDER BY begun")]


def _result(db: sqlite3.Connection, entry: Entry) -> StudyResult:
    """The game's title gives both names. Its deck is read only if one of them has a dash of its own."""
    title, study_mode = entry.summary.title or "", study_mode_of(entry) or StudyMode.EXPLORE
    deck, _, quest = (title, "", "") if study_mode is StudyMode.EXPLORE else title.partition(BEFORE_QUEST)
    if quest and title.count(BEFORE_QUEST.strip()) > 1:
        query = "SELECT CAST(setup AS BLOB) FROM games JOIN setups ON game = key WHERE id = ?"
        for (text,) in db.execute(query, [entry.id]).fetchall():
            with suppress(*UNREADABLE):
                deck = study_of(read_setup(text)).deck.title
                quest = title.removeprefix(deck + BEFORE_QUEST)
    return StudyResult(entry, deck, quest, study_mode)


def results_csv(results: Iterable[StudyResult]) -> bytes:
    return table_csv(_HEADER, map(_row, results))


def _row(result: StudyResult) -> list[object]:
    entry, game = result.entry, result.entry.summary
    return [
        started(entry),
        as_text(result.deck),
        as_text(result.quest),
        result.study_mode.value,
        "unfinished" if game.time_ms is None else "complete",
        game.mistakes,
        f"{result.time_ms / 1000:.3f}",
        *(game.assisted, game.practice),
        f"game-{entry.id}",
    ]


def as_text(text: str) -> str:
    """CSV has no types, so an apostrophe is the only way to keep a spreadsheet from working a cell out."""
    text = _INNER_FORMULA.sub("'", text)
    return f"'{text}" if _FORMULA.match(text) or _VALUE.fullmatch(text) else text
