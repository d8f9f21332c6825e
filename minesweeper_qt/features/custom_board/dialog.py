"""Choosing a custom board."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLayout, QSpinBox, QVBoxLayout, QWidget

from ...core.limits import LEVELS, MAX_SIDE, SAFE_START, Size, check_size
from ...core.problem import ProblemError
from ...ui.context import Feature
from ...ui.shell.dialogs import present
from ...ui.shell.game_menu import start_board
from ...ui.style.widgets import plain_label
from ...ui.text import say, translate


class _Number(QSpinBox):
    """Takes any number as it is typed, so that the limit can be named. Only its arrows stop at the limit."""

    def __init__(self, name: str, value: int) -> None:
        super().__init__()
        self.setObjectName(name)
        self.limit = MAX_SIDE
        self.setRange(0, 9_999_999)
        self.setValue(value)

    def typed(self) -> int:
        return self.value() if self.cleanText() else 0

    def stepBy(self, steps: int) -> None:
        self.setValue(max(min(self.value() + steps, self.limit), 1))
        self.selectAll()


class CustomDialog(QDialog):
    chosen = Signal(object)  # a Size

    def __init__(self, size: Size, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Custom", "Custom Board"))
        self._width = _Number("width", size.width)
        self._height = _Number("height", size.height)
        self._mines = _Number("mines", size.mines)
        self._limits = plain_label(role="muted", wrap=True)
        self._density = plain_label(wrap=True)
        self._fault = plain_label(role="warning", wrap=True)
        self._buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        form = QFormLayout()
        form.addRow(translate("Custom", "&Width:"), self._width)
        form.addRow(translate("Custom", "&Height:"), self._height)
        form.addRow(translate("Custom", "&Mines:"), self._mines)
        column = QVBoxLayout(self)
        column.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        column.setContentsMargins(18, 18, 18, 14)
        column.setSpacing(10)
        column.addLayout(form)
        for label in self._limits, self._density, self._fault:
            label.setFixedSize(
                self.fontMetrics().averageCharWidth() * 48, self.fontMetrics().lineSpacing() * 2 + 2
            )
            column.addWidget(label)
        column.addWidget(self._buttons)
        for number in self._width, self._height, self._mines:
            number.lineEdit().textChanged.connect(self._check)
            number.valueChanged.connect(self._check)
        self._width.selectAll()
        self._check()

    def accept(self) -> None:
        if self._check():
            super().accept()
            self.chosen.emit(self._size())

    def _size(self) -> Size:
        return Size(self._width.typed(), self._height.typed(), self._mines.typed())

    def _check(self) -> bool:
        size, fault = self._size(), ""
        cells = min(size.width, MAX_SIDE) * min(size.height, MAX_SIDE)
        self._mines.limit = max(cells - SAFE_START, 1)
        limits = translate("Custom", "Each side from 1 to {side}; mines from 1 to {mines}.")
        self._limits.setText(limits.format(side=MAX_SIDE, mines=self._mines.limit))
        try:
            check_size(size.width, size.height, size.mines)
        except ProblemError as problem:
            fault = say(problem)
        else:
            density = translate(
                "Custom", "Density {this:.1f} %. Beginner has {easy:.1f} %, and Expert {hard:.1f} %."
            )
            self._density.setText(
                density.format(
                    this=_density(size), easy=_density(LEVELS["beginner"]), hard=_density(LEVELS["expert"])
                )
            )
        self._fault.setText(fault)
        self._density.setVisible(not fault)
        self._fault.setVisible(bool(fault))
        self._buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not fault)
        return not fault


def _density(size: Size) -> float:
    return 100 * size.mines / (size.width * size.height)


class CustomBoard(Feature):
    def on_custom(self) -> None:
        dialog = CustomDialog(self.context.preferences.settings.size, self.context.window)
        dialog.chosen.connect(partial(start_board, self.context))
        present(dialog)
