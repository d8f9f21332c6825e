"""A card as a widget of its own."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from ..style.appearance import Appearance
from ..style.cards import draw_card
from ..style.theme import Theme
from .spoken import say_description

MARGIN = 12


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
