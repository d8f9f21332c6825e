"""The game library: every game's record, stored event by event as it is played."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.formats import save
from minesweeper_qt.formats.save import encode_setup
from minesweeper_qt.records.dates import local_day
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, Layout, Pieces, Record
from minesweeper_qt.records.summary import Summary

from ..tables import layouts
from ..tables.rows import UNREADABLE, counts, read_events, read_record, row_values, store_path
from ..tables.schema import DATE, UnsoundError, is_consistent
from .database import Database
from .unsaved import UnsavedGames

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
# that was unfinished at a wipe of the statistics counts again when it ends.
_UPDATE_RESULT = f"""
    UPDATE games SET {", ".join(f"{name} = :{name}" for name in Summary._fields)},
                     cleared = cleared AND result = :result,
                     place = iif(result = :result OR place = {_LAST_PLACE}, place, {_LAST_PLACE} + 1)
    WHERE key = :key AND bbbv IS NULL"""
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
            self._store_untouched(game, summary, is_current, written)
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

    def _store_untouched(
        self, game: Playthrough, summary: Summary, is_current: bool, written: _Written
    ) -> None:
        def write(db: sqlite3.Connection) -> None:
            layouts.add(db, game.id, _keys([layouts.given_away(game)]))
            if summary.quest and summary.mistakes is not None and layouts.given_away(game):
                layouts.add(db, game.id, [layouts.quest_key(summary.quest)])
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
                raise UnsoundError  # damage that SQLite cannot see shows when a new game is read back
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
                raise UnsoundError from error  # a repair of the file may bring the game back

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


def _load(db: sqlite3.Connection, game_id: str) -> Record | None:
    """Return a record. A damaged index hides rows without any error, so each is looked for in two ways."""
    key, stored = _find(db, game_id)
    if key is None:
        if db.execute("SELECT 1 FROM games NOT INDEXED WHERE id = ?", [game_id]).fetchone():
            raise UnsoundError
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
    return key, counts([0 if stored is None else stored])[0]


def _continues(db: sqlite3.Connection, key: int, game: Playthrough) -> bool:
    """Say whether a game's log begins with the stored one. That of a deleted game cannot go on."""
    if db.execute("SELECT deleted FROM games WHERE key = ?", [key]).fetchone() == (1,):
        return False
    try:
        events = read_events(db, key, game.setup.size)
    except UNREADABLE as error:
        raise UnsoundError from error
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
            bits = layouts.layout_to_bits(event.layout)
            db.execute("INSERT INTO deals VALUES (?, ?, ?)", [key, number, bits])
            layouts.add(db, game.id, [layouts.bits_key(size.width, size.height, bits)])
