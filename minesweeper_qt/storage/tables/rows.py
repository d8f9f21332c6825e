"""Turning games into rows, and reading rows back with the checks that show damage."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from typing import Any

from minesweeper_qt.core.limits import Size
from minesweeper_qt.formats.save import decode_setup
from minesweeper_qt.modes import MODES, mode_named
from minesweeper_qt.modes.base import GameMode
from minesweeper_qt.records.metrics import bbbv_progress
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, Pieces, Record, Setup
from minesweeper_qt.records.standing import Grade, Standing
from minesweeper_qt.records.summary import Bbbv, Summary, is_restart, summarise

from .layouts import layout_from_bits
from .schema import MOST_MS, UnsoundError

UNREADABLE = ValueError, TypeError, AttributeError, OverflowError  # what a damaged record raises
_APPEND_PIECE = (
    "INSERT INTO paths SELECT :key, coalesce(max(number), 0) + 1, :piece FROM paths WHERE game = :key"
)


def counts(values: Sequence[Any], most: int = 10**15) -> Sequence[int]:
    """Return values that were read as whole numbers. SQLite checks none on reading, so damage shows here."""
    if not all(type(value) is int and 0 <= value <= most for value in values):
        raise UnsoundError
    return values


def text_of(data: bytes) -> str:
    """Return text that was read as bytes, since SQLite would fail on a damaged character."""
    return data.decode(errors="replace")


def of_modes(db: sqlite3.Connection, test: Callable[[GameMode], bool]) -> str:
    """Return the SQL condition that a game's mode passes a test. A mode without games is not loaded."""
    played = (key for key in MODES if db.execute("SELECT 1 FROM games WHERE mode = ?", [key]).fetchone())
    return f"mode IN ({', '.join(repr(key) for key in played if test(mode_named(key)))})"


def row_values(game: Playthrough, elapsed_ms: int, summary: Summary) -> dict[str, Any]:
    """Return the columns of a game's row that follow from its record."""
    size = game.setup.size
    board = {"mode": game.setup.mode, "width": size.width, "height": size.height, "mines": size.mines}
    status = {
        "result": summary.result.value,
        "restart": summary.mistakes is None and is_restart(game, elapsed_ms),  # never a quest or a puzzle
        "has_won": game.has_won,
    }
    return summary._asdict() | board | status | {"elapsed_ms": elapsed_ms}


def imported_row(game: Playthrough, elapsed_ms: int, is_assisted: bool) -> dict[str, Any]:
    """Return the columns that follow from an imported game's record. Resume never offers such a game."""
    bbbv = Bbbv(*bbbv_progress(game.outcome.state)) if game.outcome else None
    summary = summarise(game, Standing(Grade.PRACTICE), bbbv)
    summary = summary._replace(live=False, assisted=is_assisted, time_ms=game.clock_ms(game.time_ms))
    return row_values(game, elapsed_ms, summary) | {"restart": False, "imported": True}


def read_setup(text: bytes) -> Setup:
    return decode_setup(json.loads(text_of(text)))


def read_record(db: sqlite3.Connection, key: int) -> Record:
    """Return a stored record, or raise one of UNREADABLE."""
    query = f"""SELECT CAST(id AS BLOB), iif(elapsed_ms BETWEEN 0 AND {MOST_MS}, elapsed_ms, 0),
                CAST(setup AS BLOB) FROM games JOIN setups ON game = key WHERE key = ?"""
    game_id, elapsed_ms, text = db.execute(query, [key]).fetchone()
    setup = read_setup(text)
    events = tuple(read_events(db, key, setup.size))
    elapsed_ms = max(int(elapsed_ms), events[-1].time_ms if events else 0)
    return Record(setup, events, elapsed_ms, text_of(game_id), _read_path(db, key))


def read_events(db: sqlite3.Connection, key: int, size: Size) -> list[Event]:
    query = """SELECT number, time_ms, CAST(kind AS BLOB), row, col, steps FROM events
               WHERE game = ? ORDER BY number"""
    events: list[Event] = []
    for number, time_ms, name, row, col, steps in db.execute(query, [key]):
        if number != len(events) + 1:
            raise ValueError("an event is missing")
        events.append(Event(int(time_ms), Kind(text_of(name)), int(row), int(col), int(steps)))
    for number, mines in db.execute("SELECT number, mines FROM deals WHERE game = ?", [key]):
        if not 0 < number <= len(events):
            raise ValueError("a deal without its event")
        events[number - 1] = events[number - 1]._replace(layout=layout_from_bits(mines, size))
    return events


def store_path(db: sqlite3.Connection, key: int, path: Pieces, stored: Pieces = ()) -> None:
    """Add the pieces by which a path has grown from the one known to be `stored`, or else replace that."""
    if path is not stored:
        kept = len(stored) if path[: len(stored)] == stored else 0
        if not kept:
            db.execute("DELETE FROM paths WHERE game = ?", [key])
        db.executemany(_APPEND_PIECE, [{"key": key, "piece": piece} for piece in path[kept:]])


def _read_path(db: sqlite3.Connection, key: int) -> Pieces:
    """Return a game's path. Each piece has its own checksum, so damage shows when it is unpacked.

    A piece that follows a lost one is read as damaged, or the path would pass for whole and be too short.
    """
    query = "SELECT number, coalesce(CAST(piece AS BLOB), x'') FROM paths WHERE game = ? ORDER BY number"
    rows = enumerate(db.execute(query, [key]), 1)
    return tuple(piece if number == expected else b"" for expected, (number, piece) in rows)
