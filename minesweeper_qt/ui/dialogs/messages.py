"""Putting up dialogs without a nested event loop: messages, questions and file choosers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QFileDialog, QMessageBox, QToolButton, QWidget

from ...core.problem import ProblemError
from ...session.games import CancelledError
from ..icons import icon_pixmap
from ..words import APP_NAME, say, translate


def present(dialog: QDialog) -> None:
    """Show a modal dialog, which pauses the game, and delete it when it closes."""
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    parent = dialog.parentWidget()
    if parent is None or parent.window().isVisible():
        dialog.open()
    else:  # about a file on the command line: wait for the window, to be placed over it
        QTimer.singleShot(0, dialog, dialog.open)


def message_box(parent: QWidget, text: str, icon: QMessageBox.Icon = QMessageBox.Icon.Warning) -> QMessageBox:
    box = QMessageBox(icon, APP_NAME, "", parent=parent)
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
    # Where the system has no dialog of its own, Qt's has black arrows, and two labels that its Chinese lacks.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("FileDialog", "Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("FileDialog", "Files of type:"))
    ink = dialog.palette().text().color().name()
    for name, icon in ("backButton", "undo"), ("forwardButton", "redo"), ("toParentButton", "up"):
        if button := dialog.findChild(QToolButton, name):
            button.setIcon(icon_pixmap(icon, 64, ink))

    def hand_over() -> None:
        """Wait until the key that closed the dialog has been dealt with: its completer is still at work."""
        path = Path(dialog.selectedFiles()[0])
        QTimer.singleShot(0, dialog.parent(), lambda: then(path))

    dialog.accepted.connect(hand_over)
    present(dialog)
