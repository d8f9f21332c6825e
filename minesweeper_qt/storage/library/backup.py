"""Work on the whole library: backing it up, restoring a backup, exporting the history and wiping it.

Each is one transaction, or puts a whole file in place, so its process can be killed at any moment.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum
from pathlib import Path
from typing import NamedTuple, TypeVar

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.slices import finish
from minesweeper_qt.records.measures.game_measures import GameMeasures

from ..files import FileFault, write_atomically
from ..locks import LockFault
from ..queries import history
from ..queries.history_csv import history_csv
from ..recovery.merge import merge
from ..recovery.repair import sound_copy, write_checked
from ..tables.connection import FAILURES, problem_of, uri_of
from ..tables.deletion import wipe
from ..tables.schema import SOUND_ROW, NewerError, UnsoundError, is_consistent
from .database import Database
from .stored_measures import all_measures, has_measures, measure_games

_T = TypeVar("_T")


class BackupFault(Enum):
    NOT_A_BACKUP = phrase("Problem", "The file is damaged, or is not a backup of the game library.")
    NEWER = phrase("Problem", "The backup is from a newer version of the game. Update to restore it.")
    IS_LIBRARY = phrase("Problem", "That file is the library itself. Choose another name.")
    LIBRARY_NEWER = phrase("Problem", "The game library is from a newer version of the game.")


class BackedUp(NamedTuple):
    games: int
    left_out: int  # damaged


class Restored(NamedTuple):
    games: int  # added, brought forward, or kept as a copy beside another line of play
    in_use: int  # left as they are, because they are open in a window
    left_out: int  # damaged
    copies: int  # those of `games` that went differently here, and so were added as practice


def with_own_connection(library: Path, work: Callable[[Database], _T]) -> _T:
    """Do some work in another process than the window's. The window reports any repair, even after Cancel."""
    with closing(Database(library, None)) as database:
        return work(database)


def back_up(database: Database, path: Path) -> BackedUp:
    """Write the library's sound games to a file, and check it. The library need not be writable."""
    _require_other_file(database, path)
    with database.patiently(), _reporting(BackupFault.LIBRARY_NEWER), sound_copy(_source(database)) as copy:
        write_checked(copy, path)
        return BackedUp(copy.games, copy.left_out)


def restore(database: Database, path: Path, in_use: set[str]) -> Restored:
    """Add a backup's sound games to the library."""
    if not path.is_file():
        raise ProblemError(FileFault.MISSING)
    _require_other_file(database, path)
    with database.patiently(), _reporting(BackupFault.NEWER), sound_copy(path) as copy:
        if not copy.games and (copy.left_out or not copy.was_whole):
            raise ProblemError(BackupFault.NOT_A_BACKUP)
        games, held_back, copies = database.run(lambda db: _merge_file(database, db, copy.path, in_use))
        database.sync()
        return Restored(games, held_back, copy.left_out, copies)


def export_history(database: Database, path: Path, measured: dict[str, GameMeasures]) -> int:
    """Write the history as CSV, working out any measures that are missing. Return how many games it has."""
    entries, known = database.read(history.everything), database.read(all_measures) | measured
    waiting = [entry.id for entry in entries if has_measures(entry) and entry.id not in known]
    write_atomically(path, history_csv(entries, known | finish(measure_games(database, waiting))))
    return len(entries)


def wipe_statistics(database: Database, in_use: set[str]) -> None:
    with database.patiently():
        database.write(lambda db: wipe(db, in_use))


def _source(database: Database) -> Path | sqlite3.Connection:
    """Return the library's connection, or its file if it cannot be opened for writing."""
    try:
        db = database.run(lambda db: db)
    except ProblemError as problem:
        if problem.reason is LockFault.BUSY or not database.path.exists():
            raise
        database.close()
        return database.path
    _require_real(database)
    return db


def _merge_file(
    database: Database, db: sqlite3.Connection, path: Path, in_use: set[str]
) -> tuple[int, int, int]:
    _require_real(database)
    if not is_consistent(db) or db.execute(f"SELECT 1 FROM games WHERE ({SOUND_ROW}) IS NOT 1").fetchone():
        raise UnsoundError  # so that the library is repaired before anything is added to it
    db.execute("ATTACH ? AS backup", [uri_of(path)])
    try:
        with db:
            db.execute("BEGIN IMMEDIATE")
            return merge(db, in_use)
    finally:
        db.execute("DETACH backup")


def _require_real(database: Database) -> None:
    if database.is_newer:
        raise ProblemError(BackupFault.LIBRARY_NEWER)


def _require_other_file(database: Database, path: Path) -> None:
    is_library = path.resolve() == database.path.resolve()
    with suppress(OSError):
        is_library |= path.samefile(database.path)  # on a disk that ignores case
    if is_library:
        raise ProblemError(BackupFault.IS_LIBRARY)


@contextmanager
def _reporting(newer: BackupFault) -> Iterator[None]:
    try:
        yield
    except NewerError as error:
        raise ProblemError(newer) from error
    except FAILURES as error:
        raise problem_of(error) from error
