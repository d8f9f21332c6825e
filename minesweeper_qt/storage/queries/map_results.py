"""The attempts at each quest, and its best result. Studies are no part of the ordinary statistics."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from minesweeper_qt.knowledge.score import Score
from minesweeper_qt.knowledge.study import StudyMode, in_every_way
from minesweeper_qt.knowledge.study_json import study_of
from minesweeper_qt.modes import mode_named
from minesweeper_qt.modes.knowledge_map import BEFORE_QUEST
from minesweeper_qt.records.summary import Result

from ..tables.rows import UNREADABLE, read_setup
from .history import Entry, entries, listed_studies
from .history_csv import started, table_csv

_BEST = """
    WHERE quest = ? AND result = 'won' AND mistakes < mines
    AND NOT (assisted OR practice OR cleared OR deleted)
    ORDER BY mistakes, time_ms, place LIMIT 1"""


def best_result(db: sqlite3.Connection, quest: str) -> Entry | None:
    """Return the finished game with the fewest mistakes, and of those the fastest. It has a point at least.

    Help, such as an export of the targets, keeps a game out. Undo does not, since it takes back no mistake.
    """
    return next(iter(entries(db, _BEST, [quest])), None)


def attempt_ids(db: sqlite3.Connection, quest: str) -> list[str]:
    """Return every game on a quest, the first first. A game that was deleted or cleared keeps its row."""
    query = "SELECT id FROM games WHERE quest IN (?, ?) ORDER BY begun"
    return [str(game_id) for (game_id,) in db.execute(query, in_every_way(quest))]


def resumed_attempts(db: sqlite3.Connection, quest: str) -> set[str]:
    """Return the attempts that were finished after a later one, which may have shown the targets, began."""
    query = """SELECT id FROM games WHERE quest IN (:learn, :recall) AND EXISTS (
                   SELECT 1 FROM games later WHERE later.quest IN (:learn, :recall)
                   AND later.begun > games.begun AND later.begun < games.place)"""
    learn, recall = in_every_way(quest)
    return {str(game_id) for (game_id,) in db.execute(query, {"learn": learn, "recall": recall})}


def score_of(entry: Entry) -> Score | None:
    """Return the score of a finished quest."""
    mistakes = entry.summary.mistakes
    if mistakes is None or entry.summary.result is not Result.WON:
        return None
    return Score.of(entry.category.size.mines, mistakes)


_HEADER = (
    "started", "deck", "quest", "way", "result", "mistakes", "seconds", "assisted", "practice", "id",
    "attempt", "score", "targets",
)  # fmt: skip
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
    attempt: int | None  # its number among those at its quest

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
    studies = entries(db, f"WHERE {listed_studies(db)} ORDER BY begun")
    quests = {entry.summary.quest for entry in studies if entry.summary.quest}
    numbers = {game_id: n for quest in quests for n, game_id in enumerate(attempt_ids(db, quest), 1)}
    return [_result(db, entry, numbers.get(entry.id)) for entry in studies]


def _result(db: sqlite3.Connection, entry: Entry, attempt: int | None) -> StudyResult:
    """The game's title gives both names. Its deck is read only if one of them has a dash of its own."""
    title, study_mode = entry.summary.title or "", study_mode_of(entry) or StudyMode.EXPLORE
    deck, _, quest = (title, "", "") if study_mode is StudyMode.EXPLORE else title.partition(BEFORE_QUEST)
    if quest and title.count(BEFORE_QUEST.strip()) > 1:
        query = "SELECT CAST(setup AS BLOB) FROM games JOIN setups ON game = key WHERE id = ?"
        for (text,) in db.execute(query, [entry.id]).fetchall():
            with suppress(*UNREADABLE):
                deck = study_of(read_setup(text)).deck.title
                quest = title.removeprefix(deck + BEFORE_QUEST)
    return StudyResult(entry, deck, quest, study_mode, attempt)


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
        result.attempt,
        score.points if (score := score_of(entry)) else None,
        entry.category.size.mines or None,
    ]


def as_text(text: str) -> str:
    """CSV has no types, so an apostrophe is the only way to keep a spreadsheet from working a cell out."""
    text = _INNER_FORMULA.sub("'", text)
    return f"'{text}" if _FORMULA.match(text) or _VALUE.fullmatch(text) else text
