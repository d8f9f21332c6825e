"""The connection to the library file, and what happens when that file is damaged, newer or unwritable."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path, PurePath
from typing import TypeVar
from urllib.parse import quote

from ..core.problem import ProblemError
from .files import FileFault, aside_name, explained, rename
from .locks import locked
from .notices import Notice, Notify
from .schema import ForeignError, NewerError, is_intact, migrate, version_of

_T = TypeVar("_T")
_PATIENCE_S = 1.0  # how long to wait for another copy's write

# sqlite3 raises the second when the damage is in the text of its own error message.
FAILURES = sqlite3.Error, UnicodeDecodeError

_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_FAULTS = {
    sqlite3.SQLITE_FULL: FileFault.DISK_FULL,
    sqlite3.SQLITE_READONLY: FileFault.DENIED,
    sqlite3.SQLITE_CANTOPEN: FileFault.DENIED,
}


def problem_of(error: Exception) -> ProblemError:
    return ProblemError(_FAULTS.get(_code(error), FileFault.OTHER), message=str(error))


def is_damage(error: Exception) -> bool:
    """Say whether an error is the fault of the file's contents, and not of the disk or of another copy."""
    garbled = str(error).startswith(("unsupported file format", "Could not decode"))
    return garbled or _code(error) in _DAMAGE or isinstance(error, ForeignError | UnicodeDecodeError)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def uri_of(path: PurePath) -> str:
    """Return a path as SQLite wants it: a Windows share's server goes in the path, not before it."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


def connect(target: str) -> sqlite3.Connection:
    db = sqlite3.connect(target, timeout=_PATIENCE_S, isolation_level=None, uri=True)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def _in_memory() -> sqlite3.Connection:
    db = connect(":memory:")
    migrate(db)
    return db


class Database:
    """Runs functions on the library, connecting again whenever it has to."""

    def __init__(self, path: Path, notify: Notify) -> None:
        self.path = path
        self.is_newer = False  # the file is then left alone, and a library in memory stands in for it
        self.on_restart: Callable[[], None] = lambda: None  # called when an empty library replaces this one
        self._notify = notify
        self._db: sqlite3.Connection | None = None
        self._file_id: int | None = None

    def write(self, change: Callable[[sqlite3.Connection], _T]) -> _T:
        """Run a function as one transaction. Raise ProblemError if the disk will not take it."""
        return self.run(change, "BEGIN IMMEDIATE")

    def read(self, query: Callable[[sqlite3.Connection], _T]) -> _T:
        """Run a query. A library that cannot be written is still read; one that cannot be read is empty."""
        with suppress(ProblemError):
            return self.run(query, "BEGIN")
        for mode in "mode=ro", "immutable=1":  # the first sees the write-ahead log, the second needs no files
            with suppress(*FAILURES), closing(connect(f"{uri_of(self.path)}?{mode}")) as db:
                version_of(db)
                return query(db)
        with closing(_in_memory()) as db:
            return query(db)

    def run(self, work: Callable[[sqlite3.Connection], _T], begin: str = "") -> _T:
        """Run a function, starting a new library if the old one turns out to be damaged."""
        if self._db is not None and self._file_id != self._identify():  # another copy has set it aside
            self.close()
            self.on_restart()
        try:
            try:
                return self._attempt(work, begin)
            except FAILURES as error:
                if not is_damage(error):
                    raise
                self._set_aside()
                return self._attempt(work, begin)
        except FAILURES as error:
            raise problem_of(error) from error

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def _attempt(self, work: Callable[[sqlite3.Connection], _T], begin: str) -> _T:
        db = self._db = self._db or self._open()
        try:
            with db:
                db.execute(begin)
                return work(db)
        except sqlite3.Error as error:
            if _code(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT) and not is_intact(db):
                raise ForeignError from error
            raise

    def _open(self) -> sqlite3.Connection:
        with explained(), locked(self.path):  # two copies that start together take turns to create it
            db = connect(uri_of(self.path))
            self._file_id = self._identify()
            try:
                version_of(db)
                db.execute("PRAGMA journal_mode = WAL")
                # A commit then survives the death of the process without waiting for the disk.
                db.execute("PRAGMA synchronous = NORMAL")
                migrate(db)
            except NewerError:
                db.close()
                self.is_newer = True
                self._notify(ProblemError(Notice.LIBRARY_NEWER))
                return _in_memory()
            except FAILURES:
                db.close()
                raise
            return db

    def _identify(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _set_aside(self) -> None:
        self.close()
        with explained(), locked(self.path):
            if self._file_id == self._identify():  # or else another copy was first, and this file is new
                aside = aside_name(self.path)
                rename(self.path, aside, "-wal", "-shm")
                self._notify(ProblemError(Notice.LIBRARY_DAMAGED, path=aside))
        self.on_restart()
