"""Making a sound library out of one that may be damaged, for a backup, a restore or a new start."""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.system.scratch import Scratch

from ..files import FileFault, explained, replacing
from ..tables.connection import FAILURES, code_of, connect, uri_of
from ..tables.decks import keep_sound_decks
from ..tables.schema import NewerError, UnsoundError, is_consistent, is_intact, migrate, version_of
from .salvage import salvage
from .soundness import keep_sound_games


class RepairFault(Enum):
    READ_BACK = phrase("Problem", "The file was damaged when it was read back. The drive may be failing.")


class SoundCopy(NamedTuple):
    path: Path
    games: int
    left_out: int  # at least: a game of which no trace can be read is not counted
    was_whole: bool  # the source was a library, and its tables needed no salvage


@contextmanager
def sound_copy(source: Path | sqlite3.Connection) -> Iterator[SoundCopy]:
    """Yield a temporary library, of this version, with the sound games of another. Raise NewerError if newer.

    A path must not be open in this process, since reading the file would drop that connection's locks.
    """
    with explained(), Scratch() as folder:
        path = folder / "copy"
        _copy(source, path)
        was_whole = _upgrade(path)
        if not was_whole:
            damaged, path = path, folder / "salvaged"
            with _temporary_library(path) as db:
                migrate(db)
                salvage(damaged, db)
        with _temporary_library(path) as db:
            left_out = keep_sound_games(db)
            keep_sound_decks(db)
            (games,) = db.execute("SELECT count(*) FROM games WHERE NOT deleted").fetchone()
        yield SoundCopy(path, games, left_out, was_whole)


def write_checked(copy: SoundCopy, path: Path) -> None:
    """Write a copy to its place, which it takes only once it has been read back whole."""
    with replacing(path) as draft:
        shutil.copyfile(copy.path, draft)
        try:
            with closing(connect(f"{uri_of(draft)}?immutable=1")) as db:
                if not version_of(db) or not is_consistent(db):
                    raise UnsoundError
        except FAILURES as error:
            raise ProblemError(RepairFault.READ_BACK) from error


def carry_over(damaged: Path, path: Path) -> None:
    """Make a new library at `path` with the sound games of a damaged one."""
    with explained():  # asked first, because this is tried again at each move and would take long to fail
        free = min(shutil.disk_usage(folder).free for folder in (path.parent, tempfile.gettempdir()))
        if free < 2 * damaged.stat().st_size:
            raise ProblemError(FileFault.DISK_FULL)
    with sound_copy(damaged) as copy:
        write_checked(copy, path)


def _copy(source: Path | sqlite3.Connection, path: Path) -> None:
    if isinstance(source, Path):
        shutil.copyfile(source, path)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{source}-wal", f"{path}-wal")
    else:
        with closing(connect(uri_of(path))) as db:
            source.backup(db)


@contextmanager
def _temporary_library(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a temporary library as one file, complete by itself. Rows may lack their games in it."""
    with closing(connect(uri_of(path))) as db:
        db.executescript("PRAGMA synchronous = OFF; PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = OFF")
        yield db


def _upgrade(path: Path) -> bool:
    """Bring a copy up to this version, unless it is damaged."""
    try:
        with _temporary_library(path) as db:
            if not (version_of(db) and is_intact(db) and is_consistent(db)):
                return False
            migrate(db)
            db.execute(f"PRAGMA user_version = {version_of(db)}")  # a damaged header can forbid writing
    except FAILURES as error:
        if isinstance(error, NewerError) or code_of(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise
        return False
    return True
