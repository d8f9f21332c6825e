"""A corner of a game in one theme, drawn with the board's own tiles."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QRadioButton, QWidget

from minesweeper_qt.storage.settings import SYSTEM
from minesweeper_qt.ui.board.painting.miniature import draw_tiles
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import Shape, Theme, load_theme

_BOARD = "01FU", "013U", "001U"
_CELL = 24
_MARGIN = 9
_RING = 3


class ThemePreview(QWidget):
    """A click on it chooses its radio button. The system's theme is shown half light and half dark."""

    def __init__(self, name: str, radio: QRadioButton, appearance: Appearance) -> None:
        super().__init__()
        self.setObjectName(name)
        self._name, self._radio, self._appearance = name, radio, appearance
        self.setFixedSize(len(_BOARD[0]) * _CELL + 2 * _MARGIN, len(_BOARD) * _CELL + 2 * _MARGIN)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        radio.toggled.connect(lambda: self.update())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._radio.setFocus(Qt.FocusReason.MouseFocusReason)
            self._radio.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        dialog_theme, whole = self._appearance.theme, QRectF(self.rect())
        line = _RING if self._radio.isChecked() else 1
        radius = 9 if dialog_theme.shape is Shape.ROUNDED else 0
        outline = QPainterPath()
        outline.addRoundedRect(whole.adjusted(line / 2, line / 2, -line / 2, -line / 2), radius, radius)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_board(painter, outline, load_theme("light" if self._name == SYSTEM else self._name))
            if self._name == SYSTEM:
                half = QPainterPath()
                half.addPolygon(QPolygonF([whole.topRight(), whole.bottomRight(), whole.bottomLeft()]))
                painter.setClipPath(half)
                self._paint_board(painter, outline, load_theme("dark"))
                painter.setClipping(False)
            ink = dialog_theme.accent if self._radio.isChecked() else dialog_theme.border
            painter.strokePath(outline, QPen(QColor(ink), line))

    def _paint_board(self, painter: QPainter, outline: QPainterPath, theme: Theme) -> None:
        painter.fillPath(outline, QColor(theme.tray))
        ratio = self.devicePixelRatio()
        image = draw_tiles(_BOARD, round(_CELL * ratio), theme)
        image.setDevicePixelRatio(ratio)
        painter.drawImage(_MARGIN, _MARGIN, image)
