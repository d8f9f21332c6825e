"""The one switch for 3BV and the other measures, which stands wherever they can be shown."""

from PySide6.QtWidgets import QCheckBox

from minesweeper_qt.session.preferences import Preferences

from ..text import tooltip, translate
from .language import keep_translated


class MeasuresSwitch(QCheckBox):
    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._follow()
        preferences.changed.connect(self._follow)
        self.toggled.connect(lambda shown: preferences.change(show_measures=shown))
        keep_translated(self, self._retranslate)

    def _follow(self) -> None:
        self.setChecked(self._preferences.settings.show_measures)

    def _retranslate(self) -> None:
        meaning = translate("Measures", "The figures that speed players compare, here and everywhere else.")
        self.setText(translate("Measures", "Show meas&ures"))
        self.setToolTip(tooltip(meaning))
        self.setAccessibleDescription(meaning)
