"""A deck in the gallery: a small picture of its map over its title."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from minesweeper_qt.knowledge.deck import Deck, Place
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.cards import draw_card
from minesweeper_qt.ui.style.theme import Shape, Theme, mix, scaled_font
from minesweeper_qt.ui.text import BETWEEN, tooltip, translate


def deck_counts(deck: Deck) -> str:
    topics = translate("Gallery", "%n topic(s)", "", len(deck.topics))
    return BETWEEN.join([topics, translate("Gallery", "%n quest(s)", "", len(deck.quests))])


class DeckPreview(QRadioButton):
    def __init__(self, deck: Deck, appearance: Appearance) -> None:
        super().__init__(deck.title.replace("&", "&&"))
        self.deck = deck
        self._appearance = appearance
        self._area: frozenset[Place] | None = None
        self._counts = deck_counts(deck)
        self.setAccessibleName(deck.title)
        self.setAccessibleDescription(self._counts)
        self.setToolTip(tooltip(deck.title))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_area(self, area: frozenset[Place] | None) -> None:
        """Pick out the part of the map that a quest is played on. Its targets are never shown."""
        self._area = area
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(230, 140 + 2 * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return QSize(172, 56 + 2 * self.fontMetrics().height())

    def hitButton(self, pos: object) -> bool:
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line = self._appearance.theme, self.fontMetrics().height()
        ring, tint = (2 + self.hasFocus()) * self.isChecked(), 0.06 * self.underMouse()
        inside = QRectF(self.rect()).adjusted(10, 12, -10, -9)
        with QPainter(self) as painter:
            draw_card(painter, QRectF(self.rect()), theme, radius=10, ring=ring, tint=tint, inset=1.5)
            self._paint_map(painter, inside.adjusted(0, 0, 0, -2 * line - 8), theme)
            inside.setTop(inside.bottom() - 2 * line)
            for text, ink, bold in (self.deck.title, theme.text, True), (self._counts, theme.muted, False):
                painter.setFont(scaled_font(self.font(), 1, bold))
                painter.setPen(QColor(ink))
                text = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, int(inside.width())
                )
                painter.drawText(inside, Qt.AlignmentFlag.AlignHCenter, text)
                inside.translate(0, line)

    def _paint_map(self, painter: QPainter, room: QRectF, theme: Theme) -> None:
        width, height = self.deck.width, self.deck.height
        pitch = min(room.width() / width, room.height() / height, 28)
        pitch = int(pitch) if pitch >= 4 else pitch
        corner = QPointF((room.center() - QPointF(width, height) * pitch / 2).toPoint())
        side, radius = pitch - min(pitch / 4, 1 + pitch // 14), pitch * 0.2 * (theme.shape is Shape.ROUNDED)
        painter.setPen(Qt.PenStyle.NoPen)
        for topic in self.deck.topics:
            in_play = self._area is None or topic.place in self._area
            strength = (0.9 if self.isChecked() else 0.45) if in_play else 0.2
            painter.setBrush(QColor(mix(theme.panel, theme.accent, strength)))
            tile = QRectF(topic.place.col * pitch, topic.place.row * pitch, side, side)
            painter.drawRoundedRect(tile.translated(corner), radius, radius)
