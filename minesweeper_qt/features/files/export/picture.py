"""A board as a PNG. The tiles are drawn in the window; joining and compressing them needs no window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.ui.board.painting.area import Block
from minesweeper_qt.ui.board.painting.looks import looks_of
from minesweeper_qt.ui.board.painting.tiles import FORMAT, draw_tile
from minesweeper_qt.ui.board.widget import SMALLEST_CELL
from minesweeper_qt.ui.style.theme import Theme

_CELL_PIXELS = 40
_LONGEST_SIDE = 4000  # pixels; a larger board gets smaller cells


def png_job(position: VisibleBoard, theme: Theme) -> Callable[[], bytes]:
    """Return a picklable function that gives the bytes of the picture."""
    pixels = min(max(_LONGEST_SIDE // max(position.width, position.height), SMALLEST_CELL), _CELL_PIXELS)
    looks = looks_of(position, Block.whole(position))
    tiles = {}
    for look in set().union(*looks):
        tile = draw_tile(look, pixels, theme)
        tiles[look] = bytes(tile.constBits())
    return partial(_encode, looks, tiles, pixels, theme.tray)


def _encode(looks: list[str], tiles: dict[str, bytes], pixels: int, background: str) -> bytes:
    width, height, margin = len(looks[0]) * pixels, len(looks) * pixels, pixels // 4
    image = QImage(width + 2 * margin, height + 2 * margin, FORMAT)
    image.fill(QColor(background))
    with QPainter(image) as painter:
        for col, column in enumerate(zip(*looks, strict=True)):
            data = b"".join(map(tiles.__getitem__, column))
            painter.drawImage(margin + col * pixels, margin, QImage(data, pixels, height, FORMAT))
    file = QBuffer()
    QImageWriter(file, b"png").write(image)
    return bytes(file.data().data())
