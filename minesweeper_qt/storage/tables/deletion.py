"""Deleting the games that the player chooses, or wiping the statistics."""

import sqlite3
from collections.abc import Iterable

from .rows import of_modes
from .schema import GAME_TABLES
from .training_upkeep import FINDINGS


def delete(db: sqlite3.Connection, game_ids: Iterable[str], in_use: set[str]) -> int:
    """Delete games, except those open in a window, and return how many went.

    Each loses its log and its best time. Its row stays, so that no count or streak changes. An imported
    game is in none of those, and goes altogether.
    """
    chosen = [[game_id] for game_id in set(game_ids) - in_use]
    imported = max(db.executemany("DELETE FROM games WHERE id = ? AND imported", chosen).rowcount, 0)
    db.executemany("INSERT OR IGNORE INTO deleted SELECT id FROM games WHERE id = ?", chosen)
    for table in GAME_TABLES:
        db.executemany(f"DELETE FROM {table} WHERE game = (SELECT key FROM games WHERE id = ?)", chosen)
    query = "UPDATE games SET deleted = 1, live = 0, ranked = 0 WHERE id = ? AND NOT deleted"
    return imported + max(db.executemany(query, chosen).rowcount, 0)


def wipe(db: sqlite3.Connection, in_use: set[str]) -> None:
    """Delete the finished games and restarts. Other games, and those on screen, stay but stop counting."""
    db.execute("INSERT OR IGNORE INTO deleted SELECT id FROM games WHERE restart OR result != 'unfinished'")
    marks = ", ".join("?" * len(in_use))
    kept = of_modes(db, lambda mode: mode.keeps_attempts)
    delete(
        db, [game_id for (game_id,) in db.execute(f"SELECT id FROM games WHERE {kept} AND NOT live")], in_use
    )
    db.execute(
        f"DELETE FROM games WHERE (restart OR NOT live) AND NOT {kept} AND id NOT IN ({marks})", [*in_use]
    )
    db.execute("UPDATE games SET cleared = 1, reviewed = 0")
    for table in "measures", *FINDINGS:
        db.execute(f"DELETE FROM {table}")
