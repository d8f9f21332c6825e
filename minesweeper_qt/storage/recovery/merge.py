"""Adding the games of a sound backup, attached as `backup`, to the library."""

import sqlite3

from minesweeper_qt.records.record import MOVES, PENCIL, TRAVEL, Kind

from ..tables.decks import merge_decks
from ..tables.schema import GAME_TABLES
from ..tables.training_upkeep import FINDINGS, merge_training
from .ordering import merged_order

_PLAY = f"kind IN {tuple(sorted(kind.value for kind in MOVES | PENCIL | TRAVEL | {Kind.GUESS}))}"
# A deleted game comes back, unless the backup would take back its result or make a restart of it.
_MAKE_WAY_FOR_DELETED = """
    DELETE FROM main.games WHERE key IN (
        SELECT ours.key FROM main.games ours JOIN backup.games theirs USING (id)
        WHERE ours.deleted AND NOT theirs.deleted AND theirs.restart <= ours.restart
        AND ours.result IN ('unfinished', theirs.result) AND ours.practice = theirs.practice
        AND (ours.assisted <= theirs.assisted OR theirs.result = 'unfinished'))"""


def merge(db: sqlite3.Connection, in_use: set[str]) -> tuple[int, int]:
    """Return how many games were added or brought forward, and how many were not because they are open."""
    merge_decks(db)
    db.execute("INSERT OR IGNORE INTO main.layouts SELECT * FROM backup.layouts")
    with merged_order(db):
        counts = _add_games(db, in_use)
    db.execute("UPDATE main.games SET has_won = 1 WHERE id IN (SELECT id FROM backup.games WHERE has_won)")
    merge_training(db)
    return counts


def _add_games(db: sqlite3.Connection, in_use: set[str]) -> tuple[int, int]:
    overtaken = _overtaken(db)
    db.executemany("DELETE FROM main.games WHERE id = ?", [[game_id] for game_id in overtaken - in_use])
    db.execute(_MAKE_WAY_FOR_DELETED)
    revived = db.execute(
        """UPDATE main.games SET cleared = 0
           WHERE cleared AND NOT deleted AND id IN (SELECT id FROM backup.games WHERE NOT cleared)"""
    ).rowcount
    (last,) = db.execute("SELECT coalesce(max(key), 0) FROM main.games").fetchone()
    columns = ", ".join(_columns(db, "games"))
    db.execute(
        f"""INSERT INTO main.games ({columns}) SELECT {columns} FROM backup.games
            WHERE id NOT IN (SELECT id FROM main.games) ORDER BY key"""
    )
    (added,) = db.execute("SELECT count(*) FROM main.games WHERE key > ? AND NOT deleted", [last]).fetchone()
    for table in (name for name in GAME_TABLES if name not in FINDINGS):  # those have rules of their own
        db.execute(
            f"""INSERT INTO main.{table} SELECT ours.key, {", ".join(f"t.{c}" for c in _columns(db, table))}
                FROM main.games ours JOIN backup.games theirs USING (id)
                JOIN backup.{table} t ON t.game = theirs.key WHERE ours.key > ?""",
            [last],
        )
    _mark_replays_of_deleted_games(db)
    return revived + added, len(overtaken & in_use)


def _columns(db: sqlite3.Connection, table: str) -> list[str]:
    """Return a table's columns after the first, which is a key that each library gives out for itself."""
    return [row[1] for row in db.execute(f"PRAGMA main.table_info({table})")][1:]


def _overtaken(db: sqlite3.Connection) -> set[str]:
    """Return the games that the backup has played further, along the same line and with no less help."""

    def play(schema: str, key: int) -> list[object]:
        columns = "kind, row, col, steps"
        query = f"SELECT {columns} FROM {schema}.events WHERE game = ? AND {_PLAY} ORDER BY number"
        return db.execute(query, [key]).fetchall()

    candidates = db.execute(
        """SELECT id, ours.key, theirs.key FROM main.games ours JOIN backup.games theirs USING (id)
           WHERE ours.live AND ours.assisted <= theirs.assisted AND ours.practice = theirs.practice"""
    ).fetchall()
    lines = ((game_id, play("main", ours), play("backup", theirs)) for game_id, ours, theirs in candidates)
    return {game_id for game_id, ours, theirs in lines if ours == theirs[: len(ours)] != theirs}


def _mark_replays_of_deleted_games(db: sqlite3.Connection) -> None:
    """Make assisted any game that comes back unfinished, since it may have been played on, or looked at."""
    seen = "result = 'unfinished' AND NOT assisted AND id IN (SELECT id FROM main.deleted)"
    db.execute(
        f"""INSERT INTO main.events
            SELECT game, max(number) + 1, max(time_ms), 'export', 0, 0, 0 FROM main.events
            WHERE game IN (SELECT key FROM main.games WHERE {seen}) GROUP BY game"""
    )
    db.execute(f"UPDATE main.games SET assisted = 1 WHERE {seen}")
