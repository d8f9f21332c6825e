"""The ways to begin an import: the menu, a dropped folder, many dropped files, or a series."""

import os
from pathlib import Path

from minesweeper_qt.formats.catalogue import REPLAY_EXTENSIONS
from minesweeper_qt.storage.imports.hand_ins import are_hand_ins
from minesweeper_qt.ui.context import Feature
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import present, reporting
from minesweeper_qt.ui.widgets.file_dialogs import ask_for_folder

from .dialog import ImportDialog


class Importer(Feature):
    def on_import(self) -> None:
        title, folder = (
            translate("Import", "Import a Folder of Replays"),
            self.context.preferences.dialog_folder(),
        )
        ask_for_folder(self.context.window, title, folder, lambda path: self._begin([path]))

    def on_import_replays(self, paths: list[Path]) -> None:
        """Of several files that are no replays, the first is opened. A class's files get their table."""
        if are_hand_ins(paths):
            self.context.requests.show_class_results.emit(paths)
        elif len(paths) == 1 or any(map(_may_hold_replays, paths)):
            self._begin(paths)
        else:
            self.context.requests.open_file.emit(paths[0])

    def _begin(self, paths: list[Path]) -> None:
        with reporting(self.context.window, translate("Import", "Nothing was imported.")):
            present(ImportDialog(self.context, paths))


def _may_hold_replays(path: Path) -> bool:
    return path.name.lower().endswith(REPLAY_EXTENSIONS) or os.path.isdir(path)  # noqa: PTH112 - never raises
