"""What a replay draws over the board: the pointer's path, and a ring round a move."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import Size
from minesweeper_qt.records.pointer.path import LEFT, MIDDLE, RIGHT, Point, PointerPath
from minesweeper_qt.ui.board.overlay import Overlay
from minesweeper_qt.ui.board.painting.area import Area
from minesweeper_qt.ui.style.theme import Shape, Theme

_TRAIL_MS = 1200
_TRAIL_POINTS = 400
_QUARTER = 90 * 16  # of a turn, in Qt's sixteenths of a degree
_TIME = attrgetter("time_ms")


class PathOverlay(Overlay):
    """The pointer, with a tail that fades. Each half of its disc fills while that side's button is down."""

    z = 40

    def __init__(self, size: Size) -> None:
        self.path, self._size = PointerPath(), size
        self.time_ms: int | None = None  # None hides it

    def cell_at(self, time_ms: int) -> Cell | None:
        point = self.path.at(time_ms)
        return (int(point.y), int(point.x)) if point and point.is_on(self._size) else None

    def trail(self) -> Sequence[Point]:
        if self.time_ms is None:
            return ()
        points = self.path.latest(_TRAIL_POINTS, self.time_ms)
        return points[max(bisect_left(points, self.time_ms - _TRAIL_MS, key=_TIME) - 1, 0) :]

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        trail = self.trail()
        if self.time_ms is None or not trail:
            return
        places = [QPointF(area.left + point.x * area.size, area.top + point.y * area.size) for point in trail]
        width = min(max(area.size / 12, 1.5), 4)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        strokes = [
            (QLineF(start, stop), max(1 - (self.time_ms - point.time_ms) / _TRAIL_MS, 0))
            for (start, stop), (before, point) in zip(pairwise(places), pairwise(trail), strict=True)
            if before.is_on(self._size) and point.is_on(self._size)
        ]
        # Lined with the window's colour, it stands out on any tile.
        for colour, thickness in (QColor(theme.window), width * 1.8), (QColor(theme.warning), width):
            for line, opacity in strokes:
                colour.setAlphaF(opacity)
                painter.setPen(QPen(colour, thickness, c=Qt.PenCapStyle.FlatCap))
                painter.drawLine(line)
        if trail[-1].is_on(self._size):
            _paint_pointer(painter, places[-1], width, trail[-1].buttons, theme)


def _paint_pointer(painter: QPainter, centre: QPointF, width: float, buttons: int, theme: Theme) -> None:
    radius = 2.8 * width
    disc = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    painter.setPen(QPen(QColor(theme.window), width * 1.5))
    painter.setBrush(QColor(theme.window))
    painter.drawEllipse(disc)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.text))
    for button, top_or_bottom in (LEFT, _QUARTER), (RIGHT, -_QUARTER):
        if buttons & (button | MIDDLE):
            painter.drawPie(disc, top_or_bottom, 2 * _QUARTER)
    painter.setPen(QPen(QColor(theme.text), width * 0.7))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(disc)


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
