"""The menu that exports, backs up, restores and clears the library."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from platformdirs import user_documents_path
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog, QMenu

from minesweeper_qt.storage.files import explained
from minesweeper_qt.storage.imports import imported
from minesweeper_qt.storage.library import backup
from minesweeper_qt.storage.library.database import Database
from minesweeper_qt.storage.library.stored_measures import measure_games, unmeasured
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.tables.connection import size_of
from minesweeper_qt.storage.tables.decks import kept_decks
from minesweeper_qt.storage.tables.training_upkeep import training_totals
from minesweeper_qt.system.scratch import sweep
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import leave_for, message_box, present
from minesweeper_qt.ui.widgets.file_dialogs import ask_for_file, ask_where_to_save
from minesweeper_qt.ui.widgets.job_progress import Task, TaskRunner

from .history.deletion import GameDeleter
from .history.measures import measuring

_QUICK_BYTES = 2**20
_T = TypeVar("_T")


class LibraryMenu(QObject):
    """It fills a menu that is about to show for the first time."""

    changed = Signal()  # the library has other games now
    finished = Signal(str)  # what happened, in words

    def __init__(self, context: Context, window: QDialog, menu: QMenu) -> None:
        super().__init__(window)
        self._context, self._window = context, window
        self._database, self._claims = context.database, context.games.claims
        self._tasks = TaskRunner(context.jobs, window)
        self._cancelled_late = QTimer(self, singleShot=True)
        too_late = translate("Statistics", "Cancel came too late: the work was already done.")
        self._cancelled_late.timeout.connect(lambda: self.finished.emit(too_late))
        menu.addAction(translate("Statistics", "&Back Up…"), self._ask_to_back_up)
        menu.addAction(translate("Statistics", "Res&tore…"), self._ask_to_restore)
        menu.addAction(translate("Statistics", "&Export CSV…"), self._ask_to_export)
        importing = context.actions["import"]
        menu.addAction(importing.text(), lambda: leave_for(window, importing))
        menu.addSeparator()
        self._imported = menu.addAction(
            translate("Statistics", "Delete &Imported Games…"), self._ask_to_delete_imported
        )
        menu.addAction(translate("Statistics", "C&lear…"), self._ask_to_wipe)
        menu.aboutToShow.connect(self._on_about_to_show)
        self._on_about_to_show()

    def _on_about_to_show(self) -> None:
        self._imported.setVisible(self._database.read(imported.count) > 0)

    def _ask_to_delete_imported(self) -> None:
        deleter = GameDeleter(self._context, self._window)
        deleter.changed.connect(self.changed)
        deleter.changed.connect(self.finished)
        deleter.ask_about_imported()

    def _ask_to_back_up(self) -> None:
        title, path = translate("Statistics", "Back Up the Library"), suggested_path("backup", ".sqlite3")
        begin = self._begin(self._back_up, translate("Statistics", "The library was not backed up."))
        ask_where_to_save(self._window, title, path, _backups(), begin)

    def _back_up(self, path: Path) -> Task[None]:
        work = partial(backup.back_up, path=path)
        games, left_out = yield from self._on_library(work, translate("Statistics", "Backing up…"))
        self._tell(translate("Statistics", "%n game(s) backed up.", "", games), left_out)

    def _ask_to_restore(self) -> None:
        kinds = [_backups(), translate("Statistics", "All files (*)")]
        begin = self._begin(self._restore, translate("Statistics", "Nothing was restored."))
        ask_for_file(self._window, translate("Statistics", "Restore a Backup"), _first_folder(), kinds, begin)

    def _restore(self, path: Path) -> Task[None]:
        before, decks = self._database.read(training_totals), len(self._database.read(kept_decks))
        work = partial(backup.restore, path=path, in_use=self._claims.in_use())
        with explained():
            activity, size = translate("Statistics", "Restoring…"), path.stat().st_size
        restored = yield from self._on_library(work, activity, size, changes=True)
        outcome = translate("Statistics", "%n game(s) restored.", "", restored.games)
        if not any(restored):
            outcome = translate("Statistics", "That backup has no games that are missing here.")
        if restored.copies:
            differed = translate(
                "Statistics", "%n went differently here, so both versions are kept.", "", restored.copies
            )
            outcome = f"{outcome} {differed}"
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

    def _ask_to_export(self) -> None:
        title, kind = translate("Statistics", "Export History"), translate("Statistics", "CSV tables (*.csv)")
        begin = self._begin(self._export, translate("Statistics", "The history was not exported."))
        ask_where_to_save(self._window, title, suggested_path("history", ".csv"), kind, begin)

    def _export(self, path: Path) -> Task[None]:
        waiting = self._database.read(unmeasured)
        steps = measure_games(self._database, waiting)
        measured = yield from self._tasks.in_slices(steps, measuring(len(waiting)))
        work = partial(backup.export_history, path=path, measured=measured)
        games = yield from self._on_library(work, translate("Statistics", "Exporting…"))
        self.finished.emit(translate("Statistics", "%n game(s) exported.", "", games))

    def _ask_to_wipe(self) -> None:
        self._tasks.start(self._wipe(), translate("Statistics", "The statistics were not cleared."))

    def _wipe(self) -> Task[None]:
        text = translate(
            "Statistics",
            "Clear all statistics?\n\nFinished and imported games are deleted for good, unless you have a "
            "backup. Their puzzles, your best times, your quest scores and your count of logic puzzles go "
            "with them.\n\nUnfinished games, the course, the daily calendar and your decks stay.",
        )
        yield from self._tasks.confirm(text, translate("Statistics", "Clear Statistics"))
        work = partial(backup.wipe_statistics, in_use=self._claims.in_use())
        yield from self._on_library(work, translate("Statistics", "Clearing…"), changes=True)
        self.finished.emit(translate("Statistics", "Cleared."))

    def _begin(self, task: Callable[[Path], Task[None]], failure: str) -> Callable[[Path], None]:
        return lambda path: self._tasks.start(task(path), failure)

    def _on_library(
        self, work: Callable[[Database], _T], activity: str, more_bytes: int = 0, changes: bool = False
    ) -> Task[_T]:
        """Do some work in a process, unless there is too little of it to be worth starting one."""

        def ended() -> None:
            sweep()  # a process that is cancelled leaves its temporary files
            has_changed = database.read(history.count) != before  # reading also reports any repair
            if changes:
                self.changed.emit()
            if changes and has_changed:
                late.start()  # and stopped at once, unless the task was cancelled

        self.finished.emit("")
        database, late = self._database, self._cancelled_late
        is_small = database.read(size_of) + more_bytes < _QUICK_BYTES
        before = database.read(history.count)
        if is_small or database.is_newer:  # only this process has the stand-in for a newer library
            result = work(database)
            ended()
        else:
            database.close()  # the work may have to repair the file, and Windows renames none that is open
            apart = partial(backup.with_own_connection, database.path, work)
            result = yield from self._tasks.in_process(apart, activity, ended)
        late.stop()
        return result

    def _tell(self, outcome: str, left_out: int, remark: str = "") -> None:
        """Tell what happened. What was not done as asked gets a message, so that it is not missed."""
        damaged = translate("Statistics", "%n damaged game(s) had to be left out.", "", left_out)
        outcome = f"{outcome} {damaged}" if left_out else outcome
        self.finished.emit(outcome)
        if left_out or remark:
            present(message_box(self._window, f"{outcome}\n\n{remark}".strip()))


def _first_folder() -> Path:
    """Return where the file dialogs start. They would take a missing folder for the name of a file."""
    folder = user_documents_path()
    return folder if folder.is_dir() else Path.home()


def suggested_path(name: str, extension: str) -> Path:
    return _first_folder() / f"minesweeper-{name}-{time.strftime('%Y-%m-%d')}{extension}"


def _backups() -> str:
    return translate("Statistics", "Library backups (*.sqlite3)")
