"""The game library: every game's record, stored event by event as it is played."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.formats import save
from minesweeper_qt.formats.save import decode_setup, encode_setup
from minesweeper_qt.records.dates import local_day
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, Layout, Pieces, Record, Setup
from minesweeper_qt.records.summary import Summary, is_restart

from ..tables import layouts
from ..tables.mine_bits import layout_from_bits, layout_to_bits
from ..tables.schema import DATE, MOST_MS, ForeignError, is_consistent
from .database import Database
from .unsaved import UnsavedGames

UNREADABLE = ValueError, TypeError, AttributeError, OverflowError  # what a damaged record raises
_READ_WAIT_S = 1.0  # a game that is read past a lock can lack its last moves

_LAST_PLACE = "(SELECT coalesce(max(place), 0) FROM games)"
_NEXT_PLAYED = "(SELECT coalesce(max(played), 0) + 1 FROM games WHERE live)"
_INSERT_GAME = f"""
    INSERT INTO games (id, started_at, begun_on, played_at, elapsed_ms, mode, width, height, mines,
                       begun, place, played, restart, has_won, {", ".join(Summary._fields)})
    VALUES (:id, :started_at, :begun_on, :now, :elapsed_ms, :mode, :width, :height, :mines,
            {_LAST_PLACE} + 1, {_LAST_PLACE} + 1, {_NEXT_PLAYED}, :restart, :has_won,
            {", ".join(f":{name}" for name in Summary._fields)})"""
_PROGRESS = f"played_at = :now, played = {_NEXT_PLAYED}, elapsed_ms = :elapsed_ms, progress = :progress"
_UPDATE_PROGRESS = f"UPDATE games SET {_PROGRESS} WHERE key = :key"
# Apart from the above, because it rewrites most of the indexes.
_UPDATE_STATUS = f"""
    UPDATE games SET {_PROGRESS}, live = :live, restart = :restart, has_won = :has_won WHERE key = :key"""
# A result is written once, and again only to add its 3BV. It takes the last place in the order. A game
# that was cleared away while unfinished counts again when it ends.
_UPDATE_RESULT = f"""
    UPDATE games SET {", ".join(f"{name} = :{name}" for name in Summary._fields)},
                     cleared = cleared AND result = :result,
                     place = iif(result = :result OR place = {_LAST_PLACE}, place, {_LAST_PLACE} + 1)
    WHERE key = :key AND bbbv IS NULL"""
_APPEND_PIECE = (
    "INSERT INTO paths SELECT :key, coalesce(max(number), 0) + 1, :piece FROM paths WHERE game = :key"
)
_SET_CURRENT = """
    INSERT INTO current VALUES (1, ?, ?)
    ON CONFLICT (only) DO UPDATE SET id = excluded.id, untouched = excluded.untouched
    WHERE id != excluded.id OR untouched IS NOT excluded.untouched"""


class LibraryFault(Enum):
    GONE = phrase("Problem", "That game is no longer in the library.")
    DAMAGED = phrase("Problem", "The library's record of that game is damaged.")
    IN_USE = phrase("Problem", "That game is open in another window.")


class DivergedError(Exception):
    """Another window has added to a game's log, or deleted the game, since this one read it."""


class _Written(NamedTuple):
    events: int = 0
    summary: Summary | None = None
    status: tuple[bool, bool] = False, False  # whether it is a restart, and whether it has been won
    path: Pieces = ()
    is_behind: bool = False  # a later try has failed, so the game may be among the unsaved ones


class Library:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.database = database
        self.unsaved = UnsavedGames(database.path.with_name("unsaved"))
        self._now = now
        self._written: WeakKeyDictionary[Playthrough, _Written] = WeakKeyDictionary()

    def store(self, game: Playthrough, elapsed_ms: int, summary: Summary, is_current: bool = False) -> None:
        """Add the events that the library lacks, and bring the game's row up to date.

        A board without a move gets no row, and is kept only while it is the current game.
        """
        written = self._written.get(game, _Written())
        if game.steps:
            self._store_moves(game, elapsed_ms, summary, is_current, written)
        else:
            self._store_untouched(game, is_current, written)
        if (written.is_behind or written.summary is None) and not self.database.is_newer:
            self.unsaved.discard(game.id)

    def keep_beside(self, game: Playthrough, elapsed_ms: int) -> bool:
        """Keep a game that could not be stored among the unsaved ones, and say whether it is safe there."""
        written = self._written[game] = self._written.get(game, _Written())._replace(is_behind=True)
        if game.steps and not written.events and game.started_at is None:
            game.started_at = self._now()
        if self.unsaved.keep(game, elapsed_ms):
            return True
        if any(event.kind is not Kind.PAUSE for event in game.events[written.events :]):
            self.unsaved.note_loss(game)
        return False

    def has_met(self, key: str, except_in: str) -> bool:
        """Say whether any game but one has begun a layout, or let it out."""
        is_stored = self.database.read(lambda db: layouts.is_in_another_game(db, key, except_in))
        return is_stored or self.unsaved.has_layout(key, except_in)

    def meet(self, key: str | None, game_id: str) -> None:
        """Note a layout that was seen in a game, whether or not the library holds that."""
        self.database.write(lambda db: layouts.add(db, game_id, [key]))

    def _store_untouched(self, game: Playthrough, is_current: bool, written: _Written) -> None:
        def write(db: sqlite3.Connection) -> None:
            layouts.add(db, game.id, _keys([layouts.given_away(game)]))
            if is_current:
                db.execute(_SET_CURRENT, [game.id, save.encode_game(game, 0)])
            else:
                db.execute(
                    "UPDATE current SET untouched = ? WHERE id = ?", [save.encode_game(game, 0), game.id]
                )

        self.database.write(write)
        self._written[game] = written._replace(is_behind=False)

    def _store_moves(
        self, game: Playthrough, elapsed_ms: int, summary: Summary, is_current: bool, written: _Written
    ) -> None:
        known, last, old_status, old_path, _ = written
        values = row_values(game, elapsed_ms, summary)
        values["now"] = self._now()
        if not known and game.started_at is None:
            game.started_at = values["now"]
        status = values["restart"], game.has_won

        def write(db: sqlite3.Connection) -> None:
            key, stored = _find(db, game.id)
            if key is None:
                key = _insert(db, game, values)
            elif (stored != known or not stored) and not _continues(db, key, game):
                raise DivergedError
            else:
                values["key"] = key
                is_same = last is not None and last._replace(progress=summary.progress) == summary
                db.execute(_UPDATE_PROGRESS if is_same and status == old_status else _UPDATE_STATUS, values)
                if not is_same:
                    db.execute(_UPDATE_RESULT, values)
            _append(db, key, game, stored)
            store_path(db, key, game.path, old_path if stored == known else ())
            if not stored and not _reads_back(db, key, game):
                raise ForeignError  # damage that SQLite cannot see shows when a new game is read back
            if is_current:
                db.execute(_SET_CURRENT, [game.id, None])

        self.database.write(write)
        self._written[game] = _Written(len(game.events), summary, status, game.path)

    def adopt(self, game: Playthrough) -> None:
        """Note that a game was made from what `load` returned, so its log need not be compared again."""
        is_stored = game.steps and game.id not in dict(self.unsaved.games())
        self._written[game] = _Written(len(game.events), path=game.path) if is_stored else _Written()

    def load(self, game_id: str) -> Record | None:
        """Return a game's record, with any moves that are still beside the library.

        One that has lost moves comes back assisted, since those may have shown its mines.
        """
        records = [record for record in (self._load(game_id), self.unsaved.load(game_id)) if record]
        record = max(records, key=lambda each: (len(each.events), each.elapsed_ms), default=None)
        if record and self.unsaved.has_lost_moves(game_id):
            return replace(record, events=(*record.events, Event(record.elapsed_ms, Kind.SHOWN)))
        return record

    def _load(self, game_id: str) -> Record | None:
        """Damage to one record is an error for that game alone."""

        def read(db: sqlite3.Connection) -> Record | None:
            try:
                return _load(db, game_id)
            except UNREADABLE as error:
                if is_consistent(db):
                    raise
                raise ForeignError from error  # a repair of the file may bring the game back

        try:
            with self.database.patiently(_READ_WAIT_S):
                return self.database.read(read)
        except UNREADABLE as error:
            raise ProblemError(LibraryFault.DAMAGED) from error

    def started_at(self, game_id: str) -> float | None:
        """Return when a game began, if the library can say. A save must not fail for want of that."""
        query = f"SELECT {DATE} FROM games WHERE id = ?"
        with suppress(ProblemError):
            for (date,) in self.database.read(lambda db: db.execute(query, [game_id]).fetchall()):
                return float(date) or None
        return None

    def current(self) -> str | None:
        """Return the id of the game to come back to. One that the library could not take was played last."""
        if game_id := self.unsaved.latest():
            return game_id
        query = "SELECT id FROM current WHERE untouched IS NOT NULL OR id IN (SELECT id FROM games)"
        with self.database.patiently(_READ_WAIT_S):
            rows = self.database.read(lambda db: db.execute(query).fetchall())
        return str(rows[0][0]) if rows else None

    def set_current(self, game_id: str) -> None:
        self.database.write(lambda db: db.execute(_SET_CURRENT, [game_id, None]))


def row_values(game: Playthrough, elapsed_ms: int, summary: Summary) -> dict[str, Any]:
    """Return the columns of a game's row that follow from its record."""
    size = game.setup.size
    board = {"mode": game.setup.mode, "width": size.width, "height": size.height, "mines": size.mines}
    status = {
        "result": summary.result.value,
        "restart": is_restart(game, elapsed_ms),
        "has_won": game.has_won,
    }
    return summary._asdict() | board | status | {"elapsed_ms": elapsed_ms}


def read_setup(text: bytes) -> Setup:
    return decode_setup(json.loads(text.decode(errors="replace")))


def read_record(db: sqlite3.Connection, key: int) -> Record:
    """Return a stored record, or raise one of UNREADABLE. Text is read as bytes, since it may be damaged."""
    query = f"""SELECT CAST(id AS BLOB), iif(elapsed_ms BETWEEN 0 AND {MOST_MS}, elapsed_ms, 0),
                CAST(setup AS BLOB) FROM games JOIN setups ON game = key WHERE key = ?"""
    game_id, elapsed_ms, text = db.execute(query, [key]).fetchone()
    setup = read_setup(text)
    events = tuple(_events(db, key, setup.size))
    elapsed_ms = max(int(elapsed_ms), events[-1].time_ms if events else 0)
    return Record(setup, events, elapsed_ms, game_id.decode(errors="replace"), _read_path(db, key))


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


def _load(db: sqlite3.Connection, game_id: str) -> Record | None:
    """Return a record. A damaged index hides rows without any error, so each is looked for in two ways."""
    key, stored = _find(db, game_id)
    if key is None:
        if db.execute("SELECT 1 FROM games NOT INDEXED WHERE id = ?", [game_id]).fetchone():
            raise ForeignError
        query = "SELECT CAST(untouched AS BLOB) FROM current WHERE id = ? AND untouched IS NOT NULL"
        return next((save.decode(data) for (data,) in db.execute(query, [game_id]).fetchall()), None)
    progress, is_deleted = db.execute("SELECT progress, deleted FROM games WHERE key = ?", [key]).fetchone()
    if is_deleted and not stored:
        return None
    record = read_record(db, key)
    has_mines = record.setup.layout or any(event.layout for event in record.events)
    if record.id != game_id or len(record.events) != stored or (progress and not has_mines):
        raise ValueError("part of the record is missing")
    return record


def _find(db: sqlite3.Connection, game_id: str) -> tuple[int | None, int]:
    """Return a game's key, and how many of its events are stored."""
    query = "SELECT key, (SELECT max(number) FROM events WHERE game = key) FROM games WHERE id = ?"
    key, stored = db.execute(query, [game_id]).fetchone() or (None, 0)
    if not isinstance(stored, int | None):
        raise ForeignError
    return key, stored or 0


def _continues(db: sqlite3.Connection, key: int, game: Playthrough) -> bool:
    """Say whether a game's log begins with the stored one. That of a deleted game cannot go on."""
    if db.execute("SELECT deleted FROM games WHERE key = ?", [key]).fetchone() == (1,):
        return False
    try:
        events = _events(db, key, game.setup.size)
    except UNREADABLE as error:
        raise ForeignError from error
    return events == game.events[: len(events)]


def _reads_back(db: sqlite3.Connection, key: int, game: Playthrough) -> bool:
    query = """SELECT (SELECT count(*) FROM events WHERE game = key),
                      (SELECT count(*) FROM deals WHERE game = key)
               FROM games JOIN setups ON game = key WHERE id = ? AND key = ?"""
    deals = sum(event.layout is not None for event in game.events)
    return db.execute(query, [game.id, key]).fetchall() == [(len(game.events), deals)]


def _insert(db: sqlite3.Connection, game: Playthrough, values: dict[str, Any]) -> int:
    started_at = float(values["now"] if game.started_at is None else game.started_at)
    facts = {"id": game.id, "started_at": started_at, "begun_on": local_day(started_at).isoformat()}
    key = db.execute(_INSERT_GAME, values | facts).lastrowid
    assert key is not None
    db.execute("INSERT INTO setups VALUES (?, ?)", [key, json.dumps(encode_setup(game.setup))])
    layouts.add(db, game.id, _keys([game.setup.layout]))
    return key


def _keys(found: list[Layout | None]) -> list[str | None]:
    return [layouts.layout_key(layout) for layout in found if layout]


def _append(db: sqlite3.Connection, key: int, game: Playthrough, stored: int) -> None:
    size = game.setup.size
    for number, event in enumerate(game.events[stored:], stored + 1):
        row = key, number, event.time_ms, event.kind.value, event.row, event.col, event.steps
        db.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        if event.layout is not None:
            bits = layout_to_bits(event.layout)
            db.execute("INSERT INTO deals VALUES (?, ?, ?)", [key, number, bits])
            layouts.add(db, game.id, [layouts.bits_key(size.width, size.height, bits)])


def _events(db: sqlite3.Connection, key: int, size: Size) -> list[Event]:
    query = """SELECT number, time_ms, CAST(kind AS BLOB), row, col, steps FROM events
               WHERE game = ? ORDER BY number"""
    events: list[Event] = []
    for number, time_ms, name, row, col, steps in db.execute(query, [key]):
        if number != len(events) + 1:
            raise ValueError("an event is missing")
        events.append(
            Event(int(time_ms), Kind(name.decode(errors="replace")), int(row), int(col), int(steps))
        )
    for number, mines in db.execute("SELECT number, mines FROM deals WHERE game = ?", [key]):
        if not 0 < number <= len(events):
            raise ValueError("a deal without its event")
        events[number - 1] = events[number - 1]._replace(layout=layout_from_bits(mines, size))
    return events
