"""Chances written on the cells of a small board that does not change, such as a lesson's."""

from collections.abc import Mapping
from math import ceil

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from minesweeper_qt.core.grid import Cell

from ..board.overlay import Overlay
from ..board.painting.area import Area
from ..style.theme import Theme
from ..text import translate
from .deduction_text import chance_text
from .drawing import BLACK, WHITE, is_pale, write
from .heat_tiles import draw_heat_tile, figure_of


class FiguresOverlay(Overlay):
    """A risk has the heat map's tile. A chance to win has none, since its colours would mean the opposite."""

    z = 15

    def __init__(self) -> None:
        self.chances: Mapping[Cell, float] = {}
        self.are_risks = True

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        pixels = ceil(area.size * painter.device().devicePixelRatio())
        for cell, chance in self.chances.items():
            rect, level = area.rect(*cell), round(chance * 100)
            if self.are_risks:
                painter.drawImage(rect, draw_heat_tile(level, pixels, area.size, theme))
            else:
                ink = BLACK if is_pale(theme) else WHITE
                write(painter, f"{figure_of(level, True)}%", QRectF(rect), ink, max(area.size / 3, 10))

    def caption(self, cell: Cell) -> str:
        if cell not in self.chances:
            return ""
        if self.are_risks:
            text = translate("Coach", "risk {chance}")
        else:
            text = translate("Coach", "chance to win {chance}")
        return text.format(chance=chance_text(self.chances[cell]))
