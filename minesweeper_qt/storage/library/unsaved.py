"""The games that the library could not take, kept beside it until it can.

Each is an ordinary save. Where the disk has no room for that, an empty file says that moves were lost.
A file is named after the game's id and its layout's key, so that the layout counts as met.
"""

import logging
import os
import time
from contextlib import suppress
from pathlib import Path

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import save
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Record

from ..files import read_limited
from ..tables.layouts import given_away, layout_key

_log = logging.getLogger(__name__)
_LOST, _DRAFT = ".lost", ".draft"


class UnsavedGames:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def prepare(self) -> None:
        """Make the folder, for which a full disk would have no room."""
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)

    def keep(self, game: Playthrough, elapsed_ms: int) -> bool:
        """Write a game's save, and say whether that worked. Like any move, it does not wait for the disk."""
        draft = self._folder / f"{game.id}-{_key_of(game) or ''}{_DRAFT}"
        try:
            draft.write_bytes(save.encode_game(game, elapsed_ms, game.started_at))
            os.utime(draft, ns=(time.time_ns(),) * 2)  # the system's own stamp is too coarse to order moves
            draft.replace(draft.with_suffix(save.EXTENSION))
            self.discard(game.id, _LOST)
        except (OSError, ProblemError) as error:
            _log.warning("Game %s could not be kept beside the library: %s", game.id, error)
            with suppress(OSError):
                draft.unlink()
            return False
        return True

    def note_loss(self, game: Playthrough) -> None:
        self.note_layout(_key_of(game), game.id)

    def note_layout(self, key: str | None, game_id: str) -> None:
        """Leave an empty file for a game whose moves are not kept, and whose layout may have been seen."""
        with suppress(OSError):  # a read-only folder takes nothing at all
            (self._folder / f"{game_id}-{key or ''}{_LOST}").touch()

    def latest(self) -> str | None:
        """Return the id of the game whose save was written last."""
        saves = [path for path in self._latest_last() if path.suffix == save.EXTENSION]
        return saves[-1].name.partition("-")[0] if saves else None

    def load(self, game_id: str) -> Record | None:
        for path in self._latest_last(game_id)[::-1]:
            if path.suffix == save.EXTENSION:
                with suppress(ProblemError):  # a power cut has cut it short
                    return save.decode(read_limited(path, save.MAX_BYTES))
        return None

    def has_lost_moves(self, game_id: str) -> bool:
        return any(name.startswith(game_id) and name.endswith(_LOST) for name in self._names())

    def games(self) -> list[tuple[str, str | None]]:
        """Return the id of each game with the key of its layout, the one played last at the end."""
        parts = (path.stem.partition("-") for path in self._latest_last())
        return [(game_id, key or None) for game_id, _, key in parts]

    def has_layout(self, key: str, except_in: str) -> bool:
        return any(key in name and not name.startswith(except_in) for name in self._names())

    def discard(self, game_id: str, suffix: str = "") -> None:
        for name in self._names():
            if name.startswith(game_id) and name.endswith(suffix):
                with suppress(OSError):
                    (self._folder / name).unlink()

    def _names(self) -> list[str]:
        try:
            names = os.listdir(self._folder)  # noqa: PTH208 - a move waits for this, and it is the quickest
        except OSError:
            return []
        return [name for name in names if name.endswith((save.EXTENSION, _LOST, _DRAFT))]

    def _latest_last(self, start: str = "") -> list[Path]:
        stamps = {}
        for path in (self._folder / name for name in self._names() if name.startswith(start)):
            with suppress(OSError):  # its window has just caught up
                stamps[path] = path.stat().st_mtime_ns
        return sorted(stamps, key=stamps.__getitem__)


def _key_of(game: Playthrough) -> str | None:
    layout = given_away(game) or next((event.layout for event in reversed(game.events) if event.layout), None)
    return layout_key(layout) if layout else None
