"""The overview's plots: recent games by their dates, and the wins by the time that they took."""

import math
from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from minesweeper_qt.ui.charts.plot import Plot, round_seconds, time_span
from minesweeper_qt.ui.standing_text import open_share
from minesweeper_qt.ui.style.theme import Shape, Theme, mix
from minesweeper_qt.ui.text import BETWEEN, number, percent, seconds, translate

from ..text import day

_AVERAGED = 10  # games, at least; more where the plot is crowded
_CORNERS = 50  # of the line, at most: more only make it jagged, and slow to draw
_ARROWHEAD = (0, -1), (1, 0.7), (-1, 0.7)


def running_means(values: list[float], length: int) -> list[float]:
    """Return the mean of each value and those before it, so many in all where there are enough."""
    sums = [0, *accumulate(values)]
    return [(sums[end] - sums[max(end - length, 0)]) / min(end, length) for end in range(1, len(sums))]


class CareerPlot(Plot):
    """A dot for each game, in order and over its date, and a line for their running mean."""

    def _show_games(self, games: Sequence[tuple[float, float]], best: float) -> str:
        """Take each game's date and value, and return the legend."""
        self._dates = [date for date, _ in games]
        self._best = [value for _, value in games].index(best)
        self._averaged = min(max(_AVERAGED, len(games) // 100 * 10), len(games))
        legend = translate("Statistics", "Line: average of {count}").format(count=self._averaged)
        return legend if len(games) > 1 else ""

    def means(self) -> list[float]:
        return running_means(self._values, self._averaged)

    def dates_below(self) -> list[tuple[int, str]]:
        """Return the first game of as many days as there is room to name, each with its date."""
        named: list[tuple[int, str]] = []
        last = len(self._dates) - 1
        width = self._date_width()
        for index in range(0, last + 1, last // _CORNERS + 1):
            has_room = not named or self._date_x(index) - self._date_x(named[-1][0]) >= width
            if has_room and (not named or day(self._dates[index]) != named[-1][1]):
                named.append((index, day(self._dates[index])))
        return named

    def _date_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(day(self._dates[0])) + 24

    def _date_x(self, index: int) -> float:
        half = self._date_width() / 2 - 12
        return min(max(self._x(index + 0.5), self._area.left() + half), self._area.right() - half)

    def _draw_axis(self, painter: QPainter, below: QRectF) -> None:
        for index, text in self.dates_below():
            x = round(self._x(index + 0.5)) + 0.5
            painter.drawLine(QPointF(x, below.top() - 5), QPointF(x, below.top() - 1))
            self._write_below(painter, below, self._date_x(index), self._date_width(), text)

    def _draw_values(self, painter: QPainter) -> None:
        theme, values = self.theme, self._values
        dots = [QPointF(self._x(index + 0.5), self._y(value)) for index, value in enumerate(values)]
        means = self.means()
        corners = [*range(0, len(dots) - 1, len(dots) // _CORNERS + 1), len(dots) - 1]
        line = [QPointF(dots[index].x(), self._true_y(means[index])) for index in corners]
        radius = min(max(self._area.width() / len(dots) / 2, 1.8), 4)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(mix(theme.panel, theme.accent, 0.55)))
        for index in range(len(dots)):
            self._draw_game(painter, index, dots[index], radius)
        painter.setClipRect(self._area.adjusted(-2, -2, 2, 2))  # the line may leave by the top
        self._shade_under(painter, line)
        painter.setPen(QPen(QColor(theme.accent), 2.2))
        painter.drawPolyline(line)
        painter.setClipping(False)
        painter.setPen(QPen(QColor(theme.panel), 1.5))
        for marked, colour in (self._best, theme.digits[1]), (self._picked, theme.text):
            if marked is not None:
                painter.setBrush(QColor(colour))
                self._draw_game(painter, marked, dots[marked], 5.5)

    def _draw_game(self, painter: QPainter, index: int, middle: QPointF, radius: float) -> None:
        if self._values[index] > self._high:  # off the scale, so it points on upwards
            painter.drawPolygon([middle + QPointF(*corner) * (radius + 2) for corner in _ARROWHEAD])
        else:
            painter.drawEllipse(middle, radius, radius)

    def _shade_under(self, painter: QPainter, line: list[QPointF]) -> None:
        bottom, shade = self._area.bottom(), QLinearGradient(self._area.topLeft(), self._area.bottomLeft())
        for place, opacity in (0, 0.25), (1, 0.02):
            colour = QColor(self.theme.accent)
            colour.setAlphaF(opacity)
            shade.setColorAt(place, colour)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(shade)
        painter.drawPolygon([QPointF(line[0].x(), bottom), *line, QPointF(line[-1].x(), bottom)])


class TimesPlot(CareerPlot):
    def show_times(self, times: list[tuple[float, int]]) -> None:
        self._times = all_ms = [time_ms for _, time_ms in times]
        legend = self._show_games(times, min(all_ms))
        summary = translate(
            "Statistics",
            "%n win(s), from {quickest} to {slowest}. The latest took {latest}, "
            "and the recent average is {average}.",
            "",
            len(times),
        ).format(
            quickest=seconds(min(all_ms)),
            slowest=seconds(max(all_ms)),
            latest=seconds(all_ms[-1]),
            average=seconds(sum(all_ms[-self._averaged :]) // self._averaged),
        )
        values = [time_ms / 1000 for time_ms in all_ms]
        low, ceiling, room = time_span(values)
        self._show(values, low, max(ceiling + room / 2, low + 1), summary, legend)

    def _tell(self, index: int) -> str:
        return seconds(self._times[index]) + BETWEEN + day(self._dates[index])


class ProgressPlot(CareerPlot):
    def show_shares(self, games: list[tuple[float, float]]) -> None:
        shares = [share for _, share in games]
        summary = translate("Statistics", "%n game(s). The latest cleared {latest}.", "", len(games))
        legend = self._show_games(games, max(shares))
        self._show(
            [100 * share for share in shares], 0, 100, summary.format(latest=open_share(shares[-1])), legend
        )

    def _label(self, value: float) -> str:
        return percent(value / 100)

    def _tell(self, index: int) -> str:
        return open_share(self._values[index] / 100) + BETWEEN + day(self._dates[index])


class DistributionPlot(Plot):
    """A bar for each stretch of time, shaped as the board's tiles are. The last holds all slower wins."""

    def show_bins(self, bin_ms: int, bins: dict[int, int]) -> None:
        self._starts = [bin_number * bin_ms / 1000 for bin_number in bins]
        self._counts = counts = list(bins.values())
        summary = translate("Statistics", "%n win(s) in all. The tallest bar is {bar}.", "", sum(counts))
        summary = summary.format(bar=self._tell(counts.index(max(counts))))
        legend = translate("Statistics", "%Ln ranked win(s)", "", sum(counts))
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
        """The labels are counted from the last, which says that its bar has no upper end."""
        labels = [round_seconds(start) for start in self._starts]
        labels[-1] = f"≥{labels[-1]}" if len(labels) > 1 else labels[-1]
        width = max(map(self.fontMetrics().horizontalAdvance, labels)) + 12
        for index in range(len(labels) - 1, -1, -math.ceil(width * len(labels) / below.width())):
            x = min(self._x(index), self.width() - width / 2)
            self._write_below(painter, below, x, width, labels[index])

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
