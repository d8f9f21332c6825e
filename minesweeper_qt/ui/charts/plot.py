"""The frame of a plot: its title, its vertical axis, and picking a value with the pointer or the keys."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QSizePolicy

from ..style.appearance import Appearance
from ..style.theme import mix, scaled_font
from ..text import translate
from ..widgets.card import Card

_Align = Qt.AlignmentFlag


def round_step(span: float, most: int) -> float:
    """Return the smallest of 1, 2, 5, 10, 20... that covers a span in at most so many steps."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor * most >= span)


def round_seconds(value: float) -> str:
    return translate("Words", "{seconds} s").format(seconds=f"{value:.10g}")


def time_span(times: list[float]) -> tuple[float, float, float]:
    """Return the floor and the ceiling for some times, and the room to leave over the ceiling.

    One long lunch must not flatten the rest, so a time far above the usual sits on the top edge.
    """
    ceiling = min(max(times), 3 * sorted(times)[len(times) // 2])
    room = max((ceiling - min(times)) * 0.12, 1)
    return max(min(times) - room, 0), ceiling, room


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
        self.setMinimumSize(160, 8 * self.fontMetrics().height())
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
        """Return where a value is up the plot. One that is off the scale stays on the top edge."""
        return self._true_y(min(value, self._high))

    def _true_y(self, value: float) -> float:
        return self._area.bottom() - self._area.height() * (value - self._low) / (self._high - self._low)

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
        return round_seconds(value)

    def _write_below(self, painter: QPainter, below: QRectF, x: float, width: float, text: str) -> None:
        """Label a place on the horizontal axis."""
        painter.drawText(QRectF(x - width / 2, below.top(), width, below.height()), _Align.AlignHCenter, text)

    def _tell(self, index: int) -> str:
        raise NotImplementedError

    def _draw_axis(self, painter: QPainter, below: QRectF) -> None:
        raise NotImplementedError

    def _draw_values(self, painter: QPainter) -> None:
        raise NotImplementedError
