"""The overlay that lays the heat map over the board, and gives its figures as tooltips."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QImage, QPainter
from PySide6.QtWidgets import QToolTip

from minesweeper_qt.core.bits import bytewise_or
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import FLAG, HIT_MINE, NO_PENCIL, QUESTION, WRONG_FLAG
from minesweeper_qt.solver.counting.heat_sheet import HeatSheet

from ..board.overlay import Overlay
from ..board.painting.area import Area, Block
from ..board.painting.tile_cache import TileCache
from ..board.painting.tiles import draw_tile
from ..board.view import BoardView
from ..style.theme import Theme
from ..text import tooltip, translate
from .deduction_text import chance_text
from .drawing import OVERLAY_FORMAT
from .heat_tiles import MARKED, draw_heat_tile

_MARKS = bytes(MARKED * (chr(code) in FLAG + QUESTION + HIT_MINE + WRONG_FLAG) for code in range(256))


class HeatOverlay(QObject, Overlay):
    z = 10

    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self._view = view
        self.sheet: HeatSheet | None = None
        self._tiles = TileCache[int](draw_heat_tile, OVERLAY_FORMAT)
        self._corners = TileCache[str](_draw_pencil_corner, OVERLAY_FORMAT)
        view.add_overlay(self)
        view.viewport().installEventFilter(self)

    def lay(self, sheet: HeatSheet | None) -> None:
        if sheet is not self.sheet:
            self.sheet = sheet
            self._view.viewport().update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Give the figure as a tooltip, for cells that are too small to hold it."""
        if not isinstance(event, QHelpEvent) or self.sheet is None:
            return False
        cell = self._view.cell_at(QPointF(event.pos()))
        QToolTip.showText(event.globalPos(), tooltip(self.caption(cell) if cell else ""), self._view)
        return True

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        if (sheet := self.sheet) is not None:
            self._tiles.paint(painter, area, self._codes(sheet, area.block), area.size, theme, sheet.exact)
            if pencil := self._view.board_model.board.pencil:
                rows, cols = area.block
                marks = "".join([pencil.marks[row][cols.start : cols.stop] for row in rows])
                self._corners.paint(painter, area, marks, theme)

    def caption(self, cell: Cell) -> str:
        if self.sheet is None or (chance := self.sheet.chance(*cell)) is None:
            return ""
        if chance in (0, 1):
            return translate("Coach", "certainly a mine") if chance else translate("Coach", "certainly safe")
        return translate("Coach", "chance of a mine: {chance}").format(
            chance=chance_text(chance, self.sheet.exact)
        )

    def _codes(self, sheet: HeatSheet, block: Block) -> bytes:
        """Marks change no odds, so they are read from the board as it is now."""
        across, position = slice(block.cols.start, block.cols.stop), self._view.board_model.board
        levels = b"".join([sheet.rows[row][across] for row in block.rows])
        symbols = "".join([position.view_row(row)[across] for row in block.rows])
        return bytewise_or(levels, symbols.encode().translate(_MARKS))


def _draw_pencil_corner(mark: str, pixels: int, theme: Theme) -> QImage:
    """The map hides a cell's pencil mark, so that is drawn again, small, clear of the figure."""
    image = QImage(pixels, pixels, OVERLAY_FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    if mark != NO_PENCIL:
        with QPainter(image) as painter:
            painter.drawImage(0, 0, draw_tile(mark, round(pixels / 3), theme))
    return image
