"""The pace graph's picture: the solved 3BV over time, with its axes."""

from itertools import count

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap

from minesweeper_qt.core import Phase
from minesweeper_qt.records.replay_frames import LEAD_IN_MS, ReplayFrames
from minesweeper_qt.records.summary import Bbbv
from minesweeper_qt.ui.style.theme import Theme, mix, scaled_font
from minesweeper_qt.ui.text import seconds, translate

_TICKS_S = 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600  # longer games get multiples of the last
_LABEL_GAP = 7  # under the axis, to clear the playhead's handle


class PaceCurve:
    """It is drawn twice, as played and as still to come, and each frame only copies a part of both."""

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
        unit = plot.height() / max(self._most(), 1)
        points, length_ms = [plot.bottomLeft()], self._replay.end_ms + LEAD_IN_MS
        for column in range(1, (columns := int(plot.width())) + 1):
            solved = self.trail[self._replay.index_at(length_ms * column // columns - LEAD_IN_MS)].solved
            x, y = plot.left() + column, plot.bottom() - solved * unit
            if y != points[-1].y() or column == columns:
                points += QPointF(x, points[-1].y()), QPointF(x, y)
        return points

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

    def _most(self) -> int:
        return max(each.solved for each in self.trail)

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
            painter.setPen(QPen(QColor(ink), 2, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(points)
            painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()))
            _draw_caption(painter, plot, size, theme)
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
    painter.drawText(under, place, translate("Replay", "Pace: 3BV solved over time"))
