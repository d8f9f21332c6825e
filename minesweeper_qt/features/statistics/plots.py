"""What all plots share, and the overview's two. QPainter draws them: Qt Charts is not under the LGPL."""

import math
from itertools import accumulate

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QLinearGradient, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy

from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import Shape, Theme, mix, scaled_font
from minesweeper_qt.ui.text import BETWEEN, seconds, translate

from .cards import Card
from .text import day, number

_Align = Qt.AlignmentFlag
_AVERAGED = 10  # wins, at least; more where the plot is crowded
_CORNERS = 50  # of the line, at most: more only make it jagged, and slow to draw


def round_step(span: float, most: int) -> float:
    """Return the smallest of 1, 2, 5, 10, 20... that covers a span in at most so many steps."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor * most >= span)


def running_means(values: list[float], length: int) -> list[float]:
    """Return the mean of each value and those before it, so many in all where there are enough."""
    sums = [0, *accumulate(values)]
    return [(sums[end] - sums[max(end - length, 0)]) / min(end, length) for end in range(1, len(sums))]


class Plot(Card):
    """Values side by side. The pointer or the arrow keys pick one, which is then told beside the title."""

    def __init__(self, title: str, appearance: Appearance) -> None:
        super().__init__(appearance)
        self._title, self._summary, self._legend = title, "", ""
        self._values: list[float] = []
        self._low, self._high = 0.0, 1.0  # the ends of the vertical axis
        self._area = QRectF()  # as last drawn
        self._picked: int | None = None
        self.setAccessibleDescription(translate("Statistics", "Left and Right read each value."))
        self.setMouseTracking(True)
        self.setMinimumSize(240, 8 * self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pick(self._index_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._pick(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:  # as for a replay of the picked game
            self._pick(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        last, picked = len(self._values) - 1, self._picked
        targets: dict[int, int] = {
            Qt.Key.Key_Left: last if picked is None else max(picked - 1, 0),
            Qt.Key.Key_Right: 0 if picked is None else min(picked + 1, last),
            Qt.Key.Key_Home: 0,
            Qt.Key.Key_End: last,
        }
        if event.key() in targets:
            self._pick(targets[event.key()])
        else:
            event.ignore()

    def _show(self, values: list[float], low: float, high: float, summary: str, legend: str) -> None:
        self._values, self._low, self._high, self._legend = values, low, high, legend
        self._summary = translate("Statistics", "{caption}: {value}").format(
            caption=self._title, value=summary
        )
        self._pick(None)

    def _pick(self, index: int | None) -> None:
        self._picked = index
        self.setAccessibleName(self._summary if index is None else self._tell(index))
        self.update()

    def _index_at(self, point: QPointF) -> int | None:
        share = (point.x() - self._area.left()) / max(self._area.width(), 1)
        return int(share * len(self._values)) if self._values and 0 <= share < 1 else None

    def _x(self, place: float) -> float:
        """Return where a place is across the plot. Value n has the stretch from n to n + 1."""
        return self._area.left() + self._area.width() * place / len(self._values)

    def _y(self, value: float) -> float:
        low, high = self._low, self._high
        return self._area.bottom() - self._area.height() * (min(value, high) - low) / (high - low)

    def _draw(self, painter: QPainter, inside: QRectF) -> None:
        self._draw_heading(painter, inside)
        if not self._values:
            return
        line = self.fontMetrics().height()
        step = max(round_step(self._high - self._low, max(int(inside.height() / line / 2), 2)), 1)
        marks = [step * n for n in range(math.ceil(self._low / step), math.floor(self._high / step) + 1)]
        margin = self.fontMetrics().horizontalAdvance(self._label(marks[-1] if marks else 0)) + 8
        self._area = area = inside.adjusted(margin, 1.7 * line, -4, -line - 5)
        for mark in marks:
            y = round(self._y(mark)) + 0.5
            painter.setPen(QColor(mix(self.theme.panel, self.theme.border, 0.6)))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(self.theme.muted))
            box = QRectF(0, y - line / 2, area.left() - 8, line)
            painter.drawText(box, _Align.AlignRight | _Align.AlignVCenter, self._label(mark))
        self._draw_axis(painter, QRectF(area.left(), area.bottom() + 5, area.width(), line))
        self._draw_values(painter)

    def _draw_heading(self, painter: QPainter, inside: QRectF) -> None:
        painter.setPen(QColor(self.theme.text))
        painter.setFont(scaled_font(self.font(), 1, bold=True))
        room = inside.width() - painter.fontMetrics().horizontalAdvance(self._title) - 12
        text = self._legend if self._picked is None else self._tell(self._picked)
        fits = self.fontMetrics().horizontalAdvance(text) <= room
        if fits or self._picked is None:
            painter.drawText(inside, _Align.AlignTop, self._title)
        painter.setFont(self.font())
        if fits or self._picked is not None:
            painter.setPen(QColor(self.theme.muted if self._picked is None else self.theme.text))
            painter.drawText(inside, _Align.AlignRight, text)

    def _label(self, value: float) -> str:
        """Return the text beside a mark of the vertical axis."""
        raise NotImplementedError

    def _tell(self, index: int) -> str:
        raise NotImplementedError

    def _draw_axis(self, painter: QPainter, below: QRectF) -> None:
        raise NotImplementedError

    def _draw_values(self, painter: QPainter) -> None:
        raise NotImplementedError


class TimesPlot(Plot):
    """A dot for each win, in the order in which they were stored, and a line for their running mean."""

    def show_times(self, times: list[tuple[float, int]]) -> None:
        self._times = times
        self._averaged = max(_AVERAGED, len(times) // 100 * 10)
        values = [time_ms / 1000 for _, time_ms in times]
        in_order = sorted(values)
        # One long lunch must not flatten the rest, so a time far above the usual sits on the top edge.
        ceiling = min(in_order[-1], 3 * in_order[len(values) // 2])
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
        room = max((ceiling - in_order[0]) * 0.12, 1)
        low, high = max(in_order[0] - room, 0), ceiling + room / 2
        self._show(values, low, max(high, low + 1), summary, legend if len(times) > 1 else "")

    def _label(self, value: float) -> str:
        return round_seconds(value)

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
            box = QRectF(self._x(index) - width / 2, below.top(), width, below.height())
            if box.right() <= self.width():
                painter.drawText(box, _Align.AlignHCenter, labels[index])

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


def round_seconds(value: float) -> str:
    return translate("Words", "{seconds} s").format(seconds=f"{value:.10g}")
