"""A small picture of a whole board, for dialogs and menus."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...style.appearance import Appearance
from ...style.theme import Theme
from .tiles import FORMAT, draw_tile

_SMALLEST_TILE = 3  # device pixels; below this, a cell is a dot of its tile's mean colour
_MARGIN = 4
_SMOOTH = Qt.TransformationMode.SmoothTransformation
_STRETCH = Qt.AspectRatioMode.IgnoreAspectRatio


class BoardMiniature(QWidget):
    """A small board: rows of looks on their tray, as large as fits, with cells of at most `largest_cell`."""

    def __init__(self, appearance: Appearance, size: QSize, largest_cell: int = 28) -> None:
        super().__init__()
        self._appearance = appearance
        self._largest_cell = largest_cell
        self.looks: list[str] = []
        self._image = QImage()
        self._recipe: tuple[object, ...] = ()
        self.setFixedSize(size)

    def show_looks(self, looks: list[str]) -> None:
        self.looks = looks
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.looks:
            return
        theme, ratio = self._appearance.theme, self.devicePixelRatio()
        margin = ceil(_MARGIN * ratio)
        if (recipe := (self.looks, theme, ratio)) != self._recipe:
            self._recipe, self._image = (
                recipe,
                draw_miniature(
                    self.looks,
                    self.size() * ratio - QSize(margin, margin) * 2,
                    round(self._largest_cell * ratio),
                    theme,
                ),
            )
        spare = self.size() * ratio - self._image.size()
        place = QRect(spare.width() // 2, spare.height() // 2, self._image.width(), self._image.height())
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.fillRect(place.adjusted(-margin, -margin, margin, margin), QColor(theme.tray))
            painter.drawImage(place, self._image)


def draw_miniature(looks: list[str], room: QSize, largest: int, theme: Theme) -> QImage:
    """Return rows of looks as large as fits a room, with cells of at most `largest` device pixels."""
    pixels = min(room.width() // len(looks[0]), room.height() // len(looks), largest)
    return draw_tiles(looks, pixels, theme) if pixels >= _SMALLEST_TILE else _dots(looks, room, theme)


def draw_tiles(rows: Sequence[str], pixels: int, theme: Theme) -> QImage:
    """Return rows of looks as one picture, with cells of some device pixels."""
    tiles = {look: draw_tile(look, pixels, theme) for look in set().union(*rows)}
    image = QImage(len(rows[0]) * pixels, len(rows) * pixels, FORMAT)
    with QPainter(image) as painter:
        for row, looks in enumerate(rows):
            for col, look in enumerate(looks):
                painter.drawImage(col * pixels, row * pixels, tiles[look])
    return image


def _dots(rows: list[str], room: QSize, theme: Theme) -> QImage:
    cells, cols = "".join(rows).encode(), len(rows[0])
    image = QImage(cells, cols, len(rows), cols, QImage.Format.Format_Indexed8)
    image.setColorTable([_mean_colour(chr(code), theme) if code in cells else 0 for code in range(128)])
    size = image.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    return image.convertToFormat(FORMAT).scaled(size, _STRETCH, _SMOOTH)


def _mean_colour(look: str, theme: Theme) -> int:
    return draw_tile(look, 7, theme).scaled(1, 1, _STRETCH, _SMOOTH).pixel(0, 0)
