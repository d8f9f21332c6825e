"""What a replay draws over the board: the pointer's path, and a ring round a move."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ...core.grid import Cell
from ...records.pointer_path import Point
from ...ui.board.area import Area
from ...ui.board.overlay import Overlay
from ...ui.style.theme import Shape, Theme

_TRAIL_MS = 1200
_TRAIL_POINTS = 400
_TIME = attrgetter("time_ms")


class PathOverlay(Overlay):
    """The pointer, with a tail that fades."""

    z = 40

    def __init__(self, path: Sequence[Point]) -> None:
        self.path = path
        self.time_ms: int | None = None  # None hides it

    def trail(self) -> Sequence[Point]:
        if self.time_ms is None:
            return ()
        stop = bisect_right(self.path, self.time_ms, key=_TIME)
        start = bisect_left(self.path, self.time_ms - _TRAIL_MS, key=_TIME) - 1
        return self.path[max(start, stop - _TRAIL_POINTS, 0) : stop]

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        trail = self.trail()
        if self.time_ms is None or not trail:
            return
        places = [QPointF(area.left + point.x * area.size, area.top + point.y * area.size) for point in trail]
        width = min(max(area.size / 12, 1.5), 4)
        colour = QColor(theme.flag)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for (start, stop), point in zip(pairwise(places), trail[1:], strict=True):
            colour.setAlphaF(max(1 - (self.time_ms - point.time_ms) / _TRAIL_MS, 0))
            painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.FlatCap))
            painter.drawLine(start, stop)
        painter.setPen(QPen(QColor(theme.window), width * 0.7))
        painter.setBrush(QColor(theme.text))
        painter.drawEllipse(places[-1], 2.2 * width, 2.2 * width)


class MoveRing(NamedTuple):
    cell: Cell
    is_mistake: bool = False


class MoveOverlay(Overlay):
    """A ring round a move's cell."""

    z = 30
    ring: MoveRing | None = None

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        if self.ring is None:
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        width = min(max(area.size / 9, 2), 5)
        radius = area.size * 0.2 if theme.shape is Shape.ROUNDED else 0
        rect = QRectF(area.rect(*self.ring.cell)).adjusted(width / 2, width / 2, -width / 2, -width / 2)
        colour = theme.warning if self.ring.is_mistake else theme.text
        for pen in QPen(QColor(theme.window), width * 1.6), QPen(QColor(colour), width):
            painter.setPen(pen)  # lined with the window's colour, it stands out on any tile
            painter.drawRoundedRect(rect, radius, radius)
