"""The delegate that lays the heat map over the board."""

from PySide6.QtGui import QPainter

from ...core.bits import bytewise_or
from ...core.symbols import FLAG, QUESTION
from ...session.heat_sheet import HeatSheet
from ..board.area import Area, Block
from ..board.delegates import AreaDelegate
from ..board.model import BoardModel
from ..board.stamps import Stamps
from ..theme import Theme
from .heat_tiles import FORMAT, MARKED, draw_heat_tile

_MARKS = bytes(MARKED * (chr(code) in FLAG + QUESTION) for code in range(256))


class HeatDelegate(AreaDelegate):
    def __init__(self, model: BoardModel) -> None:
        super().__init__(model)
        self._model = model
        self.sheet: HeatSheet | None = None
        self._stamps = Stamps[int](draw_heat_tile, FORMAT)

    def paint_area(self, painter: QPainter, area: Area, theme: Theme) -> None:
        if (sheet := self.sheet) is not None:
            self._stamps.paint(painter, area, self._codes(sheet, area.block), area.size, theme, sheet.exact)

    def _codes(self, sheet: HeatSheet, block: Block) -> bytes:
        """Marks change no odds, so they are read from the board as it is now."""
        across, position = slice(block.cols.start, block.cols.stop), self._model.position
        levels = b"".join([sheet.rows[row][across] for row in block.rows])
        symbols = "".join([position.view_row(row)[across] for row in block.rows])
        return bytewise_or(levels, symbols.encode().translate(_MARKS))
