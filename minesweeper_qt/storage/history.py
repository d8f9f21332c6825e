"""Lists of past games, read a page at a time so that their number does not matter."""

import sqlite3
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, NamedTuple

from ..core.limits import Size
from ..modes import MODES
from ..records.summary import Result, Summary
from .schema import DATE, SOUND_ROW, ForeignError

LATEST = 8  # how many unfinished games the Resume menu lists

LISTED = "(live OR NOT cleared) AND NOT deleted"


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


# How to read the fields of a Summary that may be None.
_OPTIONAL: tuple[Callable[[Any], object], ...] = int, int, int, int, _text, _text, int


class Category(NamedTuple):
    """The games that are compared with one another."""

    mode: str
    size: Size


class Entry(NamedTuple):
    id: str
    started_at: float  # seconds since 1970
    elapsed_ms: int
    category: Category
    summary: Summary
    restart: bool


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


def entries(db: sqlite3.Connection, clauses: str, values: Sequence[object] = ()) -> list[Entry]:
    """Return the games that some SQL clauses select."""
    board = "CAST(mode AS BLOB), width, height, mines"
    facts = (f"CAST({name} AS BLOB)" if name in ("title", "quest") else name for name in Summary._fields)
    columns = f"{SOUND_ROW}, id, {DATE}, elapsed_ms, {board}, {', '.join(facts)}, restart"
    return [_entry(*row) for row in db.execute(f"SELECT {columns} FROM games {clauses}", values)]


def _entry(is_sound: bool, game_id: str, started_at: float, elapsed_ms: int, key: bytes, *rest: Any) -> Entry:
    width, height, mines, live, progress, result, assisted, practice, ranked, no_flag, *optional = rest[:-1]
    if not is_sound or (mode := _text(key)) not in MODES:
        raise ForeignError
    facts: list[Any] = [None if v is None else kind(v) for kind, v in zip(_OPTIONAL, optional, strict=True)]
    flags = bool(assisted), bool(practice), bool(ranked), bool(no_flag)
    summary = Summary(bool(live), float(progress), Result(result), *flags, *facts)
    category = Category(mode, Size(int(width), int(height), int(mines)))
    return Entry(game_id, started_at, int(elapsed_ms), category, summary, bool(rest[-1]))


def count(db: sqlite3.Connection) -> int:
    return int(db.execute(f"SELECT count(*) FROM games WHERE {LISTED}").fetchone()[0])


def page(db: sqlite3.Connection, order: Order, descending: bool, start: int, length: int) -> list[Entry]:
    """Return part of the history. Games that lack the value come last, either way."""
    direction = "DESC" if descending else "ASC"
    sorting = f"ORDER BY {order.value} {direction} NULLS LAST, key {direction}"
    keys = f"SELECT key FROM games WHERE {LISTED} {sorting} LIMIT ? OFFSET ?"
    return entries(db, f"WHERE key IN ({keys}) {sorting}", [length, start])


def everything(db: sqlite3.Connection) -> list[Entry]:
    return entries(db, f"WHERE {LISTED} ORDER BY begun")


def waiting(db: sqlite3.Connection, limit: int, restarts: bool = False) -> list[Entry]:
    """Return the unfinished games, the one played last first."""
    return entries(db, "WHERE live AND restart <= ? ORDER BY played DESC LIMIT ?", [restarts, limit])
