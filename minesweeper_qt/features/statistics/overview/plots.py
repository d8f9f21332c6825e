"""The overview's plots: the recent wins, and the wins by the time that they took."""

import math
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from minesweeper_qt.ui.charts.plot import Plot, round_seconds, time_span
from minesweeper_qt.ui.style.theme import Shape, Theme, mix
from minesweeper_qt.ui.text import BETWEEN, number, seconds, translate

from ..text import day

_Align = Qt.AlignmentFlag
_AVERAGED = 10  # wins, at least; more where the plot is crowded
_CORNERS = 50  # of the line, at most: more only make it jagged, and slow to draw


def running_means(values: list[float], length: int) -> list[float]:
    """Return the mean of each value and those before it, so many in all where there are enough."""
    sums = [0, *accumulate(values)]
    return [(sums[end] - sums[max(end - length, 0)]) / min(end, length) for end in range(1, len(sums))]


class TimesPlot(Plot):
    """A dot for each win, in the order in which they were stored, and a line for their running mean."""

    def show_times(self, times: list[tuple[float, int]]) -> None:
        self._times = times
        self._averaged = max(_AVERAGED, len(times) // 100 * 10)
        values = [time_ms / 1000 for _, time_ms in times]
        latest = [time_ms for _, time_ms in times[-self._averaged :]]
        summary = translate(
            "Statistics",
            "%n win(s), from {quickest} to {slowest}. The latest took {latest}, "
            "and the recent average is {average}.",
            "",
            len(times),
        ).format(
            quickest=seconds(min(time_ms for _, time_ms in times)),
            slowest=seconds(max(time_ms for _, time_ms in times)),
            latest=seconds(latest[-1]),
            average=seconds(sum(latest) // len(latest)),
        )
        legend = translate("Statistics", "Line: average of {count}").format(count=len(latest))
        low, ceiling, room = time_span(values)
        self._show(values, low, max(ceiling + room / 2, low + 1), summary, legend if len(times) > 1 else "")

    def _tell(self, index: int) -> str:
        started_at, time_ms = self._times[index]
        return seconds(time_ms) + BETWEEN + day(started_at)

    def _draw_axis(self, painter: QPainter, below: QRectF) -> None:
        if len(self._values) > 1:
            painter.drawText(below, _Align.AlignLeft, translate("Statistics", "Earlier"))
            painter.drawText(below, _Align.AlignRight, translate("Statistics", "Latest"))

    def _draw_values(self, painter: QPainter) -> None:
        theme, values = self.theme, self._values
        dots = [QPointF(self._x(index + 0.5), self._y(value)) for index, value in enumerate(values)]
        means = running_means([min(value, self._high) for value in values], self._averaged)
        corners = [*range(0, len(dots) - 1, len(dots) // _CORNERS + 1), len(dots) - 1]
        line = [QPointF(dots[index].x(), self._y(means[index])) for index in corners]
        self._shade_under(painter, line)
        radius = min(max(self._area.width() / len(dots) / 2, 1.8), 4)
        painter.setBrush(QColor(mix(theme.panel, theme.accent, 0.55)))
        for dot in dots:
            painter.drawEllipse(dot, radius, radius)
        painter.setPen(QPen(QColor(theme.accent), 2.2))
        painter.drawPolyline(line)
        painter.setPen(QPen(QColor(theme.panel), 1.5))
        for index, colour in (values.index(min(values)), theme.digits[1]), (self._picked, theme.text):
            if index is not None:
                painter.setBrush(QColor(colour))
                painter.drawEllipse(dots[index], 5.5, 5.5)

    def _shade_under(self, painter: QPainter, line: list[QPointF]) -> None:
        bottom, shade = self._area.bottom(), QLinearGradient(self._area.topLeft(), self._area.bottomLeft())
        for place, opacity in (0, 0.25), (1, 0.02):
            colour = QColor(self.theme.accent)
            colour.setAlphaF(opacity)
            shade.setColorAt(place, colour)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawPolygon([QPointF(line[0].x(), bottom), *line, QPointF(line[-1].x(), bottom)])


class DistributionPlot(Plot):
    """A bar for each stretch of time, shaped as the board's tiles are. The last holds all slower wins."""

    def show_bins(self, bin_ms: int, bins: dict[int, int]) -> None:
        self._starts = [bin_number * bin_ms / 1000 for bin_number in bins]
        self._counts = counts = list(bins.values())
        summary = translate("Statistics", "%n win(s) in all. The tallest bar is {bar}.", "", sum(counts))
        summary = summary.format(bar=self._tell(counts.index(max(counts))))
        legend = translate("Statistics", "%Ln win(s)", "", sum(counts))
        self._show([*counts], 0, max(counts), summary, legend)

    def _label(self, value: float) -> str:
        return number(round(value))

    def _tell(self, index: int) -> str:
        start, *ends = map(round_seconds, self._starts[index : index + 2])
        if ends:
            span = translate("Statistics", "{start} to {end}").format(start=start, end=ends[0])
        else:
            span = translate("Statistics", "{start} or more").format(start=start)
        wins = translate("Statistics", "%Ln win(s)", "", self._counts[index])
        return translate("Statistics", "{caption}: {value}").format(caption=span, value=wins)

    def _draw_axis(self, painter: QPainter, below: QRectF) -> None:
        labels = [round_seconds(start) for start in self._starts]
        width = max(map(self.fontMetrics().horizontalAdvance, labels)) + 16
        for index in range(0, len(labels), math.ceil(width * len(labels) / below.width())):
            if self._x(index) + width / 2 <= self.width():
                self._write_below(painter, below, self._x(index), width, labels[index])

    def _draw_values(self, painter: QPainter) -> None:
        theme, bottom = self.theme, round(self._area.bottom()) + 1
        radius = 4 if theme.shape is Shape.ROUNDED else 0
        painter.setPen(Qt.PenStyle.NoPen)
        for index, count in enumerate(self._counts):
            if not count:
                continue
            left, right = round(self._x(index)) + 1, round(self._x(index + 1)) - 1
            height = max(bottom - round(self._y(count)), 4)
            bar = QRectF(left, bottom - height, min(right - left, self._area.width() // 4), height)
            face, edge = (theme.won, theme.won_edge) if index == 0 else _bar_colours(theme)
            painter.setBrush(QColor(edge))
            painter.drawRoundedRect(bar, radius, radius)
            painter.setBrush(QColor(theme.accent if index == self._picked else face))
            rim = 1 if theme.shape is Shape.BEVELLED else 0
            painter.drawRoundedRect(bar.adjusted(rim, rim, -rim, -2), radius, radius)


def _bar_colours(theme: Theme) -> tuple[str, str]:
    """Return a bar's face and edge. Bevelled tiles are as grey as the panel, so they lend no colour."""
    if theme.shape is Shape.BEVELLED:
        return mix(theme.panel, theme.accent, 0.6), theme.accent
    return theme.covered, theme.covered_edge
