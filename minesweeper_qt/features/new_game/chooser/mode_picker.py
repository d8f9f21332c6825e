"""A row for each mode. No-guess has one row, with a row for each of its difficulties under it."""

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from minesweeper_qt.core.limits import DIFFICULTIES
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.modes import FAMILIES, mode_named, no_guess_mode
from minesweeper_qt.ui.text import difficulty_name, translate
from minesweeper_qt.ui.widgets.layouts import column

_NORMAL = phrase("Chooser", "No step needs more than two numbers at once.")
_INDENT = 24


class ModeRow(QRadioButton):
    """It paints its own explanation. Orca would read out every loose label as the dialog opens."""

    def __init__(self, name: str, about: str, indent: int = 0) -> None:
        super().__init__(name)
        self.setAccessibleDescription(about)
        self._about_left = self.fontMetrics().horizontalAdvance("0") * 16 - indent

    def sizeHint(self) -> QSize:
        about = self.fontMetrics().horizontalAdvance(self.accessibleDescription())
        return QSize(self._about_left + about + 4, super().sizeHint().height())

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            role = QPalette.ColorRole.WindowText if self.isChecked() else QPalette.ColorRole.PlaceholderText
            painter.setPen(self.palette().color(role))
            room = self.rect().adjusted(self._about_left, 0, 0, 0)
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, self.accessibleDescription())


class ModePicker(QWidget):
    changed = Signal()

    def __init__(self, current: str) -> None:
        super().__init__()
        chosen = mode_named(current)
        self._difficulty = chosen.difficulty or no_guess_mode().difficulty
        self._modes, self._difficulties = QButtonGroup(self), QButtonGroup(self)
        rows = column(on=self, margins=0, spacing=3)
        for number, mode in enumerate(map(mode_named, FAMILIES)):
            button = ModeRow(translate("Words", mode.name), translate("Words", mode.promise))
            self._modes.addButton(button, number)
            button.setChecked(mode.key == (chosen.family if chosen.difficulty else chosen.key))
            rows.addWidget(button)
            if mode.difficulty:
                rows.addWidget(self._build_difficulties())
        self._modes.idToggled.connect(self._show_difficulty)
        self._difficulties.idClicked.connect(self._on_difficulty_clicked)
        self._show_difficulty()

    def mode(self) -> str:
        mode = mode_named(FAMILIES[self._modes.checkedId()])
        return no_guess_mode(self._difficulty).key if mode.difficulty else mode.key

    def _build_difficulties(self) -> QWidget:
        holder = QWidget(self, accessibleName=translate("Chooser", "No-guess difficulty"))
        for number, mode in enumerate(map(no_guess_mode, DIFFICULTIES)):
            is_normal = mode is no_guess_mode()  # whose promise is the whole family's
            about = translate("Chooser", _NORMAL) if is_normal else translate("Words", mode.promise)
            self._difficulties.addButton(ModeRow(difficulty_name(mode.difficulty), about, _INDENT), number)
        column(*self._difficulties.buttons(), on=holder, margins=(_INDENT, 0, 0, 2), spacing=1)
        return holder

    def _on_difficulty_clicked(self, number: int) -> None:
        self._difficulty = DIFFICULTIES[number]
        self._modes.button(FAMILIES.index(no_guess_mode().family)).setChecked(True)
        self.changed.emit()

    def _show_difficulty(self) -> None:
        """No difficulty is marked while the mode has none."""
        self._difficulties.setExclusive(False)
        for button, difficulty in zip(self._difficulties.buttons(), DIFFICULTIES, strict=True):
            button.setChecked(difficulty == mode_named(self.mode()).difficulty)
        self._difficulties.setExclusive(True)
        self.changed.emit()
