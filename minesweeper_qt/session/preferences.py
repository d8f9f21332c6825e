"""The settings in force, with a signal for those who follow them."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from ..storage.settings import Settings, SettingsFile


class Preferences(QObject):
    changed = Signal()

    def __init__(self, file: SettingsFile, parent: QObject) -> None:
        super().__init__(parent)
        self.file = file

    @property
    def settings(self) -> Settings:
        return self.file.settings

    def change(self, **changes: Any) -> None:
        changes = {name: value for name, value in changes.items() if getattr(self.settings, name) != value}
        if changes:
            self.file.change(**changes)
            self.changed.emit()
