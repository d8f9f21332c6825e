"""The small picture that stands for each lesson: its numbers, and what they prove."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core.symbols import COVERED
from minesweeper_qt.ui.board.painting.miniature import draw_miniature
from minesweeper_qt.ui.proofs.marks import Mark, draw_mark
from minesweeper_qt.ui.style.appearance import Appearance

_SIZE, _CELL, _MARGIN = QSize(104, 68), 19, 4
_MARKS = {"s": Mark.SAFE, "x": Mark.SHARED, "!": Mark.BEST}  # each on a covered cell
_EMBLEMS = {  # each is a view, with a space between the rows
    "full": "0000 0111 01FU",
    "satisfied": "UUUU sFsU 111U",
    "1-1": "UUUU xxsU 11UU",
    "1-2": "UUUU sxxF U12U",
    "1-2-1": "UUUUU sFsFs U121U",
    "1-2-2-1": "UUUU sFFs 1221",
    "reduction": "sFsFs 12321 01F10",
    "hole": "UsssU Ux1xU 11111",
    "triangle": "Usss Ux2x 112x",
    "1-3-1": "sxxF 113x 001x",
    "2-2-2": "Fxxs 322x 002x",
    "chain": "UUUUU 2xsx2 1x2x1",
    "mine-count": "1F21 12Fs 01ss",
    "50/50": "1F21 12?? 01??",
    "odds": "1Uxxx 2Ux1x FUxxx",
    "telling-guess": "!F10 U210 U210",
    "50/50-first": "UUF2 !xF3 12F2",
}


class Emblem(QWidget):
    def __init__(self, lesson: str, appearance: Appearance) -> None:
        super().__init__()
        self._appearance, self._rows = appearance, _EMBLEMS[lesson].split()
        self.setFixedSize(_SIZE)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, ratio = self._appearance.theme, self.devicePixelRatio()
        side, margin, room = round(_CELL * ratio), round(_MARGIN * ratio), self.size() * ratio
        looks = ["".join(COVERED if each in _MARKS else each for each in row) for row in self._rows]
        image = draw_miniature(looks, room, side, theme)
        with QPainter(image) as painter:
            for row, text in enumerate(self._rows):
                for col, each in enumerate(text):
                    if each in _MARKS:
                        painter.drawImage(col * side, row * side, draw_mark(_MARKS[each], side, theme))
        spare = room - image.size()
        place = QRect(spare.width() // 2, spare.height() // 2, image.width(), image.height())
        with QPainter(self) as painter:
            painter.scale(1 / ratio, 1 / ratio)
            painter.fillRect(place.adjusted(-margin, -margin, margin, margin), QColor(theme.tray))
            painter.drawImage(place, image)
