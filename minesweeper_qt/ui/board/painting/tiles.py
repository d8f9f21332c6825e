"""Drawing one tile, as vectors, at the exact pixel size at which it will be shown."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter

from minesweeper_qt.core.symbols import (
    COVERED,
    FLAG,
    HIT_MINE,
    HOLE,
    NUMBERS,
    OTHER_MINE,
    PENCIL_MINE,
    QUESTION,
    WRONG_FLAG,
)

from ...style.icons import draw_icon
from ...style.theme import Shape, Theme, mix
from .looks import FADED, FROM_WON, LIFTING, PENCILLED, PRESSED, TOO_MANY, WON

FORMAT = QImage.Format.Format_RGB32
_SMALLEST_DRAWN = 8  # below this many pixels, a digit or an icon is a patch of its colour
_FADED_INSET = 0.09  # of a finished number, as a share of the room that another has
_BLACK = "#000000"


def draw_tile(look: str, pixels: int, theme: Theme) -> QImage:
    image = QImage(pixels, pixels, FORMAT)
    image.fill(QColor(theme.tray))
    if look != HOLE:
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            _TilePainter(painter, pixels, theme, won=look in WON).draw(look.translate(FROM_WON))
    return image


def draw_figure(painter: QPainter, name: str, rect: QRectF, theme: Theme, ink: str, accent: str) -> None:
    """Draw an icon on a tile, or the square figure of that name if the theme asks for those."""
    if theme.square_figures:
        from ...style.square_figures import FIGURES, draw_square_figure  # late, to keep start-up short

        if name in FIGURES:
            draw_square_figure(painter, name, rect, ink, accent)
            return
    draw_icon(painter, name, rect, ink, accent)


class _TilePainter:
    def __init__(self, painter: QPainter, pixels: int, theme: Theme, won: bool) -> None:
        self._painter = painter
        self._pixels = pixels
        self._theme = theme
        self._won = won
        self._bevelled = theme.shape is Shape.BEVELLED
        # Every edge falls between pixels, so that none is blurred.
        gap = max(1, round(pixels / (24 if self._bevelled else 15)))
        inset = gap if self._bevelled else gap // 2
        self._face = QRectF(inset, inset, pixels - gap, pixels - gap)
        rounding = {Shape.ROUNDED: 0.17, Shape.OUTLINED: 0.08, Shape.BEVELLED: 0}[theme.shape]
        self._radius = pixels * rounding if pixels >= _SMALLEST_DRAWN else 0

    def draw(self, look: str) -> None:
        theme = self._theme
        if look in NUMBERS:
            self._flat(theme.won_open if self._won else theme.open)
            self._digit(int(look))
        elif look in TOO_MANY:
            self._flat(theme.too_many, outline=theme.warning)
            self._digit(TOO_MANY.index(look))
        elif look in FADED:  # smaller too, so that colour is not the only sign
            self._flat(theme.open)
            place = _shrunk(self._lettering(self._face), _FADED_INSET)
            self._icon(f"digit-{FADED.index(look) + 1}", theme.faded, theme.faded, place)
        elif look in PENCILLED:
            self._pencil(look)
        elif look == COVERED:
            self._cover()
        elif look == FLAG:
            self._icon("flag", theme.pole, theme.flag, self._cover(), patch=theme.flag)
        elif look == QUESTION:
            self._icon("question", theme.pole, theme.pole, self._lettering(self._cover()))
        elif look == PRESSED:
            self._flat(mix(theme.open, theme.covered, 0.3))
        elif look == LIFTING:
            self._flat(mix(theme.open, theme.covered, 0.55))
        elif look == OTHER_MINE:
            self._flat(theme.mine_tile)
            self._icon("mine", theme.mine, theme.mine_shine or theme.mine_tile, self._face)
        elif look == HIT_MINE:
            self._flat(theme.hit_tile)
            self._hit_mine()
        elif look == WRONG_FLAG:
            self._flat(theme.wrong_tile)
            self._icon("flag", mix(theme.wrong_tile, _BLACK, 0.45), theme.hit_tile, self._face)
            self._icon("cross", _BLACK, _BLACK, self._face)

    def _pencil(self, look: str) -> None:
        """Thin strokes in one ink, which nobody takes for a flag. On the tiniest tiles a mine is darker."""
        top, ink = self._cover(), self._theme.pole
        if self._pixels < _SMALLEST_DRAWN and look != PENCIL_MINE:
            ink = mix(ink, self._theme.covered, 0.6)
        self._icon(PENCILLED[look], ink, ink, _shrunk(top, -0.12 if self._pixels < 24 else 0))

    def _hit_mine(self) -> None:
        theme, place = self._theme, self._face
        if not theme.square_figures:
            self._icon("burst", theme.hit_burst, theme.hit_burst, place)
            place = _shrunk(place, 0.1)
        self._icon("mine", theme.hit_mine, theme.mine_shine or theme.hit_burst, place)

    def _flat(self, colour: str, outline: str = "") -> None:
        if not outline and self._theme.shape is Shape.OUTLINED:
            outline = mix(colour, self._theme.border, 0.4)
        if outline:
            self._fill(self._face, QColor(outline))
            line = max(1, round(self._pixels / 22))
            self._fill(self._face.adjusted(line, line, -line, -line), QColor(colour), self._radius - line)
        else:
            self._fill(self._face, QColor(colour))

    def _cover(self) -> QRectF:
        """Draw a raised tile, and return its top."""
        theme = self._theme
        top, edge = (theme.won, theme.won_edge) if self._won else (theme.covered, theme.covered_edge)
        if self._bevelled:
            return self._bevel(top, edge)
        if theme.shape is Shape.OUTLINED or self._pixels < _SMALLEST_DRAWN:
            self._flat(top, outline=edge if self._pixels >= _SMALLEST_DRAWN else "")
            return self._face
        self._fill(self._face, QColor(edge))
        lid = self._face.adjusted(0, 0, 0, -max(1, round(self._pixels / 17)))
        sheen = QLinearGradient(lid.topLeft(), lid.bottomLeft())
        sheen.setColorAt(0, QColor(mix(top, "#ffffff", 0.12)))
        sheen.setColorAt(1, QColor(top))
        self._fill(lid, sheen)
        return self._face.translated(0, (lid.height() - self._face.height()) / 2)

    def _bevel(self, top: str, shadow: str) -> QRectF:
        side, width = self._pixels, max(1, round(self._pixels / 9))
        self._painter.fillRect(0, 0, side, side, QColor(shadow))
        self._painter.setBrush(QColor("#ffffff"))
        self._painter.drawPolygon([QPointF(0, 0), QPointF(side, 0), QPointF(0, side)])
        lid = QRectF(width, width, side - 2 * width, side - 2 * width)
        self._painter.fillRect(lid, QColor(top))
        return _shrunk(QRectF(0, 0, side, side), 0.06)

    def _fill(self, rect: QRectF, brush: QColor | QLinearGradient, radius: float | None = None) -> None:
        radius = max(0, self._radius if radius is None else radius)
        self._painter.setBrush(brush)
        self._painter.drawRoundedRect(rect, radius, radius)

    def _digit(self, number: int) -> None:
        if number:
            colour = self._theme.digits[number - 1]
            self._icon(f"digit-{number}", colour, colour, self._lettering(self._face))

    def _lettering(self, face: QRectF) -> QRectF:
        """Return the room for a character, of which small tiles give more."""
        return _shrunk(face, -0.1 if self._pixels < 24 else -0.05)

    def _icon(self, name: str, ink: str, accent: str, rect: QRectF, patch: str = "") -> None:
        if self._pixels >= _SMALLEST_DRAWN:
            draw_figure(self._painter, name, rect, self._theme, ink, accent)
        else:
            self._fill(_shrunk(self._face, 0 if patch else 0.2), QColor(patch or ink))


def _shrunk(rect: QRectF, share: float) -> QRectF:
    margin = rect.width() * share
    return rect.adjusted(margin, margin, -margin, -margin)
