"""What a replay draws over the board: the pointer's path, the latest move, and a review item with its reason."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ...core.grid import Cell
from ...records.mouse_import import Point
from ...solver.deduction import Deduction
from ...ui.board.area import Area
from ...ui.board.overlay import Overlay
from ...ui.proofs.marks import Mark
from ...ui.style.theme import Theme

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


class Rings(NamedTuple):
    move: Cell | None = None
    is_mistake: bool = False
    better: Cell | None = None  # the safe cell, the safest guess or the wrong flag


class RingsOverlay(Overlay):
    """A solid ring round a move's cell, and a dotted one round the cell that was better."""

    z = 30
    rings = Rings()

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        move, is_mistake, better = self.rings
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        width, radius = min(max(area.size / 9, 2), 5), area.size * 0.2
        for cell, colour, style in (
            (better, theme.digits[1], Qt.PenStyle.DotLine),  # the green of a 2
            (move, theme.warning if is_mistake else theme.text, Qt.PenStyle.SolidLine),
        ):
            if cell is not None:  # lined with the window's colour, it stands out on any tile
                for pen in QPen(QColor(theme.window), width * 1.8), QPen(QColor(colour), width, style):
                    painter.setPen(pen)
                    painter.drawRoundedRect(QRectF(area.rect(*cell)), radius, radius)


def marks_of(steps: Sequence[Deduction]) -> dict[Cell, Mark]:
    """Return the coach's marks for a whole proof. Only its last step's conclusions are drawn large."""
    marks: dict[Cell, Mark] = {}
    for step in steps:
        last = step is steps[-1]
        marks |= dict.fromkeys(step.clues, Mark.CLUE)
        marks |= dict.fromkeys(step.mines, Mark.MINE if last else Mark.KNOWN_MINE)
        marks |= dict.fromkeys(step.safe, Mark.SAFE if last else Mark.KNOWN_SAFE)
    return marks
