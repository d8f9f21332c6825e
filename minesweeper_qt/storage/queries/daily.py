"""What each day's board has come to, and the streak. Both are read from the rows of the games."""

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from minesweeper_qt.modes.daily import DailyMode
from minesweeper_qt.records.summary import Result

from .history import entries

_ATTEMPTS = "WHERE mode = ? ORDER BY begun, key"


class Day(NamedTuple):
    """A day whose board has been begun."""

    is_won: bool = False  # at any try, with any help, on any date
    is_cleared: bool = False  # won in an attempt begun on that date, which the streak counts
    perfect_ms: int | None = None  # the time of the first attempt, if that was a clean win
    unfinished_id: str | None = None  # the latest attempt, if it has moves left


class Streak(NamedTuple):
    current: int
    longest: int


def played_days(db: sqlite3.Connection) -> dict[date, Day]:
    """Return the days that have an attempt, whether or not it has since been deleted."""
    days: dict[date, Day] = {}
    facts = db.execute(f"SELECT has_won IS 1, CAST(begun_on AS BLOB) FROM games {_ATTEMPTS}", [DailyMode.key])
    for (has_won, begun_on), entry in zip(
        facts.fetchall(), entries(db, _ATTEMPTS, [DailyMode.key]), strict=True
    ):
        game = entry.summary
        with suppress(ValueError):  # a damaged row names no day
            when = date.fromisoformat((game.quest or "")[:10])
            is_perfect = game.result is Result.WON and not game.assisted and not game.practice
            day = days.get(when) or Day(perfect_ms=game.time_ms if is_perfect else None)
            days[when] = day._replace(
                is_won=day.is_won or bool(has_won),
                is_cleared=day.is_cleared or bool(has_won and begun_on == when.isoformat().encode()),
                unfinished_id=entry.id if game.live else None,
            )
    return days


def begun_on(db: sqlite3.Connection, game_id: str) -> date | None:
    """Return the player's date at a stored game's first move."""
    for (text,) in db.execute("SELECT CAST(begun_on AS BLOB) FROM games WHERE id = ?", [game_id]).fetchall():
        with suppress(ValueError, AttributeError):
            return date.fromisoformat(text.decode())
    return None


def streak_of(days: Mapping[date, Day], today: date) -> Streak:
    """Count the cleared days in a row. Today breaks nothing, since it can still be cleared."""
    runs: dict[int, int] = {}
    for number in sorted(when.toordinal() for when, day in days.items() if day.is_cleared and when <= today):
        runs[number] = runs.get(number - 1, 0) + 1
    current = runs.get(today.toordinal()) or runs.get(today.toordinal() - 1, 0)
    return Streak(current, max(runs.values(), default=0))
