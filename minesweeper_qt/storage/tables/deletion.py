"""Deleting the games that the player chooses."""

import sqlite3
from collections.abc import Iterable


def delete(db: sqlite3.Connection, game_ids: Iterable[str], in_use: set[str]) -> int:
    """Delete games, except those open in a window, and return how many went.

    Each loses its log and its best time. Its row stays, so that no count or streak changes. An imported
    game is in none of those, and goes altogether.
    """
    chosen = [[game_id] for game_id in set(game_ids) - in_use]
    imported = max(db.executemany("DELETE FROM games WHERE id = ? AND imported", chosen).rowcount, 0)
    db.executemany("INSERT OR IGNORE INTO deleted SELECT id FROM games WHERE id = ?", chosen)
    for table in "setups", "events", "deals", "paths", "measures", "reviews", "puzzles":
        db.executemany(f"DELETE FROM {table} WHERE game = (SELECT key FROM games WHERE id = ?)", chosen)
    query = "UPDATE games SET deleted = 1, live = 0, ranked = 0 WHERE id = ? AND NOT deleted"
    return imported + max(db.executemany(query, chosen).rowcount, 0)
