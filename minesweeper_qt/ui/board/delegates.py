"""The delegate that paints the cells, from the model's roles alone."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate

from ..style.appearance import Appearance
from .model import LOOK_ROLE, Index, Labels
from .painting.area import Area
from .painting.tile_cache import TileCache
from .painting.tiles import FORMAT, draw_tile

if TYPE_CHECKING:  # PySide builds a class's enums as it is imported
    from PySide6.QtWidgets import QStyleOptionViewItem


class TileDelegate(QStyledItemDelegate):
    """Qt calls `paint` for each cell of an ordinary move. On a large board that would take seconds, so the
    view hands a large region to `paint_area` whole. The two give the same pixels.
    """

    has_text = False  # whether the tiles carry words, which a thick cursor would hide

    def __init__(self, appearance: Appearance, parent: QObject) -> None:
        super().__init__(parent)
        self._appearance = appearance
        self._tiles = TileCache[str](draw_tile, FORMAT)

    def paint(self, painter: QPainter, option: "QStyleOptionViewItem", index: Index) -> None:
        area = Area.of_cell(index.row(), index.column(), option.rect)
        self._tiles.paint(painter, area, index.data(LOOK_ROLE), self._appearance.theme)

    def paint_area(self, painter: QPainter, area: Area, looks: list[str], labels: Labels) -> None:
        """Paint a block, given the look role of each of its rows and the label role of its cells."""
        self._tiles.paint(painter, area, "".join(looks), self._appearance.theme)
