"""The connection to the library file, and what happens when that file is damaged, newer or unwritable."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from minesweeper_qt.core.problem import ProblemError

from ..files import FileFault, aside_name, explained, rename
from ..locks import PATIENCE_S, LockFault, lacks_locks, locked
from ..notices import Notice, Notify
from ..tables.connection import FAILURES, code_of, connect, is_damage, problem_of, uri_of
from ..tables.migrations import MIGRATIONS
from ..tables.schema import NewerError, UnsoundError, is_consistent, lacks_nothing, migrate, version_of
from .log_sync import LogSync

_log = logging.getLogger(__name__)
_T = TypeVar("_T")

_COMPANIONS = "-wal", "-shm"
_WRITE_VERSION_AT = 18  # in SQLite's header. Above 2, SQLite takes the file as read-only.
_SUSPICIOUS = sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_TOOBIG
_PRAGMAS = (
    "cell_size_check = ON",  # notice a damaged page before writing to it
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

    def __init__(self, path: Path, notify: Notify | None) -> None:
        """Without `notify`, a repair is left for the next connection that has one to report."""
        self.path = path
        self.is_newer = False  # the file is then left alone, and a library in memory stands in for it
        self.on_restart: Callable[[], None] = lambda: None  # called when a new library replaces this one
        self._notify = notify
        self._db: sqlite3.Connection | None = None
        self._log_sync: LogSync | None = None  # for as long as the file is open
        self._file_id: int | None = None
        self._wait_s = 0.0
        # A damaged library has this name until its games are carried over, so that a crash only delays that.
        self._damaged = path.with_name(f"{path.stem}-being-repaired{path.suffix}")
        self._copy: tuple[object, sqlite3.Connection] | None = None  # with the state of the file it is from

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
        """Run a query. A library that cannot be written is still read; one that cannot be read is empty.

        Lack of memory says nothing about the library, so it is raised as MemoryError.
        """
        try:
            return self.run(query, "BEGIN")
        except ProblemError as problem:
            if problem.reason is FileFault.MEMORY:
                raise MemoryError from problem
        for option in "", "&immutable=1":  # the first sees the write-ahead log, the second needs no locks
            with suppress(*FAILURES), closing(connect(f"{uri_of(self.path)}?mode=ro{option}")) as db:
                if version_of(db) == len(MIGRATIONS):
                    return query(db)
                break
        try:
            return query(self._read_only_copy())
        except MemoryError:
            raise
        except (ProblemError, OSError, *FAILURES) as error:
            _log.warning("The library cannot be read, and is taken as empty: %r", error)
        with closing(_in_memory()) as db:
            return query(db)

    def run(self, work: Callable[[sqlite3.Connection], _T], begin: str = "") -> _T:
        """Run a function, moving the sound games to a new library if the old one turns out to be damaged."""
        if self._file_id not in (None, self._identify()):  # another process has set it aside
            self.close()
            self._file_id = None
            self.on_restart()
        try:
            try:
                return self._attempt(work, begin)
            except FAILURES as error:
                if not self._is_damaged(error):
                    raise
                _log.warning("The library is damaged, and will be repaired", exc_info=True)
                self._set_aside()
                return self._attempt(work, begin)
        except FAILURES as error:
            if code_of(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR) and lacks_locks(self.path):
                raise ProblemError(LockFault.NO_LOCKS, folder=self.path.parent) from error
            raise problem_of(error) from error

    def sync(self) -> None:
        """Move the log into the library, waiting for the disk. Call it when the player is not moving."""

        def checkpoint(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
            # The next write starts the log afresh and waits for the disk, so it should not be a move's.
            db.execute(f"PRAGMA user_version = {version_of(db)}")

        with suppress(ProblemError):  # the next move's write reports what is wrong
            self.run(checkpoint)

    def close(self) -> None:
        self._disconnect()
        if self._copy is not None:
            self._copy[1].close()
            self._copy = None

    def _disconnect(self) -> None:
        if self._log_sync is not None:
            self._log_sync.close()
            self._log_sync = None
        if self._db is not None:
            self._db.close()
            self._db = None

    def _set_wait(self, wait_s: float) -> None:
        self._wait_s = wait_s
        if self._db is not None:
            self._db.execute(f"PRAGMA busy_timeout = {round(wait_s * 1000)}")

    def _attempt(self, work: Callable[[sqlite3.Connection], _T], begin: str) -> _T:
        db = self._db = self._db or self._open()
        changes = db.total_changes
        with db:
            db.execute(begin)
            result = work(db)
        if self._log_sync is not None and db.total_changes != changes:
            self._log_sync.note_write()
        return result

    def _is_damaged(self, error: Exception) -> bool:
        """Say whether the file is to blame for an error. Where the error does not tell, look at the file."""
        if code_of(error) == sqlite3.SQLITE_READONLY:
            self._disconnect()  # reading the file would drop the connection's locks
            with suppress(OSError), self.path.open("rb") as file:
                return file.read(_WRITE_VERSION_AT + 1)[_WRITE_VERSION_AT:] > b"\x02"
        if is_damage(error):
            return True
        if code_of(error) not in _SUSPICIOUS and not isinstance(error, MemoryError):
            return False
        try:
            with closing(connect(uri_of(self.path))) as db:
                return not is_consistent(db) or bool(db.execute("PRAGMA foreign_key_check").fetchone())
        except FAILURES as second:
            return is_damage(second) or code_of(second) in _SUSPICIOUS

    def _open(self) -> sqlite3.Connection:
        with explained(), locked(self.path, self._wait_s):  # two copies take turns to create it
            if self._damaged.exists() and not self.path.exists():
                from ..recovery.repair import carry_over  # late, since few launches need a repair

                carry_over(self._damaged, self.path)
            db = connect(uri_of(self.path), self._wait_s)
            self._file_id = self._identify()
            try:
                if not lacks_nothing(db):
                    raise UnsoundError
                for pragma in _PRAGMAS:
                    db.execute(f"PRAGMA {pragma}")
                migrate(db)
                if self._notify and self._damaged.exists():
                    self._notify(self._end_repair(db))
            except NewerError:
                db.close()
                self.is_newer = True
                if self._notify:
                    self._notify(ProblemError(Notice.LIBRARY_NEWER))
                return _in_memory()
            except BaseException:
                db.close()
                raise
            self._log_sync = LogSync(self.path)
            return db

    def _end_repair(self, db: sqlite3.Connection) -> ProblemError:
        (games,) = db.execute("SELECT count(*) FROM games WHERE NOT deleted").fetchone()
        aside = aside_name(self.path)
        rename(self._damaged, aside, *_COMPANIONS)
        return ProblemError(Notice.LIBRARY_DAMAGED, games=games, path=aside)

    def _read_only_copy(self) -> sqlite3.Connection:
        """Return a copy in memory of a library that is old or damaged, and cannot be changed where it is."""
        from ..recovery.repair import sound_copy  # late, since few launches need a repair

        source = self.path if self.path.exists() else self._damaged
        state = source.stat().st_mtime_ns, source.stat().st_size
        if self._copy is None or self._copy[0] != state:
            self.close()
            with sound_copy(source) as copy, closing(connect(uri_of(copy.path))) as db:
                self._copy = state, connect(":memory:")
                db.backup(self._copy[1])
        return self._copy[1]

    def _identify(self) -> int | None:
        try:
            return self.path.stat().st_ino
        except OSError:
            return None

    def _set_aside(self) -> None:
        self._disconnect()
        with explained(), locked(self.path, self._wait_s):
            if self._file_id == self._identify():  # or else another copy was first, and this file is new
                if self._damaged.exists():
                    rename(self._damaged, aside_name(self.path), *_COMPANIONS)
                rename(self.path, self._damaged, *_COMPANIONS)
        self._file_id = None
        self.on_restart()
