"""The best result of each quest of a knowledge map. Lessons are no part of the ordinary statistics."""

import sqlite3

from .history import Entry, entries

_BEST = """
    WHERE quest = ? AND result = 'won' AND NOT (assisted OR practice OR cleared)
    ORDER BY mistakes, time_ms, place LIMIT 1"""


def best_result(db: sqlite3.Connection, quest: str) -> Entry | None:
    """Return the finished game with the fewest mistakes, and of those the fastest.

    Help, such as an export of the targets, keeps a game out. Undo does not, since it takes back no mistake.
    """
    return next(iter(entries(db, _BEST, [quest])), None)
