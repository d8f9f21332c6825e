"""The pace graph, which is the solved 3BV over time: under a replay, or for two games that are compared."""

from itertools import count

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core import Phase
from minesweeper_qt.records.measures.pace import Pace
from minesweeper_qt.records.replay_frames import LEAD_IN_MS, ReplayFrames
from minesweeper_qt.records.summary import Bbbv

from ..style.appearance import Appearance
from ..style.theme import Theme, mix, scaled_font
from ..text import BETWEEN, seconds, translate
from .plot import Plot, round_seconds, round_step

NAMES = "A", "B"  # of two games that are compared

_TICKS_S = 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600  # longer games get multiples of the last
_LABEL_GAP = 7  # under the axis, to clear the playhead's handle
_MOST_MOMENTS = 100  # that the arrow keys step through


def _title() -> str:
    return translate("Replay", "Pace: 3BV solved over time")


def _stair(start: QPointF, heights: dict[float, float]) -> list[QPointF]:
    """Return the corners of a pace line, from its height at some columns of pixels."""
    corners, end = [start], max(heights, default=0)
    for x, y in heights.items():
        if y != corners[-1].y() or x == end:
            corners += QPointF(x, corners[-1].y()), QPointF(x, y)
    return corners


class PaceCurve:
    """A replay's pace, drawn once as played and once as still to come. A frame copies a part of each."""

    def __init__(self, replay: ReplayFrames) -> None:
        self._replay = replay
        self.trail: list[Bbbv] = []  # one for each frame, once they have been counted
        self._drawn_for: object = None
        self._pictures: list[QPixmap] = []

    def redraw(self) -> None:
        self._drawn_for = None

    def x_of(self, time_ms: int, plot: QRectF) -> float:
        return plot.left() + (time_ms + LEAD_IN_MS) / (self._replay.end_ms + LEAD_IN_MS) * plot.width()

    def points(self, plot: QRectF) -> list[QPointF]:
        """Return the corners of the line: at most one step for each column of pixels, however long a game."""
        if not self.trail:
            return [plot.bottomLeft(), plot.bottomRight()]
        unit = plot.height() / max(1, *(each.solved for each in self.trail))
        columns, length_ms = int(plot.width()), self._replay.end_ms + LEAD_IN_MS
        heights = {}
        for column in range(1, columns + 1):
            solved = self.trail[self._replay.index_at(length_ms * column // columns - LEAD_IN_MS)].solved
            heights[plot.left() + column] = plot.bottom() - solved * unit
        return _stair(plot.bottomLeft(), heights)

    def paint(self, painter: QPainter, plot: QRectF, playhead: float, theme: Theme, font: QFont) -> None:
        device = painter.device()
        size, ratio = QSizeF(device.width(), device.height()), device.devicePixelRatio()
        if (wanted := (size, ratio, theme)) != self._drawn_for:
            inks = theme.accent, mix(theme.window, theme.text, 0.45)
            self._pictures = [self._picture(size, ratio, plot, ink, theme, font) for ink in inks]
            self._drawn_for = wanted
        cut = round(playhead)
        for picture, left, right in zip(self._pictures, (0, cut), (cut, device.width()), strict=True):
            painter.setClipRect(left, 0, right - left, device.height())
            painter.drawPixmap(0, 0, picture)
        painter.setClipping(False)

    def _picture(
        self, size: QSizeF, ratio: float, plot: QRectF, ink: str, theme: Theme, font: QFont
    ) -> QPixmap:
        picture, points = QPixmap((size * ratio).toSize()), self.points(plot)
        picture.setDevicePixelRatio(ratio)
        picture.fill(QColor(theme.window))
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(mix(theme.window, ink, 0.22)))
            painter.drawPolygon([*points, plot.bottomRight()])
            painter.setFont(scaled_font(font, 0.85))
            if self.trail:
                self._draw_times(painter, plot, theme)
                _draw_caption(painter, plot, size, theme)
            painter.setPen(QPen(QColor(ink), 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(points)
            painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()))
        return picture

    def _draw_times(self, painter: QPainter, plot: QRectF, theme: Theme) -> None:
        """Label the axis by the game's clock, which in a recording starts later than the replay does."""
        frames = self._replay.frames
        running = (frame for frame in reversed(frames) if frame.state.phase is Phase.PLAYING)
        zero_ms = next((frame.time_ms - frame.clock_ms for frame in running), 0)
        metrics, end = QFontMetricsF(painter.font()), seconds(frames[-1].clock_ms)
        room, baseline = metrics.horizontalAdvance(end), plot.bottom() + _LABEL_GAP + metrics.ascent()
        grid, words = QPen(QColor(mix(theme.window, theme.text, 0.14)), 1), QColor(theme.muted)
        step_s = self._tick_step(plot, 1.8 * room)
        for tick_s in count(step_s, step_s):
            if (x := round(self.x_of(zero_ms + tick_s * 1000, plot)) + 0.5) > plot.right() - 1.6 * room:
                break
            painter.setPen(grid)
            painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
            painter.setPen(words)
            text = translate("Replay", "{seconds} s").format(seconds=tick_s)
            painter.drawText(QPointF(x - metrics.horizontalAdvance(text) / 2, baseline), text)
        painter.setPen(words)
        painter.drawText(QPointF(plot.right() - room, baseline), end)

    def _tick_step(self, plot: QRectF, apart: float) -> int:
        """Return a round number of seconds that takes at least some pixels."""
        least_s = apart / plot.width() * (self._replay.end_ms + LEAD_IN_MS) / 1000
        longest = _TICKS_S[-1]
        return next((step for step in _TICKS_S if step >= least_s), int(least_s // longest + 1) * longest)


def _draw_caption(painter: QPainter, plot: QRectF, size: QSizeF, theme: Theme) -> None:
    """Write under the times, clear of the line, the markers and the playhead."""
    under = QRectF(plot.bottomLeft(), QPointF(plot.right(), size.height()))
    place = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
    painter.setPen(QColor(theme.muted))
    painter.drawText(under, place, _title())


def _pen(place: int, theme: Theme) -> QPen:
    """The two lines differ in more than colour."""
    pen = QPen(QColor(theme.digits[2] if place else theme.accent), 2.2, j=Qt.PenJoinStyle.RoundJoin)
    if place:
        pen.setDashPattern([2.5, 1.5])
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
    return pen


class LineSample(QWidget):
    """A piece of one game's line, for the legend."""

    def __init__(self, place: int, appearance: Appearance) -> None:
        super().__init__()
        self._place, self._appearance = place, appearance
        self.setFixedSize(34, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(_pen(self._place, self._appearance.theme))
            painter.drawLine(QLineF(4, self.height() / 2, self.width() - 4, self.height() / 2))


class PacePlot(Plot):
    """The solved 3BV of each game over its clock. What is picked is a moment, at which both are told."""

    def __init__(self, paces: list[Pace], appearance: Appearance) -> None:
        super().__init__(_title(), appearance)
        self._paces = paces
        longest_ms = max(1, *(pace.measures.time_ms for pace in paces))
        self._step_ms = max(round(round_step(longest_ms, _MOST_MOMENTS)), 10)
        moments = range(0, longest_ms + self._step_ms, self._step_ms)
        values = [float(max(pace.solved_at(moment) for pace in paces)) for moment in moments]
        most = max(solved for pace in paces for _, solved in pace.steps)
        ending = translate("Comparison", "{name} solved {solved} of {total} in {time}.")
        summary = " ".join(
            ending.format(name=name, solved=game.solved, total=game.bbbv, time=seconds(game.time_ms))
            for name, (game, _) in zip(NAMES, paces, strict=True)
        )
        self._show(
            values, 0, max(most, 1) * 1.04, summary, translate("Comparison", "The steeper, the faster")
        )

    def _time_x(self, time_ms: float) -> float:
        return self._x(time_ms / self._step_ms + 0.5)

    def _label(self, value: float) -> str:
        return str(round(value))

    def _tell(self, index: int) -> str:
        moment = index * self._step_ms
        first, second = (pace.solved_at(moment) for pace in self._paces)
        ended = [
            name for name, pace in zip(NAMES, self._paces, strict=True) if pace.measures.time_ms <= moment
        ]
        if len(ended) == len(NAMES):
            lead = translate("Comparison", "Both have ended")
        elif ended:
            lead = translate("Comparison", "{name} has ended").format(name=ended[0])
        elif first == second:
            lead = translate("Comparison", "Neither leads")
        else:
            lead = translate("Comparison", "{name} leads by {count}")
            lead = lead.format(name=NAMES[second > first], count=abs(first - second))
        return BETWEEN.join([seconds(moment), f"{NAMES[0]} {first}", f"{NAMES[1]} {second}", lead])

    def _draw_axis(self, painter: QPainter, below: QRectF) -> None:
        length_ms = (len(self._values) - 1) * self._step_ms
        width = self.fontMetrics().horizontalAdvance(seconds(length_ms)) + 8
        step_ms = max(round(round_step(length_ms, max(int(below.width() / width), 1))), 10)
        for time_ms in range(0, length_ms + 1, step_ms):
            if (x := self._time_x(time_ms)) + width / 2 <= self.width() + 8:
                self._write_below(painter, below, x, width, round_seconds(time_ms / 1000))

    def _draw_values(self, painter: QPainter) -> None:
        moment = None if self._picked is None else self._picked * self._step_ms
        if moment is not None:
            painter.setPen(QColor(self.theme.muted))
            painter.drawLine(
                QLineF(self._time_x(moment), self._area.top(), self._time_x(moment), self._area.bottom())
            )
        for place, pace in enumerate(self._paces):
            line, pen = self._corners(pace), _pen(place, self.theme)
            painter.setPen(pen)
            painter.drawPolyline(line)
            painter.setPen(QPen(QColor(self.theme.panel), 1.5))
            painter.setBrush(pen.color())
            painter.drawEllipse(line[-1], 5, 5)
            if moment is not None and moment < pace.measures.time_ms:
                painter.drawEllipse(QPointF(self._time_x(moment), self._y(pace.solved_at(moment))), 4, 4)

    def _corners(self, pace: Pace) -> list[QPointF]:
        """Return a stair with at most one step for each column of pixels, however long the game."""
        steps = [*pace.steps, (pace.measures.time_ms, pace.measures.solved)]
        heights: dict[float, float] = {round(self._time_x(ms)): self._y(solved) for ms, solved in steps}
        return _stair(QPointF(round(self._time_x(0)), self._y(0)), heights)
