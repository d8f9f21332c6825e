"""Painting a block of cells from a few cached images, a whole column at a time."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, floor
from operator import getitem
from typing import Generic, TypeVar

from PySide6.QtGui import QImage, QPainter

from .area import Area

_Code = TypeVar("_Code")


class _TopRows(dict[_Code, bytes]):
    """The top rows of pixels of each image, drawn when first needed."""

    def __init__(self, draw: Callable[[_Code], QImage], height: int) -> None:
        self._draw, self._height = draw, height

    def __missing__(self, code: _Code) -> bytes:
        image = self._draw(code)
        return self.setdefault(code, bytes(image.constBits())[: image.bytesPerLine() * self._height])


class TileCache(Generic[_Code]):
    """`draw(code, pixels, *recipe)` gives a cell's image. The images are kept until the recipe changes."""

    def __init__(self, draw: Callable[..., QImage], image_format: QImage.Format) -> None:
        self._draw = draw
        self._format = image_format
        self._recipe: tuple[object, ...] = ()
        self._by_height: dict[int, _TopRows[_Code]] = {}

    def paint(self, painter: QPainter, area: Area, codes: Sequence[_Code], *recipe: object) -> None:
        """Paint cells given in reading order. The pixels of a column are those of its images, end to end."""
        (rows, cols), ratio = area.block, painter.device().devicePixelRatio()
        pixels = ceil(area.size * ratio)
        if self._recipe != (pixels, *recipe):
            self._recipe = pixels, *recipe
            self._by_height = {height: _TopRows(self._image, height) for height in (pixels - 1, pixels)}
        # Where a cell is not a whole number of device pixels, some rows and columns lose their last pixel.
        tops, lefts = _edges(area.top, rows, area.size, ratio), _edges(area.left, cols, area.size, ratio)
        images = [self._by_height[bottom - top] for top, bottom in pairwise(tops)]
        painter.save()
        painter.scale(1 / ratio, 1 / ratio)
        for offset, (left, right) in enumerate(pairwise(lefts)):
            column = b"".join(map(getitem, images, codes[offset :: len(cols)]))
            painter.drawImage(
                left, tops[0], QImage(column, right - left, tops[-1] - tops[0], pixels * 4, self._format)
            )
        painter.restore()

    def _image(self, code: _Code) -> QImage:
        return self._draw(code, *self._recipe)


def _edges(origin: int, cells: range, size: int, ratio: float) -> list[int]:
    """Return the device pixels between some cells, rounded as Qt rounds the edges of a widget."""
    return [floor((origin + cell * size) * ratio + 0.5) for cell in range(cells.start, cells.stop + 1)]
