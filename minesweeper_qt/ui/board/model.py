"""The table model: it adapts what the player can see of a State to Qt's item views."""

from collections.abc import Callable, Iterator
from itertools import groupby
from operator import ne

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ...core.position import Position
from ...core.state import Span
from ...core.symbols import HOLE
from ..words import cell_name, symbol_name, translate
from .area import Block
from .looks import TOO_MANY, looks_of

Index = QModelIndex | QPersistentModelIndex

# Looking these up on `Qt` costs microseconds, and views ask for data very often.
_DISPLAY = Qt.ItemDataRole.DisplayRole
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole
_ENABLED = Qt.ItemFlag.ItemIsEnabled
_ROOT = QModelIndex()

_COMPARED_CELLS = 2500  # a larger change is reported as one block


class BoardModel(QAbstractTableModel):
    """It is given a Position and never a State, so it cannot let out a hidden mine."""

    def __init__(self, position: Position, parent: QObject) -> None:
        super().__init__(parent)
        self.position = position
        self.name_symbol: Callable[[str], str] = symbol_name  # a lesson has words of its own
        self.captions: list[Callable[[int, int], str]] = []  # more for a screen reader to say of a cell

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.position.height

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.position.width

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _ENABLED

    def data(self, index: Index, role: int = _DISPLAY) -> str | None:
        if role == _DISPLAY and index.isValid():
            return self.symbol(index.row(), index.column())
        if role == _SPOKEN and index.isValid():
            return self.describe(index.row(), index.column())
        return None

    def symbol(self, row: int, col: int) -> str:
        return self.position.view_row(row)[col]

    def describe(self, row: int, col: int) -> str:
        symbol = self.symbol(row, col)
        parts = [cell_name(row, col), self.name_symbol(symbol)]
        if looks_of(self.position, Block.at(row, col))[0] in TOO_MANY:
            parts.append(translate("Board", "too many flags around it"))
        if symbol != HOLE:
            parts += (caption(row, col) for caption in self.captions)
        return translate("Board", ", ").join(filter(None, parts))

    def show(self, position: Position, changed: Block | None = None) -> None:
        """Show another position. `changed`, if it is known, holds every cell that differs."""
        old = self.position
        if (old.width, old.height) != (position.width, position.height):
            self.beginResetModel()
            self.position = position
            self.endResetModel()
            return
        self.position = position
        if changed is not None and not changed.cells:
            return
        # A flag can change the look of the numbers beside it.
        block = Block.whole(position) if changed is None else changed.with_rim(position)
        if block.cells > _COMPARED_CELLS:
            self._report(block.rows[0], block.cols[0], block.rows[-1], block.cols[-1])
        else:
            for row, first, last in _differences(old, position, block):
                self._report(row, first, row, last)

    def _report(self, top: int, left: int, bottom: int, right: int) -> None:
        self.dataChanged.emit(self.createIndex(top, left), self.createIndex(bottom, right), [])


def _differences(old: Position, new: Position, block: Block) -> Iterator[Span]:
    for row, before, after in zip(block.rows, looks_of(old, block), looks_of(new, block), strict=True):
        if before != after:
            col = block.cols.start
            for differs, run in groupby(map(ne, before, after)):
                length = len(list(run))
                if differs:
                    yield Span(row, col, col + length - 1)
                col += length
