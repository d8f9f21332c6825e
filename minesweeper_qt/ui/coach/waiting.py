"""A progress bar with a Cancel button."""

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QPushButton, QWidget

from ..words import translate


class Waiting(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.bar = QProgressBar(maximum=0, textVisible=False)  # it has no end until it is given one
        self.cancel = QPushButton()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.bar, 1)
        row.addWidget(self.cancel)
        self.retranslate()

    def retranslate(self) -> None:
        self.bar.setAccessibleName(translate("Coach", "Progress"))
        self.cancel.setText(translate("Coach", "Cancel"))
