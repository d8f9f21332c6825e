"""The mark on the cell from which a fixed board is begun."""

from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from minesweeper_qt.core import Phase
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import COVERED

from ..style.icons import draw_icon
from ..style.theme import Theme
from ..text import translate
from .model import BoardModel
from .overlay import Overlay
from .painting.area import Area, Block
from .painting.tiles import draw_tile


class StartOverlay(Overlay):
    def __init__(self, cell: Cell, model: BoardModel) -> None:
        self._cell, self._model = cell, model

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        if self._is_showing() and area.block.holds(*self._cell):
            rect = area.rect(*self._cell)
            pixels = ceil(area.size * painter.device().devicePixelRatio())
            painter.drawImage(
                rect,
                draw_tile(COVERED, pixels, theme._replace(covered=theme.won, covered_edge=theme.won_edge)),
            )
            draw_icon(painter, "play", QRectF(rect).translated(0, -area.size / 34), theme.pole)

    def caption(self, cell: Cell) -> str:
        return translate("Board", "safe to start from") if cell == self._cell and self._is_showing() else ""

    def _is_showing(self) -> bool:
        model = self._model
        return model.board.phase is Phase.IDLE and model.looks(Block.at(*self._cell)) == [COVERED]
