"""Putting up dialogs without a nested event loop: messages and questions."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QMessageBox, QWidget

from minesweeper_qt.core.problem import ProblemError

from ..actions.actions import plain_text
from ..text import app_title, say

CANCEL, CLOSE = QDialogButtonBox.StandardButton.Cancel, QDialogButtonBox.StandardButton.Close
ACCEPTS = QDialogButtonBox.ButtonRole.AcceptRole


def present(dialog: QDialog) -> None:
    """Show a modal dialog, which pauses the game, and delete it when it closes.

    Ctrl+W closes it as Esc does, like every window but the game's own.
    """
    QShortcut(QKeySequence("Ctrl+W"), dialog).activated.connect(dialog.close)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    parent = dialog.parentWidget()
    if parent is None or parent.window().isVisible():
        dialog.open()
    else:  # about a file on the command line: wait for the window, to be placed over it
        opening = QTimer(dialog, singleShot=True)
        opening.timeout.connect(dialog.open)
        dialog.finished.connect(opening.stop)
        opening.start()


def button_box(dialog: QDialog, way_out: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
    """Return a dialog's buttons: `CANCEL` or `CLOSE`, to which any that accept it may be added."""
    buttons = QDialogButtonBox(way_out)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons


def leave_for(dialog: QDialog, command: QAction) -> None:
    """Close a dialog, and then run a command of the main window."""
    dialog.reject()
    QTimer.singleShot(0, command, command.trigger)


def add_command(buttons: QDialogButtonBox, dialog: QDialog, command: QAction) -> None:
    """Add a button that leaves a dialog for a command, at the far end from its other buttons."""
    button = buttons.addButton(plain_text(command.text()), QDialogButtonBox.ButtonRole.ResetRole)
    button.setAutoDefault(False)
    button.setEnabled(command.isEnabled())
    button.clicked.connect(lambda: leave_for(dialog, command))


def message_box(parent: QWidget, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning) -> QMessageBox:
    box = QMessageBox(icon, app_title(), "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def report(parent: QWidget, heading: str, problem: ProblemError) -> None:
    present(message_box(parent, f"{heading}\n\n{say(problem)}"))


@contextmanager
def reporting(parent: QWidget, heading: str) -> Iterator[None]:
    """Show a ProblemError from the block as a message, with its cause under the heading."""
    try:
        yield
    except ProblemError as problem:
        report(parent, heading, problem)


@contextmanager
def logging_problems(module: str) -> Iterator[None]:
    """Log a ProblemError from the block, for work that the player did not ask for and can do without."""
    try:
        yield
    except ProblemError:
        logging.getLogger(module).warning("Going on after a failure", exc_info=True)
