"""The digits, flag and mine of a theme with square figures.

They are outlines on a grid of ten by ten. The grid is fitted to whole pixels, so at any size the upright and
level edges are sharp, and strokes of one width stay of one width.
"""

from bisect import bisect_right
from math import floor

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

_SHARE, _FLAG_SHARE = 0.56, 0.66  # of its place, that a figure's grid takes
# Corners are `x,y`, and `/` starts another outline. One outline within another is a hole.
_OUTLINES = {
    "digit-1": "4.5,0 6.5,0 6.5,8 9,8 9,10 1,10 1,8 3.5,8 3.5,4 1,4 1,3",
    "digit-2": "1,0 9,0 10,1 10,5 9,6 3,6 3,8 10,8 10,10 0,10 0,5 1,4 7,4 7,2 0,2 0,1",
    "digit-3": "0,0 9,0 10,1 10,4 9,5 10,6 10,9 9,10 0,10 0,8 7,8 7,6 3,6 3,4 7,4 7,2 0,2",
    "digit-4": "0,0 3,0 3,4 7,4 7,0 10,0 10,10 7,10 7,6 1,6 0,5",
    "digit-5": "0,0 10,0 10,2 3,2 3,4 9,4 10,5 10,9 9,10 0,10 0,8 7,8 7,6 0,6",
    "digit-6": "1,0 9,0 9,2 3,2 3,4 9,4 10,5 10,9 9,10 1,10 0,9 0,1 / 3,6 7,6 7,8 3,8",
    "digit-7": "0,0 10,0 10,3 6.5,8 6.5,10 3.5,10 3.5,7.5 7,2.5 7,2 0,2",
    "digit-8": "1,0 9,0 10,1 10,4 9,5 10,6 10,9 9,10 1,10 0,9 0,6 1,5 0,4 0,1"
    " / 3,2 7,2 7,4 3,4 / 3,6 7,6 7,8 3,8",
    "question": "2,0 8,0 9,1 9,4 8,5 6.5,5 6.5,7 3.5,7 3.5,4 6.5,3 6.5,2 3.5,2 3.5,3 1,3 1,1"
    " / 3.5,8 6.5,8 6.5,10 3.5,10",
    "flag": "5,5 6.5,5 6.5,7 8,7 8,8 10,8 10,10 1,10 1,8 3,8 3,7 5,7",
}
_ACCENTS = {"flag": "6.5,0 6.5,6 5,6 0,3 5,0"}
FIGURES = frozenset([*_OUTLINES, "mine"])


def draw_square_figure(painter: QPainter, name: str, place: QRectF, ink: str, accent: str) -> None:
    """Draw one of `FIGURES`. The painter's units must be device pixels."""
    if name == "mine":
        _draw_mine(painter, place, QColor(ink), QColor(accent))
        return
    unit = place.width() * (_FLAG_SHARE if name == "flag" else _SHARE) / 10
    stem, bar = max(1, round(3 * unit)), max(1, round(2 * unit))
    wide_gap, gap = max(1, round(10 * unit) - 2 * stem), max(1, round((10 * unit - 3 * bar) / 2))
    across = _Axis(place.center().x(), (0, 3, 7, 10), (stem, wide_gap, stem))
    down = _Axis(place.center().y(), (0, 2, 4, 6, 8, 10), (bar, gap, bar, gap, bar))
    painter.fillPath(_path(_OUTLINES[name], across, down), QColor(ink))
    if name in _ACCENTS:
        painter.fillPath(_path(_ACCENTS[name], across, down), QColor(accent))


class _Axis:
    """Turns one coordinate of the grid into pixels. `spans` are the pixels from each guide to the next."""

    def __init__(self, middle: float, guides: tuple[int, ...], spans: tuple[int, ...]) -> None:
        self._start = floor(middle - sum(spans) / 2 + 0.5)
        self._guides, self._spans = guides, spans

    def pixel(self, coordinate: float) -> int:
        span = min(bisect_right(self._guides, coordinate), len(self._spans)) - 1
        share = (coordinate - self._guides[span]) / (self._guides[span + 1] - self._guides[span])
        return self._start + sum(self._spans[:span]) + round(share * self._spans[span])


def _path(outlines: str, across: _Axis, down: _Axis) -> QPainterPath:
    path = QPainterPath()
    for outline in outlines.split("/"):
        corners = (map(float, corner.split(",")) for corner in outline.split())
        path.addPolygon(QPolygonF([QPointF(across.pixel(x), down.pixel(y)) for x, y in corners]))
        path.closeSubpath()
    return path


def _draw_mine(painter: QPainter, place: QRectF, ink: QColor, shine: QColor) -> None:
    side = round(place.width())

    def centred(share: float) -> float:
        """Return the length nearest a share of the side that leaves whole pixels on both sides of it."""
        return side - 2 * min(round(side * (1 - share) / 2), (side - 1) // 2)

    length, width, ball = centred(0.84), centred(0.08), centred(0.6) / 2
    painter.save()
    painter.translate(round(place.x()) + side / 2, round(place.y()) + side / 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawEllipse(QPointF(), ball, ball)
    for spike in length, length * 0.92, length, length * 0.92:
        painter.drawRect(QRectF(-spike / 2, -width / 2, spike, width))
        painter.rotate(45)
    painter.rotate(180)
    glint = max(1, round(side * 0.13))
    painter.fillRect(QRectF(-width / 2 - glint, -width / 2 - glint, glint, glint), shine)
    painter.restore()
