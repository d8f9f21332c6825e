"""The replay's board: it follows the playback, and takes no moves."""

from PySide6.QtCore import QSize

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.records.record import MOVES
from minesweeper_qt.records.routes.detours import Detour
from minesweeper_qt.ui.board.widget import MARGINS, BoardWidget
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay
from minesweeper_qt.ui.proofs.stages import Stage

from .overlays import MoveOverlay, MoveRing, PathOverlay
from .playback import Playback
from .review.items import ReviewItem
from .route.overlay import DetourOverlay

_ALWAYS_WHOLE = 50  # cells a side; nothing is clicked here, so small cells are better than scrolling
_AMPLE = 520  # pixels; a smaller board would be outweighed by what is round it
_AMPLE_CELL = 72
_NO_STAGE = Stage("", "")


class ReplayBoard(BoardWidget):
    def __init__(self, playback: Playback, context: Context) -> None:
        state, record = playback.frame.state, playback.replay.record
        super().__init__(VisibleBoard.of(state), context.appearance, "replay_board")
        self._playback, self._preferences, self._state = playback, context.preferences, state
        self._followed: Cell | None = None
        self.proof = MarksOverlay(self.model, is_hint=False)
        self.move_ring, self.pointer = MoveOverlay(), PathOverlay(record.setup.size)
        self.way = DetourOverlay()
        for overlay in self.proof, self.way, self.move_ring, self.pointer:
            self.view.add_overlay(overlay)
        self.view.setTabKeyNavigation(False)
        self.view.glides = context.preferences.settings.motion
        if max(self._state.width, self._state.height) <= _ALWAYS_WHOLE:
            self.zoom_to_fit()
        context.jobs.in_slices(self.pointer.path.read(record.path), self, lambda _: self._show_pointer())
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
        is_pointed_at = playback.playing and cell == self.pointer.cell_at(playback.frame.time_ms)
        self._mark(None if cell is None or is_pointed_at else MoveRing(cell))
        if cell is not None and cell != self._followed:
            self._followed = cell
            self.view.reveal(*cell)
        self._show_pointer()

    def point_out(self, item: ReviewItem, stage: Stage) -> None:
        """Ring a review item's move, and mark one stage of its explanation."""
        move, detour = self._playback.replay.frames[item.frame].event, None
        assert move is not None
        cell, shown = (move.row, move.col), list(stage.marks)
        if isinstance(item.what, Detour):
            detour, cell = item.what, item.what.cells[0]
            shown = [*detour.cells, *(click[1:] for click in detour.way.clicks)]
        self._followed = cell
        self.pointer.time_ms = None  # it would be right on top of the cell
        is_confusing = Mark.CLUE in stage.marks.values() and cell != stage.focus  # the words say "ringed"
        self._mark(None if is_confusing or detour else MoveRing(cell, item.is_mistake), stage, detour)
        self.view.set_cursor(stage.focus or cell, self.view.cursor_shown)
        rows, cols = zip(cell, *shown, strict=True)
        for each in (min(rows), min(cols)), (max(rows), max(cols)), stage.focus or cell:  # the last one wins
            self.view.reveal(*each)
        self.view.viewport().update()

    def look(self, down: int, across: int) -> None:
        """Move the keyboard cursor, which scrolls a large board and tells a screen reader of each cell."""
        self.view.setFocus()
        self.view.step_cursor(down, across)

    def size_within(self, cell_size: int, room: QSize) -> QSize:
        """Return a size that wraps the board, with cells of at least some size if there is room."""
        cells, room = QSize(self._state.width, self._state.height), room.shrunkBy(MARGINS)
        wanted = max(cell_size, min(_AMPLE // max(cells.width(), cells.height()), _AMPLE_CELL))
        fitting = min(room.width() // cells.width(), room.height() // cells.height())
        if max(cells.width(), cells.height()) <= _ALWAYS_WHOLE:
            wanted = min(wanted, fitting)
        return (cells * wanted).boundedTo(room).grownBy(MARGINS)

    def _show_pointer(self) -> None:
        if self.pointer.path:
            self.pointer.time_ms = self._playback.time_ms
            self.view.viewport().update()

    def _mark(self, ring: MoveRing | None, stage: Stage = _NO_STAGE, detour: Detour | None = None) -> None:
        if (ring, stage.marks, detour) != (self.move_ring.ring, self.proof.marks, self.way.detour):
            self.view.viewport().update()
        self.way.detour = detour
        self.move_ring.ring, self.proof.marks, self.proof.pair = ring, stage.marks, stage.pair
