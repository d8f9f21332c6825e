"""The measures that only a game's whole log can give, kept for the history to sort by and to export.

No move waits for them: they are worked out when they are first asked for, for old games as for new ones.
A row that is missing or damaged is worked out again.
"""

import logging
import sqlite3
from collections.abc import Generator
from contextlib import suppress
from functools import partial

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.modes import mode_named, rules_of
from minesweeper_qt.modes.base import GameMode
from minesweeper_qt.records.measures.game_measures import GameMeasures, measure_game
from minesweeper_qt.records.record import Record
from minesweeper_qt.records.summary import Result

from ..queries.history import Entry
from ..tables.migrations import MEASURE_COLUMNS
from ..tables.rows import UNREADABLE, of_modes, read_record, text_of
from ..tables.schema import LISTED, MOST_MS
from .database import Database

_log = logging.getLogger(__name__)
_GAMES_IN_A_WRITE = 50

_COUNTS = "left", "right", "chord", "effective", "openings", "islands"
_SOUND = f"""
    typeof(width + height + mines + time_ms + bbbv + bbbv_solved + {" + ".join(_COUNTS)}) = 'integer'
    AND min(time_ms, bbbv, bbbv_solved, {", ".join(_COUNTS)}) >= 0 AND time_ms <= {MOST_MS}
    AND left + right + chord = clicks AND effective <= clicks AND coalesce(path, 0) BETWEEN 0 AND 1e15
    AND coalesce(zini, 0) BETWEEN 0 AND 1e6 AND coalesce(human_zini, 0) BETWEEN 0 AND 1e6"""
_READ = f"""
    SELECT CAST(id AS BLOB), width, height, mines, time_ms, bbbv, bbbv_solved,
           left, right, chord, effective, path, openings, islands, zini, human_zini
    FROM games JOIN measures ON game = key WHERE {_SOUND}"""
_UNMEASURED = f"""
    SELECT CAST(id AS BLOB) FROM games WHERE NOT {{}} AND key IN (
        SELECT key FROM games INDEXED BY by_result WHERE result IN ('won', 'lost') AND {LISTED}
        AND key NOT IN (SELECT game FROM measures))"""
# Only games that the history will always list get a row, so sorting by these need not look at `games`.
_WRITE = f"""
    INSERT OR REPLACE INTO measures SELECT key, {", ".join("?" * len(MEASURE_COLUMNS))} FROM games
    WHERE id = ? AND result != 'unfinished' AND NOT (cleared OR deleted)"""


def all_measures(db: sqlite3.Connection) -> dict[str, GameMeasures]:
    """Return the measures that are stored, by the ids of their games."""
    return _read(db, _READ)


def unmeasured(db: sqlite3.Connection) -> list[str]:
    query = _UNMEASURED.format(of_modes(db, lambda mode: not _is_race(mode)))
    return [text_of(game_id) for (game_id,) in db.execute(query)]


def store_measures(db: sqlite3.Connection, games: dict[str, GameMeasures]) -> None:
    rows = ([*(getattr(game, name) for name in MEASURE_COLUMNS), game_id] for game_id, game in games.items())
    db.executemany(_WRITE, rows)


def stored_measures(database: Database, game_id: str) -> GameMeasures | None:
    return database.read(lambda db: _read(db, f"{_READ} AND id = ?", game_id)).get(game_id)


def has_measures(entry: Entry) -> bool:
    """The measures of an unfinished game would tell of its mines."""
    return entry.summary.result is not Result.UNFINISHED and _is_race(mode_named(entry.category.mode))


def _is_race(mode: GameMode) -> bool:
    return mode.is_timed and not mode.has_deck


def work_out(database: Database, game_id: str) -> Slices[GameMeasures | None]:
    """Measure a stored game from its log. One that is gone or damaged has no measures."""
    with suppress(*UNREADABLE):
        if record := database.read(lambda db: _record(db, game_id)):
            return (yield from measure_game(record, rules_of(record.setup)))
    return None


def measure_games(database: Database, waiting: list[str]) -> Generator[float, None, dict[str, GameMeasures]]:
    """Measure and store some games, yielding the share that is done.

    Return their measures, stored or not, so that a library that cannot be written is still exported whole.
    """
    measured: dict[str, GameMeasures] = {}
    for start in range(0, len(waiting), _GAMES_IN_A_WRITE):
        batch: dict[str, GameMeasures] = {}
        for done, game_id in enumerate(waiting[start : start + _GAMES_IN_A_WRITE], start):
            for _ in _add(batch, database, game_id):
                yield done / len(waiting)
        try:
            database.write(partial(store_measures, games=batch))
        except ProblemError as problem:
            _log.warning("Measures were not stored: %s", problem)
        measured |= batch
    return measured


def _add(batch: dict[str, GameMeasures], database: Database, game_id: str) -> Slices[None]:
    yield None
    if game := (yield from work_out(database, game_id)):
        batch[game_id] = game


def _read(db: sqlite3.Connection, query: str, *values: object) -> dict[str, GameMeasures]:
    return {
        text_of(game_id): GameMeasures(Size(width, height, mines), *rest)
        for game_id, width, height, mines, *rest in db.execute(query, values)
    }


def _record(db: sqlite3.Connection, game_id: str) -> Record | None:
    found = db.execute("SELECT key FROM games WHERE id = ? AND NOT deleted", [game_id]).fetchone()
    return read_record(db, found[0]) if found else None
