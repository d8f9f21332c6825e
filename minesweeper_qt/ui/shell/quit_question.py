"""Asking before games that could not be saved are dropped."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMessageBox

from ...core.problem import ProblemError
from ..context import Context
from ..text import say, translate
from .dialogs import message_box, present


def ask_before_quitting(context: Context, games: int, problem: ProblemError) -> None:
    def quit_anyway() -> None:
        context.window.may_close = lambda: True
        context.window.close()

    lost = translate("Quit", "%n game(s) could not be saved, and will be lost if you quit.", "", games)
    box, role = message_box(context.window, f"{lost}\n\n{say(problem)}"), QMessageBox.ButtonRole
    choices: list[tuple[str, QMessageBox.ButtonRole, Callable[[], object]]] = [
        (translate("Quit", "&Try Again"), role.AcceptRole, context.window.close),
        (
            translate("Quit", "Save This Game &Elsewhere…"),
            role.ActionRole,
            context.actions["save_as"].trigger,
        ),
        (translate("Quit", "&Quit Anyway"), role.DestructiveRole, quit_anyway),
    ]
    for text, kind, then in choices:
        box.addButton(text, kind).clicked.connect(
            lambda *, then=then: QTimer.singleShot(0, context.window, then)
        )
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    present(box)
