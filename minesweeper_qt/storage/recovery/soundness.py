"""Which games of a library are sound: those whose log can be followed. Their rows are worked out from it.

Following every log would take minutes in a large library, so quick checks pick the games to follow.
"""

import sqlite3
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from minesweeper_qt.core.limits import Size
from minesweeper_qt.modes import follow, mode_named
from minesweeper_qt.records.metrics import bbbv_progress
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Kind
from minesweeper_qt.records.summary import Bbbv

from ..tables.layouts import bits_fit
from ..tables.rows import UNREADABLE, imported_row, read_record, read_setup, row_values
from ..tables.schema import DATE, GAME_TABLES, MOST_MS, SOUND_ID, SOUND_ROW
from ..tables.training_upkeep import drop_stray_findings

_KINDS = ", ".join(f"'{kind.value}'" for kind in Kind)
_ODD_ROWS = f"SELECT key FROM games WHERE ({SOUND_ROW}) IS NOT 1"
_ODD_LOGS = f"""
    SELECT DISTINCT e.game FROM events e JOIN games ON key = e.game
    LEFT JOIN events before ON before.game = e.game AND before.number = e.number - 1
    WHERE (typeof(e.number + e.time_ms + e.row + e.col + e.steps) = 'integer' AND e.kind IN ({_KINDS})
           AND e.row BETWEEN 0 AND height - 1 AND e.col BETWEEN 0 AND width - 1 AND e.steps BETWEEN 0 AND 1e9
           AND e.time_ms BETWEEN iif(e.number = 1, 0, before.time_ms) AND elapsed_ms) IS NOT 1"""
_ODD_DEALS = """
    SELECT game FROM deals LEFT JOIN events USING (game, number) WHERE (kind IN ('open', 'chord')) IS NOT 1
    UNION SELECT key FROM games
    WHERE NOT deleted AND progress > 0 AND NOT EXISTS (SELECT 1 FROM events WHERE game = key)"""
_IS_DELETED = "deleted IS 1 AND key NOT IN (SELECT game FROM setups)"


def keep_sound_games(db: sqlite3.Connection) -> int:
    """Mend the games whose logs are sound and delete the others. Return how many are left out."""
    with db:
        db.execute("BEGIN")
        db.execute(
            f"""UPDATE games SET started_at = {DATE}, played_at = {DATE}
                WHERE started_at IS NOT {DATE} OR typeof(played_at) != 'real'"""
        )
        odd = {key for query in (_ODD_ROWS, _ODD_LOGS, _ODD_DEALS) for (key,) in db.execute(query)}
        lost = [[key] for key in odd.union(_at_odds_with_setup(db)) if not _mend(db, key)]
        unsound = db.executemany("DELETE FROM games WHERE key = ?", lost).rowcount
        # A damaged key leaves a row without its setup and a setup without its row, which are one game.
        query = "SELECT count(*) FROM setups WHERE game NOT IN (SELECT key FROM games)"
        (rowless,) = db.execute(query).fetchone()
        for table in GAME_TABLES:
            db.execute(f"DELETE FROM {table} WHERE game NOT IN (SELECT key FROM games)")
        drop_stray_findings(db)
    return int(max(unsound, rowless))


def _at_odds_with_setup(db: sqlite3.Connection) -> Iterator[int]:
    query = f"""SELECT key, CAST(setup AS BLOB), CAST(mode AS BLOB), width, height, mines, progress, deleted
                FROM games LEFT JOIN setups ON game = key WHERE NOT ({_IS_DELETED})"""
    for key, text, mode, width, height, mines, progress, deleted in db.execute(query):
        try:
            setup = read_setup(text)
            deals = db.execute("SELECT mines FROM deals WHERE game = ?", [key]).fetchall()
            agrees = (setup.mode.encode(), setup.size) == (mode, Size(width, height, mines))
            has_mines = deals or setup.layout or not progress
            if deleted or not (agrees and has_mines and all(bits_fit(bits, setup.size) for (bits,) in deals)):
                yield key
        except UNREADABLE:
            yield key


def _mend(db: sqlite3.Connection, key: int) -> bool:
    """Write a game's row again from its log, if that can be followed."""
    try:
        record = read_record(db, key)
        game = follow(record)
    except UNREADABLE:
        return False
    is_missing_a_deal = tuple(game.events) != record.events
    if is_missing_a_deal or not game.events or game.time_ms > MOST_MS:
        return False
    db.execute("DELETE FROM measures WHERE game = ?", [key])  # they are worked out again when asked for
    values = _row_of(db, key, game, record.elapsed_ms)
    db.execute(
        f"""UPDATE games SET {", ".join(f"{name} = :{name}" for name in values)},
                id = iif({SOUND_ID}, id, :new_id), cleared = cleared IS 1, deleted = 0,
                begun = {_counter("begun", "key")}, played = {_counter("played", "0")},
                place = max({_counter("place", "0")}, {_counter("begun", "key")})
            WHERE key = :key""",
        values | {"key": key, "new_id": sha256(f"{key} {record.id}".encode()).hexdigest()[:32]},
    )
    return True


def _row_of(db: sqlite3.Connection, key: int, game: Playthrough, elapsed_ms: int) -> dict[str, Any]:
    """Only the old row can say that a game was imported, and whether its file told of help."""
    query = "SELECT imported IS 1, assisted IS NOT 0 FROM games WHERE key = ?"
    is_imported, is_assisted = db.execute(query, [key]).fetchone()
    if is_imported and game.setup.known:
        return imported_row(game, elapsed_ms, bool(is_assisted))
    bbbv = Bbbv(*bbbv_progress(game.outcome.state)) if game.outcome else None
    summary = mode_named(game.setup.mode).summarise(game, bbbv)
    return row_values(game, elapsed_ms, summary) | {"imported": False}


def _counter(name: str, otherwise: str) -> str:
    return f"iif(typeof({name}) = 'integer' AND {name} BETWEEN 1 AND 1e15, {name}, {otherwise})"
