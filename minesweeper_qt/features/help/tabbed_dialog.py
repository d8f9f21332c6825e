"""The frame that How to Play and About share: tabs over a Close button."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from minesweeper_qt.ui.widgets.dialogs import CLOSE, button_box
from minesweeper_qt.ui.widgets.layouts import column

_SMALLEST = QSize(440, 340)


class TabbedDialog(QDialog):
    def __init__(self, title: str, pages: dict[str, QWidget], size: QSize, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        tabs = QTabWidget(documentMode=True)
        tabs.tabBar().setDrawBase(False)
        for name, page in pages.items():
            tabs.addTab(page, name)
        column(tabs, button_box(self, CLOSE), on=self, margins=(20, 10, 20, 16), spacing=12)
        room = self.screen().availableSize() * 0.92
        growth = max(self.fontMetrics().horizontalAdvance("0") / 8, 1)  # with a player's larger text
        self.setMinimumSize((_SMALLEST * growth).boundedTo(room))
        self.resize((size * growth).boundedTo(room))
