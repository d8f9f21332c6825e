"""The Statistics window, with the buttons that export, back up, restore and clear."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from platformdirs import user_documents_path
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QMessageBox,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
)

from ...storage import backup, history, statistics
from ...storage.files import write_atomically
from ...storage.history import Category
from ...storage.history_csv import history_csv
from ...ui.context import Context, Feature
from ...ui.shell.dialogs import message_box, present, reporting
from ...ui.shell.file_dialogs import ask_for_file, ask_where_to_save
from ...ui.shell.game_menu import resume_game
from ...ui.style.widgets import plain_label
from ...ui.text import translate
from .history import HistoryPage
from .overview import OverviewPage


class StatisticsFeature(Feature):
    def on_statistics(self) -> None:
        present(StatisticsWindow(self.context))


class StatisticsWindow(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self._database = database = context.database
        self._claims, game = context.games.claims, context.session.game
        category = Category(game.setup.mode, game.setup.size)
        self.overview = OverviewPage(database, context.appearance, category, game.id)
        self.history = HistoryPage(database)
        for chosen in self.history.opened, self.history.replayed:
            chosen.connect(self.accept)
        self.history.opened.connect(partial(resume_game, context))
        self.history.replayed.connect(context.requests.replay_game)
        tabs = QTabWidget(documentMode=True)
        tabs.tabBar().setDrawBase(False)
        tabs.addTab(self.overview, translate("Statistics", "Overview"))
        tabs.addTab(self.history, translate("Statistics", "History"))
        self._outcome = plain_label(role="muted")
        column = QVBoxLayout(self)
        column.addWidget(tabs)
        column.addLayout(self._buttons())
        self.resize(QSize(900, 640).boundedTo(self.screen().availableSize() * 0.92))

    def _buttons(self) -> QHBoxLayout:
        row = QHBoxLayout()
        for text, handler in [
            (translate("Statistics", "&Export CSV…"), self._ask_to_export),
            (translate("Statistics", "&Back Up…"), self._ask_to_back_up),
            (translate("Statistics", "Res&tore…"), self._ask_to_restore),
            (translate("Statistics", "C&lear…"), self._ask_to_clear),
        ]:
            button = QPushButton(text, autoDefault=False)
            button.clicked.connect(handler)
            row.addWidget(button)
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        close.rejected.connect(self.reject)
        row.addWidget(self._outcome, 1)
        row.addWidget(close)
        return row

    def _ask_to_export(self) -> None:
        title, kind = translate("Statistics", "Export History"), translate("Statistics", "CSV tables (*.csv)")
        ask_where_to_save(self, title, _suggested("history", ".csv"), kind, self._export)

    def _export(self, path: Path) -> None:
        with reporting(self, translate("Statistics", "The history was not exported.")), _busy():
            entries = self._database.read(history.everything)
            write_atomically(path, history_csv(entries))
            self._outcome.setText(translate("Statistics", "%n game(s) exported.", "", len(entries)))

    def _ask_to_back_up(self) -> None:
        title = translate("Statistics", "Back Up the Library")
        ask_where_to_save(self, title, _suggested("backup", ".sqlite3"), _backups(), self._back_up)

    def _back_up(self, path: Path) -> None:
        with reporting(self, translate("Statistics", "The library was not backed up.")), _busy():
            games, left_out = backup.back_up(self._database, path)
            self._outcome.setText(translate("Statistics", "%n game(s) backed up.", "", games))
            self._mention(left_out)

    def _ask_to_restore(self) -> None:
        kinds = [_backups(), translate("Statistics", "All files (*)")]
        ask_for_file(
            self, translate("Statistics", "Restore a Backup"), user_documents_path(), kinds, self._restore
        )

    def _restore(self, path: Path) -> None:
        with reporting(self, translate("Statistics", "Nothing was restored.")), _busy():
            restored = backup.restore(self._database, path, self._claims.in_use())
            self._refresh(translate("Statistics", "%n game(s) restored.", "", restored.games))
            self._mention(restored.left_out)
            if restored.in_use:
                text = translate(
                    "Statistics",
                    "The backup has more moves of a game that is open now, and that game was left as it is. "
                    "To take them, choose New, restart Minesweeper Qt, and restore again.",
                )
                present(message_box(self, text))

    def _mention(self, left_out: int) -> None:
        if left_out:
            text = translate("Statistics", "%n damaged game(s) had to be left out.", "", left_out)
            present(message_box(self, f"{self._outcome.text()} {text}"))

    def _ask_to_clear(self) -> None:
        text = translate(
            "Statistics",
            "Clear all statistics?\n\nFinished games and best times are deleted for good, unless you have a "
            "backup. Unfinished games can still be resumed.",
        )
        box = message_box(self, text)
        clear = box.addButton(
            translate("Statistics", "Clear Statistics"), QMessageBox.ButtonRole.DestructiveRole
        )
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        clear.clicked.connect(self._clear)
        present(box)

    def _clear(self) -> None:
        with reporting(self, translate("Statistics", "The statistics were not cleared.")), _busy():
            in_use = self._claims.in_use()
            self._database.write(lambda db: statistics.clear(db, in_use))
            self._refresh(translate("Statistics", "Cleared."))

    def _refresh(self, outcome: str) -> None:
        self.overview.refresh()
        self.history.refresh()
        self._outcome.setText(outcome)


@contextmanager
def _busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


def _suggested(name: str, extension: str) -> Path:
    folder = user_documents_path()
    return (
        folder if folder.is_dir() else Path.home()
    ) / f"minesweeper-{name}-{time.strftime('%Y-%m-%d')}{extension}"


def _backups() -> str:
    return translate("Statistics", "Library backups (*.sqlite3)")
