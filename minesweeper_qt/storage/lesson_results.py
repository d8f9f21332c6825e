"""The lessons in the history, by deck, quest and way of playing, and the same as a table for teachers."""

import csv
import io
import re
import sqlite3
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from ..knowledge.lesson import StudyMode
from ..knowledge.lesson_text import lesson_of
from ..modes.lesson import BEFORE_QUEST
from .history import LESSON, LISTED_LESSON, Entry, entries
from .library import UNREADABLE, read_setup

_HEADER = "started", "deck", "quest", "way", "result", "mistakes", "seconds", "assisted", "practice", "id"
# What a spreadsheet would take for a formula, or for a number, a date or a truth value.
_FORMULA = re.compile(r"[\s=+\-@＝＋－＠]")  # noqa: RUF001
# A spreadsheet that parts cells at semicolons or tabs finds the start of one inside a title too.
_INNER_FORMULA = re.compile(r"(?<=[;\t\r\n])(?=[ \"]*+[=+\-@＝＋－＠])")  # noqa: RUF001
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_VALUE = re.compile(
    rf"true|false|(?=.*\d)[\d\W]*+(?:(?:e|[ap]m|(?:{_MONTH})[a-z]*+)[\d\W]*+)?", re.IGNORECASE
)


class LessonResult(NamedTuple):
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
    """Return a lesson's way of playing, with which its result's key begins, or None for any other game."""
    if entry.category.mode != LESSON:
        return None
    key = entry.summary.quest or ""
    return next((way for way in StudyMode if key.startswith(way.value)), StudyMode.EXPLORE)


def lesson_results(db: sqlite3.Connection) -> list[LessonResult]:
    """Return every lesson that the history lists, the oldest first."""
    return [_result(db, entry) for entry in entries(db, f"WHERE {LISTED_LESSON} ORDER BY begun")]


def _result(db: sqlite3.Connection, entry: Entry) -> LessonResult:
    """The game's title gives both names. Its deck is read only if one of them has a dash of its own."""
    title, study_mode = entry.summary.title or "", study_mode_of(entry) or StudyMode.EXPLORE
    deck, _, quest = (title, "", "") if study_mode is StudyMode.EXPLORE else title.partition(BEFORE_QUEST)
    if quest and title.count(BEFORE_QUEST.strip()) > 1:
        query = "SELECT CAST(setup AS BLOB) FROM games JOIN setups ON game = key WHERE id = ?"
        for (text,) in db.execute(query, [entry.id]).fetchall():
            with suppress(*UNREADABLE):
                deck = lesson_of(read_setup(text)).deck.title
                quest = title.removeprefix(deck + BEFORE_QUEST)
    return LessonResult(entry, deck, quest, study_mode)


def results_csv(results: Iterable[LessonResult]) -> bytes:
    """Return CSV with the byte-order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    writer.writerows(map(_row, results))
    return text.getvalue().encode("utf-8-sig")


def _row(result: LessonResult) -> list[object]:
    entry, game = result.entry, result.entry.summary
    return [
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry.started_at)),
        as_text(result.deck),
        as_text(result.quest),
        result.study_mode.value,
        "unfinished" if game.time_ms is None else "complete",
        game.mistakes,
        f"{result.time_ms / 1000:.3f}",
        *("yes" if fact else "no" for fact in (game.assisted, game.practice)),
        f"game-{entry.id}",
    ]


def as_text(text: str) -> str:
    """CSV has no types, so an apostrophe is the only way to keep a spreadsheet from working a cell out."""
    text = _INNER_FORMULA.sub("'", text)
    return f"'{text}" if _FORMULA.match(text) or _VALUE.fullmatch(text) else text
