"""The imported games in the library: adding them, and asking about them."""

import heapq
import sqlite3
from dataclasses import replace
from operator import itemgetter
from typing import TYPE_CHECKING

from minesweeper_qt.records.pointer.dispute import Dispute, Stated, StatedResult
from minesweeper_qt.records.pointer.recording import Recording, one_line
from minesweeper_qt.records.record import Record

from ..tables import layouts
from ..tables.rows import counts, store_path, text_of
from ..tables.schema import DATE, LISTED

if TYPE_CHECKING:
    from .game import ImportedGame

_IMPORTED = f"FROM games WHERE imported AND {LISTED}"
_RESULTS = {result.value.encode(): result for result in StatedResult}


def count(db: sqlite3.Connection) -> int:
    return int(db.execute(f"SELECT count(*) {_IMPORTED}").fetchone()[0])


def ids(db: sqlite3.Connection) -> list[str]:
    return [str(game_id) for (game_id,) in db.execute(f"SELECT id {_IMPORTED}")]


def player_names(db: sqlite3.Connection) -> list[str]:
    """Return the names in the imported games, the commonest first."""
    query = f"SELECT CAST(player AS BLOB) {_IMPORTED} GROUP BY player ORDER BY count(*) DESC, 1"
    return [_name(name) for (name,) in db.execute(query)]


def has(db: sqlite3.Connection, game: "ImportedGame") -> bool:
    """Say whether a game was imported before, or was played here and then exported."""
    query = f"SELECT 1 FROM games WHERE id IN (?, ?) AND {LISTED}"
    if db.execute(query, [game.row["id"], game.alias]).fetchall():
        return True
    query = f"SELECT key FROM layouts JOIN games USING (id) WHERE layout = ? AND NOT imported AND {LISTED}"
    return any(_is_made_from(db, key, game) for (key,) in db.execute(query, [game.layout_key]).fetchall())


def _is_made_from(db: sqlite3.Connection, key: int, game: "ImportedGame") -> bool:
    """Say whether a stored game's log holds a replay's opens, each at its time.

    A replay leaves out the moves that were undone or came later, and counts time from its own start.
    """
    query = "SELECT time_ms, row, col FROM events WHERE game = ? AND typeof(time_ms) = 'integer'"
    moves = set(db.execute(query, [key]))
    first_ms, *first = game.opens[0]
    shifts = {time_ms - first_ms for time_ms, *cell in moves if cell == first}
    return any(all((ms + shift, row, col) in moves for ms, row, col in game.opens) for shift in shifts)


def make_room(db: sqlite3.Connection, dates: list[float]) -> list[int]:
    """Number the library's games again, in the order that they have, and return a place for each date.

    The dates must be in order. Each place lies among the games of about that date.
    """
    games = db.execute(f"SELECT key, begun, place, {DATE} FROM games").fetchall()
    counts([number for game in games for number in game[1:3]])
    taken = {place: 0 for _, _, place, _ in games} | {begun: date for _, begun, _, date in games}
    numbers: dict[int, int] = {}
    places = []
    new = ((None, date) for date in dates)
    for number, (old, _) in enumerate(heapq.merge(sorted(taken.items()), new, key=itemgetter(1)), 1):
        if old is None:
            places.append(number)
        else:
            numbers[old] = number
    moved = (
        (numbers[begun], numbers[place], key)
        for key, begun, place, _ in games
        if (numbers[begun], numbers[place]) != (begun, place)
    )
    db.executemany("UPDATE games SET begun = ?, place = ? WHERE key = ?", moved)
    return places


def insert(db: sqlite3.Connection, games: "list[ImportedGame]") -> int:
    """Add the games that the library still lacks, and return how many."""
    added = 0
    for game in games:
        db.execute(f"DELETE FROM games WHERE id = :id AND NOT ({LISTED})", game.row)
        columns, values = ", ".join(game.row), ", ".join(f":{name}" for name in game.row)
        cursor = db.execute(
            f"INSERT INTO games ({columns}) VALUES ({values}) ON CONFLICT DO NOTHING", game.row
        )
        if cursor.rowcount and (key := cursor.lastrowid):
            db.execute("INSERT INTO setups VALUES (?, ?)", [key, game.setup])
            db.executemany(f"INSERT INTO events VALUES ({key}, ?, ?, ?, ?, ?, 0)", game.events)
            store_path(db, key, game.path)
            layouts.add(db, game.row["id"], [game.layout_key])
            added += 1
    return added


def recording_of(db: sqlite3.Connection, record: Record) -> Recording:
    """Return a game with what the library knows of its origin. Text is read as bytes: it may be damaged."""
    query = f"""SELECT {DATE}, imported, assisted, CAST(player AS BLOB), CAST(program AS BLOB),
                       CAST(stated_result AS BLOB), CAST(stated_time_ms AS INTEGER),
                       CAST(stated_bbbv AS INTEGER), CAST(coalesce(time_ms, elapsed_ms) AS INTEGER),
                       CAST(coalesce(bbbv, 0) AS INTEGER)
                FROM games WHERE id = ?"""
    date, imported, *row = db.execute(query, [record.id]).fetchone() or (0, False)
    if not imported:
        return Recording(record, started_at=date or None)
    assisted, player, program, result, stated_ms, stated_bbbv, time_ms, bbbv = row
    stated = Stated(_RESULTS.get(result), stated_ms, stated_bbbv)
    recording = Recording(record, True, _name(player), _name(program), date or None, bool(assisted))
    return recording if stated == Stated() else replace(recording, dispute=Dispute(stated, time_ms, bbbv))


def _name(data: bytes | None) -> str:
    return one_line(text_of(data or b""))
