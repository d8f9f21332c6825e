"""A picture of a whole deck with its labels, on which a quest's targets can be shown."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from minesweeper_qt.knowledge.deck import Deck, Quest, Topic
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import Shape, mix
from minesweeper_qt.ui.text import tooltip, translate

from .contrast import with_contrast
from .lettering import fit

_LARGEST_TILE = QSizeF(120, 80)
_SMALLEST_TEXT, _LARGEST_TEXT = 8, 14  # pixels


class DeckMap(QWidget):
    """Resting the pointer on a topic shows its card."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self.deck: Deck | None = None
        self.quest: Quest | None = None
        self.setAccessibleName(translate("DeckDialog", "Map"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_deck(self, deck: Deck | None, quest: Quest | None) -> None:
        self.deck, self.quest = deck, quest
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(180, 100)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent):
            return super().event(event)
        topic = next((topic for topic, tile in self._tiles() if tile.contains(event.pos())), None)
        card = "\n".join([topic.title, *topic.facts]) if topic else ""
        QToolTip.showText(event.globalPos(), tooltip(card).replace("\n", "<br>"), self)
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, quest = self._appearance.theme, self.quest
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for topic, tile in self._tiles():
                is_target = quest is not None and topic.place in quest.targets
                in_play = quest is None or topic.place in quest.area
                ground = theme.accent if is_target else mix(theme.window, theme.accent, 0.2 * in_play)
                radius = min(tile.width(), tile.height()) * 0.12 * (theme.shape is Shape.ROUNDED)
                painter.setPen(QColor(ground if in_play else theme.border))
                painter.setBrush(QColor(ground))
                painter.drawRoundedRect(tile, radius, radius)
                margin = max(2, tile.width() / 16)
                box = tile.adjusted(margin, 1, -margin, -1)
                if min(box.width(), box.height()) > 1.3 * _SMALLEST_TEXT:
                    ink = theme.on_accent if is_target else theme.text if in_play else theme.muted
                    lettering = fit(topic.label, box.size(), _LARGEST_TEXT, _SMALLEST_TEXT)
                    lettering.draw(painter, box, with_contrast(ink, ground))

    def _tiles(self) -> list[tuple[Topic, QRectF]]:
        if self.deck is None:
            return []
        columns, rows = self.deck.width, self.deck.height
        pitch = QSizeF(self.width() / columns, self.height() / rows).boundedTo(_LARGEST_TILE)
        pitch = pitch.boundedTo(QSizeF(2 * pitch.height(), pitch.width()))
        across, down, gap = pitch.width(), pitch.height(), min(4, pitch.height() / 6)
        corner = QPointF(self.width() - columns * across + gap, self.height() - rows * down + gap) / 2
        tile = QRectF(corner, pitch - QSizeF(gap, gap))
        return [
            (each, tile.translated(each.place.col * across, each.place.row * down))
            for each in self.deck.topics
        ]
