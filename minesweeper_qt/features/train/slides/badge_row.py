"""A row of empty rings that fill with ticks or crosses: a lesson's run, or the misses of a rush."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from minesweeper_qt.ui.style.appearance import Appearance

from .panel import draw_badge
from .slides import Tone

_SIDE, _GAP = 24, 6


class BadgeRow(QLabel):
    """The row is a label so that screen readers take it for text, and read its name."""

    def __init__(self, count: int, tone: Tone, appearance: Appearance) -> None:
        super().__init__()
        self._count, self._tone, self._appearance = count, tone, appearance
        self.filled = 0
        self.setFixedSize(count * (_SIDE + _GAP), _SIDE)

    def show_filled(self, filled: int, meaning: str) -> None:
        self.filled = filled
        self.setAccessibleName(meaning)
        self.setToolTip(meaning)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._appearance.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in range(self._count):
                rect = QRectF(_GAP + place * (_SIDE + _GAP), 0, _SIDE, _SIDE)
                if place < self.filled:
                    draw_badge(painter, rect, self._tone, theme)
                else:
                    painter.setPen(QPen(QColor(theme.muted), 1.5))
                    painter.setBrush(Qt.BrushStyle.NoBrush)
                    painter.drawEllipse(rect.adjusted(2, 2, -2, -2))
