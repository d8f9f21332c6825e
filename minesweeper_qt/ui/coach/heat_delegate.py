"""The delegate that lays the heat map over the board."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import ceil
from operator import getitem

from PySide6.QtGui import QImage, QPainter

from ...core.bits import bytewise_or
from ...core.symbols import FLAG, QUESTION
from ...session.heat_sheet import HeatSheet
from ..board.area import Area, Block
from ..board.delegates import AreaDelegate
from ..board.model import BoardModel
from ..theme import Theme
from .heat_tiles import FORMAT, MARKED, draw_heat_tile

_MARKS = bytes(MARKED * (chr(code) in FLAG + QUESTION) for code in range(256))


class _Stamps(dict[int, bytes]):
    """The top rows of pixels of each tile, drawn when first needed."""

    def __init__(self, draw: Callable[[int], QImage], height: int) -> None:
        self._draw, self._height = draw, height

    def __missing__(self, code: int) -> bytes:
        image = self._draw(code)
        return self.setdefault(code, bytes(image.constBits())[: image.bytesPerLine() * self._height])


class HeatDelegate(AreaDelegate):
    def __init__(self, model: BoardModel) -> None:
        super().__init__(model)
        self._model = model
        self.sheet: HeatSheet | None = None
        self._recipe: object = None
        self._stamps: dict[int, _Stamps] = {}

    def paint_area(self, painter: QPainter, area: Area, theme: Theme) -> None:
        """Paint whole columns at a time, on the very pixels that the tiles beneath were given."""
        if self.sheet is None:
            return
        (rows, cols), ratio = area.block, painter.device().devicePixelRatio()
        pitch = area.size * ratio
        pixels = ceil(pitch)
        if self._recipe != (recipe := (pixels, area.size, theme, self.sheet.exact)):
            self._recipe = recipe
            draw = partial(draw_heat_tile, pixels=pixels, size=area.size, theme=theme, exact=self.sheet.exact)
            self._stamps = {height: _Stamps(draw, height) for height in (pixels - 1, pixels)}
        tops = [int(row * pitch) for row in range(rows.start, rows.stop + 1)]
        stamps = [self._stamps[below - top] for top, below in pairwise(tops)]
        codes = self._codes(self.sheet, area.block)
        painter.scale(1 / ratio, 1 / ratio)
        painter.translate(round(area.left * ratio), round(area.top * ratio))
        for index, col in enumerate(cols):
            strip = b"".join(map(getitem, stamps, codes[index :: len(cols)]))
            painter.drawImage(int(col * pitch), tops[0], QImage(strip, pixels, tops[-1] - tops[0], FORMAT))

    def _codes(self, sheet: HeatSheet, block: Block) -> bytes:
        """Marks change no odds, so they are read from the board as it is now."""
        across, position = slice(block.cols.start, block.cols.stop), self._model.position
        levels = b"".join([sheet.rows[row][across] for row in block.rows])
        symbols = "".join([position.view_row(row)[across] for row in block.rows])
        return bytewise_or(levels, symbols.encode().translate(_MARKS))
