"""A rectangle of cells, and where it is on screen."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from PySide6.QtCore import QRect

from minesweeper_qt.core.grid import Span
from minesweeper_qt.core.position import Position


class Block(NamedTuple):
    rows: range
    cols: range

    @classmethod
    def whole(cls, position: Position) -> Self:
        return cls(range(position.height), range(position.width))

    @classmethod
    def at(cls, row: int, col: int) -> Self:
        return cls(range(row, row + 1), range(col, col + 1))

    @classmethod
    def around(cls, spans: Iterable[Span]) -> Self:
        """Return the smallest block that holds spans which come in the order of their rows."""
        if found := list(spans):
            rows, firsts, lasts = zip(*found, strict=True)
            return cls(range(rows[0], rows[-1] + 1), range(min(firsts), max(lasts) + 1))
        return cls(range(0), range(0))

    @property
    def cells(self) -> int:
        return len(self.rows) * len(self.cols)

    def with_rim(self, position: Position) -> "Block":
        """Return this block and the cells of a position that touch it."""
        rows, cols = self
        return Block(
            range(max(rows.start - 1, 0), min(rows.stop + 1, position.height)),
            range(max(cols.start - 1, 0), min(cols.stop + 1, position.width)),
        )

    def holds(self, row: int, col: int) -> bool:
        return row in self.rows and col in self.cols


class Area(NamedTuple):
    """A block to be painted, with the size of a cell and the place of cell (0, 0), in logical pixels."""

    block: Block
    size: int
    left: int
    top: int

    @classmethod
    def of_cell(cls, row: int, col: int, rect: QRect) -> Self:
        size = rect.width()
        return cls(Block.at(row, col), size, rect.x() - col * size, rect.y() - row * size)

    def rect(self, row: int, col: int) -> QRect:
        return QRect(self.left + col * self.size, self.top + row * self.size, self.size, self.size)
