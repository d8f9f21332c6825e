"""The overlay that lays the heat map over the board."""

from PySide6.QtGui import QPainter

from minesweeper_qt.core.bits import bytewise_or
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import FLAG, QUESTION
from minesweeper_qt.solver.counting.heat_sheet import HeatSheet

from ..board.model import BoardModel
from ..board.overlay import Overlay
from ..board.painting.area import Area, Block
from ..board.painting.tile_cache import TileCache
from ..style.theme import Theme
from ..text import translate
from .deduction_text import chance_text
from .drawing import OVERLAY_FORMAT
from .heat_tiles import MARKED, draw_heat_tile

_MARKS = bytes(MARKED * (chr(code) in FLAG + QUESTION) for code in range(256))


class HeatOverlay(Overlay):
    z = 10

    def __init__(self, model: BoardModel) -> None:
        self._model = model
        self.sheet: HeatSheet | None = None
        self._tiles = TileCache[int](draw_heat_tile, OVERLAY_FORMAT)

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        if (sheet := self.sheet) is not None:
            self._tiles.paint(painter, area, self._codes(sheet, area.block), area.size, theme, sheet.exact)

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
        across, position = slice(block.cols.start, block.cols.stop), self._model.board
        levels = b"".join([sheet.rows[row][across] for row in block.rows])
        symbols = "".join([position.view_row(row)[across] for row in block.rows])
        return bytewise_or(levels, symbols.encode().translate(_MARKS))
