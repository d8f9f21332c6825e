"""Locks between running copies of the game. The system drops them when a process ends, however it ends."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum
from pathlib import Path

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.system.locking import HELD, lock, lock_as_sqlite_does

PATIENCE_S = 5.0  # how long to wait for a lock when no move is waiting
_POLL_S = 0.01


class LockFault(Enum):
    BUSY = phrase("Problem", "Another program or window is using the game's files.")
    NO_LOCKS = phrase(
        "Problem",
        "Games cannot be kept in {folder}, because its drive cannot lock files. "
        "Start the game with --data-dir and a folder on another drive.",
    )


def acquire(path: Path) -> int | None:
    """Return the descriptor that holds the lock, or None if another holds it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        lock(descriptor)
    except HELD:
        os.close(descriptor)
        return None
    except OSError:
        pass  # a network drive may have no locks, and must still be saved to
    return descriptor


def _lock_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.lock")


@contextmanager
def locked(path: Path, wait_s: float = 0) -> Iterator[None]:
    """Hold the lock that guards a file. Raise ProblemError if another still holds it after the wait."""
    deadline = time.monotonic() + wait_s
    while (descriptor := acquire(_lock_file(path))) is None:
        if time.monotonic() >= deadline:
            raise ProblemError(LockFault.BUSY)
        time.sleep(_POLL_S)
    try:
        yield
    finally:
        os.close(descriptor)


def lacks_locks(path: Path) -> bool:
    """Say whether a file's drive refuses SQLite's locks, which SQLite reports as if another held them."""
    with suppress(OSError), _lock_file(path).open("rb+") as file:
        try:
            lock_as_sqlite_does(file.fileno())
        except OSError as error:
            return not isinstance(error, HELD)
    return False


class Claims:
    """The games that this window has open. No other window will take them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, int] = {}

    def claim(self, game_id: str) -> bool:
        """Take a game, unless another window has it."""
        if game_id not in self._held:
            try:
                descriptor = acquire(self._folder / game_id)
            except OSError:
                return True  # without locks, the library's own check still keeps two games apart
            if descriptor is None:
                return False
            self._held[game_id] = descriptor
        return True

    def keep_only(self, *game_ids: str) -> None:
        for game_id in self._held.keys() - game_ids:
            os.close(self._held.pop(game_id))
            with suppress(OSError):
                (self._folder / game_id).unlink()

    def in_use(self) -> set[str]:
        """Return the games that any window has open, and tidy away the claims of windows that are gone."""
        mine = set(self._held)
        found = {path.name for path in self._folder.glob("*")}
        others = {game_id for game_id in found if not self.claim(game_id)}
        self.keep_only(*mine)
        return mine | others
