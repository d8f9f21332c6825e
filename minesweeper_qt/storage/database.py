"""The connection to the library file, and what happens when that file is damaged, newer or unwritable."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from ..core.problem import ProblemError
from .connection import FAILURES, code_of, connect, is_damage, problem_of, uri_of
from .files import aside_name, explained, rename
from .locks import PATIENCE_S, LockFault, lacks_locks, locked
from .notices import Notice, Notify
from .schema import ForeignError, NewerError, is_intact, migrate, version_of

_T = TypeVar("_T")

_PRAGMAS = (
    "fullfsync = ON",  # on macOS, a plain sync stops at the drive's own cache
    "checkpoint_fullfsync = ON",
    "journal_mode = WAL",
    "synchronous = NORMAL",  # a commit then survives the death of the process without waiting for the disk
    "wal_autocheckpoint = 20000",  # pages, or thousands of moves: `sync` should come long before
)


def _in_memory() -> sqlite3.Connection:
    db = connect(":memory:")
    migrate(db)
    return db


class Database:
    """Runs functions on the library, connecting again whenever it has to.

    Nothing waits for a lock, except inside `patiently`: it raises ProblemError with `LockFault.BUSY`.
    """

    def __init__(self, path: Path, notify: Notify) -> None:
        self.path = path
        self.is_newer = False  # the file is then left alone, and a library in memory stands in for it
        self.on_restart: Callable[[], None] = lambda: None  # called when an empty library replaces this one
        self._notify = notify
        self._db: sqlite3.Connection | None = None
        self._file_id: int | None = None
        self._wait_s = 0.0

    @contextmanager
    def patiently(self, wait_s: float = PATIENCE_S) -> Iterator[None]:
        """Wait for locks inside this block, which must not be part of a move."""
        before = self._wait_s
        self._set_wait(max(wait_s, before))
        try:
            yield
        finally:
            self._set_wait(before)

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
            if code_of(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR) and lacks_locks(self.path):
                raise ProblemError(LockFault.NO_LOCKS, folder=self.path.parent) from error
            raise problem_of(error) from error

    def sync(self) -> None:
        """Wait until what is stored would survive a power cut. Call it when the player is not moving."""

        def checkpoint(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            # The next write starts the log afresh and waits for the disk, so it should not be a move's.
            db.execute(f"PRAGMA user_version = {version_of(db)}")

        with suppress(ProblemError):  # the next move's write reports what is wrong
            self.run(checkpoint)

    def close(self) -> None:
        if self._db is not None:
            self._db.close()
            self._db = None

    def _set_wait(self, wait_s: float) -> None:
        self._wait_s = wait_s
        if self._db is not None:
            self._db.execute(f"PRAGMA busy_timeout = {round(wait_s * 1000)}")

    def _attempt(self, work: Callable[[sqlite3.Connection], _T], begin: str) -> _T:
        db = self._db = self._db or self._open()
        try:
            with db:
                db.execute(begin)
                return work(db)
        except sqlite3.Error as error:
            if code_of(error) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT) and not is_intact(db):
                raise ForeignError from error
            raise

    def _open(self) -> sqlite3.Connection:
        with explained(), locked(self.path, self._wait_s):  # two copies take turns to create it
            db = connect(uri_of(self.path), self._wait_s)
            self._file_id = self._identify()
            try:
                version_of(db)
                for pragma in _PRAGMAS:
                    db.execute(f"PRAGMA {pragma}")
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
        with explained(), locked(self.path, self._wait_s):
            if self._file_id == self._identify():  # or else another copy was first, and this file is new
                aside = aside_name(self.path)
                rename(self.path, aside, "-wal", "-shm")
                self._notify(ProblemError(Notice.LIBRARY_DAMAGED, path=aside))
        self.on_restart()
