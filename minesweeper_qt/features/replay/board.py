"""The replay's board: it follows the playback, and takes no moves."""

from collections.abc import Sequence

from ...core.grid import Cell
from ...core.position import VisibleBoard
from ...records.mouse_import import Point
from ...records.record import MOVES
from ...solver.deduction import Deduction
from ...solver.review import Judgement
from ...ui.board.widget import BoardWidget
from ...ui.context import Context
from ...ui.proofs.marks import MarksOverlay
from .overlays import PathOverlay, Rings, RingsOverlay, marks_of
from .playback import Playback
from .review_items import ReviewItem

_ALWAYS_WHOLE = 50  # cells a side; nothing is clicked here, so small cells are better than scrolling


class ReplayBoard(BoardWidget):
    def __init__(self, playback: Playback, path: Sequence[Point], context: Context) -> None:
        state = playback.frame.state
        super().__init__(VisibleBoard.of(state), context.appearance, "replay_board")
        self._playback, self._preferences, self._state = playback, context.preferences, state
        self._followed: Cell | None = None
        self.proof, self.rings, self.pointer = MarksOverlay(self.model), RingsOverlay(), PathOverlay(path)
        for overlay in self.proof, self.rings, self.pointer:
            self.view.add_overlay(overlay)
        self.view.setTabKeyNavigation(False)
        self.view.glides = context.preferences.settings.motion
        if max(self._state.width, self._state.height) <= _ALWAYS_WHOLE:
            self.zoom_to_fit()
        self.show_moment()

    def visible(self) -> VisibleBoard:
        return VisibleBoard.of(self._state, self._preferences.settings.only_hit_mine)

    def show_moment(self) -> None:
        """Show the playback's moment, with its latest move ringed unless the pointer shows it."""
        playback = self._playback
        if playback.frame.state is not self._state:
            self._state = playback.frame.state
            self.show_board(self.visible())
        event = playback.frame.event
        cell = (event.row, event.col) if event and event.kind in MOVES else None
        self._mark(Rings(None if self.pointer.path and playback.playing else cell))
        if cell is not None and cell != self._followed:
            self._followed = cell
            self.view.reveal(*cell)
        if self.pointer.path:
            self.pointer.time_ms = playback.time_ms
            self.view.viewport().update()

    def point_out(self, item: ReviewItem) -> None:
        move, what = self._playback.replay.frames[item.frame].event, item.what
        assert move is not None
        cell = self._followed = move.row, move.col
        better = what.other if isinstance(what, Judgement) and what.other != cell else None
        self.pointer.time_ms = None  # it would be right on top of the cell
        self._mark(Rings(cell, item.is_mistake, better), what.steps)
        self.view.set_cursor(cell, shown=False)
        for each in filter(None, (better, cell)):
            self.view.reveal(*each)

    def look(self, down: int, across: int) -> None:
        """Move the keyboard cursor, which scrolls a large board and tells a screen reader of each cell."""
        self.view.setFocus()
        self.view.step_cursor(down, across)

    def _mark(self, rings: Rings, steps: Sequence[Deduction] = ()) -> None:
        if (rings, marks := marks_of(steps)) != (self.rings.rings, self.proof.marks):
            self.rings.rings, self.proof.marks = rings, marks
            self.view.viewport().update()
