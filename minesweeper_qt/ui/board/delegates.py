"""The delegates that paint the board.

Qt's way, one call for each cell, takes seconds on a large board. These delegates can paint a single cell
like any other, but the view hands them each dirty region whole.
"""

from collections.abc import Callable
from itertools import pairwise
from math import ceil
from operator import getitem

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from ...core.grid import Cell
from ...core.symbols import COVERED, QUESTION
from ...records.gestures import Pressed
from ..theme import Shape, Theme
from .area import Area, Block
from .looks import PRESSED, looks_of
from .model import BoardModel, Index
from .tiles import FORMAT, draw_tile

Retouch = Callable[[list[str], Block], list[str]]  # changes the looks of a block, as motion does

_PRESS = str.maketrans(COVERED + QUESTION, PRESSED * 2)


class AreaDelegate(QStyledItemDelegate):
    def paint_area(self, painter: QPainter, area: Area, theme: Theme) -> None:
        raise NotImplementedError


class _Tiles(dict[str, bytes]):
    """The pixels of each look, drawn when first needed and cut to a height."""

    def __init__(self, pixels: int, height: int, theme: Theme, won: bool) -> None:
        self._recipe = pixels, theme, won
        self._length = pixels * height * 4

    def __missing__(self, look: str) -> bytes:
        image = draw_tile(look, *self._recipe)
        self[look] = data = bytes(image.constBits())[: self._length]
        return data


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
        self._recipe: object = None
        self._tiles: dict[int, _Tiles] = {}

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, row, col = option.rect, index.row(), index.column()
        size = rect.width()
        area = Area(Block.at(row, col), size, rect.x() - col * size, rect.y() - row * size)
        self.paint_area(painter, area, self.theme)

    def paint_area(self, painter: QPainter, area: Area, theme: Theme) -> None:
        """Paint column by column: the pixels of a column of tiles are those of its tiles, end to end."""
        rows, cols = area.block
        ratio = painter.device().devicePixelRatio()
        pitch = area.size * ratio
        pixels = ceil(pitch)
        # Where a cell is not a whole number of device pixels, some rows are one pixel lower than others.
        edges = [int(row * pitch) for row in range(rows.start, rows.stop + 1)]
        by_height = self._tiles_for(pixels, theme)
        tiles = [by_height[bottom - top] for top, bottom in pairwise(edges)]
        looks = "".join(self._looks(area.block))
        left, top = round(area.left * ratio), round(area.top * ratio) + edges[0]
        painter.save()
        painter.scale(1 / ratio, 1 / ratio)
        for offset, col in enumerate(cols):
            column = b"".join(map(getitem, tiles, looks[offset :: len(cols)]))
            painter.drawImage(
                left + int(col * pitch), top, QImage(column, pixels, edges[-1] - edges[0], FORMAT)
            )
        painter.restore()

    def _tiles_for(self, pixels: int, theme: Theme) -> dict[int, _Tiles]:
        if self._recipe != (recipe := (pixels, theme, self.won)):
            self._recipe = recipe
            self._tiles = {height: _Tiles(pixels, height, theme, self.won) for height in (pixels - 1, pixels)}
        return self._tiles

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
