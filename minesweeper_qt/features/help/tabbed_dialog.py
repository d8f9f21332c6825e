"""The frame that How to Play and About share: tabs over a Close button."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTabWidget, QVBoxLayout, QWidget

_SMALLEST = QSize(440, 340)


class TabbedDialog(QDialog):
    def __init__(self, title: str, pages: dict[str, QWidget], size: QSize, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        tabs = QTabWidget(documentMode=True)
        tabs.tabBar().setDrawBase(False)
        for name, page in pages.items():
            tabs.addTab(page, name)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 10, 20, 16)
        column.setSpacing(12)
        column.addWidget(tabs)
        column.addWidget(buttons)
        room = self.screen().availableSize() * 0.92
        growth = max(self.fontMetrics().horizontalAdvance("0") / 8, 1)  # with a player's larger text
        self.setMinimumSize((_SMALLEST * growth).boundedTo(room))
        self.resize((size * growth).boundedTo(room))
