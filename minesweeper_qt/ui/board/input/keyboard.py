"""Playing with the keys. Which key does what is in the table of commands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject

from minesweeper_qt.core.bits import Matcher, bit_range, first_index, last_index, widen
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import Position
from minesweeper_qt.core.symbols import NUMBERS, OPENABLE

from .controls import Controls

_openable = Matcher(OPENABLE)
_numbers = Matcher(NUMBERS)


class Keyboard(QObject):
    def __init__(self, controls: Controls, now_ms: Callable[[], int]) -> None:
        super().__init__(controls)
        self._controls = controls
        self._view = controls.view
        self._now_ms = now_ms
        self._texts_said = 0
        self._view.announced.connect(self._on_announced)

    def step(self, down: int, right: int) -> None:
        self._view.step_cursor(down, right)

    def page(self, direction: int) -> None:
        self._view.step_cursor(
            direction * max(self._view.viewport().height() // self._view.cell_size - 1, 1), 0
        )

    def jump(self, forwards: bool) -> None:
        cell = self._view.cursor_cell
        self._go(next_edge_cell(self._view.board_model.board, cell, forwards) or cell)

    def open(self) -> None:
        if self._controls.paused:
            self._controls.resumed.emit()
            return
        with self._answering(cell := self._target()):
            if self._controls.pencil_mode:
                self._controls.pencil(cell, as_mine=False)
            else:
                self._controls.moved.emit(self._controls.open_or_chord(cell))

    def open_or_pause(self) -> None:
        if self._view.cursor_shown or self._controls.pointed_cell is not None:
            self.open()
        else:
            self._controls.pause_toggled.emit()

    def mark(self) -> None:
        with self._answering(cell := self._target()):
            if self._controls.pencil_mode:
                self._controls.pencil(cell, as_mine=True)
            else:
                self._controls.moved.emit(self._controls.gestures.mark(cell, self._now_ms()))

    def pencil(self, as_mine: bool) -> None:
        """These keys follow the pointer whatever the setting, so a hand on the mouse needs no mode."""
        with self._answering(cell := self._controls.hovered_cell or self._target()):
            self._controls.pencil(cell, as_mine)

    @contextmanager
    def _answering(self, cell: Cell) -> Iterator[None]:
        """If a key does nothing to a cell, say the cell, since silence would seem a lost key."""
        model, said = self._view.board_model, self._texts_said
        before = model.board
        yield
        if model.board is before and self._texts_said == said:
            may_follow = model.symbol(*cell) in OPENABLE and not before.phase.is_over  # from a worker
            if not may_follow:
                self._view.announce(model.describe(*cell))

    def _on_announced(self, text: str) -> None:
        self._texts_said += bool(text)

    def _go(self, cell: Cell) -> Cell:
        self._view.set_cursor(cell, shown=True)
        self._view.reveal(*cell)
        return cell

    def _target(self) -> Cell:
        """Return the cell that a key acts on, with the cursor there."""
        if (cell := self._controls.pointed_cell) is None:
            return self._go(self._view.cursor_cell)
        self._view.set_cursor(cell, shown=False)
        return cell


def next_edge_cell(position: Position, start: Cell, forwards: bool) -> Cell | None:
    """Return the next covered cell that borders a number, in reading order and round again."""
    row, col = start
    rest_of_row = bit_range(col + 1, position.width) if forwards else bit_range(0, col)
    whole_row = bit_range(0, position.width)
    for step in range(position.height + 1):
        r = (row + step if forwards else row - step) % position.height
        if covered := _openable(position.view_row(r)) & (whole_row if step else rest_of_row):
            numbers = 0
            for beside in range(max(r - 1, 0), min(r + 2, position.height)):
                numbers |= _numbers(position.view_row(beside))
            if found := covered & widen(numbers):
                return r, first_index(found) if forwards else last_index(found)
    return None
