"""Recording the pointer's path while a game is live."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from minesweeper_qt.core import Phase
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.pointer.path import Point
from minesweeper_qt.records.pointer.sampler import PathSampler, measured_moments

if TYPE_CHECKING:
    from .session import Change, Session

PIECE_MS = 5000  # the most of a path that a crash can lose
_LIVE = Phase.IDLE, Phase.PLAYING
_LONG_STILL_MS = 5000


class PointerRecorder(QObject):
    """Samples wait in memory. They join the game's path between moves, so that no move pays for that."""

    packed = Signal()  # the game's path has grown, and may have been thinned

    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._session = session
        self.enabled = True
        self._on_game_began()
        session.began.connect(self._on_game_began)
        session.leaving.connect(self.flush)
        session.changed.connect(self._on_state_changed)
        session.clock.ticked.connect(self._on_tick)

    @property
    def has_begun(self) -> bool:
        """Whether the pointer has been seen since this game came on screen."""
        return self._sampler.has_begun

    def note(self, x: int, y: int, buttons: int) -> None:
        """Take the pointer's place on the board, in a path's steps, and the buttons that are down."""
        session = self._session
        if not (self.enabled and self._has_replays and session.state.phase in _LIVE):
            return
        if (time_ms := session.play_ms()) - self._sampler.time_ms > _LONG_STILL_MS:
            session.clock.check_for_sleep()  # or the time asleep could pass for play time
            if session.state.phase is Phase.PAUSED:
                return
        self._sampler.add(time_ms, x, y, buttons)

    def waiting(self) -> list[Point]:
        """Return the points that are not in the game's path yet."""
        return self._sampler.waiting()

    def flush(self) -> None:
        """Bring the game's path up to date. A board that nobody has played on keeps none."""
        game = self._session.game
        if game.steps and (path := self._sampler.pack(measured_moments(game))) is not game.path:
            game.path = path
            self.packed.emit()

    def _on_game_began(self) -> None:
        game = self._session.game
        self._sampler = PathSampler(game.path, game.setup.size)
        self._has_replays = Aid.REVIEW in self._session.mode.aids

    def _on_state_changed(self, change: "Change") -> None:
        if change.after.phase is not Phase.PLAYING:
            self.flush()
        elif change.before.phase is Phase.IDLE:
            self._sampler.keep_last()

    def _on_tick(self) -> None:
        since_ms = self._sampler.waiting_since_ms
        if since_ms is not None and self._session.play_ms() - since_ms >= PIECE_MS:
            self.flush()
