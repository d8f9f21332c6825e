"""The marks of a hint or a verdict on the board. Each has a shape of its own, so none rests on colour."""

from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.core.symbols import PENCIL_MINE, PENCIL_SAFE

from ..board.model import BoardModel
from ..board.overlay import Overlay
from ..board.painting.area import Area, Block
from ..board.painting.looks import PENCILLED
from ..style.icons import draw_icon
from ..style.theme import Shape, Theme
from ..text import translate
from .deduction_text import LETTERS
from .drawing import OVERLAY_FORMAT, proof_colours, write

# A badge takes a share of its cell's side. On a small cell it takes more, up to a limit, to stay readable.
_READABLE_BADGE = 15  # pixels
_TAG_SHARES = 0.42, 0.72  # on a corner, a wider disc would reach the digits
_KNOWN_SHARES = 0.55, 0.9
_ROUND_A_DIGIT = 0.18  # the share of a cell's side that is clear on each side of its digit


class Mark(Enum):
    """Each value says what the mark means, in the key and to a screen reader."""

    CLUE = phrase("Coach", "a number to look at")
    BROKEN = phrase("Coach", "a number that cannot be satisfied")
    MEANT = phrase("Coach", "the cell that is meant")
    SHARED = phrase("Coach", "in a group that a ringed number touches")
    KNOWN_MINE = phrase("Coach", "already known to be a mine")
    KNOWN_SAFE = phrase("Coach", "already known to be safe")
    MINE = phrase("Coach", "must be a mine")
    SAFE = phrase("Coach", "must be safe")
    IF_MINE = phrase("Coach", "supposed to be a mine")
    IF_SAFE = phrase("Coach", "supposed to be safe")
    THEN_MINE = phrase("Coach", "would now be a mine")
    THEN_SAFE = phrase("Coach", "would now be safe")
    EARLIER_MINE = phrase("Coach", "would be a mine, as shown before")
    EARLIER_SAFE = phrase("Coach", "would be safe, as shown before")
    WRONG_FLAG = phrase("Coach", "a wrong flag")
    GUESS = phrase("Coach", "a guess")
    BEST = phrase("Coach", "the best move")
    RUNNER_UP_A = phrase("Coach", "the second-best guess")
    RUNNER_UP_B = phrase("Coach", "the third-best guess")
    FIFTY_FIFTY = phrase("Coach", "part of a real 50/50")


SUPPOSED_MINES = Mark.IF_MINE, Mark.THEN_MINE, Mark.EARLIER_MINE
SUPPOSED_SAFE = Mark.IF_SAFE, Mark.THEN_SAFE, Mark.EARLIER_SAFE
_SIGNS = {Mark.RUNNER_UP_A: LETTERS[0], Mark.RUNNER_UP_B: LETTERS[1], Mark.FIFTY_FIFTY: "½"}
_RINGED_SIGNS = {Mark.GUESS: "?", Mark.BEST: "!"}


class MarksOverlay(Overlay):
    z = 20

    def __init__(self, model: BoardModel, *, is_hint: bool = True) -> None:
        self._model, self._is_hint = model, is_hint
        self.outline: Block | None = None
        self.marks: Mapping[Cell, Mark] = {}
        self.pair: tuple[Cell, ...] = ()  # two clues that the words tell apart by letter

    def paint(self, painter: QPainter, area: Area, theme: Theme) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.outline is not None:
            rows, cols = self.outline
            rect = area.rect(rows[0], cols[0]).united(area.rect(rows[-1], cols[-1]))
            _ring(painter, QRectF(rect), min(max(area.size / 10, 2), 5), area.size, theme)
        pixels = ceil(area.size * painter.device().devicePixelRatio())
        known_share = _badge_share(area.size, *_KNOWN_SHARES)
        rows, cols = area.block
        for (row, col), mark in self.marks.items():
            if row in rows and col in cols:
                painter.drawImage(area.rect(row, col), draw_mark(mark, pixels, theme, known_share))
        position = self._model.board
        board = QRectF(area.left, area.top, position.width * area.size, position.height * area.size)
        for letter, cell, other in zip(LETTERS, self.pair, reversed(self.pair), strict=False):
            draw_disc(painter, _tag_place(area, cell, other, board), letter, theme)

    def caption(self, cell: Cell) -> str:
        if mark := self.marks.get(cell):
            text = translate("Coach", "hint: {meaning}") if self._is_hint else "{meaning}"
            return text.format(meaning=translate("Coach", mark.value))
        is_inside = self.outline and self.outline.holds(*cell)
        return translate("Coach", "inside the hint’s outline") if is_inside else ""


@lru_cache(maxsize=4 * len(Mark))
def draw_mark(mark: Mark, pixels: int, theme: Theme, known_share: float = _KNOWN_SHARES[0]) -> QImage:
    image = QImage(pixels, pixels, OVERLAY_FORMAT)
    image.fill(Qt.GlobalColor.transparent)
    cell, line = QRectF(image.rect()), max(pixels / 11, 1.5)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if mark in (Mark.SAFE, Mark.MINE):
            _proof(painter, cell.adjusted(line, line, -line, -line), mark is Mark.MINE, theme, pixels * 0.1)
        if mark is Mark.SHARED:
            _hatch(painter, cell.adjusted(line, line, -line, -line), theme)
        elif mark in (Mark.KNOWN_MINE, Mark.KNOWN_SAFE):
            badge = QRectF(cell.topLeft(), cell.size() * known_share)
            _proof(painter, badge, mark is Mark.KNOWN_MINE, theme, badge.width() / 2)
        elif mark in SUPPOSED_MINES + SUPPOSED_SAFE:
            _supposition(painter, cell.adjusted(line, line, -line, -line), mark, theme)
        elif mark is Mark.BROKEN:
            _broken_ring(painter, cell, line, theme)
        elif mark in _SIGNS:
            _pale_disc(
                painter, cell.adjusted(pixels / 7, pixels / 7, -pixels / 7, -pixels / 7), _SIGNS[mark], theme
            )
        else:
            _ring(painter, cell, line, pixels, theme)
        if mark is Mark.WRONG_FLAG:
            draw_icon(painter, "cross", cell, theme.pole)
        elif sign := _RINGED_SIGNS.get(mark):
            draw_disc(painter, cell.adjusted(pixels / 6, pixels / 6, -pixels / 6, -pixels / 6), sign, theme)
    return image


def _badge_share(cell_size: int, usual: float, most: float) -> float:
    return min(max(_READABLE_BADGE / cell_size, usual), most)


def _tag_place(area: Area, cell: Cell, other: Cell, board: QRectF) -> QRectF:
    """Return a place for a clue's letter: off the digit, on the corner that is furthest from its partner."""
    (row, col), share = cell, _badge_share(area.size, *_TAG_SHARES)
    rows, cols = round(board.height() / area.size), round(board.width() / area.size)
    x, y = col + (col > other[1]), row + (row > other[0])  # in cells
    if x == 0 and col == other[1]:
        x = 1
    if y in (0, rows) and (row == other[0] or x in (0, cols)):
        y = 1 if y == 0 else rows - 1
    # On the board's edge a tag has to slide in along its cell's side, so it also moves out from the digit.
    out = max(share / 2 - _ROUND_A_DIGIT, 0)
    left = x - share / 2 + (y in (0, rows)) * (out if x > col else -out)
    top = y - share / 2 + (x in (0, cols)) * (out if y > row else -out)
    inside = QPointF(min(max(left, 0), cols - share), min(max(top, 0), rows - share))
    return QRectF(board.topLeft() + inside * area.size, QSizeF(share, share) * area.size)


def _ring(painter: QPainter, rect: QRectF, line: float, size: float, theme: Theme) -> None:
    """Draw a ring in two colours, so that one of them stands out on any tile."""
    painter.setBrush(Qt.BrushStyle.NoBrush)
    rounding = size * 0.2 if theme.shape is Shape.ROUNDED else 0
    for colour, inset in (theme.on_accent, line), (theme.accent, line / 2):
        painter.setPen(QPen(QColor(colour), line, j=Qt.PenJoinStyle.MiterJoin))
        radius = max(rounding - inset, 0)
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


def _broken_ring(painter: QPainter, rect: QRectF, line: float, theme: Theme) -> None:
    """Draw a ring with gaps in it, in the colour of a mine."""
    colour, ink = proof_colours(True, theme)
    inside, width = rect.adjusted(line * 0.7, line * 0.7, -line * 0.7, -line * 0.7), line * 1.4
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for each, style in (ink, Qt.PenStyle.SolidLine), (colour, Qt.PenStyle.DashLine):
        pen = QPen(QColor(each), width, style, Qt.PenCapStyle.FlatCap, Qt.PenJoinStyle.MiterJoin)
        if style is Qt.PenStyle.DashLine:
            pen.setDashPattern([inside.width() / width * share for share in (0.35, 0.3, 0.35, 0)])
        painter.setPen(pen)
        painter.drawRect(inside)


def _supposition(painter: QPainter, rect: QRectF, mark: Mark, theme: Theme) -> None:
    """Draw the pencil's sign on a plate: solid where it is supposed outright, and framed where it is new."""
    is_outright, is_new = mark in (Mark.IF_MINE, Mark.IF_SAFE), mark in (Mark.THEN_MINE, Mark.THEN_SAFE)
    plate, ink = (theme.accent, theme.on_accent) if is_outright else (theme.on_accent, theme.accent)
    side = rect.width()
    inset = 0 if is_outright else side / (14 if is_new else 9)
    painter.setPen(QPen(QColor(ink), max(side / 14, 1), Qt.PenStyle.DotLine) if is_new else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(plate))
    radius = side * (0.12 if is_outright or is_new else 0.5)
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)
    sign, grown = PENCILLED[PENCIL_MINE if mark in SUPPOSED_MINES else PENCIL_SAFE], side / 7 - inset
    draw_icon(painter, sign, rect.adjusted(-grown, -grown, grown, grown), ink, ink)


def _proof(painter: QPainter, rect: QRectF, is_mine: bool, theme: Theme, radius: float) -> None:
    colour, ink = proof_colours(is_mine, theme)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(rect, radius, radius)
    draw_icon(painter, "mine" if is_mine else "tick", rect, ink, colour)


def draw_disc(painter: QPainter, rect: QRectF, text: str, theme: Theme) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.accent))
    painter.drawEllipse(rect)
    write(painter, text, rect, theme.on_accent, rect.height() * (0.8 if rect.height() > 12 else 0.95))


def _pale_disc(painter: QPainter, rect: QRectF, text: str, theme: Theme) -> None:
    painter.setPen(QPen(QColor(theme.accent), max(rect.width() / 14, 1)))
    painter.setBrush(QColor(theme.on_accent))
    painter.drawEllipse(rect)
    write(painter, text, rect, theme.accent, rect.height() * (0.7 if rect.height() > 12 else 0.95))


def _hatch(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    ink, side = QColor(theme.pole), rect.width()
    ink.setAlphaF(0.5)
    painter.setClipRect(rect)
    painter.setPen(QPen(ink, max(side / 14, 1)))
    for stripe in range(1, 6):
        reach = side * stripe / 3
        painter.drawLine(rect.topLeft() + QPointF(reach, 0), rect.topLeft() + QPointF(0, reach))
