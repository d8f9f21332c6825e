"""The keys that say what the hint's marks and the heat map's tiles mean."""

from collections.abc import Callable, Collection
from functools import partial
from math import ceil

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core.symbols import COVERED, FLAG
from minesweeper_qt.solver.counting.heat_sheet import MINE, SAFE

from ..board.painting.tiles import draw_tile
from ..style.appearance import Appearance
from ..style.theme import Theme
from ..text import translate
from ..widgets.labels import plain_label
from ..widgets.layouts import column, row
from .heat_tiles import draw_heat_tile
from .marks import Mark, draw_mark

_SIDE = 28
_RAMP = 0, 10, 25, 50, 75, 100
_UNDER = {Mark.CLUE: "0", Mark.BROKEN: "0", Mark.WRONG_FLAG: FLAG}

_Draw = Callable[[int, Theme], QImage]  # from a side in real pixels


class _Sample(QWidget):
    """One tile of the board, with something drawn over it."""

    def __init__(self, appearance: Appearance, look: str, draw: _Draw) -> None:
        super().__init__()
        self._appearance, self._look, self._draw = appearance, look, draw
        self.setFixedSize(_SIDE, _SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, pixels = self._appearance.theme, ceil(_SIDE * self.devicePixelRatio())
        with QPainter(self) as painter:
            for image in (
                draw_tile(self._look, pixels, theme._replace(tray=theme.window)),
                self._draw(pixels, theme),
            ):
                painter.drawImage(QRect(0, 0, _SIDE, _SIDE), image)


class _Entry(QWidget):
    def __init__(self, *samples: _Sample) -> None:
        super().__init__()
        self.label = plain_label(role="muted", wrap=True)
        row(*samples, 8, (self.label, 1), on=self, margins=0, spacing=0)


class MarksLegend(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._entries = {
            mark: _Entry(_Sample(appearance, _UNDER.get(mark, COVERED), partial(draw_mark, mark)))
            for mark in Mark
        }
        column(*self._entries.values(), on=self, margins=0, spacing=4)

    def show_marks(self, marks: Collection[Mark]) -> None:
        for mark, entry in self._entries.items():
            entry.label.setText(translate("Coach", mark.value))
            entry.setVisible(mark in marks)
        self.setVisible(bool(marks))


class HeatLegend(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()

        def sample(level: int) -> _Sample:
            return _Sample(
                appearance, COVERED, lambda pixels, theme: draw_heat_tile(level, pixels, _SIDE, theme)
            )

        self._safe, self._mine = _Entry(sample(SAFE)), _Entry(sample(MINE))
        self._ramp = _Entry(*map(sample, _RAMP))
        column(self._safe, self._mine, self._ramp, on=self, margins=0, spacing=4)

    def retranslate(self) -> None:
        self._safe.label.setText(translate("Coach", "0 %: proved safe"))
        self._mine.label.setText(translate("Coach", "100 %: proved a mine"))
        self._ramp.label.setText(translate("Coach", "unproved"))
