"""Which finished games still wait for their review."""

import sqlite3
from typing import NamedTuple

UNREVIEWED = "result != 'unfinished' AND NOT (reviewed OR cleared OR deleted)"
_QUICK_CELLS = 64 * 64


class Backlog(NamedTuple):
    waiting: int
    done: int
    failed: int  # among those done


def backlog(db: sqlite3.Connection) -> Backlog:
    counts = f"games WHERE {UNREVIEWED}", "reviews", "reviews WHERE ending = 'failed'"
    return Backlog(*(db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0] for rows in counts))


def is_unreviewed(db: sqlite3.Connection, game_id: str) -> bool:
    return bool(db.execute(f"SELECT 1 FROM games WHERE id = ? AND {UNREVIEWED}", [game_id]).fetchall())


def next_to_review(db: sqlite3.Connection, most: int) -> list[str]:
    """Return the ids of the latest games that wait. Large boards take long, so they come last and alone."""
    query = f"""SELECT id FROM games INDEXED BY unreviewed WHERE {UNREVIEWED} AND (width * height > ?) = ?
                ORDER BY started_at DESC LIMIT ?"""
    rows = db.execute(query, [_QUICK_CELLS, False, most]).fetchall()
    return [str(game_id) for (game_id,) in rows or db.execute(query, [_QUICK_CELLS, True, 1])]
