"""The mark that tells a launch that the one before it died while opening a game.

A launch locks a file named after the game, and sets a mark in it until the game is on screen. A mark in a
file that nobody has locked is therefore that of a dead process. The mark is the file's length, which takes
no room on a full disk.
"""

import os
from contextlib import suppress
from pathlib import Path

from minesweeper_qt.core.problem import ProblemError

from ..locks import acquire
from .games import LibraryFault


class OpeningMark:
    def __init__(self, folder: Path, game_id: str) -> None:
        self._path = folder / game_id
        self._descriptor: int | None = None

    def set(self) -> bool:
        """Return whether a launch that died had set it. Raise ProblemError if a live one has."""
        was_set = False
        with suppress(OSError):  # a game in a read-only folder is opened without a mark
            if (descriptor := acquire(self._path)) is None:
                raise ProblemError(LibraryFault.IN_USE)
            self._descriptor, was_set = descriptor, os.fstat(descriptor).st_size > 0
            os.ftruncate(descriptor, 1)
        return was_set

    def clear(self) -> None:
        if (descriptor := self._descriptor) is not None:
            with suppress(OSError):
                os.ftruncate(descriptor, 0)  # while it is still locked, so that no other launch reads it
            self.leave()
            with suppress(OSError):
                self._path.unlink()

    def leave(self) -> None:
        """Let go of the mark, so that the next launch finds it."""
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
