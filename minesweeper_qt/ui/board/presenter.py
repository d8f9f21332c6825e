"""Joining the board to the session: states go to the model, and moves come back."""

from PySide6.QtCore import QObject

from ...core import Phase, State
from ...core.position import Position
from ...records.gestures import Move, Options
from ...records.record import OPENS
from ...session.preferences import Preferences
from ...session.session import Cause, Change, Session
from .area import Block
from .controls import Controls
from .frame import BoardFrame
from .motion import Motion

_PLAIN = Phase.IDLE, Phase.PLAYING  # the phases that do not change the look of the whole board
_TRAVEL = Cause.UNDO, Cause.REDO, Cause.JUMP
_RIPPLES_FROM = 9  # cells opened; a chord's few neighbours appear at once


class _OnlyHits:
    """A lost game without the mines that were not hit, and without saying which flags were wrong."""

    def __init__(self, state: State) -> None:
        self.width, self.height, self.mines = state.width, state.height, state.mines
        self._cells = state.cells

    def view_row(self, row: int) -> str:
        return self._cells[row]


class _WithoutSpacers:
    """Every so many rows and columns of a board, whose others only keep its cells apart."""

    def __init__(self, state: State, stride: int) -> None:
        self.width, self.height = -(-state.width // stride), -(-state.height // stride)
        self.mines = state.mines
        self._state, self._stride = state, stride

    def view_row(self, row: int) -> str:
        return self._state.view_row(row * self._stride)[:: self._stride]


class BoardPresenter(QObject):
    def __init__(
        self, frame: BoardFrame, controls: Controls, session: Session, preferences: Preferences
    ) -> None:
        super().__init__(frame)
        self._frame = frame
        self._controls = controls
        self._session = session
        self._preferences = preferences
        self.motion = Motion(frame.view)
        self.stride = 1  # above 1, the rows and columns between its multiples are spacers, and are not shown
        controls.moved.connect(self._play)
        controls.resumed.connect(session.resume)
        session.changed.connect(self._follow)
        preferences.changed.connect(self._follow_settings)
        self._follow_settings()

    def visible(self, state: State) -> Position:
        """Return what the player is shown of a state."""
        if self.stride > 1:
            return _WithoutSpacers(state, self.stride)
        discreet = state.phase is Phase.DEFEAT and self._preferences.settings.only_hit_mine
        return _OnlyHits(state) if discreet else state

    def return_to_last_move(self) -> None:
        """Put the cursor and the view where the player left off."""
        game, view = self._session.game, self._frame.view
        if game.index:
            move = game.steps[game.index - 1].move
            view.set_cursor((move.row // self.stride, move.col // self.stride), view.cursor_shown)
            view.centre_on(*view.cursor_cell)

    def _play(self, move: Move) -> None:
        self._session.play(Move(move.kind, move.row * self.stride, move.col * self.stride))

    def _follow_settings(self) -> None:
        settings = self._preferences.settings
        self._controls.gestures.options = Options(settings.questions, settings.click_chord)
        self._frame.navigation.glides = settings.motion
        self._show(self._session.state, None)

    def _follow(self, change: Change) -> None:
        before, after, cause, move = change
        if cause is not Cause.MOVE:
            self._controls.cancel()
        played = None if cause in (Cause.LOAD, Cause.PAUSE) else Block.around(after.changes_since(before))
        is_local = before.phase in _PLAIN and after.phase in _PLAIN and self.stride == 1
        self._show(after, played if is_local else None)
        if cause in _TRAVEL:
            self._reveal(change)
        elif cause is Cause.LOAD:
            self.return_to_last_move()
        elif move is not None and played is not None and self._preferences.settings.motion:
            if after.phase is Phase.DEFEAT:
                self.motion.explode()
            elif after.phase is Phase.VICTORY:
                self.motion.celebrate()
            elif is_local and move.kind in OPENS and before.safe_left - after.safe_left >= _RIPPLES_FROM:
                self.motion.ripple(before, (move.row, move.col), played)

    def _show(self, state: State, changed: Block | None) -> None:
        frame, controls = self._frame, self._controls
        self.motion.stop()
        controls.paused, controls.over = state.phase is Phase.PAUSED, state.phase.is_over
        controls.can_mark = state.field is not None and self.stride == 1  # cells apart give no numbers
        frame.model.show(self.visible(state), changed)
        frame.view.set_won(state.phase is Phase.VICTORY)
        frame.view.speak_cursor_cell()
        frame.set_paused(controls.paused)

    def _reveal(self, change: Change) -> None:
        """Bring into view the move that was undone or redone, or the last one before a jump's end."""
        game = self._session.game
        move = change.move or game.steps[max(game.index - 1, 0)].move
        self._frame.view.reveal(move.row // self.stride, move.col // self.stride)
