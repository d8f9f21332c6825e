"""The first attempt at each daily board, and the streak. Both are read from the rows of the games."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from ..modes.daily import MODE, Occasion
from ..records.summary import Result, Summary
from .history import entries

_DAY_S = 86_400
_LONGEST_DAY_S = 36 * 3600  # from a date's midnight in Greenwich until that date has ended everywhere
# A game that seems to be from further ahead is put down to a clock that was wrong then, and not now.
_SET_BACK_S = 90 * _DAY_S
_EPOCH = date(1970, 1, 1)
# The games during which another was begun on the same day's board, where it could show the mines.
_OVERLAPPED = """
    SELECT game.id FROM games game JOIN games other
    ON other.mode = game.mode AND substr(other.quest, 1, 10) = substr(game.quest, 1, 10)
    AND other.begun > game.begun AND other.begun < game.place
    WHERE game.mode = ? AND game.begun != game.place"""


class DayResult(Enum):
    CLEARED = auto()
    LOST = auto()
    UNFINISHED = auto()
    ASSISTED = auto()
    PRACTICE = auto()  # the board was first met in a copy or a restart


class Attempt(NamedTuple):
    game_id: str
    result: DayResult
    time_ms: int
    on_time: bool
    can_resume: bool


class Streak(NamedTuple):
    current: int
    longest: int


def first_attempts(db: sqlite3.Connection, today: date) -> dict[date, Attempt]:
    """Return the first game on each day's board, whether or not it has since been deleted."""
    attempts: dict[date, Attempt] = {}
    latest = date.min  # of the days begun on time. One before it was played with the clock set back.
    overlapped = {game_id for (game_id,) in db.execute(_OVERLAPPED, [MODE.key])}
    for entry in entries(db, "WHERE mode = ? ORDER BY begun, key", [MODE.key]):
        game = entry.summary._replace(assisted=entry.summary.assisted or entry.id in overlapped)
        with suppress(ValueError):  # a damaged row names no day
            day, on_time = Occasion.decode(game.quest or "")
            if day not in attempts:
                ends_at = (day - _EPOCH).days * _DAY_S + _LONGEST_DAY_S
                on_time = on_time and day > latest and entry.started_at < ends_at
                latest = day if on_time and day <= today else latest
                can_resume = game.live and game.result is Result.UNFINISHED and not game.practice
                attempts[day] = Attempt(entry.id, _result(game), game.time_ms or 0, on_time, can_resume)
    return attempts


def _result(game: Summary) -> DayResult:
    if game.practice:
        return DayResult.PRACTICE
    if game.result is Result.LOST:
        return DayResult.LOST
    if game.assisted:
        return DayResult.ASSISTED
    return DayResult.CLEARED if game.result is Result.WON else DayResult.UNFINISHED


def streak_of(attempts: Mapping[date, Attempt], today: date) -> Streak:
    """Count the days in a row that were cleared on time. Today breaks nothing while it can still be."""
    runs: dict[int, int] = {}
    for day, attempt in sorted(attempts.items()):
        if day <= today and attempt.on_time and attempt.result is DayResult.CLEARED:
            runs[day.toordinal()] = runs.get(day.toordinal() - 1, 0) + 1
    todays = attempts.get(today)
    is_open = todays is None or (todays.can_resume and todays.result is DayResult.UNFINISHED)
    return Streak(runs.get(today.toordinal() - is_open, 0), max(runs.values(), default=0))


def is_clock_set_back(db: sqlite3.Connection, day_ends_at: float) -> bool:
    """Say whether a game has been played after the end of what the clock takes for today."""
    query = "SELECT 1 FROM games WHERE played_at BETWEEN ? AND ? LIMIT 1"
    return db.execute(query, [day_ends_at, day_ends_at + _SET_BACK_S]).fetchone() is not None
