"""Copying the library to one file, and merging such a file back in."""

import sqlite3
import tempfile
from contextlib import closing
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from ..core.problem import ProblemError, phrase
from . import history
from .connection import FAILURES, connect, is_damage, problem_of, uri_of
from .database import Database
from .files import FileFault, explained, replacing
from .merge import merge
from .schema import ForeignError, NewerError, is_intact, migrate, version_of

_UNSOUND = """
    SELECT 1 FROM games
    WHERE length(id) != 32 OR id GLOB '*[^0-9a-f]*' OR (ranked AND time_ms IS NULL)
    OR started_at NOT BETWEEN 0 AND 1e11 OR progress NOT BETWEEN 0 AND 1
    OR elapsed_ms NOT BETWEEN 0 AND 1e12 OR time_ms NOT BETWEEN 0 AND 1e12 OR clicks NOT BETWEEN 0 AND 1e9
    OR width NOT BETWEEN 1 AND 1000 OR height NOT BETWEEN 1 AND 1000 OR mines NOT BETWEEN 0 AND 1e6
    OR bbbv NOT BETWEEN 0 AND 1e6 OR bbbv_solved NOT BETWEEN 0 AND 1e6 OR mistakes NOT BETWEEN 0 AND 1e6
    OR typeof(title) = 'blob'"""


class BackupFault(Enum):
    NOT_A_BACKUP = phrase("Problem", "The file is damaged, or is not a backup of the game library.")
    NEWER = phrase("Problem", "The backup is from a newer version of the game. Update to restore it.")
    IS_LIBRARY = phrase("Problem", "That file is the library itself. Choose another name.")
    LIBRARY_NEWER = phrase("Problem", "The game library is from a newer version of the game.")


class Restored(NamedTuple):
    games: int  # added, or brought forward
    in_use: int  # not brought forward, because they are open in a window


def back_up(database: Database, path: Path) -> None:
    def copy(db: sqlite3.Connection) -> None:
        _require_real(database)
        with replacing(path) as draft, closing(sqlite3.connect(draft)) as backup:
            db.backup(backup)
            backup.execute("PRAGMA journal_mode = DELETE")  # one file, complete by itself

    if path.resolve() == database.path.resolve():
        raise ProblemError(BackupFault.IS_LIBRARY)
    with database.patiently():
        database.run(copy)


def restore(database: Database, path: Path, in_use: set[str]) -> Restored:
    """Add a backup's games to the library."""
    with database.patiently(), explained(), tempfile.TemporaryDirectory() as folder:
        checked = Path(folder, "backup.sqlite3")
        _copy_checked(path, checked)

        def attach(db: sqlite3.Connection) -> Restored:
            _require_real(database)
            db.execute("ATTACH ? AS backup", [uri_of(checked)])
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    return Restored(*merge(db, in_use))
            finally:
                db.execute("DETACH backup")

        return database.run(attach)


def _require_real(database: Database) -> None:
    if database.is_newer:
        raise ProblemError(BackupFault.LIBRARY_NEWER)


def _copy_checked(path: Path, copy: Path) -> None:
    """Copy a backup and bring the copy up to date. Refuse any damage, which would pass into the library."""
    if not path.is_file():
        raise ProblemError(FileFault.MISSING)
    try:
        with (
            closing(connect(f"{uri_of(path.absolute())}?mode=ro")) as original,
            closing(connect(uri_of(copy))) as db,
        ):
            if not version_of(original):
                raise ForeignError
            original.backup(db)
            if not is_intact(db) or db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise ForeignError
            migrate(db)
            if db.execute(_UNSOUND).fetchone():
                raise ForeignError
            history.entries(db, "")
    except NewerError as error:
        raise ProblemError(BackupFault.NEWER) from error
    except FAILURES as error:
        raise ProblemError(BackupFault.NOT_A_BACKUP) if is_damage(error) else problem_of(error) from error
