"""Asking before games that could not be saved are dropped."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import save
from minesweeper_qt.records.record import Record
from minesweeper_qt.storage.files import write_atomically

from ..context import Context
from ..text import say, translate
from ..widgets.dialogs import message_box, present, reporting
from ..widgets.file_dialogs import ask_for_folder, suggested_name


def ask_before_quitting(context: Context, games: list[Record], problem: ProblemError) -> None:
    def quit_anyway() -> None:
        context.window.may_close = lambda: True
        context.window.close()

    def choose_folder() -> None:
        title = translate("Quit", "Choose a Folder for the Saves")
        ask_for_folder(context.window, title, context.preferences.dialog_folder(), save_and_quit)

    def save_and_quit(folder: Path) -> None:
        with reporting(context.window, translate("Quit", "The games cannot be saved in that folder.")):
            for game in games:
                name = f"{suggested_name(game.setup)}-{game.id[:8]}{save.EXTENSION}"
                write_atomically(folder / name, save.encode(game))
            quit_anyway()

    lost = translate("Quit", "%n game(s) could not be saved, and will be lost if you quit.", "", len(games))
    box, role = message_box(context.window, f"{lost}\n\n{say(problem)}"), QMessageBox.ButtonRole
    choices: list[tuple[str, QMessageBox.ButtonRole, Callable[[], object]]] = [
        (translate("Quit", "&Try Again"), role.AcceptRole, context.window.close),
        (translate("Quit", "Save &Elsewhere and Quit…"), role.ActionRole, choose_folder),
        (translate("Quit", "&Quit Anyway"), role.DestructiveRole, quit_anyway),
    ]
    for text, kind, then in choices:
        box.addButton(text, kind).clicked.connect(
            lambda *, then=then: QTimer.singleShot(0, context.window, then)
        )
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    present(box)
