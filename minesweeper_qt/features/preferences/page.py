"""A page of Preferences, built row by row. Each control applies its setting the moment it is changed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGroupBox,
    QRadioButton,
    QWidget,
)

from minesweeper_qt.session.preferences import Preferences
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.labels import label_for, plain_label
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row

_INDENT = 24  # so that an explanation starts under its control's words, and not under the tick


class Caption(NamedTuple):
    """The words of a control, to be translated in the context "Preferences"."""

    text: str
    explanation: str = ""


class SettingsPage(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.column = column(on=self, margins=(0, 14, 0, 4), spacing=14)

    def word(self, set_text: Callable[[str], None], text: str) -> None:
        """Show a text in the player's language, now and whenever that changes."""
        keep_translated(self, lambda: set_text(translate("Preferences", text)))

    def add_group(self, title: str) -> QBoxLayout:
        """Add a heading, which screen readers say before the controls under it."""
        group, inside = QGroupBox(), QWidget()  # a box's own radio buttons would each repeat its title
        column(inside, on=group, margins=0)
        self.word(group.setTitle, title)
        self.column.addWidget(group)
        return column(on=inside, margins=(14, 12, 14, 12), spacing=8)

    def add_switch(self, rows: QBoxLayout, name: str, caption: Caption) -> None:
        box = QCheckBox()
        box.setObjectName(name)
        box.setChecked(getattr(self.preferences.settings, name))
        box.toggled.connect(partial(self._change, name))
        self._add_explained(rows, box, caption)

    def add_radios(self, rows: QBoxLayout, name: str, choices: Mapping[object, Caption]) -> None:
        for radio, caption in zip(self.radios(name, list(choices)), choices.values(), strict=True):
            self._add_explained(rows, radio, caption)

    def add_list(self, rows: QBoxLayout, name: str, text: str, choices: Mapping[str, str]) -> None:
        box, values = QComboBox(), list(choices)
        box.setObjectName(name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for index, choice in enumerate(choices.values()):
            box.addItem("")
            self.word(partial(box.setItemText, index), choice)
        box.setCurrentIndex(self._index_of(name, values))
        box.currentIndexChanged.connect(lambda index: self._change(name, values[index]))
        label = label_for(box)
        self.word(label.setText, text)
        rows.addLayout(row(label, box, STRETCH))

    def radios(self, name: str, values: Sequence[object]) -> list[QRadioButton]:
        """Return a radio button for each value of a setting, for the caller to word and to place."""
        group, radios = QButtonGroup(self), [QRadioButton() for _ in values]
        for index, radio in enumerate(radios):
            group.addButton(radio, index)
            radio.setChecked(index == self._index_of(name, values))
            if not radio.isChecked():  # so that Tab comes to the choice that is in force
                radio.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        group.buttonToggled.connect(lambda: self._change(name, values[group.checkedId()]))
        return radios

    def _index_of(self, name: str, values: Sequence[object]) -> int:
        current = getattr(self.preferences.settings, name)
        return values.index(current) if current in values else 0

    def _change(self, name: str, value: object) -> None:
        self.preferences.change(**{name: value})

    def _add_explained(self, rows: QBoxLayout, button: QAbstractButton, caption: Caption) -> None:
        rows.addLayout(pair := column((button, Qt.AlignmentFlag.AlignLeft), spacing=0))
        self.word(button.setText, caption.text)
        if caption.explanation:
            label = plain_label(role="muted", wrap=True)
            label.setContentsMargins(_INDENT, 0, 0, 0)
            pair.addWidget(label)
            self.word(label.setText, caption.explanation)
            self.word(button.setAccessibleDescription, caption.explanation)
