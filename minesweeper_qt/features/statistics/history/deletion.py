"""Deleting chosen games, or all imported ones: asking, doing it in slices, and telling what stayed."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from minesweeper_qt.core.slices import Slices
from minesweeper_qt.storage.imports import imported
from minesweeper_qt.storage.tables import deletion
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import number, translate
from minesweeper_qt.ui.widgets.dialogs import message_box, present
from minesweeper_qt.ui.widgets.job_progress import Task, TaskRunner

from .model import HistoryModel

_AT_ONCE = 200  # games in one transaction


class GameDeleter(TaskRunner):
    changed = Signal(str)  # the history is to be read again; with what happened, in words

    def __init__(self, context: Context, page: QWidget) -> None:
        super().__init__(context.jobs, page)
        self._database, self._claims = context.database, context.games.claims

    def ask(self, model: HistoryModel, rows: list[int]) -> None:
        if model.is_outdated():
            self.changed.emit("")
            self._tell(translate("History", "Another window changed the history. Choose the games again."))
        else:
            self.start(self._delete(model.ids(rows)), translate("History", "Some games were not deleted."))

    def ask_about_imported(self) -> None:
        self.start(self._delete(None), translate("History", "Some games were not deleted."))

    def _delete(self, finding: Slices[list[str]] | None) -> Task[None]:
        """Delete the games that `finding` returns, or else all imported ones."""
        chosen = imports = self._database.read(imported.ids)
        if finding:
            chosen = yield from self.in_slices(finding, translate("History", "Finding the games…"))
        deleted, stayed = 0, len(chosen)

        def batches() -> Slices[int]:
            nonlocal deleted
            stayed = 0
            for start in range(0, len(chosen), _AT_ONCE):
                yield start / len(chosen)
                batch, in_use = chosen[start : start + _AT_ONCE], self._claims.in_use()
                with self._database.patiently():
                    deleted += self._database.write(partial(deletion.delete, game_ids=batch, in_use=in_use))
                stayed += len(in_use.intersection(batch))
            return stayed

        def tell_how_many() -> None:
            self.changed.emit(translate("History", "%Ln game(s) deleted.", "", deleted))

        if not self._claims.in_use().issuperset(chosen):
            question = _question(len(chosen), are_imported=set(imports).issuperset(chosen))
            yield from self.confirm(question, translate("History", "Delete"))
            stayed = yield from self.in_slices(batches(), translate("History", "Deleting…"), tell_how_many)
        if stayed:
            text = translate(
                "History",
                "%n game(s) could not be deleted.\n\nA game stays while it is open in a window, "
                "or while Undo can bring it back there.",
                "",
                stayed,
            )
            self._tell(text)

    def _tell(self, text: str) -> None:
        present(message_box(self._parent.window(), text, QMessageBox.Icon.Information))


def _question(count: int, are_imported: bool) -> str:
    if are_imported:
        question = translate("History", "Delete %Ln imported game(s)?", "", count)
        remark = translate("History", "Your replay files stay, and can be imported again.")
        return f"{question}\n\n{remark}"
    if count == 1:
        return translate(
            "History",
            "Delete this game?\n\nIts replay and best time are deleted. It still counts in your statistics.",
        )
    return translate(
        "History",
        "Delete these {count} games?\n\nTheir replays and best times are deleted. "
        "They still count in your statistics.",
    ).format(count=number(count))
