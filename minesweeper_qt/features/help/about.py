"""The version, and the licences of the game and of all that comes with it."""

from pathlib import Path

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from ... import __version__
from ...resources import resource
from ...ui.style.appearance import Appearance
from ...ui.style.widgets import Icon, plain_label
from ...ui.text import APP_NAME, translate

_FIRST = "NOTICES.txt"


class AboutDialog(QDialog):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("About", "About Minesweeper Qt"))
        summary = translate(
            "About",
            "Free software under the MIT licence. It uses Qt {qt} and PySide6 {pyside} under the GNU LGPL, "
            "version 3. Their notices, and those of its other parts, are below.",
        )
        words = QVBoxLayout()
        words.addWidget(plain_label(f"{APP_NAME} {__version__}", scale=1.5, bold=True))
        words.addWidget(plain_label(summary.format(qt=qVersion(), pyside=pyside_version), wrap=True))
        heading = QHBoxLayout()
        heading.setSpacing(14)
        heading.addWidget(Icon(appearance, 72, "app"))
        heading.addLayout(words, 1)
        folder = resource("licences")
        self._files = sorted(
            filter(Path.is_file, folder.rglob("*")), key=lambda path: (path.name != _FIRST, path)
        )
        self._text = QPlainTextEdit(readOnly=True)
        self._text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        chooser = QComboBox()
        chooser.setAccessibleName(translate("About", "Licence"))
        chooser.currentIndexChanged.connect(self._show_licence)
        chooser.addItems([path.relative_to(folder).as_posix().removesuffix(".txt") for path in self._files])
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addLayout(heading)
        for widget in chooser, self._text, buttons:
            column.addWidget(widget)
        self.resize(700, 520)

    def _show_licence(self, index: int) -> None:
        self._text.setPlainText(self._files[index].read_text("utf-8", errors="replace"))
