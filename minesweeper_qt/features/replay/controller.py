"""Opening replays, one at a time, and everything that one may do to the games in the library."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.modes import may_rank, mode_named
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.record import Record
from minesweeper_qt.storage.imports.imported import recording_of
from minesweeper_qt.storage.library.games import LibraryFault
from minesweeper_qt.storage.queries import history
from minesweeper_qt.ui.context import Context, Feature, Moment
from minesweeper_qt.ui.questions.rank_question import show_position
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import message_box, present, report
from minesweeper_qt.ui.widgets.job_progress import load
from minesweeper_qt.ui.widgets.tool_window import bring_to_front

from .window import ReplayWindow


class ReplayController(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.window: ReplayWindow | None = None
        self._waiting: list[QDialog] = []  # from which it was opened; they are modal, so hidden meanwhile
        context.session.logged.connect(self._leave_dialogs)  # the player has gone back to the board
        context.window.closing.connect(self._leave_dialogs)
        context.window.closing.connect(self._close)

    def on_review(self) -> None:
        self._replay(self.context.session.game, [], at_loss=self.context.session.state.phase is Phase.DEFEAT)

    def on_replay_game(self, game_id: str) -> None:
        dialogs = [dialog for dialog in self.context.window.findChildren(QDialog) if dialog.isVisible()]

        def find() -> Slices[None]:
            if (game := (yield from self.context.games.peek(game_id))) is None:
                raise ProblemError(LibraryFault.GONE)
            self._replay(game, dialogs)

        load(self.context.jobs, find(), dialogs[-1] if dialogs else self.context.window, _cannot_replay())

    def _replay(self, game: Playthrough, dialogs: list[QDialog], at_loss: bool = False) -> None:
        context, parent = self.context, dialogs[-1] if dialogs else self.context.window
        if Aid.REVIEW not in mode_named(game.setup.mode).aids:
            text = translate("Replay", "A knowledge map has no review. Open it to see its topics.")
            present(message_box(parent, text))
            return
        context.session.pointer.flush()
        recording = context.database.read(partial(recording_of, record=game.record(self._elapsed_ms(game))))
        show = partial(self._show, recording, dialogs, at_loss)
        ranked = [game.id] if may_rank(game) else []
        show_position(context, ranked, translate("Replay", "Review Anyway"), parent, show)

    def on_replay_recording(self, recording: Recording) -> None:
        if layout := recording.record.setup.layout:
            self.context.games.note_seen(layout, recording.record.id)
        self._show(recording, [], at_loss=False)

    def _show(self, recording: Recording, dialogs: list[QDialog], at_loss: bool) -> None:
        self.context.session.pause()
        if dialogs:
            self._leave_dialogs()
            self._waiting = dialogs
            for dialog in reversed(dialogs):  # the topmost first
                dialog.hide()
        was_maximised = self.window is not None and self.window.isMaximized()
        self._close()
        self.window = window = ReplayWindow(recording, self.context, at_loss=at_loss)
        window.closing.connect(self._on_closing)
        window.play_on_asked.connect(partial(self._ask_to_play_on, window))
        window.export_asked.connect(partial(self._export, window))
        window.copy_asked.connect(lambda: self.context.requests.copy_state.emit(window.playback.frame.state))
        window.playback.failed.connect(self._give_up)
        if was_maximised:
            window.setWindowState(Qt.WindowState.WindowMaximized)
        bring_to_front(window)

    def _elapsed_ms(self, game: Playthrough) -> int:
        """Return for how long a game has been played, which its log tells only up to its last event."""
        if game is self.context.session.game:
            return self.context.session.play_ms()
        entry = self._entry(game.id)
        return entry.elapsed_ms if entry else 0

    def _entry(self, game_id: str) -> history.Entry | None:
        found = self.context.database.read(lambda db: history.entries(db, "WHERE id = ?", [game_id]))
        return found[0] if found else None

    def _ask_to_play_on(self, window: ReplayWindow) -> None:
        failure = translate("Replay", "The game cannot be played from here.")
        load(self.context.jobs, self._play_on(window), window, failure)

    def _play_on(self, window: ReplayWindow) -> Slices[None]:
        playback, context = window.playback, self.context
        playback.pause()
        played = playback.replay.record.setup
        record = playback.replay.record_until(playback.index, playback.time_ms)
        if record.setup.layout and not played.layout:  # from before the deal, which is a restart
            record = Record(mode_named(played.mode).restarted(played, list(record.setup.layout)))
        yield from context.games.play_on_from(record)
        context.session.resume()
        if event := playback.replay.frames[playback.replay.next_change(playback.index)].event:
            context.board.view.reveal(event.row, event.col)
        self._leave_dialogs()
        self._close()
        context.window.activateWindow()

    def _export(self, window: ReplayWindow) -> None:
        if window.playback.is_loaded:
            window.playback.pause()
            moment = Moment(window.recording, window.playback.frame.state, window.board.visible())
            self.context.requests.export_moment.emit(moment, window)

    def _give_up(self, problem: ProblemError) -> None:
        self._leave_dialogs()
        self._close()
        report(self.context.window, _cannot_replay(), problem)

    def _close(self) -> None:
        window, self.window = self.window, None
        if window is not None:
            window.close()

    def _leave_dialogs(self) -> None:
        while self._waiting:
            self._waiting.pop().reject()

    def _on_closing(self) -> None:
        if self.window is not None:  # so it is the player who closes it
            self.window = None
            while self._waiting:
                self._waiting.pop(0).open()


def _cannot_replay() -> str:
    return translate("Replay", "That game cannot be reviewed.")
