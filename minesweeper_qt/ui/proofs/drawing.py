"""What a hint's marks and the heat map's tiles are both drawn with."""

from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from ..style.theme import Theme

OVERLAY_FORMAT: Final = QImage.Format.Format_ARGB32_Premultiplied
WHITE: Final = "#ffffff"
BLACK: Final = "#000000"


def is_pale(theme: Theme) -> bool:
    return QColor(theme.covered).lightness() > 128


def proof_colours(is_mine: bool, theme: Theme) -> tuple[str, str]:
    """Return the colour of a proved cell, and the ink that can be read on it."""
    if is_pale(theme):
        return "#86101c" if is_mine else "#0b7536", WHITE
    return "#ff9494" if is_mine else "#62e094", BLACK


def write(painter: QPainter, text: str, rect: QRectF, ink: str, height: float) -> None:
    """Write in the middle of a rectangle, as near to a height in pixels as its width allows."""
    font = QFont()
    font.setWeight(QFont.Weight.DemiBold if height >= 12 else QFont.Weight.Normal)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    font.setPixelSize(max(round(height), 1))
    overflow = QFontMetricsF(font).horizontalAdvance(text) / (rect.width() * 0.94)
    font.setPixelSize(max(int(font.pixelSize() / max(overflow, 1)), 1))
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
