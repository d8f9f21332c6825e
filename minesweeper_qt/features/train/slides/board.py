"""The game's own board widget, showing slides and taking the player's usual gestures."""

from functools import cached_property
from math import dist

from PySide6.QtCore import QSize

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.records.gestures import GestureOptions
from minesweeper_qt.training.guesses import GuessFigure, GuessFigures
from minesweeper_qt.ui.actions.actions import Actions
from minesweeper_qt.ui.board.motion import Motion
from minesweeper_qt.ui.board.widget import MARGINS, SMALLEST_PLAYABLE, BoardWidget
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.heat_figures import FiguresOverlay
from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay

from .slides import Slide

_LARGEST_CELL = 84
_SMALL_SIDE = 16  # cells; a larger board just fills its room, or scrolls


class TrainingBoard(BoardWidget):
    def __init__(self, context: Context, actions: Actions) -> None:
        super().__init__(VisibleBoard.of_rows(["U"], 0), context.appearance, "training_board")
        self._preferences = context.preferences
        self.proof = MarksOverlay(self.model, is_hint=False)
        self.view.add_overlay(self.proof)
        self.figures = FiguresOverlay()
        self.view.add_overlay(self.figures)
        self.take_input(actions, now_ms=lambda: 0)
        self._on_settings_changed()
        context.preferences.changed.connect(self._on_settings_changed)

    def show_slide(self, slide: Slide) -> None:
        position, stage, old = slide.position, slide.stage, self.model.board
        self.view.stop_motion()
        self.proof.marks, self.proof.pair, self.proof.outline = stage.marks, stage.pair, stage.outline
        chances = GuessFigures(position).of(slide.figure) if slide.figure else {}
        self.figures.chances = {
            at: each for at, each in chances.items() if stage.marks.get(at) is not Mark.GUESS
        }
        self.figures.are_risks = slide.figure is GuessFigure.RISK
        self.show_board(VisibleBoard.of_rows(*position, slide.phase))
        if (old.width, old.height) != (position.width, position.height):
            self.set_usual_size(
                _LARGEST_CELL if max(position.width, position.height) <= _SMALL_SIDE else None
            )
        if stage.focus is not None:
            self.view.reveal(*stage.focus)
        self.view.viewport().update()

    def start_at(self, cell: Cell | None) -> None:
        """Put the cursor and the view on a cell of a board that scrolls, and otherwise near the middle."""
        if cell is None or self.is_whole:
            cell = _resting_place(self.model.board)
        self.controls.cancel()
        self.view.set_cursor(cell, self.view.cursor_shown)
        self.view.centre_on(*cell)

    def celebrate(self) -> None:
        if self._preferences.settings.motion:
            self._motion.celebrate()

    def shake(self) -> None:
        if self._preferences.settings.motion:
            self._motion.explode()

    def _least_size(self) -> QSize:
        """Keep the window large enough for a small board, whose large cells are no good for scrolling."""
        whole = QSize(_SMALL_SIDE, _SMALL_SIDE) * SMALLEST_PLAYABLE
        return whole.grownBy(MARGINS).expandedTo(super()._least_size())

    @cached_property
    def _motion(self) -> Motion:
        return Motion(self.view)

    def _on_settings_changed(self) -> None:
        settings = self._preferences.settings
        self.controls.gestures.options = GestureOptions(
            click_chord=settings.click_chord, cancel_slips=settings.cancel_slips
        )
        self.controls.keys_follow_pointer = settings.keys_follow_pointer
        self.view.glides = settings.motion


def _resting_place(board: VisibleBoard) -> Cell:
    """Return an empty cell near the middle if there is one, where one Enter too many gives no answer."""
    middle = board.height // 2, board.width // 2
    rows, cols = (range(max(at - _SMALL_SIDE, 0), at + _SMALL_SIDE) for at in middle)
    near = {row: board.view_row(row) for row in rows if row < board.height}
    empty = [(row, col) for row, text in near.items() for col in cols if text[col : col + 1] == "0"]
    return min(empty, key=lambda cell: dist(cell, middle), default=middle)
