"""The two plots, drawn with QPainter because Qt Charts is not under the LGPL."""

import math
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...ui.style.appearance import Appearance
from ...ui.style.theme import scaled_font
from ...ui.text import moment, translate

_Align = Qt.AlignmentFlag


def round_step(span: float, most: int) -> float:
    """Return the smallest of 1, 2, 5, 10, 20... that covers a span in at most so many steps."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor * most >= span)


class _Plot(QWidget):
    def __init__(self, title: str, appearance: Appearance) -> None:
        super().__init__()
        self._title = title
        self._appearance = appearance
        self._top = 0.0  # the largest value, or 0 when there is nothing to plot
        self.setAccessibleName(title)
        self.setMinimumSize(260, 130)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, card, line = self._appearance.theme, QRectF(self.rect()), self.fontMetrics().height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(theme.border))
            painter.setBrush(QColor(theme.panel))
            painter.drawRoundedRect(card.adjusted(0.5, 0.5, -0.5, -0.5), 7, 7)
            painter.setPen(QColor(theme.text))
            painter.setFont(scaled_font(self.font(), 1, bold=True))
            painter.drawText(card.adjusted(12, 8, 0, 0), self._title)
            painter.setFont(self.font())
            painter.setPen(QColor(theme.muted))
            if not self._top:
                painter.drawText(card, _Align.AlignCenter, translate("Statistics", "No ranked wins yet"))
                return
            step = max(round_step(self._top, 4), 1)
            marks = [step * index for index in range(math.ceil(self._top / step) + 1)]
            margin = self.fontMetrics().horizontalAdvance(self._label(marks[-1])) + 20
            area = card.adjusted(margin, 1.5 * line + 14, -16, -line - 12)
            for mark in marks:
                y = round(area.bottom() - area.height() * mark / marks[-1]) + 0.5
                painter.setPen(QColor(theme.border))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(QColor(theme.muted))
                place = QRectF(0, y - line / 2, margin - 8, line)
                painter.drawText(place, _Align.AlignRight | _Align.AlignVCenter, self._label(mark))
            first, last = self._ends()
            below = QRectF(area.left(), area.bottom() + 5, area.width(), line)
            painter.drawText(below, _Align.AlignLeft, first)
            painter.drawText(below, _Align.AlignRight, last)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.accent))
            self._draw(painter, area, area.height() / marks[-1])

    def _label(self, value: float) -> str:
        return f"{value:.0f}"

    def _ends(self) -> tuple[str, str]:
        """Return the labels at the two ends of the horizontal axis."""
        raise NotImplementedError

    def _draw(self, painter: QPainter, area: QRectF, scale: float) -> None:
        raise NotImplementedError


class TimesPlot(_Plot):
    """A dot for each win, in order, over a line that follows the best of them so far."""

    def show_times(self, times: list[tuple[float, int]]) -> None:
        self._times = times
        self._top = max((max(time_ms / 1000, 1) for _, time_ms in times), default=0)
        self.update()

    def _label(self, value: float) -> str:
        return _seconds(value)

    def _ends(self) -> tuple[str, str]:
        return _day(self._times[0][0]), _day(self._times[-1][0])

    def _draw(self, painter: QPainter, area: QRectF, scale: float) -> None:
        pitch = area.width() / len(self._times)
        xs = [area.left() + pitch * (index + 0.5) for index in range(len(self._times))]
        ys = [area.bottom() - time_ms / 1000 * scale for _, time_ms in self._times]
        radius = 3.5 if len(xs) < 100 else 2
        for x, y in zip(xs, ys, strict=True):
            painter.drawEllipse(QPointF(x, y), radius, radius)
        painter.setPen(QPen(QColor(self._appearance.theme.digits[1]), 2))
        painter.drawPolyline([QPointF(x, y) for x, y in zip(xs, accumulate(ys, max), strict=True)])


class DistributionPlot(_Plot):
    def show_bins(self, bin_ms: int, bins: dict[int, int]) -> None:
        self._bin_ms, self._bins = bin_ms, bins
        self._top = max(bins.values(), default=0)
        self.update()

    def _ends(self) -> tuple[str, str]:
        first, last = min(self._bins), max(self._bins)
        return _seconds(first * self._bin_ms / 1000), _seconds(last * self._bin_ms / 1000) + "+"

    def _draw(self, painter: QPainter, area: QRectF, scale: float) -> None:
        pitch = area.width() / len(self._bins)
        width = min(pitch * 0.84, 48)
        for index, count in enumerate(self._bins.values()):
            left = area.left() + pitch * (index + 0.5) - width / 2
            painter.drawRoundedRect(QRectF(left, area.bottom() - count * scale, width, count * scale), 2, 2)


def _seconds(value: float) -> str:
    return translate("Words", "{seconds} s").format(seconds=f"{value:g}")


def _day(timestamp: float) -> str:
    return moment(timestamp).split()[0]
