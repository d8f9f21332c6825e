"""What is painted over the tiles: the cursor, confetti, the heat map, marks, rings and the pointer's path."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from minesweeper_qt.core.grid import Cell

from ..style.theme import Shape, Theme
from .painting.area import Area


class Overlay:
    z = 0  # a higher one is painted later

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        raise NotImplementedError

    def stop(self) -> None:
        """End any animation, because the board is about to change."""

    def caption(self, cell: Cell) -> str:
        """Return what a screen reader adds to a cell."""
        return ""


class CursorOverlay(Overlay):
    """The keyboard cursor: a ring in two colours, so that one of them stands out on any tile."""

    z = 100
    cell: Cell | None = None
    slim = False
    focused = True

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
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
