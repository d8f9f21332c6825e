"""Drawing one tile of the heat map, to be laid over a covered cell."""

from itertools import pairwise
from typing import Final

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from minesweeper_qt.solver.counting.heat_sheet import MINE, NOTHING, SAFE

from ..style.icons import draw_icon
from ..style.theme import Shape, Theme, mix
from .drawing import BLACK, OVERLAY_FORMAT, WHITE, is_pale, proof_colours, write

MARKED: Final = 0x80  # added to a level, for a cell whose flag or question mark must stay in sight
# Green is kept for what is proved, and both proofs are far from the ramp in lightness as well as in hue.
_STOPS = 0, 22, 40, 100
_PALE_RAMP = "#b5e0fa", "#c5cbf7", "#fbd58e", "#f58f7c"
_DEEP_RAMP = "#235a80", "#484d8c", "#85601c", "#a03c30"

# The smallest cells, in logical pixels, with room for each detail.
_FOR_ICONS = 9
_FOR_FIGURES = 14
_FOR_FIGURES_UNDER_A_MARK = 18
_FOR_THE_SIGN = 28
_FOR_ICON_AND_FIGURE = 40


def colours_of(level: int, theme: Theme) -> tuple[str, str]:
    """Return a level's colour, and the ink that can be read on it."""
    pale = is_pale(theme)
    if level in (SAFE, MINE):
        return proof_colours(level == MINE, theme)
    stretches = pairwise(zip(_STOPS, _PALE_RAMP if pale else _DEEP_RAMP, strict=True))
    (low, cool), (high, warm) = next(ends for ends in stretches if level <= ends[1][0])
    return mix(cool, warm, (level - low) / (high - low)), BLACK if pale else WHITE


def figure_of(level: int, exact: bool) -> str:
    """Return the number on a tile, without its percent sign."""
    if level in (SAFE, MINE):
        return "0" if level == SAFE else "100"
    if exact:
        return {0: "<1", 100: ">99"}.get(level, str(level))
    return f"≈{min(max(level, 1), 99)}"


def draw_heat_tile(code: int, pixels: int, size: int, theme: Theme, exact: bool = True) -> QImage:
    """Draw a level, perhaps MARKED, for a cell that is `size` logical pixels and `pixels` real ones wide."""
    image = QImage(pixels, pixels, OVERLAY_FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    level, marked = code & ~MARKED, bool(code & MARKED)
    if level == NOTHING:
        return image
    colour, ink = colours_of(level, theme)
    figure = figure_of(level, exact) + "%" * (size >= _FOR_THE_SIGN)
    face, radius = _lid(pixels, theme)
    settled = marked and level == MINE  # a line is enough there, and lets the doubtful flags stand out
    strip = face.adjusted(0, round(face.height() * (0.86 if settled else 0.57)), 0, 0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(strip if marked else face, radius, radius)
        if marked:
            if size >= _FOR_FIGURES_UNDER_A_MARK and not settled:
                write(painter, figure, strip, ink, strip.height() * 0.95)
        elif level not in (SAFE, MINE):
            if size >= _FOR_FIGURES:
                write(painter, figure, face, ink, max(pixels * 0.33, 10 * pixels / size))
        elif size >= _FOR_ICON_AND_FIGURE:
            side = face.width() * 0.66
            _draw_proof(painter, level, QRectF(face.center().x() - side / 2, face.top(), side, side), theme)
            write(painter, figure, strip, ink, pixels * 0.25)
        elif size >= _FOR_ICONS:
            _draw_proof(painter, level, face, theme)
        elif level == MINE:  # a dot, so that the two proofs never differ by hue alone
            painter.setBrush(QColor(ink))
            painter.drawEllipse(face.center(), face.width() / 4, face.width() / 4)
    return image


def _draw_proof(painter: QPainter, level: int, rect: QRectF, theme: Theme) -> None:
    colour, ink = colours_of(level, theme)
    draw_icon(painter, "tick" if level == SAFE else "mine", rect, ink, colour)


def _lid(pixels: int, theme: Theme) -> tuple[QRectF, float]:
    """Return the top of a covered tile, and its corners' radius. Its edge stays, so it still looks raised."""
    if theme.shape is Shape.BEVELLED:
        bevel = max(1, round(pixels / 14))
        return QRectF(bevel, bevel, pixels - 2 * bevel, pixels - 2 * bevel), 0
    gap, tiny = max(1, round(pixels / 15)), pixels < _FOR_ICONS
    face = QRectF(gap // 2, gap // 2, pixels - gap, pixels - gap)
    if tiny or theme.shape is Shape.OUTLINED:
        return face, 0 if tiny else pixels * 0.08
    return face.adjusted(0, 0, 0, -max(1, round(pixels / 17))), pixels * 0.17
