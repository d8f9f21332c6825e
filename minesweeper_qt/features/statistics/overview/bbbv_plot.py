"""The best time for each 3BV, as dots that open their replays."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen

from minesweeper_qt.storage.queries.speed_records import Win
from minesweeper_qt.ui.charts.plot import Plot, round_step, time_span
from minesweeper_qt.ui.measure_text import value_text
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import mix
from minesweeper_qt.ui.text import BETWEEN, seconds, translate
from minesweeper_qt.ui.widgets.icon_button import is_enter

from ..text import day

_REACH = 24  # pixels from a dot within which the pointer picks it


class BbbvPlot(Plot):
    """The plot of best times. A win made here is a disc, and an imported one a ring."""

    replay_asked = Signal(str)  # a game's id

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(translate("Statistics", "Best time for each 3BV"), appearance)
        self.wins: list[Win] = []
        self.setAccessibleDescription(
            translate("Statistics", "Left and Right read each value. Enter opens the review.")
        )

    def show_wins(self, wins: list[Win]) -> None:
        """Plot wins that are in the order of their 3BV."""
        self.wins = wins
        if not wins:
            self._show(
                [], 0, 1, translate("Statistics", "none yet"), translate("Statistics", "No best time yet")
            )
            return
        values = [win.time_ms / 1000 for win in wins]
        low, ceiling, room = time_span(values)
        summary = translate("Statistics", "%n win(s), with a 3BV from {least} to {most}.", "", len(wins))
        legend = translate("Statistics", "Click a dot to watch that game")
        if any(win.imported for win in wins):  # there is room for only one of the two
            legend = translate("Statistics", "Rings: imported")
        summary = summary.format(least=wins[0].bbbv, most=wins[-1].bbbv)
        self._show(values, low, ceiling + room, summary, legend)

    def place_of(self, win: Win) -> QPointF:
        return QPointF(self._bbbv_x(win.bbbv), self._y(win.time_ms / 1000))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.unsetCursor() if self._picked is None else self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pick(self._index_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._replay()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self._replay()
        elif self.wins:
            super().keyPressEvent(event)
        else:
            event.ignore()

    def _replay(self) -> None:
        if self._picked is not None:
            self.replay_asked.emit(self.wins[self._picked].id)

    def _index_at(self, point: QPointF) -> int | None:
        distances = [QLineF(point, self.place_of(win)).length() for win in self.wins]
        nearest = min(distances, default=math.inf)
        return distances.index(nearest) if nearest <= _REACH else None

    def _span(self) -> tuple[int, int]:
        return self.wins[0].bbbv - 1, self.wins[-1].bbbv + 1

    def _bbbv_x(self, bbbv: int) -> float:
        least, most = self._span()
        return self._area.left() + self._area.width() * (bbbv - least) / (most - least)

    def _tell(self, index: int) -> str:
        win = self.wins[index]
        facts = [
            f"3BV {win.bbbv}",
            seconds(win.time_ms),
            f"{value_text('rate', win.rate)} 3BV/s",
            day(win.started_at),
        ]
        return BETWEEN.join(facts + [translate("History", "Imported")] * win.imported)

    def _draw_axis(self, painter: QPainter, below: QRectF) -> None:
        least, most = self._span()
        width = self.fontMetrics().horizontalAdvance(f"3BV {most}") + 16
        step = max(round(round_step(most - least, max(int(below.width() / width), 1))), 1)
        for place, bbbv in enumerate(range(least // step * step + step, most, step)):
            self._write_below(
                painter, below, self._bbbv_x(bbbv), width, str(bbbv) if place else f"3BV {bbbv}"
            )

    def _draw_values(self, painter: QPainter) -> None:
        theme, (least, most) = self.theme, self._span()
        radius = min(max(self._area.width() / (most - least) / 2, 2.8), 4.5)
        own = [win for win in self.wins if not win.imported]
        quickest = min(own, key=lambda win: win.time_ms, default=None)
        for win in self.wins:
            colour = theme.digits[1] if win is quickest else theme.accent
            painter.setPen(QPen(QColor(mix(theme.panel, colour, 0.8)), 1.3))
            painter.setBrush(QColor(theme.panel if win.imported else colour))
            painter.drawEllipse(self.place_of(win), radius, radius)
        if self._picked is not None:
            painter.setPen(QPen(QColor(theme.text), 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(self.place_of(self.wins[self._picked]), radius + 3.5, radius + 3.5)
