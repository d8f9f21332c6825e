"""The card: a panel with a border, which is rounded in the themes that are."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFocusEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QLabel

from ..style.appearance import Appearance
from ..style.theme import Shape, Theme, mix
from .spoken import say_description

MARGIN = 12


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


class Card(QLabel):
    """A card that Tab reaches. It is a label so that screen readers take it for text, and read its name."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def theme(self) -> Theme:
        return self._appearance.theme

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        QTimer.singleShot(0, self, lambda: say_description(self))  # after its name

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_card(painter, QRectF(self.rect()), self.theme, ring=2 * self.hasFocus())
            self._draw(painter, QRectF(self.rect()).adjusted(MARGIN, MARGIN - 2, -MARGIN, 2 - MARGIN))

    def _draw(self, painter: QPainter, inside: QRectF) -> None:
        """Draw what the card holds, unless its children do."""
