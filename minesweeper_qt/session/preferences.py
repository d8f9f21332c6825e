"""The settings in force, with a signal for those who follow them."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from minesweeper_qt.storage.settings import Settings, SettingsFile


class Preferences(QObject):
    changed = Signal()

    def __init__(self, file: SettingsFile, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.file = file
        self.last_folder = folder  # of a file that was opened or saved; it lasts until the window closes

    @property
    def settings(self) -> Settings:
        return self.file.settings

    def dialog_folder(self) -> Path:
        with suppress(OSError):
            self.last_folder.mkdir(parents=True, exist_ok=True)
        return self.last_folder

    def change(self, **changes: Any) -> None:
        changes = {name: value for name, value in changes.items() if getattr(self.settings, name) != value}
        if changes:
            self.file.change(**changes)
            self.changed.emit()
