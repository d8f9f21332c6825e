"""The settings. Each applies the moment it is changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QLayout,
    QWidget,
)

from ...core.problem import phrase
from ...records.gestures import ClickChord, Questions
from ...session.preferences import Preferences
from ...storage.settings import SYSTEM
from ...ui.context import Feature
from ...ui.shell.dialogs import present
from ...ui.style.language import LANGUAGES
from ...ui.text import translate

_FOLLOW_SYSTEM = phrase("Preferences", "Follow the system")
_CHOICES: dict[str, tuple[str, dict[object, str]]] = {
    "theme": (
        phrase("Preferences", "&Theme:"),
        {
            SYSTEM: _FOLLOW_SYSTEM,
            "light": phrase("Preferences", "Light"),
            "dark": phrase("Preferences", "Dark"),
            "classic": phrase("Preferences", "Classic"),
            "high-contrast": phrase("Preferences", "High Contrast"),
        },
    ),
    "language": (phrase("Preferences", "&Language:"), dict([(SYSTEM, _FOLLOW_SYSTEM), *LANGUAGES.items()])),
    "questions": (
        phrase("Preferences", "&Question marks:"),
        {
            Questions.CYCLE: phrase("Preferences", "Cycle: flag, question mark, none"),
            Questions.QUICK: phrase("Preferences", "Quick: on a fast second click"),
            Questions.OFF: phrase("Preferences", "Off"),
        },
    ),
    "click_chord": (
        phrase("Preferences", "C&hord on a number:"),
        {
            ClickChord.SINGLE: phrase("Preferences", "With a left click"),
            ClickChord.DOUBLE: phrase("Preferences", "With a double click"),
            ClickChord.OFF: phrase("Preferences", "Never with the left button alone"),
        },
    ),
}
_SWITCHES = {
    "only_hit_mine": phrase("Preferences", "After a loss, show &only the mine that was hit"),
    "motion": phrase("Preferences", "&Motion"),
    "sound": phrase("Preferences", "&Sound"),
}


class PreferencesDialog(QDialog):
    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._texts: list[tuple[Callable[[str], None], str]] = [
            (self.setWindowTitle, phrase("Preferences", "Preferences"))
        ]
        form = QFormLayout(self)
        form.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        form.setContentsMargins(18, 18, 18, 14)
        form.setSpacing(10)
        for name, (text, choices) in _CHOICES.items():
            label, box = QLabel(), self._choice(name, choices)
            label.setBuddy(box)
            self._texts.append((label.setText, text))
            form.addRow(label, box)
        for name, text in _SWITCHES.items():
            form.addRow(self._switch(name, text))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        form.addRow(buttons)
        self._retranslate()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
        super().changeEvent(event)

    def _choice(self, name: str, choices: dict[object, str]) -> QComboBox:
        box, values = QComboBox(), list(choices)
        box.setObjectName(name)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for index, text in enumerate(choices.values()):
            box.addItem("")
            self._texts.append((partial(box.setItemText, index), text))
        current = getattr(self._preferences.settings, name)
        box.setCurrentIndex(values.index(current) if current in values else 0)
        box.currentIndexChanged.connect(lambda index: self._preferences.change(**{name: values[index]}))
        return box

    def _switch(self, name: str, text: str) -> QCheckBox:
        box = QCheckBox()
        box.setObjectName(name)
        box.setChecked(getattr(self._preferences.settings, name))
        box.toggled.connect(lambda on: self._preferences.change(**{name: on}))
        self._texts.append((box.setText, text))
        return box

    def _retranslate(self) -> None:
        for set_text, text in self._texts:
            set_text(translate("Preferences", text))


class PreferencesFeature(Feature):
    def on_preferences(self) -> None:
        present(PreferencesDialog(self.context.preferences, self.context.window))
