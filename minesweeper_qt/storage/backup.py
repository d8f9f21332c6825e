"""Copying the library to one file, and merging such a file back in."""

import sqlite3
import tempfile
from contextlib import closing
from enum import Enum
from pathlib import Path

from ..core.problem import ProblemError, phrase
from .database import Database, connect, is_damage, problem_of
from .files import FileFault, explained, replacing
from .schema import ForeignError, NewerError, migrate, version_of


class BackupFault(Enum):
    NOT_A_BACKUP = phrase("Problem", "The file is damaged, or is not a backup of the game library.")
    NEWER = phrase("Problem", "The backup is from a newer version of the game. Update to restore it.")
    IS_LIBRARY = phrase("Problem", "That file is the library itself. Choose another name.")


def back_up(database: Database, path: Path) -> None:
    def copy(db: sqlite3.Connection) -> None:
        with replacing(path) as draft, closing(sqlite3.connect(draft)) as backup:
            db.backup(backup)
            backup.execute("PRAGMA journal_mode = DELETE")  # one file, complete by itself

    if path.resolve() == database.path.resolve():
        raise ProblemError(BackupFault.IS_LIBRARY)
    database.run(copy)


def restore(database: Database, path: Path, in_use: set[str]) -> int:
    """Add a backup's games to the library, and return how many were added or brought forward."""
    with explained(), tempfile.TemporaryDirectory() as folder:
        checked = Path(folder, "backup.sqlite3")
        _copy_checked(path, checked)

        def merge(db: sqlite3.Connection) -> int:
            db.execute("ATTACH ? AS backup", [checked.as_uri()])
            try:
                with db:
                    db.execute("BEGIN IMMEDIATE")
                    return _merge(db, in_use)
            finally:
                db.execute("DETACH backup")

        return database.run(merge)


def _copy_checked(path: Path, copy: Path) -> None:
    """Copy a backup, bring the copy up to date, and refuse it unless its tables and rows are sound."""
    if not path.is_file():
        raise ProblemError(FileFault.MISSING)
    try:
        with (
            closing(connect(f"{path.absolute().as_uri()}?mode=ro")) as original,
            closing(connect(copy.as_uri())) as db,
            closing(connect(":memory:")) as model,
        ):
            if not version_of(original):
                raise ForeignError
            original.backup(db)
            migrate(db)
            migrate(model)
            tables = "SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY name"
            if db.execute(tables).fetchall() != model.execute(tables).fetchall():
                raise ForeignError
            if db.execute("PRAGMA quick_check").fetchone() != ("ok",) or db.execute(_UNSOUND).fetchone():
                raise ForeignError
    except NewerError as error:
        raise ProblemError(BackupFault.NEWER) from error
    except sqlite3.Error as error:
        raise ProblemError(BackupFault.NOT_A_BACKUP) if is_damage(error) else problem_of(error) from error


_UNSOUND = """
    SELECT 1 FROM games
    WHERE length(id) != 32 OR id GLOB '*[^0-9a-f]*' OR mode NOT IN ('classic', 'no-guess', 'lesson')
    OR started_at NOT BETWEEN 0 AND 1e11 OR progress NOT BETWEEN 0 AND 1 OR (ranked AND time_ms IS NULL)
    OR elapsed_ms NOT BETWEEN 0 AND 1e12 OR time_ms NOT BETWEEN 0 AND 1e12 OR clicks NOT BETWEEN 0 AND 1e9
    OR width NOT BETWEEN 1 AND 1000 OR height NOT BETWEEN 1 AND 1000 OR mines NOT BETWEEN 0 AND 1e6
    OR bbbv NOT BETWEEN 0 AND 1e6 OR bbbv_solved NOT BETWEEN 0 AND 1e6 OR mistakes NOT BETWEEN 0 AND 1e6
    OR typeof(title) = 'blob'"""


def _merge(db: sqlite3.Connection, in_use: set[str]) -> int:
    revived = db.execute(
        """UPDATE main.games SET cleared = 0
           WHERE cleared AND id IN (SELECT id FROM backup.games WHERE NOT cleared)"""
    ).rowcount
    for game_id, key in _overtaken(db):
        if game_id not in in_use:
            db.execute("DELETE FROM main.games WHERE key = ?", [key])
    (last,) = db.execute("SELECT coalesce(max(key), 0) FROM main.games").fetchone()
    columns = ", ".join(_columns(db, "games"))
    added = db.execute(
        f"""INSERT INTO main.games ({columns}) SELECT {columns} FROM backup.games
            WHERE id NOT IN (SELECT id FROM main.games) ORDER BY key"""
    ).rowcount
    for table in "setups", "events", "deals":
        db.execute(
            f"""INSERT INTO main.{table} SELECT ours.key, {", ".join(f"t.{c}" for c in _columns(db, table))}
                FROM main.games ours JOIN backup.games theirs USING (id)
                JOIN backup.{table} t ON t.game = theirs.key WHERE ours.key > ?""",
            [last],
        )
    return revived + added


def _columns(db: sqlite3.Connection, table: str) -> list[str]:
    """Return a table's columns after the first, which is a key that each library gives out for itself."""
    return [row[1] for row in db.execute(f"PRAGMA main.table_info({table})")][1:]


def _overtaken(db: sqlite3.Connection) -> list[tuple[str, int]]:
    """Return the games that the backup has played further: our whole log is the start of its longer one."""
    return db.execute(
        """SELECT id, ours.key FROM main.games ours JOIN backup.games theirs USING (id)
           WHERE (SELECT max(number) FROM backup.events WHERE game = theirs.key)
               > (SELECT max(number) FROM main.events WHERE game = ours.key)
           AND NOT EXISTS (
               SELECT number, time_ms, kind, row, col, steps FROM main.events WHERE game = ours.key
               EXCEPT
               SELECT number, time_ms, kind, row, col, steps FROM backup.events WHERE game = theirs.key)"""
    ).fetchall()
