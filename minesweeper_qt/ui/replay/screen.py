"""The replay's board: it follows the playback, and takes no moves."""

from collections.abc import Sequence

from ...core import Phase
from ...core.grid import Cell
from ...records.record import MOVES
from ...records.recording import Point
from ...solver.deduction import Deduction
from ...solver.review import Judgement
from ..board.area import Block
from ..board.frame import BoardFrame
from ..coach.marks import MarksDelegate
from ..parts import Parts
from .findings import Finding
from .overlays import PathDelegate, Rings, RingsDelegate, marks_of
from .playback import Playback

_ALWAYS_WHOLE = 50  # cells a side; nothing is clicked here, so small cells are better than scrolling


class Screen(BoardFrame):
    def __init__(self, playback: Playback, path: Sequence[Point], parts: Parts) -> None:
        super().__init__(playback.frame.state, parts.appearance)
        self._playback = playback
        self._visible = parts.presenter.visible
        self._state = playback.frame.state
        self._followed: Cell | None = None
        self.proof = MarksDelegate(self.model)
        self.rings = RingsDelegate(self)
        self.pointer = PathDelegate(path, self)
        self.view.setObjectName("replay_board")
        self.view.setTabKeyNavigation(False)
        self.view.overlays += self.proof, self.rings, self.pointer
        self.navigation.glides = parts.preferences.settings.motion
        if max(self._state.width, self._state.height) <= _ALWAYS_WHOLE:
            self.zoom_to_fit()
        self.follow()

    def follow(self) -> None:
        """Show the playback's moment, with its latest move ringed unless the pointer shows it."""
        playback = self._playback
        before, after = self._state, playback.frame.state
        if after is not before:
            self._state = after
            plain = not (before.phase.is_over or after.phase.is_over)
            self.model.show(
                self._visible(after), Block.around(after.changes_since(before)) if plain else None
            )
            self.view.set_won(after.phase is Phase.VICTORY)
        event = playback.frame.event
        cell = (event.row, event.col) if event and event.kind in MOVES else None
        self._mark(Rings(None if self.pointer.path and playback.playing else cell))
        if cell is not None and cell != self._followed:
            self._followed = cell
            self.view.reveal(*cell)
        if self.pointer.path:
            self.pointer.time_ms = playback.time_ms
            self.view.viewport().update()

    def point_out(self, finding: Finding) -> None:
        move, what = self._playback.reel.frames[finding.frame].event, finding.what
        assert move is not None
        cell = self._followed = move.row, move.col
        better = what.other if isinstance(what, Judgement) and what.other != cell else None
        self.pointer.time_ms = None  # it would be right on top of the cell
        self._mark(Rings(cell, finding.is_mistake, better), what.steps)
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
