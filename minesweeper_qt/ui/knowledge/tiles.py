"""The delegate that paints a knowledge map in place of the plain tiles."""

from math import ceil

from PySide6.QtCore import QMargins, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from ...core.grid import Cell
from ...core.symbols import COVERED, FLAG, HIT_MINE, HOLE
from ...knowledge.deck import Topic
from ...knowledge.lesson import Way
from ...knowledge.sight import Sight
from ..board.area import Area, Block
from ..board.delegates import TileDelegate
from ..board.frame import Scenery
from ..board.looks import LIFTING, PRESSED
from ..board.model import BoardModel
from ..theme import Shape, Theme
from .faces import LABEL_WIDTH, START, Engraver, Face
from .lettering import ems_needed

_LEGIBLE_TEXT = 10  # logical pixels, as are the next
_CELL_FOR_SYMBOLS = 36
_CELLS_FOR_WORDS = 56, 72  # the least and the most that a deck's labels can ask for


class LabelledTiles(TileDelegate):
    has_text = True

    def __init__(self, model: BoardModel, theme: Theme, sight: Sight) -> None:
        super().__init__(model, theme, model)
        self.sight = sight
        self.chosen: Topic | None = None  # the topic whose card is showing
        self.engraver: Engraver | None = None
        self._images: dict[Face, QImage] = {}

    def scenery(self) -> Scenery:
        """Return the whole map around the board, and how large its labels need the cells."""
        lesson, (top, left) = self.sight.lesson, self.sight.corner
        bottom, right = map(max, zip(*lesson.cells, strict=True))
        margins = QMargins(left, top, lesson.deck.width - 1 - right, lesson.deck.height - 1 - bottom)
        wanted = (
            max(ems_needed(topic.label) for topic in lesson.topics.values()) * _LEGIBLE_TEXT / LABEL_WIDTH
        )
        least, most = _CELLS_FOR_WORDS
        legible = _CELL_FOR_SYMBOLS if self._has_symbols() else min(max(ceil(wanted), least), most)
        return Scenery(margins, self, legible)

    def _faces(self, block: Block) -> dict[Cell, Face]:
        """Return the faces of a block, which may reach beyond the board."""
        whole = Block.whole(self._model.position)
        looks = self._looks(whole)
        return {
            (row, col): self._face(topic, looks[row][col] if whole.holds(row, col) else HOLE)
            for (row, col), topic in self.sight.topics.items()
            if block.holds(row, col)
        }

    def paint_area(self, painter: QPainter, area: Area, theme: Theme) -> None:
        ratio = painter.device().devicePixelRatio()
        pitch = area.size * ratio
        engraver = Engraver(ceil(pitch), ratio, 0.4 if self._has_symbols() else 0.225, theme, self.won)
        if engraver != self.engraver:
            self.engraver, self._images = engraver, {}
        rows, cols = area.block
        painter.fillRect(area.rect(rows[0], cols[0]) | area.rect(rows[-1], cols[-1]), QColor(theme.tray))
        left, top = round(area.left * ratio), round(area.top * ratio)
        painter.save()
        painter.scale(1 / ratio, 1 / ratio)
        for (row, col), face in self._faces(area.block).items():
            if face not in self._images:
                self._images[face] = engraver.draw(face)
            painter.drawImage(left + int(col * pitch), top + int(row * pitch), self._images[face])
        painter.restore()
        self._ring_chosen(painter, area, theme)

    def _has_symbols(self) -> bool:
        """Say whether the labels are all so short, like the elements', that they can be set large."""
        return all(len(topic.label) <= 2 for topic in self.sight.lesson.deck.topics)

    def _face(self, topic: Topic, look: str) -> Face:
        sight = self.sight
        if look == FLAG and sight.is_hit(topic):
            look = HIT_MINE
        elif look == COVERED and sight.is_start(topic):
            look = START
        return Face(PRESSED if look == LIFTING else look, sight.label(topic))

    def _ring_chosen(self, painter: QPainter, area: Area, theme: Theme) -> None:
        """Ring the topic on the card and, in Explore, more lightly those that are related to it."""
        if self.chosen is None or not self.sight.label(self.chosen):
            return
        lesson, width = self.sight.lesson, max(2, round(area.size / 24))
        related = lesson.deck.related_to(self.chosen) if lesson.way is Way.EXPLORE else []
        radius = area.size * 0.15 if theme.shape is Shape.ROUNDED else 0
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for topic in self.chosen, *related:
            style = Qt.PenStyle.SolidLine if topic is self.chosen else Qt.PenStyle.DotLine
            ring = QRectF(area.rect(*self.sight.spot_of(topic)))
            painter.setPen(QPen(QColor(theme.accent), width, style))
            painter.drawRoundedRect(
                ring.adjusted(width / 2, width / 2, -width / 2, -width / 2), radius, radius
            )
