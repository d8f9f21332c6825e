"""Asking for a file to open or save, and the words for when that fails."""

import re
import time
from collections.abc import Callable, Collection, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QToolButton, QWidget

from minesweeper_qt.formats.catalogue import wrong_extension
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.record import Setup

from ..style.icons import icon_pixmap
from ..text import translate
from .dialogs import message_box, present

_LONGEST_TITLE = 50  # characters, of up to four bytes each, in a name of at most 255 bytes
_NAME_PART = re.compile(r"""[^\x00-\x20<>:"/\\|?*.]+""")  # without what some file system refuses


def ask_for_file(
    parent: QWidget, title: str, folder: Path, kinds: list[str], then: Callable[[Path], None]
) -> None:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters(kinds)
    _present_chooser(dialog, then)


def ask_for_folder(parent: QWidget, title: str, folder: Path, then: Callable[[Path], None]) -> None:
    dialog = QFileDialog(parent, title, str(folder))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    _present_chooser(dialog, then)


def ask_where_to_save(
    parent: QWidget,
    title: str,
    path: Path,
    kind: str,
    then: Callable[[Path], None],
    others: Collection[str] = (),
    advice: str = "",
) -> None:
    """Suggest a path. `then` can write files with its extension, and with the `others`.

    A name with the extension of any other kind of file is refused, with the `advice`, and asked for again.
    """

    def check(chosen: Path) -> None:
        if (wrong := wrong_extension(chosen.name, [path.suffix, *others])) is None:
            then(chosen)
            return
        text = translate(
            "FileDialog",
            "A name that ends in {wrong} is for another kind of file. This one is a {right} file.",
        ).format(wrong=wrong, right=path.suffix)
        mended = chosen.with_name((chosen.name[: -len(wrong)] or path.stem) + path.suffix)
        again = partial(ask_where_to_save, parent, title, mended, kind, then, others, advice)
        box = message_box(parent, "\n\n".join(filter(None, [not_saved(chosen), text, advice])))
        box.finished.connect(lambda: QTimer.singleShot(0, parent, again))
        present(box)

    dialog = QFileDialog(parent, title, str(path.parent), kind)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(path.suffix)
    dialog.selectFile(path.name)
    _present_chooser(dialog, check)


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
        QTimer.singleShot(0, dialog.parent() or dialog, lambda: then(path))

    dialog.accepted.connect(hand_over)
    present(dialog)


def name_filter(title: str, extensions: Iterable[str]) -> str:
    return f"{title} ({' '.join(f'*{extension}' for extension in extensions)})"


def suggested_name(setup: Setup) -> str:
    """Return a name, without an extension, for a file made from a game now."""
    title = mode_named(setup.mode).file_title(setup)[:_LONGEST_TITLE]
    return "-".join([*_NAME_PART.findall(title), time.strftime("%Y-%m-%d-%H%M%S")])


def file_stem(first: str, second: str = "") -> str:
    """Return a name, without an extension, that is made of two texts and that every file system takes."""
    words = (word for text in (first, second) for word in _NAME_PART.findall(_shortened(text)))
    return "-".join(words).lstrip("-")


def _shortened(text: str) -> str:
    """Shorten a text by its bytes, which is what a file system counts, and at a space if it has one."""
    start = text.encode()[: 2 * _LONGEST_TITLE].decode(errors="ignore")
    return start if start == text else start.rsplit(" ", 1)[0]


def cannot_open(path: Path) -> str:
    return translate("FileMenu", "“{name}” cannot be opened.").format(name=path.name)


def not_saved(path: Path) -> str:
    return translate("FileMenu", "“{name}” was not saved.").format(name=path.name)
