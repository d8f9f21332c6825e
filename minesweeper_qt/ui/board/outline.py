"""A small picture of a board's shape and of what is open. Without numbers, it gives no position away."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter

from ...core.limits import Size
from ...core.position import Position, StaticPosition
from ...core.symbols import COVERED, HOLE, NUMBERS
from ..style.theme import Theme, mix

_IS_OPEN = bytes(2 if chr(code) == HOLE else chr(code) in NUMBERS for code in range(256))
_GRID_FROM = 3  # device pixels to a cell


def draw_outline(painter: QPainter, room: QRectF, board: Position, theme: Theme) -> None:
    ratio = painter.device().devicePixelRatio()
    pitch = min(room.width() / board.width, room.height() / board.height) * ratio
    pitch = int(pitch) if pitch >= _GRID_FROM else pitch
    size = QSizeF(max(board.width * pitch, 1), max(board.height * pitch, 1)) / ratio
    place = QRectF(QPointF((room.center() - QPointF(size.width(), size.height()) / 2).toPoint()), size)
    step = max(1, int(1 / pitch))
    rows = [board.view_row(row)[::step].encode().translate(_IS_OPEN) for row in range(0, board.height, step)]
    cells = b"".join(rows)
    image = QImage(cells, len(rows[0]), len(rows), len(rows[0]), QImage.Format.Format_Indexed8)
    colours = theme.covered_edge, mix(theme.open, theme.tray, 0.2), theme.tray
    image.setColorTable([QColor(colour).rgb() for colour in colours])
    painter.drawImage(place, image)
    if pitch >= _GRID_FROM:
        line, ink = 1 / ratio, QColor(theme.tray)
        for col in range(1, board.width):
            painter.fillRect(
                QRectF(place.left() + col * pitch / ratio, place.top(), line, size.height()), ink
            )
        for row in range(1, board.height):
            painter.fillRect(QRectF(place.left(), place.top() + row * pitch / ratio, size.width(), line), ink)


def covered(size: Size) -> StaticPosition:
    return StaticPosition((COVERED * size.width,) * size.height, size.mines)
