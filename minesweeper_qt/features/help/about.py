"""The version, and the licences of the game and of all that comes with it."""

from pathlib import Path

from PySide6 import __version__ as pyside_version
from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from minesweeper_qt import __version__
from minesweeper_qt.resources import resource
from minesweeper_qt.ui.style.appearance import Appearance
from minesweeper_qt.ui.text import APP_NAME, translate
from minesweeper_qt.ui.widgets.icon_button import Icon
from minesweeper_qt.ui.widgets.labels import label_for, plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row

from .cards import HelpCard, TabbedDialog

_FIRST = "NOTICES.txt"


class AboutDialog(TabbedDialog):
    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        pages = {
            translate("About", "&About"): _summary(appearance),
            translate("About", "&Licences"): _Licences(),
        }
        super().__init__(translate("About", "About Minesweeper Qt"), pages, QSize(680, 420), parent)


def _summary(appearance: Appearance) -> QWidget:
    version = translate("About", "Version {version}").format(version=__version__)
    terms = translate(
        "About",
        "Free software under the MIT licence. It uses Qt {qt} and PySide6 {pyside} under the GNU LGPL, "
        "version 3. Their notices, and those of its other parts, are under Licences.",
    ).format(qt=qVersion(), pyside=pyside_version)
    card, page = HelpCard(APP_NAME, f"{version}\n{terms}"), QWidget()
    name = plain_label(APP_NAME, scale=1.7, bold=True)
    labels = name, plain_label(version), plain_label(terms, role="muted", wrap=True)
    for label in labels:
        label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    icon = Icon(appearance, 80, "app"), Qt.AlignmentFlag.AlignHCenter
    column(STRETCH, icon, *labels, STRETCH, on=card, margins=(24, 8, 24, 8), spacing=4)
    column(card, on=page, margins=(0, 12, 0, 0))
    return page


class _Licences(QWidget):
    def __init__(self) -> None:
        super().__init__()
        folder = resource("licences")
        self._files = sorted(
            filter(Path.is_file, folder.rglob("*")), key=lambda path: (path.name != _FIRST, path)
        )
        self._text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self._text.setAccessibleName(translate("About", "Text of the licence"))
        self._text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        chooser = QComboBox()
        chooser.currentIndexChanged.connect(self._show_licence)
        chooser.addItems([path.relative_to(folder).as_posix().removesuffix(".txt") for path in self._files])
        label = label_for(chooser, translate("About", "&Show:"))
        column(row(label, (chooser, 1)), self._text, on=self, margins=(0, 12, 0, 0))

    def _show_licence(self, index: int) -> None:
        self._text.setPlainText(self._files[index].read_text("utf-8", errors="replace"))
