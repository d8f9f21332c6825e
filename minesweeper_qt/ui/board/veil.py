"""The veil over a paused board."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..style.appearance import Appearance
from ..style.icons import draw_icon
from ..style.theme import scaled_font
from ..text import translate


class Veil(QWidget):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self.covers = QRect()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, text = self._appearance.theme, translate("Board", "Paused")
        font = scaled_font(self.font(), 1.7, bold=True)
        metrics = QFontMetrics(font)
        icon = metrics.height() * 1.3
        card = QRectF(0, 0, icon * 2.3 + metrics.horizontalAdvance(text), icon * 1.7)
        card.moveCenter(QRectF(self.covers).center())
        haze = QColor(theme.tray)
        haze.setAlphaF(0.6)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.covers, haze)
            painter.setPen(QColor(theme.border))
            painter.setBrush(QColor(theme.panel))
            painter.drawRoundedRect(card, card.height() / 2, card.height() / 2)
            place = QRectF(card.left() + icon * 0.5, card.center().y() - icon / 2, icon, icon)
            draw_icon(painter, "play", place, theme.accent)
            painter.setFont(font)
            painter.setPen(QColor(theme.text))
            painter.drawText(card.adjusted(icon * 1.6, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
