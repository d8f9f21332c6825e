"""A page of Preferences, built row by row. Each control applies its setting the moment it is changed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QGroupBox,
    QHBoxLayout,
    QRadioButton,
    QVBoxLayout,
    QWidget,
)

from minesweeper_qt.session.preferences import Preferences
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.basic import plain_label

_INDENT = 24  # so that an explanation starts under its control's words, and not under the tick


class Caption(NamedTuple):
    """The words of a control, to be translated in the context "Preferences"."""

    text: str
    explanation: str = ""


class SettingsPage(QWidget):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self._texts: list[tuple[Callable[[str], None], str]] = []
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 14, 0, 4)
        self.column.setSpacing(14)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            for set_text, text in self._texts:
                set_text(translate("Preferences", text))
        super().changeEvent(event)

    def word(self, set_text: Callable[[str], None], text: str) -> None:
        """Show a text in the player's language, now and whenever that changes."""
        self._texts.append((set_text, text))
        set_text(translate("Preferences", text))

    def add_group(self, title: str) -> QVBoxLayout:
        """Add a heading, which screen readers say before the controls under it."""
        group = QGroupBox()
        self.word(group.setTitle, title)
        self.column.addWidget(group)
        rows = QVBoxLayout(group)
        rows.setContentsMargins(14, 12, 14, 12)
        rows.setSpacing(8)
        return rows

    def add_switch(self, rows: QVBoxLayout, name: str, caption: Caption) -> None:
        box = QCheckBox()
        box.setObjectName(name)
        box.setChecked(getattr(self.preferences.settings, name))
        box.toggled.connect(partial(self._change, name))
        self._add_explained(rows, box, caption)

    def add_radios(self, rows: QVBoxLayout, name: str, choices: Mapping[object, Caption]) -> None:
        for radio, caption in zip(self.radios(name, list(choices)), choices.values(), strict=True):
            self._add_explained(rows, radio, caption)

    def add_list(self, rows: QVBoxLayout, name: str, text: str, choices: Mapping[str, str]) -> None:
        label, box, values = plain_label(), QComboBox(), list(choices)
        box.setObjectName(name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for index, choice in enumerate(choices.values()):
            box.addItem("")
            self.word(partial(box.setItemText, index), choice)
        box.setCurrentIndex(self._index_of(name, values))
        box.currentIndexChanged.connect(lambda index: self._change(name, values[index]))
        label.setBuddy(box)
        self.word(label.setText, text)
        row = QHBoxLayout()
        row.addWidget(label)
        row.addWidget(box)
        row.addStretch()
        rows.addLayout(row)

    def radios(self, name: str, values: Sequence[object]) -> list[QRadioButton]:
        """Return a radio button for each value of a setting, for the caller to word and to place."""
        group, radios = QButtonGroup(self), [QRadioButton() for _ in values]
        for index, radio in enumerate(radios):
            group.addButton(radio, index)
        radios[self._index_of(name, values)].setChecked(True)
        group.buttonToggled.connect(lambda: self._change(name, values[group.checkedId()]))
        return radios

    def _index_of(self, name: str, values: Sequence[object]) -> int:
        current = getattr(self.preferences.settings, name)
        return values.index(current) if current in values else 0

    def _change(self, name: str, value: object) -> None:
        self.preferences.change(**{name: value})

    def _add_explained(self, rows: QVBoxLayout, button: QAbstractButton, caption: Caption) -> None:
        pair = QVBoxLayout()
        pair.setSpacing(0)
        rows.addLayout(pair)
        pair.addWidget(button, alignment=Qt.AlignmentFlag.AlignLeft)
        self.word(button.setText, caption.text)
        if caption.explanation:
            label = plain_label(role="muted", wrap=True)
            label.setContentsMargins(_INDENT, 0, 0, 0)
            pair.addWidget(label)
            self.word(label.setText, caption.explanation)
            self.word(button.setAccessibleDescription, caption.explanation)
