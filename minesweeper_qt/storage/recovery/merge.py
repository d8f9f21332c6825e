"""Adding the games of a sound backup, attached as `backup`, to the library."""

import sqlite3
from hashlib import sha256
from typing import NamedTuple

from minesweeper_qt.records.record import MOVES, PENCIL, TRAVEL, Kind

from ..tables.decks import merge_decks
from ..tables.schema import GAME_TABLES, LISTED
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
_DIFFERING = """
    SELECT id, ours.key, theirs.key,
           ours.live AND ours.assisted <= theirs.assisted AND ours.practice = theirs.practice,
           ours.result = 'unfinished' AND NOT (ours.assisted OR ours.deleted)
    FROM main.games ours JOIN backup.games theirs USING (id)
    WHERE NOT (ours.deleted AND theirs.result = 'unfinished')
    AND EXISTS (SELECT 1 FROM backup.events t
                LEFT JOIN main.events o ON o.game = ours.key AND o.number = t.number WHERE t.game = theirs.key
                AND (o.kind, o.row, o.col, o.steps) IS NOT (t.kind, t.row, t.col, t.steps))
    ORDER BY theirs.begun"""
# It goes last, as a save's copy does, so that it is nobody's first attempt and stands between no two results.
_MAKE_COPY = """
    UPDATE main.games SET practice = 1, assisted = 1, ranked = 0, has_won = 0, reviewed = 0,
        (begun, place) = (SELECT max(place) + 1, max(place) + 1 FROM main.games),
        played = (SELECT coalesce(max(played), 0) + 1 FROM main.games WHERE live)
    WHERE key = ?"""
_RECORD_TABLES = [name for name in GAME_TABLES if name not in FINDINGS]  # findings have rules of their own


class _OtherLine(NamedTuple):
    """A game that both hold, in which the backup has moves that the library lacks."""

    id: str
    our_key: int
    their_key: int
    overtakes: bool  # it goes on from ours, with no less help, and so takes its place
    may_rank: bool  # ours has neither ended nor had help


def merge(db: sqlite3.Connection, in_use: set[str]) -> tuple[int, int, int]:
    """Count the games added or brought forward, those held back as they are open, and the practice copies."""
    merge_decks(db)
    db.execute("INSERT OR IGNORE INTO main.layouts SELECT * FROM backup.layouts")
    lines = _other_lines(db)
    held_back = [line for line in lines if line.id in in_use and (line.overtakes or line.may_rank)]
    lines = [line for line in lines if line not in held_back]
    _leave_out_copies_of_our_lines(db, lines)
    with merged_order(db):
        db.executemany("DELETE FROM main.games WHERE id = ?", [[line.id] for line in lines if line.overtakes])
        added = _add_games(db)
    copies = sum(_keep_as_copy(db, line) for line in lines)
    db.execute("UPDATE main.games SET has_won = 1 WHERE id IN (SELECT id FROM backup.games WHERE has_won)")
    merge_training(db)
    return added + copies, len(held_back), copies


def _add_games(db: sqlite3.Connection) -> int:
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
    for table in _RECORD_TABLES:
        db.execute(
            f"""INSERT INTO main.{table} SELECT ours.key, {", ".join(f"t.{c}" for c in _columns(db, table))}
                FROM main.games ours JOIN backup.games theirs USING (id)
                JOIN backup.{table} t ON t.game = theirs.key WHERE ours.key > ?""",
            [last],
        )
    _make_assisted(db, "id IN (SELECT id FROM main.deleted)")  # it may have been played on, or looked at
    return int(revived + added)


def _columns(db: sqlite3.Connection, table: str) -> list[str]:
    """Return a table's columns after the first, which is a key that each library gives out for itself."""
    return [row[1] for row in db.execute(f"PRAGMA main.table_info({table})")][1:]


def _play(db: sqlite3.Connection, schema: str, key: int) -> list[object]:
    query = f"SELECT kind, row, col, steps FROM {schema}.events WHERE game = ? AND {_PLAY} ORDER BY number"
    return db.execute(query, [key]).fetchall()


def _other_lines(db: sqlite3.Connection) -> list[_OtherLine]:
    lines = []
    for game_id, our_key, their_key, can_give_way, may_rank in db.execute(_DIFFERING).fetchall():
        ours, theirs = _play(db, "main", our_key), _play(db, "backup", their_key)
        if theirs != ours[: len(theirs)]:
            overtakes = can_give_way and ours == theirs[: len(ours)]
            lines.append(_OtherLine(game_id, our_key, their_key, overtakes, may_rank))
    return lines


def _copy_id(game_id: str, play: list[object]) -> str:
    """Every library gives one line of play the same id, so no restore adds it twice."""
    return sha256(f"{game_id} {play}".encode()).hexdigest()[:32]


def _leave_out_copies_of_our_lines(db: sqlite3.Connection, lines: list[_OtherLine]) -> None:
    """The other library may have restored ours. Its copy is worth having only if it was played on."""
    for line in lines:
        ours = _play(db, "main", line.our_key)
        query = "SELECT key FROM backup.games WHERE id = ?"
        for (key,) in db.execute(query, [_copy_id(line.id, ours)]).fetchall():
            if _play(db, "backup", key) == ours:
                db.execute("DELETE FROM backup.games WHERE key = ?", [key])


def _keep_as_copy(db: sqlite3.Connection, line: _OtherLine) -> bool:
    """Add the backup's line as practice, unless it has taken the place of ours or is here already."""
    if not db.execute("SELECT 1 FROM main.games WHERE key = ?", [line.our_key]).fetchall():
        return False
    copy_id = _copy_id(line.id, _play(db, "backup", line.their_key))
    db.execute("DELETE FROM main.games WHERE id = ? AND deleted AND NOT has_won", [copy_id])
    columns = ", ".join(name for name in _columns(db, "games") if name != "id")
    query = f"""INSERT OR IGNORE INTO main.games (id, {columns})
                SELECT ?, {columns} FROM backup.games WHERE key = ? AND {LISTED}"""
    cursor = db.execute(query, [copy_id, line.their_key])
    if not cursor.rowcount:
        return False
    for table in _RECORD_TABLES:
        columns = ", ".join(_columns(db, table))
        query = f"INSERT INTO main.{table} SELECT ?, {columns} FROM backup.{table} WHERE game = ?"
        db.execute(query, [cursor.lastrowid, line.their_key])
    _log(db, Kind.COPY, f"key = {cursor.lastrowid}")
    db.execute(_MAKE_COPY, [cursor.lastrowid])
    _make_assisted(db, f"key = {line.our_key} AND NOT deleted")  # the copy lets its mines out
    return True


def _make_assisted(db: sqlite3.Connection, condition: str) -> None:
    """Make some games assisted, unless they have ended."""
    seen = f"result = 'unfinished' AND NOT assisted AND {condition}"
    _log(db, Kind.EXPORT, seen)
    db.execute(f"UPDATE main.games SET assisted = 1 WHERE {seen}")


def _log(db: sqlite3.Connection, kind: Kind, condition: str) -> None:
    db.execute(
        f"""INSERT INTO main.events SELECT game, max(number) + 1, max(time_ms), ?, 0, 0, 0 FROM main.events
            WHERE game IN (SELECT key FROM main.games WHERE {condition}) GROUP BY game""",
        [kind.value],
    )
