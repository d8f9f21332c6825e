"""Choosing a custom board."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLayout, QSpinBox, QToolButton, QWidget

from minesweeper_qt.core import new_game
from minesweeper_qt.core.deal import deal
from minesweeper_qt.core.limits import MAX_SIDE, SAFE_START, Size, check_size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import COVERED, FLAG, MINE, SAFE
from minesweeper_qt.modes import mode_named
from minesweeper_qt.modes.base import GameMode
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind
from minesweeper_qt.ui.board.painting.miniature import BoardMiniature
from minesweeper_qt.ui.context import Feature
from minesweeper_qt.ui.shell.game_menu import start_board
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import say, translate
from minesweeper_qt.ui.widgets.dialogs import CANCEL, button_box, present
from minesweeper_qt.ui.widgets.labels import label_for, plain_label
from minesweeper_qt.ui.widgets.layouts import column, fixed, row
from minesweeper_qt.ui.widgets.spoken import leave_unread

from .density import DensityBars, comparison, density_of

_PICTURE = QSize(220, 152)
_MINES_FLAGGED = str.maketrans({MINE: FLAG, SAFE: COVERED})


class CustomDialog(QDialog):
    chosen = Signal(object)  # a Size

    def __init__(self, size: Size, mode: GameMode, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._mode = mode
        self.setObjectName("custom_board")
        self.setWindowTitle(translate("Custom", "Custom Board"))
        self._density: float | None = density_of(size)  # what the mines keep when a side changes
        self._shown: Size | None = None
        self._width = NumberBox("width", size.width)
        self._height = NumberBox("height", size.height)
        self._mines = NumberBox("mines", size.mines)
        self._picture = BoardMiniature(appearance, _PICTURE, largest_cell=20)
        self._picture.setAccessibleName(translate("Custom", "The shape of the board"))
        self._limits = plain_label(role="muted")
        self._bars = DensityBars()
        self._comparison = plain_label(wrap=True)
        self._fault = plain_label(role="warning", wrap=True)
        self._buttons = button_box(self, QDialogButtonBox.StandardButton.Ok | CANCEL)
        self._ok = self._buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._ok_text = self._ok.text()
        self._lay_out()
        for box in self._width, self._height, self._mines:
            changed = self._on_mines_changed if box is self._mines else self._on_side_changed
            box.lineEdit().textChanged.connect(changed)
            box.valueChanged.connect(changed)
        self._width.setFocus()
        self._width.selectAll()
        self._show_size()

    def accept(self) -> None:
        if not _fault_of(self._size()):
            super().accept()
            self.chosen.emit(self._size())

    def _lay_out(self) -> None:
        form = QGridLayout()
        form.setSpacing(10)
        names = (
            translate("Custom", "&Width:"),
            translate("Custom", "&Height:"),
            translate("Custom", "&Mines:"),
        )
        for line, (name, box) in enumerate(zip(names, (self._width, self._height, self._mines), strict=True)):
            form.addWidget(label_for(box, name), line, 0)
            form.addLayout(with_steppers(box), line, 1)
        top = row((form, 1), self._picture, spacing=20)
        heading = plain_label(translate("Custom", "How many of the cells are mines"), scale=1.1, bold=True)
        density = heading, self._bars, self._comparison, self._fault
        fixed(
            column(
                top, self._limits, 8, *density, self._buttons, on=self, margins=(20, 18, 20, 16), spacing=8
            )
        )
        metrics = self.fontMetrics()
        leave_unread(heading, self._limits, self._comparison, self._fault)
        for label in self._comparison, self._fault:  # they take turns, and the dialog keeps its size
            label.setMinimumWidth(metrics.horizontalAdvance("0") * 60)
            label.setFixedHeight(metrics.lineSpacing() * 2 + 2)
            label.setAlignment(Qt.AlignmentFlag.AlignVCenter)

    def _size(self) -> Size:
        return Size(self._width.typed(), self._height.typed(), self._mines.typed())

    def _on_side_changed(self) -> None:
        width, height = self._width.typed(), self._height.typed()
        if self._density is not None and not _fault_of(Size(width, height, 1)):
            mines = min(max(round(self._density * width * height), 1), width * height - SAFE_START)
            kept = self._density
            self._mines.setValue(mines)
            self._density = kept  # rounding must not wear it away
        self._show_size()

    def _on_mines_changed(self) -> None:
        """A count that does not fit sets no density: it stays, so that the board can grow to hold it."""
        size = self._size()
        if size.mines and size != self._shown:
            self._density = None if _fault_of(size) else density_of(size)
        self._show_size()

    def _show_size(self) -> None:
        if (size := self._size()) == self._shown:
            return
        self._shown, fault = size, _fault_of(size)
        cells = min(size.width, MAX_SIDE) * min(size.height, MAX_SIDE)
        self._mines.limit = max(cells - SAFE_START, 1)
        if _fault_of(Size(size.width, size.height, 1)):  # no count of mines suits such a board
            limits = translate("Custom", "Each side from 1 to {side}.")
        else:
            limits = translate("Custom", "Each side from 1 to {side}; mines from 1 to {mines}.")
        self._limits.setText(limits.format(side=MAX_SIDE, mines=self._mines.limit))
        self._picture.show_looks(_example(size))
        self._bars.show_size(None if fault else size)
        self._comparison.setText("" if fault else comparison(size))
        warning = fault or _doubt_of(size, self._mode)
        self._fault.setText(warning)
        self._comparison.setVisible(not warning)
        self._fault.setVisible(bool(warning))
        self._ok.setEnabled(not fault)
        self._ok.setText(translate("Dealing", "Try Anyway") if warning and not fault else self._ok_text)
        for box in self._width, self._height, self._mines:
            box.setAccessibleDescription(warning or f"{self._comparison.text()} {self._limits.text()}")


def _fault_of(size: Size) -> str:
    try:
        check_size(size.width, size.height, size.mines)
    except ProblemError as problem:
        return say(problem)
    return ""


def _doubt_of(size: Size, mode: GameMode) -> str:
    """Say why the mode may fail to deal a board of this size, if it may."""
    search = mode.mines_for(new_game(size.width, size.height, size.mines, seed=0), Move(Kind.OPEN, 0, 0))
    return say(search.doubt) if search and search.doubt else ""


def _example(size: Size) -> list[str]:
    """Return the looks of some board of this size with its mines flagged, or as much as the size allows."""
    if not _fault_of(size):
        layout = deal(size.width, size.height, size.mines, seed=0, row=0, col=0)
        return [row.translate(_MINES_FLAGGED) for row in layout]
    has_shape = min(size.width, size.height) >= 1 and max(size.width, size.height) <= MAX_SIDE
    return [COVERED * size.width] * size.height if has_shape else []


class CustomBoard(Feature):
    def on_custom(self) -> None:
        self.on_custom_in_mode(self.context.preferences.settings.mode)

    def on_custom_in_mode(self, mode: str) -> None:
        context = self.context
        size = context.preferences.settings.custom_size
        dialog = CustomDialog(size, mode_named(mode), context.appearance, context.window)
        dialog.chosen.connect(lambda size: self._start(size, mode))
        present(dialog)

    def _start(self, size: Size, mode: str) -> None:
        self.context.preferences.change(custom_size=size, mode=mode)
        start_board(self.context, size)


class NumberBox(QSpinBox):
    """Takes any number as it is typed, so that the limit can be named. Only its steps stop at the limit."""

    def __init__(self, name: str, value: int) -> None:
        super().__init__()
        self.setObjectName(name)
        self.limit = MAX_SIDE
        self.setRange(0, 9_999_999)
        self.setValue(value)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def typed(self) -> int:
        return self.value() if self.cleanText() else 0

    def stepBy(self, steps: int) -> None:
        self.setValue(max(min(self.value() + steps, self.limit), 1))
        self.selectAll()


def with_steppers(box: NumberBox) -> QLayout:
    """Return the box between two buttons that are large enough for a finger."""
    fewer = _stepper(box, "\N{MINUS SIGN}", translate("Custom", "One fewer"), -1)
    more = _stepper(box, "+", translate("Custom", "One more"), 1)
    return row(fewer, (box, 1), more, spacing=4)


def _stepper(box: NumberBox, sign: str, name: str, steps: int) -> QWidget:
    button, side = QToolButton(), box.fontMetrics().height() + 16
    button.setText(sign)
    button.setAccessibleName(name)
    button.setAutoRepeat(True)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the box itself takes the arrow keys
    button.setFixedSize(side, side)
    box.setFixedHeight(side)
    button.pressed.connect(box.setFocus)
    button.clicked.connect(partial(box.stepBy, steps))
    return button
