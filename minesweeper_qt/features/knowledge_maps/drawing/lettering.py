"""Fitting a label into a tile: broken into lines, narrowed a little, and only then made smaller."""

import re
from functools import lru_cache
from itertools import accumulate, combinations, pairwise
from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

_NARROWEST = 0.8  # the share of its width to which a line may be squeezed
_LEADING = 1.12
_MOST_LINES = 3
_MEASURED_AT = 100  # pixels
_HAN = "\u3400-\u9fff\U00020000-\U0003ffff"
_BREAKS = re.compile(f"(?<=[ /-])(?=\\w)|(?<=[{_HAN}])(?=\\w)|(?<=\\w)(?=[{_HAN}])")


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    size: int  # of the font, in pixels

    def draw(self, painter: QPainter, box: QRectF, ink: str) -> None:
        font = _font(self.size)
        metrics, pitch = QFontMetricsF(font), self.size * _LEADING
        baseline = box.center().y() - pitch * (len(self.lines) - 1) / 2 + metrics.capHeight() / 2
        painter.setFont(font)
        painter.setPen(QColor(ink))
        for number, line in enumerate(self.lines):
            width = metrics.horizontalAdvance(line)
            painter.save()
            painter.translate(box.center().x(), round(baseline + number * pitch))
            painter.scale(box.width() / max(width, box.width()), 1)
            painter.drawText(QPointF(-width / 2, 0), line)
            painter.restore()


def fit(label: str, box: QSizeF, largest: float, smallest: float) -> Lettering:
    """Return the lettering that reads best in a box. What cannot fit at the smallest size is cut short."""

    def size_of(lines: tuple[str, ...], ems: float) -> float:
        return min(largest, box.height() / (len(lines) * _LEADING), box.width() / (ems * _NARROWEST))

    def merit(option: tuple[tuple[str, ...], float]) -> float:
        size = size_of(*option)
        return size * (sqrt(min(1, box.width() / (option[1] * size))) - 0.03 * len(option[0]))

    best = max(_line_breaks(label), key=merit)
    if size_of(*best) >= int(smallest):
        return Lettering(best[0], int(size_of(*best)))
    return _chopped(label, box, int(smallest))


def ems_needed(label: str) -> float:
    """Return the width of a label on at most two lines, in units of its font's size."""
    return min(ems for _, ems in _line_breaks(label)[:2]) * _NARROWEST


@lru_cache(maxsize=1024)
def _line_breaks(label: str) -> list[tuple[tuple[str, ...], float]]:
    """Return the most even way to set a label on one line, on two and on three, each with its width."""
    metrics, pieces = QFontMetricsF(_font(_MEASURED_AT)), _BREAKS.split(" ".join(label.split()))
    edges = [0.0, *accumulate(map(metrics.horizontalAdvance, pieces))]
    options = []
    for breaks in range(min(len(pieces), _MOST_LINES)):
        ways = [(0, *cuts, len(pieces)) for cuts in combinations(range(1, len(pieces)), breaks)]
        best = min(reversed(ways), key=lambda way: max(edges[b] - edges[a] for a, b in pairwise(way)))
        lines = tuple("".join(pieces[start:stop]).strip() for start, stop in pairwise(best))
        options.append((lines, max(1, *map(metrics.horizontalAdvance, lines)) / _MEASURED_AT))
    return options


def _chopped(label: str, box: QSizeF, size: int) -> Lettering:
    """Break a label wherever a line is full, and end it with an ellipsis where the box is."""
    metrics, width = QFontMetricsF(_font(size)), box.width() / _NARROWEST
    lines, rest = [], " ".join(label.split())
    for _ in range(int(box.height() / (size * _LEADING)) - 1):
        if metrics.horizontalAdvance(rest) > width:
            line = metrics.elidedText(rest, Qt.TextElideMode.ElideRight, width).removesuffix("…")
            line = line.rpartition(" ")[0] or line
            lines.append(line)
            rest = rest[len(line) :].lstrip()
    return Lettering((*lines, metrics.elidedText(rest, Qt.TextElideMode.ElideRight, width)), size)


def _font(pixels: int) -> QFont:
    font = QFont()
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.Medium)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)  # widths then scale evenly
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font
