"""Opening a SQLite file, and telling what its errors mean."""

import os
import sqlite3
from pathlib import PurePath
from typing import Any
from urllib.parse import quote
from weakref import WeakSet

from minesweeper_qt.core.problem import ProblemError

from ..files import FileFault
from ..locks import LockFault
from .schema import UnsoundError

# sqlite3 raises the second when the damage is in the text of its own error message, and the third when a
# damaged row claims to be huge.
FAILURES = sqlite3.Error, UnicodeDecodeError, MemoryError

_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_FAULTS = {
    sqlite3.SQLITE_FULL: FileFault.DISK_FULL,
    sqlite3.SQLITE_READONLY: FileFault.DENIED,
    sqlite3.SQLITE_CANTOPEN: FileFault.DENIED,
    sqlite3.SQLITE_BUSY: LockFault.BUSY,
    sqlite3.SQLITE_PROTOCOL: LockFault.BUSY,
}


class _Connection(sqlite3.Connection):
    """Closes its cursors with itself. One that a traceback holds would otherwise keep the file open."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def cursor(self, *args: Any, **options: Any) -> Any:
        cursor = super().cursor(*args, **options)
        self._cursors.add(cursor)
        return cursor

    def execute(self, sql: str, values: Any = (), /) -> sqlite3.Cursor:
        cursor: sqlite3.Cursor = self.cursor()
        return cursor.execute(sql, values)

    def close(self) -> None:
        while self._cursors:
            self._cursors.pop().close()
        super().close()


def uri_of(path: PurePath) -> str:
    """Return a path as SQLite wants it: a Windows share's server goes in the path, not before it."""
    return "file:///" + quote(os.fsencode(path.as_posix().removeprefix("/")), safe="/:")


def connect(target: str, wait_s: float = 0) -> sqlite3.Connection:
    db = sqlite3.connect(target, timeout=wait_s, isolation_level=None, uri=True, factory=_Connection)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def size_of(db: sqlite3.Connection) -> int:
    """Return a database's size in bytes, with what is still in its write-ahead log."""
    return int(
        db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()[0]
    )


def code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def problem_of(error: Exception) -> ProblemError:
    if isinstance(error, MemoryError):
        return ProblemError(FileFault.MEMORY)
    return ProblemError(_FAULTS.get(code_of(error), FileFault.OTHER), message=str(error))


def is_damage(error: Exception) -> bool:
    """Say whether an error is the fault of the file's contents, and not of the disk or of another copy."""
    garbled = str(error).startswith(("unsupported file format", "Could not decode"))
    return garbled or code_of(error) in _DAMAGE or isinstance(error, UnsoundError | UnicodeDecodeError)
