"""Lists of past games, read a page at a time so that their number does not matter."""

import sqlite3
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, NamedTuple

from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.modes import MODES, mode_named
from minesweeper_qt.records.summary import Result, Summary

from ..tables.rows import of_modes, text_of
from ..tables.schema import DATE, LISTED, SOUND_ROW, UnsoundError

CUSTOM = "custom"  # as a level: every size that is not a standard one
LATEST = 8  # how many unfinished games the Resume menu lists

_ELSEWHERE = """CASE WHEN practice AND NOT live
    THEN (SELECT iif(json_valid(setup), json_type(setup, '$.known') = 'false', 0)
          FROM setups WHERE game = key)
    AND (SELECT kind = 'copy' FROM events WHERE game = key ORDER BY number DESC LIMIT 1) END"""


# How to read the fields of a Summary that may be None.
_OPTIONAL: tuple[Callable[[Any], object], ...] = int, int, int, int, text_of, text_of, int


class Category(NamedTuple):
    """The games that are compared with one another."""

    mode: str
    size: Size


Origin = bool | str  # whose games: False for those played here, True for all imported ones, or a name in them


class Entry(NamedTuple):
    id: str
    started_at: float  # seconds since 1970
    elapsed_ms: int
    category: Category
    summary: Summary
    restart: bool
    played_elsewhere: bool  # to its end, and then opened here from a file
    imported: bool = False  # with other recordings, from another program
    player: str = ""  # the name in an imported game


class Order(Enum):
    """What the history can be sorted by. Each expression has an index of its own."""

    STARTED = "begun"
    BOARD = "width * height * 1000000 + mines"
    RESULT = "result"
    TIME = "time_ms"
    BBBV = "bbbv"
    RATE = "1.0 * bbbv_solved / time_ms"
    CLICKS = "clicks"
    EFFICIENCY = "1.0 * bbbv_solved / clicks"


class Filter(NamedTuple):
    """Which games the history lists. A field that is None leaves nothing out."""

    level: str | None = None  # a key of LEVELS, or CUSTOM
    mode: str | None = None
    result: Result | None = None
    since: float | None = None  # begun at or after this, in seconds since 1970
    before: float | None = None
    restarts: bool = False
    imported: bool | None = None
    player: str | None = None  # the name in an imported game


_USUAL = Filter()


def entries(db: sqlite3.Connection, clauses: str, values: Sequence[object] = ()) -> list[Entry]:
    """Return the games that some SQL clauses select."""
    board = "CAST(mode AS BLOB), width, height, mines"
    facts = (f"CAST({name} AS BLOB)" if name in ("title", "quest") else name for name in Summary._fields)
    marks = f"restart, {_ELSEWHERE}, imported, CAST(coalesce(player, '') AS BLOB)"
    columns = f"{SOUND_ROW}, id, {DATE}, elapsed_ms, {board}, {', '.join(facts)}, {marks}"
    return [_entry(*row) for row in db.execute(f"SELECT {columns} FROM games {clauses}", values)]


def _entry(is_sound: bool, game_id: str, started_at: float, elapsed_ms: int, key: bytes, *rest: Any) -> Entry:
    width, height, mines, live, progress, result, assisted, practice, ranked, no_flag, *optional = rest[:-4]
    if not is_sound or (mode := text_of(key)) not in MODES:
        raise UnsoundError
    facts: list[Any] = [None if v is None else kind(v) for kind, v in zip(_OPTIONAL, optional, strict=True)]
    flags = bool(assisted), bool(practice), bool(ranked), bool(no_flag)
    summary = Summary(bool(live), float(progress), Result(result), *flags, *facts)
    if summary.bbbv is not None and mode_named(mode).has_deck:  # a library of version 1 gave it a 3BV
        summary = summary._replace(bbbv=None, bbbv_solved=None)
    category = Category(mode, Size(int(width), int(height), int(mines)))
    restart, elsewhere, imported = map(bool, rest[-4:-1])
    player = " ".join(text_of(rest[-1]).split())
    return Entry(
        game_id, started_at, int(elapsed_ms), category, summary, restart, elsewhere, imported, player
    )


def count(db: sqlite3.Connection, wanted: Filter = _USUAL) -> int:
    condition, values = _condition(wanted)
    query = f"SELECT count(*) FROM games INDEXED BY by_start WHERE {condition}"  # the order of the table
    return int(db.execute(query, values).fetchone()[0])


def count_restarts(db: sqlite3.Connection, wanted: Filter) -> int:
    """The index says which games are restarts, so no other game's row is read."""
    condition, values = _condition(wanted._replace(restarts=True))
    query = f"SELECT count(*) FROM games INDEXED BY by_start WHERE restart AND {condition}"
    return int(db.execute(query, values).fetchone()[0])


def page(
    db: sqlite3.Connection,
    order: Order | str,
    descending: bool,
    start: int,
    length: int,
    wanted: Filter = _USUAL,
) -> list[Entry]:
    """Return part of the history. Games that lack the value come last, either way.

    An order that is a string names a column of the table `measures`.
    """
    direction = "DESC" if descending else "ASC"
    if isinstance(order, str):
        found = _keys_by_measure(db, order, direction, start, length, wanted)
        by_key = entries(db, f"WHERE key IN ({', '.join('?' * len(found))}) ORDER BY key", found)
        if len(by_key) != len(found):
            raise UnsoundError
        return [*map(dict(zip(sorted(found), by_key, strict=True)).__getitem__, found)]
    condition, values = _condition(wanted)
    sorting = f"ORDER BY {order.value} {direction} NULLS LAST, key {direction}"
    keys = f"SELECT key FROM games WHERE {condition} {sorting} LIMIT ? OFFSET ?"
    return entries(db, f"WHERE key IN ({keys}) {sorting}", [*values, length, start])


def _keys_by_measure(
    db: sqlite3.Connection, column: str, direction: str, start: int, length: int, wanted: Filter
) -> list[int]:
    condition, values = _condition(wanted)
    source, source_values = f"measures CROSS JOIN games ON key = game AND {condition}", values
    if wanted._replace(restarts=False) == _USUAL:  # every measured game is listed, and none is a restart
        source, source_values = "measures", []
    measured = f"FROM {source} WHERE {column} IS NOT NULL"
    query = f"SELECT game {measured} ORDER BY {column} {direction}, game {direction} LIMIT ? OFFSET ?"
    keys = [key for (key,) in db.execute(query, [*source_values, length, start])]
    if len(keys) < length:
        passed = 0 if keys else start - db.execute(f"SELECT count(*) {measured}", source_values).fetchone()[0]
        query = f"""SELECT key FROM games INDEXED BY by_start LEFT JOIN measures ON game = key
                    WHERE {condition} AND {column} IS NULL ORDER BY begun {direction} LIMIT ? OFFSET ?"""
        keys += [key for (key,) in db.execute(query, [*values, length - len(keys), passed])]
    return keys


def _condition(wanted: Filter) -> tuple[str, list[object]]:
    # The plus signs keep SQLite on the index of the order, so that it never sorts the whole history.
    tests = {
        "+mode = ?": wanted.mode,
        "+result = ?": wanted.result and wanted.result.value,
        f"{DATE} >= ?": wanted.since,
        f"{DATE} < ?": wanted.before,
        "+restart = ?": None if wanted.restarts else 0,
        "+imported = ?": wanted.imported,
        "+player = ?": wanted.player,
    }
    chosen = {test: value for test, value in tests.items() if value is not None}
    return " AND ".join([LISTED, *chosen, *_level_tests(wanted.level)]), [*chosen.values()]


def _level_tests(level: str | None) -> list[str]:
    tests = {
        name: f"(+width = {size.width} AND +height = {size.height} AND +mines = {size.mines})"
        for name, size in LEVELS.items()
    }
    if level == CUSTOM:
        return [f"NOT {test}" for test in tests.values()]
    return [tests[level]] if level else []


def everything(db: sqlite3.Connection) -> list[Entry]:
    return entries(db, f"WHERE {LISTED} ORDER BY begun")


def listed_studies(db: sqlite3.Connection) -> str:
    """Return the SQL condition for the games on knowledge maps that the history lists."""
    return f"{of_modes(db, lambda mode: mode.has_deck)} AND NOT restart AND {LISTED}"


def has_studies(db: sqlite3.Connection) -> bool:
    return bool(db.execute(f"SELECT 1 FROM games WHERE {listed_studies(db)} LIMIT 1").fetchall())


def waiting(db: sqlite3.Connection, limit: int, restarts: bool = False) -> list[Entry]:
    """Return the unfinished games, the one played last first."""
    return entries(db, "WHERE live AND restart <= ? ORDER BY played DESC LIMIT ?", [restarts, limit])


def unassisted_waiting(db: sqlite3.Connection, width: int, height: int) -> list[str]:
    query = """SELECT id FROM games
               WHERE live AND NOT assisted AND result = 'unfinished' AND width = ? AND height = ?"""
    return [str(game_id) for (game_id,) in db.execute(query, [width, height]).fetchall()]
