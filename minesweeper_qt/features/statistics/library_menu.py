"""The menu that exports, backs up, restores and clears the library."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QWidget

from minesweeper_qt.storage.imports import imported
from minesweeper_qt.storage.library import backup
from minesweeper_qt.storage.tables.decks import kept_decks
from minesweeper_qt.storage.tables.deletion import wipe
from minesweeper_qt.storage.tables.training_upkeep import training_totals
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import message_box, present, reporting
from minesweeper_qt.ui.widgets.file_dialogs import ask_for_file, ask_where_to_save


class LibraryMenu(QMenu):
    changed = Signal()  # the library has other games now
    finished = Signal(str)  # what happened, in words

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._context, self._window = context, window
        self._database, self._claims = context.database, context.games.claims
        self.addAction(translate("Statistics", "&Back Up…"), self._ask_to_back_up)
        self.addAction(translate("Statistics", "Res&tore…"), self._ask_to_restore)
        self.addAction(translate("Statistics", "&Export CSV…"), self._ask_to_export)
        self.addSeparator()
        self._imported = self.addAction(
            translate("Statistics", "Delete &Imported Games…"), self._ask_to_delete_imported
        )
        self.aboutToShow.connect(self._on_about_to_show)
        self.addAction(translate("Statistics", "C&lear…"), self._ask_to_clear)

    def _on_about_to_show(self) -> None:
        self._imported.setVisible(self._database.read(imported.count) > 0)

    def _ask_to_delete_imported(self) -> None:
        from .history.deletion import GameDeleter  # late, so that the window opens sooner

        deleter = GameDeleter(self._context, self._window)
        deleter.changed.connect(self.changed)
        deleter.changed.connect(self.finished)
        deleter.ask_about_imported()

    def _ask_to_export(self) -> None:
        title, kind = translate("Statistics", "Export History"), translate("Statistics", "CSV tables (*.csv)")
        ask_where_to_save(self._window, title, suggested_path("history", ".csv"), kind, self._export)

    def _export(self, path: Path) -> None:
        from .history.export import export_history  # late, so that the window opens sooner

        export_history(self._context, path, self._window, self.finished.emit)

    def _ask_to_back_up(self) -> None:
        title = translate("Statistics", "Back Up the Library")
        ask_where_to_save(
            self._window, title, suggested_path("backup", ".sqlite3"), _backups(), self._back_up
        )

    def _back_up(self, path: Path) -> None:
        with reporting(self._window, translate("Statistics", "The library was not backed up.")), busy():
            games, left_out = backup.back_up(self._database, path)
            self._tell(translate("Statistics", "%n game(s) backed up.", "", games), left_out)

    def _ask_to_restore(self) -> None:
        kinds = [_backups(), translate("Statistics", "All files (*)")]
        title = translate("Statistics", "Restore a Backup")
        ask_for_file(self._window, title, _first_folder(), kinds, self._restore)

    def _restore(self, path: Path) -> None:
        with reporting(self._window, translate("Statistics", "Nothing was restored.")), busy():
            before = self._database.read(training_totals)
            decks = len(self._database.read(kept_decks))
            restored = backup.restore(self._database, path, self._claims.in_use())
            self.changed.emit()
            outcome = translate("Statistics", "%n game(s) restored.", "", restored.games)
            if not any(restored):
                outcome = translate("Statistics", "That backup has no games that are missing here.")
            if self._database.read(training_totals) != before:
                training = translate("Statistics", "Your training progress was restored.")
                outcome = f"{outcome} {training}"
            if (decks := len(self._database.read(kept_decks)) - decks) > 0:
                outcome += " " + translate("Statistics", "%n deck(s) restored.", "", decks)
            held_back = translate(
                "Statistics",
                "The backup has more moves of a game that is open now, and that game was left as it is. "
                "To take them, choose New, restart Minesweeper Qt, and restore again.",
            )
            self._tell(outcome, restored.left_out, held_back if restored.in_use else "")

    def _tell(self, outcome: str, left_out: int, remark: str = "") -> None:
        """Tell what happened. What was not done as asked gets a message, so that it is not missed."""
        damaged = translate("Statistics", "%n damaged game(s) had to be left out.", "", left_out)
        outcome = f"{outcome} {damaged}" if left_out else outcome
        self.finished.emit(outcome)
        if left_out or remark:
            present(message_box(self._window, f"{outcome}\n\n{remark}".strip()))

    def _ask_to_clear(self) -> None:
        text = translate(
            "Statistics",
            "Clear all statistics?\n\nFinished games, their puzzles and your best times are deleted for "
            "good, unless you have a backup. Unfinished games can still be resumed, and your progress in the "
            "course is kept.",
        )
        box = message_box(self._window, text)
        clear = box.addButton(
            translate("Statistics", "Clear Statistics"), QMessageBox.ButtonRole.DestructiveRole
        )
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        clear.clicked.connect(self._clear)
        present(box)

    def _clear(self) -> None:
        with reporting(self._window, translate("Statistics", "The statistics were not cleared.")), busy():
            in_use = self._claims.in_use()
            self._database.write(lambda db: wipe(db, in_use))
            self.changed.emit()
            self.finished.emit(translate("Statistics", "Cleared."))


@contextmanager
def busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


def _first_folder() -> Path:
    """Return where the file dialogs start. They would take a missing folder for the name of a file."""
    folder = user_documents_path()
    return folder if folder.is_dir() else Path.home()


def suggested_path(name: str, extension: str) -> Path:
    return _first_folder() / f"minesweeper-{name}-{time.strftime('%Y-%m-%d')}{extension}"


def _backups() -> str:
    return translate("Statistics", "Library backups (*.sqlite3)")
