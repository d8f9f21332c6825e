"""The games whose position was shown in another window than their own, and so count as assisted.

Only the window that has a game may add to its log, so an empty file tells it to.
"""

import os
from contextlib import suppress
from pathlib import Path

from ..files import explained


class ShownGames:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, game_id: str) -> None:
        with explained():
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / game_id).touch()

    def __contains__(self, game_id: str) -> bool:
        return os.path.lexists(f"{self._folder}/{game_id}")

    def discard(self, game_id: str) -> None:
        with suppress(OSError):
            (self._folder / game_id).unlink()
