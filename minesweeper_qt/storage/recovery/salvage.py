"""Reading every row that can still be read out of a damaged library, of any version."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from ..tables.connection import FAILURES, connect, uri_of
from ..tables.layouts import teach_keys
from ..tables.migrations import FILL_VERSION_2, FILL_VERSION_4, FILL_VERSION_6
from ..tables.schema import GAME_TABLES, SOUND_ID, is_intact, version_of
from ..tables.training_upkeep import FINDINGS, drop_doubtful_rows
from .roots import find_roots

# No log can mend these, so their checks leave out the unsound rows.
_CHECKED = "layouts", "course", "rushes", *FINDINGS
_LOG = [name for name in GAME_TABLES if name not in (*FINDINGS, "measures")]  # measures are worked out again
_TABLES = "games", *_LOG, "current", "deleted", "decks"
_IDS = "ids"  # SQLite's index of the games by id, read as if it were a table
_FIRST_TABLES = "games", _IDS, "setups", "events", "deals", "current", "deleted"  # those of version 1
_WITHOUT_ROWID = {"events": "game, number", "deleted": "id", _IDS: "id, key"}  # with the primary key of each
_ROOTS = f"SELECT replace(name, 'sqlite_autoindex_games_1', '{_IDS}'), rootpage FROM sqlite_master"
_PAGE_COUNT_AT = 28  # in SQLite's header. Zero there means that the file's size tells.
_ROWS_ON_A_PAGE = 1000  # more than any page holds
_SINGLE_STEPS = 1000  # how many keys after a failure are tried one by one, before the steps grow
_ADD_BLANK_ROW = """
    INSERT OR IGNORE INTO games (key, id, started_at, played_at, begun, place, elapsed_ms, mode, width,
                                 height, mines, live, progress, result, assisted, practice, ranked, no_flag)
    SELECT :key, :id, started_at, started_at, begun, begun, 0, '', 0, 0, 0, 0, 0, 'unfinished', 0, 0, 0, 0
    FROM games WHERE :key IN (SELECT game FROM setups)
    AND key = coalesce((SELECT max(key) FROM games WHERE key < :key), (SELECT min(key) FROM games))"""


class _Column(NamedTuple):
    number: int
    name: str
    type: str
    required: bool
    default: str | None
    in_key: int


def salvage(damaged: Path, new: sqlite3.Connection) -> None:
    """Copy rows, sound or not, into an empty library. `damaged` is altered, so it must be a copy."""
    names = *_TABLES, *_CHECKED
    tables = {name: [_Column(*row) for row in new.execute(f"PRAGMA table_info({name})")] for name in names}
    tables[_IDS] = [tables["games"][1], tables["games"][0]]
    _replace_first_page(damaged, new, tables)
    new.execute("PRAGMA ignore_check_constraints = ON")
    with closing(connect(uri_of(damaged))) as old, new:
        old.execute("PRAGMA locking_mode = EXCLUSIVE")  # or each of thousands of seeks takes the locks anew
        new.execute("BEGIN")
        for table in _TABLES:
            rows = _rows(old, table, tables[table])
            _insert(new, table, tables[table], _without_strays(rows) if table == "events" else rows)
        _take_ids(new, _rows(old, _IDS, tables[_IDS]))
        for statement in FILL_VERSION_2:
            new.execute(statement)
        new.execute("PRAGMA ignore_check_constraints = OFF")
        for table in _CHECKED:
            _insert_checked(new, table, tables[table], _rows(old, table, tables[table]))
        drop_doubtful_rows(new)
        teach_keys(new)
        for statement in (*FILL_VERSION_4, *FILL_VERSION_6):
            new.execute(statement)


def _replace_first_page(path: Path, model: sqlite3.Connection, tables: dict[str, list[_Column]]) -> None:
    """Give a file a sound header and schema, without indexes, so that only damage to rows costs rows."""
    roots, page_size = _own_geometry(path) or _found_geometry(path, model, tables)
    blank = path.with_name("first-page")
    with closing(connect(uri_of(blank))) as db:
        db.executescript(
            f"""PRAGMA synchronous = OFF; PRAGMA page_size = {page_size}; PRAGMA user_version = 0;
                PRAGMA writable_schema = ON"""
        )
        for table, columns in tables.items():
            if 1 < roots.get(table, 0) <= path.stat().st_size // page_size:
                row = table, table, roots[table], _definition(table, columns)
                db.execute("INSERT INTO sqlite_master VALUES ('table', ?, ?, ?, ?)", row)
    with path.open("rb+") as file:
        file.write(blank.read_bytes()[:page_size])
        file.seek(_PAGE_COUNT_AT)
        file.write(bytes(4))


def _own_geometry(path: Path) -> tuple[dict[str, int], int] | None:
    with suppress(*FAILURES), closing(connect(uri_of(path))) as db:
        if version_of(db) and is_intact(db):
            return _geometry(db)
    return None


def _found_geometry(
    path: Path, model: sqlite3.Connection, tables: dict[str, list[_Column]]
) -> tuple[dict[str, int], int]:
    """The first tables begin at the same pages in every library, unless another program has rewritten it."""
    usual, page_size = _geometry(model)
    roots = {table: usual[table] for table in _FIRST_TABLES}
    shapes = {table: "".join(map(_shape, columns)) for table, columns in tables.items() if table not in roots}
    return roots | find_roots(path, page_size, shapes, taken=roots.values()), page_size


def _shape(column: _Column) -> str:
    """Return the types that a column may hold. One that is the rowid is stored as NULL."""
    return column.type[0] if column.required else f"[N{column.type[0]}]"


def _geometry(db: sqlite3.Connection) -> tuple[dict[str, int], int]:
    return dict(db.execute(_ROOTS).fetchall()), db.execute("PRAGMA page_size").fetchone()[0]


def _definition(table: str, columns: list[_Column]) -> str:
    fields = ", ".join(f"{column.name} {column.type}" for column in columns)
    if table in _WITHOUT_ROWID:
        return f"CREATE TABLE {table} ({fields}, PRIMARY KEY ({_WITHOUT_ROWID[table]})) WITHOUT ROWID"
    has_own_key = sum(column.in_key for column in columns) == 1
    return f"CREATE TABLE {table} ({fields}{f', PRIMARY KEY ({columns[0].name})' if has_own_key else ''})"


def _insert(db: sqlite3.Connection, table: str, columns: list[_Column], rows: Iterator[Any]) -> None:
    """Insert rows. Of two with one key, that which was in order wins: the other's key is the damaged one."""
    marks, last = ", ".join("?" * len(columns)), [0]
    for row in rows:
        values = [_value(column, value) for column, value in zip(columns, row, strict=True)]
        key = [value for column, value in zip(columns, values, strict=True) if column.in_key]
        if all(type(part) is int for part in key):
            db.execute(
                f"INSERT OR {'REPLACE' if key > last else 'IGNORE'} INTO {table} VALUES ({marks})", values
            )
            last = key
        elif table == "deleted":
            db.execute("INSERT OR IGNORE INTO deleted VALUES (?)", values)


def _insert_checked(db: sqlite3.Connection, table: str, columns: list[_Column], rows: Iterator[Any]) -> None:
    values = (list(map(_value, columns, row)) for row in rows)
    db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(columns))})", values)


def _without_strays(events: Iterator[Any]) -> Iterator[Any]:
    """Leave out an event that is apart from its neighbours: its key is damaged, and may be another game's."""
    before = None
    for event, after in pairwise(chain(events, [(None, None)])):
        game, number = event[:2]
        has_neighbour = type(number) is int and (
            before == (game, number - 1) or after[:2] == (game, number + 1)
        )
        if has_neighbour or number == 1:
            yield event
        before = game, number


def _take_ids(db: sqlite3.Connection, index: Iterator[Any]) -> None:
    """Give each game the id under which the index finds it, and a row to be mended if it has lost its own."""
    keys = {game_id.decode(errors="replace"): key for game_id, key in index if game_id and type(key) is int}
    ids = dict(db.execute("SELECT key, id FROM games").fetchall())
    is_sound = f"SELECT {SOUND_ID} FROM (SELECT ? AS id)"
    for game_id in sorted(keys.keys() - ids.values()):
        key = keys[game_id]
        if key not in ids:
            db.execute(_ADD_BLANK_ROW, {"id": game_id, "key": key})
        elif ids[key] not in keys and db.execute(is_sound, [game_id]).fetchone()[0]:
            db.execute("UPDATE games SET id = ? WHERE key = ?", [game_id, key])


def _value(column: _Column, value: Any) -> Any:
    if value is None and column.required:
        return column.default or -1  # which no sound row holds
    return value.decode(errors="replace") if column.type == "TEXT" and value is not None else value


def _rows(db: sqlite3.Connection, table: str, columns: list[_Column]) -> Iterator[tuple[Any, ...]]:
    """Yield a table's rows. After a failure, seek further on, and from there read back to the damage."""
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchall():
        return
    position = columns[0].name if table in _WITHOUT_ROWID else "rowid"
    fields = ", ".join(f"CAST({c.name} AS BLOB)" if c.type == "TEXT" else c.name for c in columns)
    query = f"SELECT keep({position}, {fields}) FROM {table}"
    start = failures = 0
    while start < 2**63:
        if start:
            backwards = f"{query} WHERE {position} < {start} ORDER BY {position} DESC LIMIT {_ROWS_ON_A_PAGE}"
            yield from reversed([row[1:] for row in _until_failure(db, backwards) if row])
        reached = start
        for row in _until_failure(db, f"{query} WHERE {position} >= {start}" if start else query):
            if not row:
                return
            reached = row[0] if type(row[0]) is int else reached
            yield row[1:]
        failures = 0 if reached > start else failures + 1
        start = max(start, reached) + 2 ** max(failures - _SINGLE_STEPS, 0)


def _until_failure(db: sqlite3.Connection, query: str) -> Iterator[tuple[Any, ...]]:
    """Yield the rows that a query passes to `keep`, and an empty one if it gets to its end.

    A cursor reads one row ahead, and so would lose the row before a damaged one. A function does not.
    """
    kept: list[tuple[Any, ...]] = []
    db.create_function("keep", -1, lambda *row: kept.append(row))
    with suppress(*FAILURES):
        for _ in db.execute(query):
            yield from kept
            kept.clear()
        kept.append(())
    yield from kept
