"""Locks between running copies of the game. The system drops them when a process ends, however it ends."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int, wait: bool) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_LOCK if wait else msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int, wait: bool) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))


def _acquire(path: Path, wait: bool) -> int | None:
    """Return the descriptor that holds the lock, or None if another holds it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        _lock(descriptor, wait)
    except (BlockingIOError, PermissionError):
        os.close(descriptor)
        return None
    except OSError:
        pass  # a network drive may have no locks, and must still be saved to
    return descriptor


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait for the lock that guards a file, and hold it."""
    descriptor = _acquire(path.with_name(f".{path.name}.lock"), wait=True)
    try:
        yield
    finally:
        if descriptor is not None:
            os.close(descriptor)


class Claims:
    """The games that this window has open. No other window will take them."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: dict[str, int] = {}

    def claim(self, game_id: str) -> bool:
        """Take a game, unless another window has it."""
        if game_id not in self._held:
            try:
                descriptor = _acquire(self._folder / game_id, wait=False)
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
