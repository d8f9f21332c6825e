"""Hand In: what the teacher will see, and the pupil's name."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QWidget

from minesweeper_qt.knowledge.marking import MAX_NAME, AttemptMark, tidy_name
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import ACCEPTS, CANCEL, button_box
from minesweeper_qt.ui.widgets.labels import label_for, plain_label
from minesweeper_qt.ui.widgets.layouts import column

from .text import attempt_lines


class HandInDialog(QDialog):
    confirmed = Signal(str)  # the pupil's name

    def __init__(self, study: Study, marks: tuple[AttemptMark, ...], name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(translate("Class", "Hand In"))
        self.name, self.attempts = QLineEdit(name, maxLength=MAX_NAME), QListWidget()
        self.attempts.addItems(attempt_lines(marks))
        self.attempts.setAccessibleDescription("\n".join(attempt_lines(marks)))  # since none is selected
        self.attempts.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        buttons = button_box(self, CANCEL)
        self._save = buttons.addButton(translate("Class", "&Save File…"), ACCEPTS)
        self._save.setDefault(True)
        column(
            plain_label(study.titles[-1], scale=1.2, bold=True, wrap=True),
            6,
            label_for(self.name, translate("Class", "Your full &name:")),
            self.name,
            6,
            label_for(self.attempts, translate("Class", "Your teacher will see every &attempt:")),
            (self.attempts, 1),
            buttons,
            on=self,
            margins=16,
        )
        self.resize(420, 340)
        self.name.selectAll()
        self.name.textChanged.connect(self._check_name)
        self.accepted.connect(lambda: self.confirmed.emit(tidy_name(self.name.text())))
        self._check_name()

    def _check_name(self) -> None:
        self._save.setEnabled(0 < len(tidy_name(self.name.text())) <= MAX_NAME)
