"""Drawing one labelled tile: the label above, and below it the number, flag or other sign."""

from functools import lru_cache
from typing import Final, NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from minesweeper_qt.core.symbols import COVERED, FLAG, HIT_MINE, HOLE, NUMBERS, QUESTION, WRONG_FLAG
from minesweeper_qt.ui.board.painting.looks import COVERS, FADED, FROM_WON, PENCILLED, TOO_MANY, WON
from minesweeper_qt.ui.board.painting.tiles import draw_figure, draw_tile
from minesweeper_qt.ui.style.theme import Shape, Theme, mix

from .contrast import ink_on, with_contrast
from .lettering import Lettering, fit

START: Final = "s"  # a look of our own: the covered cell to begin from
NO_TOPIC: Final = " "  # and another: a place on the map that is bare
LABEL_WIDTH: Final = 0.87  # as a share of a tile's

_SMALLEST_TEXT = 9  # logical pixels, as is the next
SMALLEST_LABELLED = 18
_LABEL_SHARE = 0.58  # of a tile's height, when it has a sign too
_STRONG = 7.5  # the contrast of text on a coloured tile, with some to spare for sheen and thin strokes


class Face(NamedTuple):
    look: str  # a hole is a topic that is out of play, and `#` before a number tells of a wrong flag there
    label: str


class _Paint(NamedTuple):
    ground: str
    ink: str
    raised: bool = False
    sign: str = ""  # an icon
    sign_ink: str = ""
    sign_accent: str = ""


class LabelledTilePainter(NamedTuple):
    """Draws the tiles of one board. Its measures are in device pixels."""

    pixels: int
    ratio: float  # device pixels to a logical one
    text_share: float  # the largest font, as a share of a tile
    theme: Theme

    def draw(self, face: Face) -> QImage:
        if face.look == NO_TOPIC:
            return draw_tile(HOLE, self.pixels, self.theme)
        paint = self._paint(face.look)
        image, lettering = _blank(face.look, paint, self.pixels, self.theme).copy(), self.lettering(face)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if lettering:
                lettering.draw(painter, self.label_box(face), paint.ink)
            side = self.pixels * (0.5 if lettering else 0.9)
            place = QRectF(0, 0, side, side)
            place.moveTo((self.pixels - side) / 2, self.pixels * (0.745 if lettering else 0.48) - side / 2)
            if face.look.startswith(WRONG_FLAG) and lettering:  # the flag and the number share the room
                shift = side * 0.4 * bool(paint.sign)
                flag, faint = place.translated(-shift, 0), mix(paint.ground, paint.ink, 0.5)
                draw_figure(painter, "flag", flag, self.theme, faint, paint.sign_accent)
                draw_figure(painter, "cross", flag, self.theme, paint.ink, paint.ink)
                place.translate(shift, 0)
            if paint.sign:
                draw_figure(
                    painter, paint.sign, place, self.theme, paint.sign_ink or paint.ink, paint.sign_accent
                )
        return image

    def lettering(self, face: Face) -> Lettering | None:
        if not face.label or self.pixels < SMALLEST_LABELLED * self.ratio:
            return None
        smallest = _SMALLEST_TEXT * self.ratio
        largest = max(self.pixels * self.text_share, smallest)
        return fit(face.label, self.label_box(face).size(), largest, smallest)

    def label_box(self, face: Face) -> QRectF:
        margin = self.pixels * (1 - LABEL_WIDTH) / 2
        has_sign = self._paint(face.look).sign or face.look.startswith(WRONG_FLAG)
        bottom = self.pixels * _LABEL_SHARE if has_sign else self.pixels - margin * 1.4
        return QRectF(margin, margin * 0.8, self.pixels - 2 * margin, bottom - margin * 0.8)

    def _paint(self, look: str) -> _Paint:
        if look.startswith(WRONG_FLAG):
            paint = self._paint(TOO_MANY[int(look[1])])
            return paint._replace(sign_accent=with_contrast(self.theme.warning, paint.ground))
        theme, won, look = self.theme, look in WON, look.translate(FROM_WON)
        if look in NUMBERS + TOO_MANY:
            number = (NUMBERS + TOO_MANY).index(look) % len(NUMBERS)
            ground = theme.too_many if look in TOO_MANY else theme.won_open if won else theme.open
            if theme.shape is Shape.BEVELLED:  # where only the bevel would tell it from a cover
                ground = mix(ground, "#ffffff", 0.55)
            sign = f"digit-{number}" if number else ""
            return _Paint(ground, theme.text, False, sign, with_contrast(theme.digits[number - 1], ground))
        if look in FADED:
            paint = self._paint(NUMBERS[FADED.index(look) + 1])
            return paint._replace(sign_ink=theme.faded)
        if look in PENCILLED:
            return _raised(theme.covered, theme.pole, PENCILLED[look])
        if look == HOLE:
            return _Paint(theme.tray, with_contrast(mix(theme.tray, theme.text, 0.3), theme.tray, 3.2))
        if look == HIT_MINE:
            ink = ink_on(theme.hit_tile)
            return _Paint(with_contrast(theme.hit_tile, ink, _STRONG), ink, False, "target")
        if look in (COVERED, QUESTION):
            return _raised(theme.covered, theme.pole, "question" if look == QUESTION else "")
        if look == FLAG and not won:
            return _raised(theme.hit_burst, theme.hit_mine, "flag")
        if look in (FLAG, START):
            return _raised(theme.won, theme.pole, "flag" if look == FLAG else "play")
        ground = mix(theme.open, theme.covered, 0.3)  # pressed, or on its way off
        return _Paint(ground, with_contrast(theme.text, ground))


@lru_cache(maxsize=32)
def _blank(look: str, paint: _Paint, pixels: int, theme: Theme) -> QImage:
    """Return the plain game's tile in our colours."""
    edge = theme.covered_edge if look in COVERS else mix(paint.ground, "#000000", 0.25)
    theme = theme._replace(covered=paint.ground, covered_edge=edge, open=paint.ground)
    if look == HOLE:  # an outline alone, which cannot be taken for an open cell
        theme = theme._replace(too_many=paint.ground, warning=mix(paint.ground, paint.ink, 0.22))
    blank = COVERED if paint.raised else TOO_MANY[0] if look in TOO_MANY + HOLE else NUMBERS[0]
    image = draw_tile(blank, pixels, theme)
    if paint.raised and theme.shape is Shape.BEVELLED:  # a narrower bevel leaves room for the label
        bevel = max(1, round(pixels / 20))
        with QPainter(image) as painter:
            painter.fillRect(image.rect().adjusted(bevel, bevel, -bevel, -bevel), QColor(paint.ground))
    return image


def _raised(colour: str, ink: str, sign: str) -> _Paint:
    ground = with_contrast(colour, ink, _STRONG)
    return _Paint(
        ground, ink, True, sign, ink, with_contrast("#d81e34", ground, 3) if sign == "flag" else ink
    )
