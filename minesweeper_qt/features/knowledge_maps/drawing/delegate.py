"""Painting a knowledge map: labelled tiles in place of the plain ones, and a ring on the card's topic."""

from collections.abc import Sequence
from itertools import product
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.ui.board.delegates import TileDelegate
from minesweeper_qt.ui.board.model import LABEL_ROLE, LOOK_ROLE, CellLabel, Index, Labels
from minesweeper_qt.ui.board.overlay import Overlay
from minesweeper_qt.ui.board.painting.area import Area
from minesweeper_qt.ui.board.painting.looks import LIFTING, PRESSED
from minesweeper_qt.ui.board.painting.tile_cache import TileCache
from minesweeper_qt.ui.board.painting.tiles import FORMAT
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.style.theme import Shape, Theme

from .labelled_tile import LABEL_WIDTH, NO_TOPIC, SMALLEST_LABELLED, Face, LabelledTilePainter
from .lettering import ems_needed

if TYPE_CHECKING:
    from PySide6.QtWidgets import QStyleOptionViewItem

_LEGIBLE_TEXT = 10  # logical pixels, as are the next
_AMPLE_TEXT = 20
_CELL_FOR_SYMBOLS = 36
_CELLS_FOR_WORDS = 56, 72  # the least and the most that a deck's labels can ask for


class LabelledTileDelegate(TileDelegate):
    has_text = True

    def __init__(self, study: Study, appearance: Appearance, parent: QObject) -> None:
        super().__init__(appearance, parent)
        self.study = study
        self._faces = TileCache[Face](lambda face, _, tile_painter: tile_painter.draw(face), FORMAT)

    def legible_size(self) -> int:
        """Return how large the labels need the cells to be."""
        ems = max(ems_needed(topic.label) for topic in self.study.topics.values())
        least, most = _CELLS_FOR_WORDS
        wanted = min(max(ceil(ems * _LEGIBLE_TEXT / LABEL_WIDTH), least), most)
        return _CELL_FOR_SYMBOLS if self._has_symbols() else wanted

    def least_size(self) -> int:
        """Return how small the cells may be to keep the whole map in view. Only symbols stay readable so."""
        return SMALLEST_LABELLED if self._has_symbols() else self.legible_size()

    def tile_painter(self, size: int, ratio: float) -> LabelledTilePainter:
        # On large tiles, short words stop growing until the long ones beside them have caught up.
        share = 0.4 if self._has_symbols() else min(0.225, max(0.16, _AMPLE_TEXT / size))
        return LabelledTilePainter(ceil(size * ratio), ratio, share, self._appearance.theme)

    def paint(self, painter: QPainter, option: "QStyleOptionViewItem", index: Index) -> None:
        area = Area.of_cell(index.row(), index.column(), option.rect)
        self._paint_faces(painter, area, [_face(index.data(LOOK_ROLE), index.data(LABEL_ROLE))])

    def paint_area(self, painter: QPainter, area: Area, looks: list[str], labels: Labels) -> None:
        cells = product(*area.block)
        faces = [_face(look, labels.get(cell)) for look, cell in zip("".join(looks), cells, strict=True)]
        self._paint_faces(painter, area, faces)

    def _paint_faces(self, painter: QPainter, area: Area, faces: list[Face]) -> None:
        self._faces.paint(
            painter, area, faces, self.tile_painter(area.size, painter.device().devicePixelRatio())
        )

    def _has_symbols(self) -> bool:
        """Say whether the labels are all so short, like the elements', that they can be set large."""
        return all(len(topic.label) <= 2 for topic in self.study.deck.topics)


def _face(look: str, label: CellLabel | None) -> Face:
    if label is None:
        return Face(NO_TOPIC, "")
    return Face(PRESSED if look in (PRESSED, LIFTING) else label.look or look, label.text)


class ChosenOverlay(Overlay):
    """A solid ring round the topic on the card and, in Explore, dotted ones round those related to it."""

    spots: Sequence[Cell] = ()

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        width, radius = max(2, round(area.size / 24)), area.size * 0.15 * (theme.shape is Shape.ROUNDED)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for number, spot in enumerate(self.spots):
            painter.setPen(
                QPen(QColor(theme.accent), width, Qt.PenStyle.DotLine if number else Qt.PenStyle.SolidLine)
            )
            ring = QRectF(area.rect(*spot)).adjusted(width / 2, width / 2, -width / 2, -width / 2)
            painter.drawRoundedRect(ring, radius, radius)
