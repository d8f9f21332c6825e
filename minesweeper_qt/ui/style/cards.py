"""The look of a card: a panel with a border, which is rounded in the themes that are."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from .theme import Shape, Theme, mix


def draw_card(
    painter: QPainter,
    rect: QRectF,
    theme: Theme,
    *,
    radius: float = 7,
    ring: int = 0,
    tint: float = 0,
    inset: float = 0,
) -> None:
    """Draw a card within `rect`. A `ring` of some width takes the border's place, in the accent colour.

    `tint` is the accent's share of the ground. `inset` is the least way in to the middle of the line.
    """
    inset, radius = max(inset, (ring or 1) / 2), radius * (theme.shape is Shape.ROUNDED)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(theme.accent if ring else theme.border), ring or 1))
    painter.setBrush(QColor(mix(theme.panel, theme.accent, tint)))
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
