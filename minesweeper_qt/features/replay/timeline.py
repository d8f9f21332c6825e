"""The timeline: a pace graph that seeks as a slider does, with a marker over it for each review item."""

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QToolTip

from minesweeper_qt.records.replay_frames import LEAD_IN_MS
from minesweeper_qt.records.routes.detours import Detour
from minesweeper_qt.records.summary import Bbbv
from minesweeper_qt.solver.advice.review import Hesitation
from minesweeper_qt.ui.charts.pace import PaceCurve
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import Theme
from minesweeper_qt.ui.text import seconds, tooltip, translate

from .playback import Playback
from .review.items import ReviewItem

MARKER_RADIUS = 5
_NOTCHES = 1000  # the slider's own range, for keys and screen readers; a long game's time would overflow it
_MARGIN = 12
_MARKERS_Y = 10
_PLOT_Y = 22
_PLOT_LINES = 3.2  # the plot's height, in lines of text
_LINES_UNDER = 1.8  # for the times and the caption
_HANDLE = 7


class Timeline(QSlider):
    chosen = Signal(object)  # a ReviewItem

    def __init__(self, playback: Playback, appearance: Appearance) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._playback = playback
        self._appearance = appearance
        self.curve = PaceCurve(playback.replay)
        self._items: list[ReviewItem] = []
        self._drawn: list[ReviewItem] = []
        self._selected: ReviewItem | None = None
        self._resumes: bool | None = None  # during a drag: whether it was playing before
        self.setRange(0, _NOTCHES)
        self.setSingleStep(_NOTCHES // 100)
        self.setPageStep(_NOTCHES // 10)
        self.setFixedHeight(
            _PLOT_Y + round((_PLOT_LINES + _LINES_UNDER) * self.fontMetrics().height()) + _HANDLE
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.valueChanged.connect(lambda value: self._seek(value / _NOTCHES))

    def retranslate(self) -> None:
        self.setAccessibleName(translate("Replay", "Timeline and pace graph"))
        text = translate("Replay", "Solved 3BV over time.")
        if trail := self.curve.trail:
            text = translate(
                "Replay", "Solved 3BV over time: {half} at half time, and {solved} of {total} after {time}."
            )
            replay, (solved, total) = self._playback.replay, trail[-1]
            half = trail[replay.index_at(replay.end_ms // 2)].solved
            text = text.format(
                half=half, solved=solved, total=total, time=seconds(replay.frames[-1].clock_ms)
            )
        self.setAccessibleDescription(text)
        self.curve.redraw()
        self.update()

    def set_trail(self, trail: list[Bbbv]) -> None:
        self.curve.trail = trail
        self.retranslate()

    def show_moment(self, selected: ReviewItem | None) -> None:
        self._selected = selected
        with QSignalBlocker(self):
            self.setValue(round((self._playback.time_ms + LEAD_IN_MS) / self._length_ms * _NOTCHES))
        self.update()

    def set_items(self, items: list[ReviewItem]) -> None:
        self._items = items
        self._thin_out()

    def marker_of(self, item: ReviewItem) -> QPointF:
        """Return the middle of a marker. A hesitation's is in the middle of the wait."""
        wait_ms = item.what.duration_ms if isinstance(item.what, Hesitation) else 0
        return QPointF(self._x(item.time_ms - wait_ms // 2), _MARKERS_Y)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._thin_out()
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            item = self._item_at(QPointF(event.pos()))
            text = translate(
                "Replay", "The steeper the line, the faster the play. Click or drag to go to a moment."
            )
            QToolTip.showText(event.globalPos(), tooltip(item.label if item else text), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if item := self._item_at(event.position()):
            self.chosen.emit(item)
            return
        self._resumes = self._playback.playing
        self._playback.pause()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._resumes is not None:
            self._seek((event.position().x() - _MARGIN) / (self.width() - 2 * _MARGIN))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        resumes, self._resumes = self._resumes, None
        if resumes and not self._playback.at_end:
            self._playback.play()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, here, plot = self._appearance.theme, self._x(self._playback.time_ms), self._plot()
        with QPainter(self) as painter:
            self.curve.paint(painter, plot, here, theme, self.font())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(_hesitation_colour(theme)), 3, c=Qt.PenCapStyle.RoundCap))
            for item in self._drawn:
                if isinstance(item.what, Hesitation):
                    start = self._x(item.time_ms - item.what.duration_ms)
                    painter.drawLine(QLineF(start, _MARKERS_Y, self._x(item.time_ms), _MARKERS_Y))
            for item in self._drawn:
                draw_marker(painter, self.marker_of(item), item, theme)
            painter.setPen(QPen(QColor(theme.text), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            if self._selected is not None:
                painter.drawEllipse(self.marker_of(self._selected), MARKER_RADIUS + 3.5, MARKER_RADIUS + 3.5)
            painter.drawLine(QLineF(here, plot.top(), here, plot.bottom()))
            painter.setPen(QPen(QColor(theme.text if self.hasFocus() else theme.window), 2))
            painter.setBrush(QColor(theme.accent))
            painter.drawEllipse(QPointF(here, plot.bottom()), _HANDLE, _HANDLE)

    @property
    def _length_ms(self) -> int:
        return self._playback.replay.end_ms + LEAD_IN_MS

    def _plot(self) -> QRectF:
        under = round(_LINES_UNDER * self.fontMetrics().height()) + _HANDLE
        return QRectF(self.rect()).adjusted(_MARGIN, _PLOT_Y, -_MARGIN, -under)

    def _x(self, time_ms: int) -> float:
        return self.curve.x_of(time_ms, self._plot())

    def _seek(self, share: float) -> None:
        self._playback.seek(share * self._length_ms - LEAD_IN_MS)

    def _thin_out(self) -> None:
        """Keep one marker where several would be drawn on top of each other: a mistake, if there is one."""
        ranked = sorted(self._items, key=lambda item: item.is_mistake)
        kept = {int(self.marker_of(item).x()) // MARKER_RADIUS: item for item in ranked}
        self._drawn = sorted(kept.values(), key=lambda item: item.is_mistake)
        self.update()

    def _item_at(self, point: QPointF) -> ReviewItem | None:
        def distance(item: ReviewItem) -> float:
            return abs(self.marker_of(item).x() - point.x())

        if point.y() > _MARKERS_Y + 2 * MARKER_RADIUS:
            return None
        return min((f for f in self._drawn if distance(f) <= 2 * MARKER_RADIUS), key=distance, default=None)


def draw_marker(painter: QPainter, middle: QPointF, item: ReviewItem, theme: Theme) -> None:
    """Draw a disc for a mistake, a ring for a forced guess, a diamond for a wait or a square for a detour."""
    radius = MARKER_RADIUS
    if isinstance(item.what, Hesitation):
        painter.setPen(QPen(QColor(theme.window), 1))
        painter.setBrush(QColor(_hesitation_colour(theme)))
        corners = (-1, 0), (0, -1), (1, 0), (0, 1)
        painter.drawPolygon([middle + QPointF(*corner) * (radius + 1.5) for corner in corners])
    elif isinstance(item.what, Detour):
        painter.setPen(QPen(QColor(theme.window), 1))
        painter.setBrush(QColor(theme.accent))
        painter.drawRect(QRectF(middle - QPointF(radius, radius), middle + QPointF(radius, radius)))
    elif item.is_mistake:
        painter.setPen(QPen(QColor(theme.window), 1))
        painter.setBrush(QColor(theme.warning))
        painter.drawEllipse(middle, radius + 0.5, radius + 0.5)
    else:
        painter.setPen(QPen(QColor(theme.muted), 2))
        painter.setBrush(QColor(theme.window))
        painter.drawEllipse(middle, radius - 1, radius - 1)


def _hesitation_colour(theme: Theme) -> str:
    return theme.digits[4]  # the amber of a 5
