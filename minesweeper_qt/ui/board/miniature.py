"""A small picture of a whole board, for dialogs."""

from math import ceil

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ..style.appearance import Appearance
from .tiles import FORMAT, draw_tile

_SMALLEST_TILE = 3  # device pixels; below this, a cell is a dot of its tile's mean colour
_MARGIN = 4
_SMOOTH = Qt.TransformationMode.SmoothTransformation
_STRETCH = Qt.AspectRatioMode.IgnoreAspectRatio


class BoardMiniature(QWidget):
    """Shows rows of looks on their tray, as large as fits, with cells of at most `largest_cell`."""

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
            self._recipe, self._image = recipe, self._draw(self.size() * ratio - QSize(margin, margin) * 2)
        spare = self.size() * ratio - self._image.size()
        place = QRect(spare.width() // 2, spare.height() // 2, self._image.width(), self._image.height())
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.fillRect(place.adjusted(-margin, -margin, margin, margin), QColor(theme.tray))
            painter.drawImage(place, self._image)

    def _draw(self, room: QSize) -> QImage:
        cols, rows = len(self.looks[0]), len(self.looks)
        largest = round(self._largest_cell * self.devicePixelRatio())
        pixels = min(room.width() // cols, room.height() // rows, largest)
        return self._tiles(pixels) if pixels >= _SMALLEST_TILE else self._dots(room)

    def _tiles(self, pixels: int) -> QImage:
        tiles = {look: draw_tile(look, pixels, self._appearance.theme) for look in set().union(*self.looks)}
        image = QImage(len(self.looks[0]) * pixels, len(self.looks) * pixels, FORMAT)
        with QPainter(image) as painter:
            for row, looks in enumerate(self.looks):
                for col, look in enumerate(looks):
                    painter.drawImage(col * pixels, row * pixels, tiles[look])
        return image

    def _dots(self, room: QSize) -> QImage:
        cells, cols = "".join(self.looks).encode(), len(self.looks[0])
        image = QImage(cells, cols, len(self.looks), cols, QImage.Format.Format_Indexed8)
        image.setColorTable([self._mean_colour(chr(code)) if code in cells else 0 for code in range(128)])
        size = image.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
        return image.convertToFormat(FORMAT).scaled(size, _STRETCH, _SMOOTH)

    def _mean_colour(self, look: str) -> int:
        return draw_tile(look, 7, self._appearance.theme).scaled(1, 1, _STRETCH, _SMOOTH).pixel(0, 0)
