"""Opening replays, one at a time, and everything that one may do to the games in the library."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ...core import Phase
from ...core.problem import ProblemError
from ...records.record import Mode
from ...records.recording import Recording
from ...storage.library import LibraryFault
from ..dialogs.messages import message_box, present, report, reporting
from ..parts import Parts
from ..words import translate
from .window import ReplayWindow

if TYPE_CHECKING:
    from ..exchange.exporter import Exporter


class Theatre(QObject):
    def __init__(self, parts: Parts, exporter: Callable[[], "Exporter"]) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self._exporter = exporter
        self.window: ReplayWindow | None = None
        parts.window.closing.connect(self._close)

    def show_current(self) -> None:
        session = self._parts.session
        session.pause()
        record = session.game.record(session.play_ms())
        self.show_recording(Recording(record), at_loss=session.state.phase is Phase.DEFEAT)

    def show_game(self, game_id: str) -> None:
        """Replay a game of the library. Reading its record changes nothing, so a clean game stays clean."""
        session = self._parts.session
        with reporting(self._parts.window, _cannot_replay()):
            at_hand = game_id == session.game.id
            record = session.game.record(session.play_ms()) if at_hand else self._parts.library.load(game_id)
            if record is None:
                raise ProblemError(LibraryFault.GONE)
            if record.setup.mode is Mode.LESSON:
                text = translate("Theatre", "A knowledge map has no replay. Open it to see its topics.")
                present(message_box(self._parts.window, text))
            else:
                self.show_recording(Recording(record))

    def show_recording(self, recording: Recording, at_loss: bool = False) -> None:
        self._parts.session.pause()
        size = (self.window or self._parts.window).size()
        self._close()
        self.window = window = ReplayWindow(recording, self._parts, at_loss=at_loss)
        window.closing.connect(self._forget)
        window.play_on_asked.connect(partial(self._play_on, window))
        window.unseal_asked.connect(partial(self._unseal, window))
        window.export_asked.connect(partial(self._export, window))
        window.copy_asked.connect(lambda: self._exporter().copy(window.playback.frame.state))
        window.playback.failed.connect(self._give_up)
        window.resize(size)
        window.show()
        window.activateWindow()

    def _play_on(self, window: ReplayWindow) -> None:
        playback, parts = window.playback, self._parts
        playback.pause()
        with reporting(window, translate("Theatre", "The game cannot be played from here.")):
            if window.sealed:
                parts.games.expose(window.recording.record.id)
            parts.games.play_on_from(playback.reel.record_until(playback.index, playback.time_ms))
            parts.session.resume()
            if event := playback.reel.frames[playback.reel.next_change(playback.index)].event:
                parts.board.view.reveal(event.row, event.col)
            self._close()
            parts.window.activateWindow()

    def _unseal(self, window: ReplayWindow) -> None:
        with reporting(window, translate("Theatre", "The game cannot be reviewed.")):
            self._parts.games.expose(window.recording.record.id)
            window.unseal()

    def _export(self, window: ReplayWindow) -> None:
        from ..exchange.exporter import Subject

        if window.playback.is_loaded:
            window.playback.pause()
            self._exporter().export(
                Subject(window.recording, window.playback.frame.state, window.sealed), window
            )

    def _give_up(self, problem: ProblemError) -> None:
        self._close()
        report(self._parts.window, _cannot_replay(), problem)

    def _close(self) -> None:
        if self.window is not None:
            self.window.close()

    def _forget(self) -> None:
        self.window = None


def _cannot_replay() -> str:
    return translate("Theatre", "That game cannot be replayed.")
