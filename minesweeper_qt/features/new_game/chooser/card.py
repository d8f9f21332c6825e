"""The chooser's cards: a board to pick, and a door to another way to play."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QRadioButton

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.symbols import COVERED
from minesweeper_qt.ui.board.painting.miniature import draw_miniature
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.cards import draw_card
from minesweeper_qt.ui.style.icons import draw_icon
from minesweeper_qt.ui.style.theme import Theme, scaled_font
from minesweeper_qt.ui.text import size_name

_PICTURE, _ICON = 52, 26


class BoardCard(QRadioButton):
    """A board's shape over its name, its size and the best time on it. The chosen one has a tick."""

    double_clicked = Signal()

    def __init__(self, name: str, board: Size, appearance: Appearance) -> None:
        super().__init__(name)
        self.board, self._appearance, self._best = board, appearance, ""
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_best(self, text: str) -> None:
        self._best = text
        self.setAccessibleDescription(f"{size_name(self.board)}. {text}")
        self.update()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = metrics.horizontalAdvance("000×000, 000 mines") + 8
        return QSize(width, _PICTURE + 26 + 3 * metrics.lineSpacing())

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton and self.isChecked():
            self.double_clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole = self._appearance.theme, QRectF(self.rect())
        tint, inside = 0.12 * self.isChecked() + 0.06 * self.underMouse(), whole.adjusted(4, 10, -4, -8)
        ratio, looks = self.devicePixelRatio(), [COVERED * self.board.width] * self.board.height
        image = draw_miniature(
            looks, QSize(int(inside.width()) - 36, _PICTURE) * ratio, round(3 * ratio), theme
        )
        image.setDevicePixelRatio(ratio)
        middle = QPoint(int(inside.center().x()), int(inside.top()) + _PICTURE // 2)
        half = image.deviceIndependentSize().toSize() / 2
        with QPainter(self) as painter:
            ring = 2 if self.hasFocus() else int(self.isChecked())
            draw_card(painter, whole, theme, radius=10, ring=ring, tint=tint, inset=1)
            painter.drawImage(middle - QPoint(half.width(), half.height()), image)
            if self.isChecked():
                draw_icon(painter, "tick", QRectF(whole.right() - 22, 6, 16, 16), theme.accent)
            inside.setTop(inside.bottom() - 3 * self.fontMetrics().lineSpacing())
            lines = [self.text(), size_name(self.board), self._best]
            _draw_lines(painter, inside, lines, Qt.AlignmentFlag.AlignHCenter, theme)


class LinkCard(QPushButton):
    """An icon beside a name and a line about it."""

    def __init__(self, name: str, about: str, icon: str, appearance: Appearance) -> None:
        super().__init__(name)
        self._icon, self._appearance = icon, appearance
        self.setAccessibleDescription(about)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = metrics.horizontalAdvance(self.accessibleDescription()) + _ICON + 36
        return QSize(width, 2 * metrics.lineSpacing() + 20)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole = self._appearance.theme, QRectF(self.rect())
        with QPainter(self) as painter:
            ring, tint = 2 * self.hasFocus(), 0.06 * self.underMouse()
            draw_card(painter, whole, theme, radius=10, ring=ring, tint=tint, inset=1)
            draw_icon(
                painter, self._icon, QRectF(12, whole.center().y() - _ICON / 2, _ICON, _ICON), theme.accent
            )
            lines, inside = [self.text(), self.accessibleDescription()], whole.adjusted(_ICON + 22, 10, -8, 0)
            _draw_lines(painter, inside, lines, Qt.AlignmentFlag.AlignLeft, theme)


def _draw_lines(
    painter: QPainter, room: QRectF, lines: list[str], side: Qt.AlignmentFlag, theme: Theme
) -> None:
    """The first line is a name, and the second is said quietly."""
    font, step = painter.font(), painter.fontMetrics().lineSpacing()
    for number, text in enumerate(lines):
        painter.setFont(scaled_font(font, 1, bold=number == 0))
        painter.setPen(QColor(theme.muted if number == 1 else theme.text))
        elided = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(room.width()))
        painter.drawText(room.translated(0, number * step), side, elided)
