"""Opening replays, one at a time, and everything that one may do to the games in the library."""

from functools import partial

from ...core import Phase
from ...core.problem import ProblemError
from ...modes import mode_named
from ...modes.classic import Aid
from ...records.mouse_import import Recording
from ...session.jobs import Slices
from ...storage.library import LibraryFault
from ...ui.context import Context, Feature, Moment
from ...ui.shell.dialogs import message_box, present, report, reporting
from ...ui.shell.job_progress import load
from ...ui.text import translate
from .window import ReplayWindow


class ReplayController(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.window: ReplayWindow | None = None
        context.window.closing.connect(self._close)

    def on_review(self) -> None:
        session = self.context.session
        session.pause()
        record = session.game.record(session.play_ms())
        self.on_replay_recording(Recording(record), at_loss=session.state.phase is Phase.DEFEAT)

    def on_replay_game(self, game_id: str) -> None:
        """Replay a game of the library. Reading its record changes nothing, so a clean game stays clean."""
        session = self.context.session
        with reporting(self.context.window, _cannot_replay()):
            at_hand = game_id == session.game.id
            record = (
                session.game.record(session.play_ms())
                if at_hand
                else self.context.games.library.load(game_id)
            )
            if record is None:
                raise ProblemError(LibraryFault.GONE)
            if Aid.REVIEW not in mode_named(record.setup.mode).aids:
                text = translate("Theatre", "A knowledge map has no replay. Open it to see its topics.")
                present(message_box(self.context.window, text))
            else:
                self.on_replay_recording(Recording(record))

    def on_replay_recording(self, recording: Recording, at_loss: bool = False) -> None:
        self.context.session.pause()
        size = (self.window or self.context.window).size()
        self._close()
        self.window = window = ReplayWindow(recording, self.context, at_loss=at_loss)
        window.closing.connect(self._forget)
        window.play_on_asked.connect(partial(self._ask_to_play_on, window))
        window.unseal_asked.connect(partial(self._ask_to_unseal, window))
        window.export_asked.connect(partial(self._export, window))
        window.copy_asked.connect(lambda: self.context.requests.copy_state.emit(window.playback.frame.state))
        window.playback.failed.connect(self._give_up)
        window.resize(size)
        window.show()
        window.activateWindow()

    def _ask_to_play_on(self, window: ReplayWindow) -> None:
        failure = translate("Theatre", "The game cannot be played from here.")
        load(self.context.jobs, self._play_on(window), window, failure)

    def _play_on(self, window: ReplayWindow) -> Slices[None]:
        playback, context = window.playback, self.context
        playback.pause()
        if window.sealed:
            yield from context.games.mark_mines_revealed(window.recording.record.id)
        yield from context.games.play_on_from(playback.replay.record_until(playback.index, playback.time_ms))
        context.session.resume()
        if event := playback.replay.frames[playback.replay.next_change(playback.index)].event:
            context.board.view.reveal(event.row, event.col)
        self._close()
        context.window.activateWindow()

    def _ask_to_unseal(self, window: ReplayWindow) -> None:
        def unseal() -> Slices[None]:
            yield from self.context.games.mark_mines_revealed(window.recording.record.id)
            window.unseal()

        load(self.context.jobs, unseal(), window, translate("Theatre", "The game cannot be reviewed."))

    def _export(self, window: ReplayWindow) -> None:
        if window.playback.is_loaded:
            window.playback.pause()
            moment = Moment(
                window.recording, window.playback.frame.state, window.board.visible(), window.sealed
            )
            self.context.requests.export_moment.emit(moment, window)

    def _give_up(self, problem: ProblemError) -> None:
        self._close()
        report(self.context.window, _cannot_replay(), problem)

    def _close(self) -> None:
        if self.window is not None:
            self.window.close()

    def _forget(self) -> None:
        self.window = None


def _cannot_replay() -> str:
    return translate("Theatre", "That game cannot be replayed.")
