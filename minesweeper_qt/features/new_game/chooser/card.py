"""A board in the chooser: its shape over its name, its size and the best time on it."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.symbols import COVERED
from minesweeper_qt.ui.board.painting.miniature import draw_miniature
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import scaled_font
from minesweeper_qt.ui.text import size_name
from minesweeper_qt.ui.widgets.card import draw_card


class BoardCard(QPushButton):
    def __init__(self, name: str, board: Size, is_current: bool, appearance: Appearance) -> None:
        super().__init__(name)
        self._board, self._is_current, self._appearance = board, is_current, appearance
        self._best = ""
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_best(self, text: str) -> None:
        self._best = text
        self.setAccessibleDescription(f"{size_name(self._board)}. {text}")
        self.update()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.horizontalAdvance("000×000, 0000 mines") + 12, 92 + 3 * metrics.lineSpacing())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = self._appearance.theme, self.fontMetrics().lineSpacing()
        tint = 0.1 * self._is_current + 0.06 * self.underMouse()
        inside = QRectF(self.rect()).adjusted(6, 12, -6, -8)
        with QPainter(self) as painter:
            draw_card(
                painter, QRectF(self.rect()), theme, radius=10, ring=2 * self.hasFocus(), tint=tint, inset=1
            )
            ratio, looks = self.devicePixelRatio(), [COVERED * self._board.width] * self._board.height
            image = draw_miniature(looks, QSize(int(inside.width()), 64) * ratio, round(4 * ratio), theme)
            image.setDevicePixelRatio(ratio)
            half = image.deviceIndependentSize().toSize() / 2
            painter.drawImage(
                int(inside.center().x()) - half.width(), int(inside.top()) + 32 - half.height(), image
            )
            inside.setTop(inside.bottom() - 3 * line)
            for number, text in enumerate([self.text(), size_name(self._board), self._best]):
                painter.setFont(scaled_font(self.font(), 1, bold=number == 0))
                painter.setPen(QColor(theme.muted if number == 1 else theme.text))
                elided = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, int(inside.width())
                )
                painter.drawText(inside.translated(0, number * line), Qt.AlignmentFlag.AlignHCenter, elided)
