"""Putting up dialogs without a nested event loop: messages, questions and file choosers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QWidget

from ...core.problem import ProblemError
from ...session.games import CancelledError
from ..words import APP_NAME, say


def present(dialog: QDialog) -> None:
    """Show a modal dialog, which pauses the game, and delete it when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()


def message_box(parent: QWidget, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning) -> QMessageBox:
    box = QMessageBox(icon, APP_NAME, "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


@contextmanager
def reporting(parent: QWidget, heading: str) -> Iterator[None]:
    """Show a ProblemError from the block as a message, with its cause under the heading."""
    try:
        yield
    except ProblemError as problem:
        present(message_box(parent, f"{heading}\n\n{say(problem)}"))
    except CancelledError:
        pass


def ask_for_file(
    parent: QWidget, title: str, folder: Path, kinds: list[str], then: Callable[[Path], None]
) -> None:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(kinds)
    _present_chooser(dialog, then)


def ask_where_to_save(
    parent: QWidget, title: str, path: Path, kind: str, then: Callable[[Path], None]
) -> None:
    dialog = QFileDialog(parent, title, str(path.parent), kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(path.suffix)
    dialog.selectFile(path.name)
    _present_chooser(dialog, then)


def _present_chooser(dialog: QFileDialog, then: Callable[[Path], None]) -> None:
    # `accepted` comes once the dialog is off the screen, so a message that follows is not put over it.
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    present(dialog)
