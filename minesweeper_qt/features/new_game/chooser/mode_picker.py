"""A row for each mode. No-guess has one row, with its difficulties under it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from minesweeper_qt.core.limits import DIFFICULTIES
from minesweeper_qt.modes import FAMILIES, mode_named, no_guess_mode
from minesweeper_qt.modes.base import GameMode
from minesweeper_qt.ui.text import difficulty_name, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, row


class ModePicker(QWidget):
    changed = Signal()

    def __init__(self, current: str) -> None:
        super().__init__()
        self._modes = [mode_named(key) for key in FAMILIES]
        self._variants = [no_guess_mode(difficulty) for difficulty in DIFFICULTIES]
        self._mode_buttons, self._difficulty_buttons = QButtonGroup(self), QButtonGroup(self)
        self._promise = plain_label(role="muted")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(12)
        grid.setColumnStretch(1, 1)
        for number, mode in enumerate(self._modes):
            line, promise = grid.rowCount(), translate("Words", mode.promise)
            button = QRadioButton(translate("Words", mode.name))
            button.setAccessibleDescription(promise)
            self._mode_buttons.addButton(button, number)
            grid.addWidget(button, line, 0)
            grid.addWidget(self._promise if mode.difficulty else plain_label(promise, role="muted"), line, 1)
            if mode.difficulty:
                grid.addWidget(self._build_difficulties(), line + 1, 1)
        chosen = mode_named(current)
        variant = chosen if chosen.difficulty else no_guess_mode()
        self._difficulty_buttons.button(self._variants.index(variant)).setChecked(True)
        self._mode_buttons.button(
            FAMILIES.index(chosen.family if chosen.difficulty else chosen.key)
        ).setChecked(True)
        self._difficulty_buttons.idClicked.connect(
            self._mode_buttons.button(FAMILIES.index(variant.family)).click
        )
        for group in self._mode_buttons, self._difficulty_buttons:
            group.idToggled.connect(self._on_toggled)
        self._on_toggled()

    def mode(self) -> str:
        mode = self._modes[self._mode_buttons.checkedId()]
        return self._variant().key if mode.difficulty else mode.key

    def _variant(self) -> GameMode:
        return self._variants[self._difficulty_buttons.checkedId()]

    def _build_difficulties(self) -> QWidget:
        holder = QWidget(self, accessibleName=translate("Chooser", "No-guess difficulty"))
        for number, mode in enumerate(self._variants):
            button = QRadioButton(difficulty_name(mode.difficulty))
            button.setAccessibleDescription(translate("Words", mode.promise))
            self._difficulty_buttons.addButton(button, number)
        row(*self._difficulty_buttons.buttons(), STRETCH, on=holder, margins=(0, 0, 0, 4), spacing=16)
        return holder

    def _on_toggled(self) -> None:
        self._promise.setText(translate("Words", self._variant().promise))
        self.changed.emit()
