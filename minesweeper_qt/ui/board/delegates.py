"""The delegates that paint the board.

Qt's way, one call for each cell, takes seconds on a large board. These delegates can paint a single cell
like any other, but the view hands them each dirty region whole.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from ...core.grid import Cell
from ...core.symbols import COVERED, QUESTION
from ...records.gestures import Pressed
from ..theme import Shape, Theme
from .area import Area, Block
from .looks import PRESSED, looks_of
from .model import BoardModel, Index
from .stamps import Stamps
from .tiles import FORMAT, draw_tile

Retouch = Callable[[list[str], Block], list[str]]  # changes the looks of a block, as motion does

_PRESS = str.maketrans(COVERED + QUESTION, PRESSED * 2)


class AreaDelegate(QStyledItemDelegate):
    def paint_area(self, painter: QPainter, area: Area, theme: Theme) -> None:
        raise NotImplementedError


class TileDelegate(AreaDelegate):
    """Paints the cells themselves."""

    has_text = False  # whether the tiles carry words, which a thick cursor would hide

    def __init__(self, model: BoardModel, theme: Theme, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self.theme = theme
        self.won = False
        self.pressed: Pressed | None = None
        self.retouch: Retouch | None = None
        self._stamps = Stamps[str](draw_tile, FORMAT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, row, col = option.rect, index.row(), index.column()
        size = rect.width()
        area = Area(Block.at(row, col), size, rect.x() - col * size, rect.y() - row * size)
        self.paint_area(painter, area, self.theme)

    def paint_area(self, painter: QPainter, area: Area, theme: Theme) -> None:
        self._stamps.paint(painter, area, "".join(self._looks(area.block)), theme, self.won)

    def _looks(self, block: Block) -> list[str]:
        looks = looks_of(self._model.position, block)
        if self.retouch is not None:
            looks = self.retouch(looks, block)
        if self.pressed is not None:
            (row, col), reach = self.pressed.cell, int(self.pressed.area)
            first, stop = (max(edge - block.cols.start, 0) for edge in (col - reach, col + reach + 1))
            for r in range(row - reach, row + reach + 1):
                if r in block.rows:
                    text = looks[r - block.rows.start]
                    looks[r - block.rows.start] = (
                        text[:first] + text[first:stop].translate(_PRESS) + text[stop:]
                    )
        return looks


class CursorDelegate(AreaDelegate):
    """Paints the keyboard cursor: a ring in two colours, so that one of them stands out on any tile."""

    cell: Cell | None = None
    slim = False
    focused = True

    def paint_area(self, painter: QPainter, area: Area, theme: Theme) -> None:
        if self.cell is not None and area.block.holds(*self.cell):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            width = max(1, round(area.size / (28 if self.slim else 14)))
            bright = theme.accent if theme.shape is Shape.OUTLINED else theme.text
            width += theme.shape is Shape.OUTLINED
            painter.setOpacity(1 if self.focused else 0.4)
            for colour, inset in (theme.window, 1.25 * width), (bright, width / 2):
                ring = QRectF(area.rect(*self.cell)).adjusted(inset, inset, -inset, -inset)
                radius = max(area.size * 0.2 - inset, 0)
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(ring, radius, radius)
