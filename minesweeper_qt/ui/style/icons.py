"""The vector icons in `resources/icons/`, where `black` stands for the ink and `red` for the accent."""

from functools import cache, lru_cache

from PySide6 import QtGui
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from minesweeper_qt.resources import resource


@cache
def _renderer(name: str, ink: str, accent: str) -> QSvgRenderer:
    text = resource("icons", f"{name}.svg").read_text("utf-8")
    return QSvgRenderer(text.replace('"black"', f'"{ink}"').replace('"red"', f'"{accent}"').encode())


def draw_icon(painter: QPainter, name: str, rect: QRectF, ink: str = "#000000", accent: str = "") -> None:
    _renderer(name, ink, accent or ink).render(painter, rect)


@lru_cache(maxsize=64)
def icon_pixmap(name: str, pixels: int, ink: str = "#000000") -> QPixmap:
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_icon(painter, name, QRectF(pixmap.rect()), ink)
    return pixmap


def window_icon() -> "QtGui.QIcon":
    icon = QtGui.QIcon()  # not imported by name, as its enums would slow start-up
    for pixels in 32, 128:
        icon.addPixmap(icon_pixmap("app", pixels))
    return icon
