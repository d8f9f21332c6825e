"""The pointer's path in the library: one row for each of its pieces."""

import sqlite3

from ..records.record import Pieces

_APPEND = "INSERT INTO paths SELECT :key, coalesce(max(number), 0) + 1, :piece FROM paths WHERE game = :key"


def append_path(db: sqlite3.Connection, key: int, path: Pieces, stored: int = 0) -> None:
    """Store the pieces after the first `stored`. Where that is none, they replace any that are there."""
    if len(path) > stored:
        if not stored:
            db.execute("DELETE FROM paths WHERE game = ?", [key])
        db.executemany(_APPEND, [{"key": key, "piece": piece} for piece in path[stored:]])


def read_path(db: sqlite3.Connection, key: int) -> Pieces:
    """Return a game's path. Each piece has its own checksum, so damage shows when it is unpacked."""
    query = "SELECT coalesce(CAST(piece AS BLOB), x'') FROM paths WHERE game = ? ORDER BY number"
    return tuple(piece for (piece,) in db.execute(query, [key]))
