"""Small charts of a few labelled bars, lying or standing."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..style.appearance import Appearance
from ..style.theme import Shape, Theme, mix

MOST_BARS = 5

_Align = Qt.AlignmentFlag
_ROW_IN_LINES = 1.3, 1.9  # the least and the most
_WIDEST_COLUMN = 56


class ChartBar(NamedTuple):
    """A value of a chart."""

    label: str
    value: float
    text: str  # the value in words
    stands_out: bool = True


class BarChart(QWidget):
    """A row for each bar: its label, its length and its value."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.bars: Sequence[ChartBar] = ()
        self.setMinimumHeight(round(MOST_BARS * _ROW_IN_LINES[0] * self.fontMetrics().height()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.bars:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw(painter, self._appearance.theme, max(each.value for each in self.bars) or 1)

    def _draw_bar(self, painter: QPainter, theme: Theme, rect: QRectF, bar: ChartBar) -> None:
        radius = min(3, rect.width() / 2, rect.height() / 2) if theme.shape is Shape.ROUNDED else 0
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.accent if bar.stands_out else mix(theme.panel, theme.muted, 0.55)))
        painter.drawRoundedRect(rect, radius, radius)

    def _draw(self, painter: QPainter, theme: Theme, most: float) -> None:
        metrics, gap = self.fontMetrics(), 10
        height = min(self.height() / len(self.bars), _ROW_IN_LINES[1] * metrics.height())
        left = max(metrics.horizontalAdvance(each.label) for each in self.bars) + gap
        right = max(metrics.horizontalAdvance(each.text) for each in self.bars) + gap
        room, thickness = max(self.width() - left - right, 2), round(0.8 * metrics.height())
        for number, bar in enumerate(self.bars):
            row = QRectF(0, round(number * height), self.width(), round(height))
            length = max(round(room * bar.value / most), 2)
            rect = QRectF(left, round(row.center().y() - thickness / 2), length, thickness)
            self._draw_bar(painter, theme, rect, bar)
            painter.setPen(QColor(theme.text))
            painter.drawText(row, _Align.AlignVCenter, bar.label)
            painter.setPen(QColor(theme.muted))
            painter.drawText(row.adjusted(rect.right() + gap - 3, 0, 0, 0), _Align.AlignVCenter, bar.text)


class ColumnChart(BarChart):
    """Bars in order of time, each with its value on top."""

    caption = ""
    ends = "", ""  # the dates of the first bar's start and the last one's end

    def _draw(self, painter: QPainter, theme: Theme, most: float) -> None:
        metrics, count = self.fontMetrics(), len(self.bars)
        line, width = metrics.height(), self.width() / count
        floor, thickness = self.height() - line - 4, round(min(width - 6, _WIDEST_COLUMN))
        has_room = all(metrics.horizontalAdvance(each.text) < width - 2 for each in self.bars)
        for number, bar in enumerate(self.bars):
            height = max(round((floor - line - 2) * bar.value / most), 2)
            rect = QRectF(round((number + 0.5) * width - thickness / 2), floor - height, thickness, height)
            self._draw_bar(painter, theme, rect, bar)
            if has_room or number in (0, count - 1):
                painter.setPen(QColor(theme.muted))
                above = QRectF(number * width, rect.top() - line - 1, width, line)
                painter.drawText(above, _Align.AlignHCenter | Qt.TextFlag.TextDontClip, bar.text)
        below = QRectF(0, floor + 4, self.width(), line)
        painter.setPen(QColor(theme.muted))
        painter.drawText(below, _Align.AlignHCenter, self.caption)
        if metrics.horizontalAdvance(self.caption + 2 * max(self.ends, key=len)) + 2 * line < self.width():
            painter.drawText(below, _Align.AlignLeft, self.ends[0])
            painter.drawText(below, _Align.AlignRight, self.ends[1])
