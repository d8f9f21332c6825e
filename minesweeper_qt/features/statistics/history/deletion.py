"""Deleting chosen games, or all imported ones: asking, doing it in slices, and telling what stayed."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from minesweeper_qt.core.slices import Slices
from minesweeper_qt.session.jobs import SLOW_AFTER_MS, Done, Job
from minesweeper_qt.storage.imports import imported
from minesweeper_qt.storage.tables import deletion
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import message_box, present, report
from minesweeper_qt.ui.widgets.job_progress import show_progress

from ..text import number
from .model import HistoryModel

_AT_ONCE = 200  # games in one transaction


class GameDeleter(QObject):
    changed = Signal(str)  # the history is to be read again; with what happened, in words

    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(page)
        self._context, self._page = context, page
        self._deleted = 0

    def ask(self, model: HistoryModel, rows: list[int]) -> None:
        if model.is_outdated():
            self.changed.emit("")
            self._tell(translate("History", "Another window changed the history. Choose the games again."))
        else:
            self._start(model.ids(rows), translate("History", "Finding the games…"), self._confirm)
            self._wait()

    def ask_about_imported(self) -> None:
        self._confirm(self._context.database.read(imported.ids))

    def _confirm(self, chosen: list[str]) -> None:
        in_use = self._context.games.claims.in_use()
        if in_use.issuperset(chosen):
            self._tell_of_open_games(len(chosen))
            return
        if set(self._context.database.read(imported.ids)).issuperset(chosen):
            question = translate("History", "Delete %Ln imported game(s)?", "", len(chosen))
            remark = translate("History", "Your replay files stay, and can be imported again.")
            text = f"{question}\n\n{remark}"
        elif len(chosen) == 1:
            text = translate(
                "History",
                "Delete this game?\n\nIts replay and best time are deleted. "
                "It still counts in your statistics.",
            )
        else:
            text = translate(
                "History",
                "Delete these {count} games?\n\nTheir replays and best times are deleted. "
                "They still count in your statistics.",
            ).format(count=number(len(chosen)))
        box = message_box(self._page.window(), text)
        delete = box.addButton(translate("History", "Delete"), QMessageBox.ButtonRole.DestructiveRole)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        delete.clicked.connect(partial(self._delete, chosen))
        present(box)

    def _delete(self, chosen: list[str]) -> None:
        self._deleted = 0
        job = self._start(self._steps(chosen), translate("History", "Deleting…"), self._tell_of_open_games)
        job.ended.connect(self._on_ended)  # even if it is cancelled or fails, some games may have gone
        self._wait()

    def _steps(self, chosen: list[str]) -> Slices[int]:
        """Delete games, and return how many stayed because they are open."""
        database, stayed = self._context.database, 0
        for start in range(0, len(chosen), _AT_ONCE):
            yield start / len(chosen)
            batch, in_use = chosen[start : start + _AT_ONCE], self._context.games.claims.in_use()
            with database.patiently():
                self._deleted += database.write(partial(deletion.delete, game_ids=batch, in_use=in_use))
            stayed += len(in_use.intersection(batch))
        return stayed

    def _on_ended(self) -> None:
        self.changed.emit(translate("History", "%Ln game(s) deleted.", "", self._deleted))

    def _tell_of_open_games(self, count: int) -> None:
        if count:
            text = translate(
                "History",
                "%n game(s) could not be deleted.\n\nA game stays while it is open in a window, "
                "or while Undo can bring it back there.",
                "",
                count,
            )
            self._tell(text)

    def _tell(self, text: str) -> None:
        present(message_box(self._page.window(), text, QMessageBox.Icon.Information))

    def _start(self, steps: Slices[object], activity: str, done: Done) -> Job:
        window = self._page.window()
        failed = partial(report, window, translate("History", "Some games were not deleted."))
        job = self._context.jobs.in_slices(steps, self, done, failed)
        show_progress(job, activity, window)
        return job

    def _wait(self) -> None:
        """Hold input until the job ends, or is slow enough to have its dialog."""
        self._context.jobs.wait(self, SLOW_AFTER_MS / 1000)
