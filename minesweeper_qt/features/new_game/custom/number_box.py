"""A number that is typed, or stepped with the arrow keys, the wheel or two buttons."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QSpinBox, QToolButton, QWidget

from minesweeper_qt.core.limits import MAX_SIDE
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.layouts import row


class NumberBox(QSpinBox):
    """Takes any number as it is typed, so that the limit can be named. Only its steps stop at the limit."""

    def __init__(self, name: str, value: int) -> None:
        super().__init__()
        self.setObjectName(name)
        self.limit = MAX_SIDE
        self.setRange(0, 9_999_999)
        self.setValue(value)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def typed(self) -> int:
        return self.value() if self.cleanText() else 0

    def stepBy(self, steps: int) -> None:
        self.setValue(max(min(self.value() + steps, self.limit), 1))
        self.selectAll()


def with_steppers(box: NumberBox) -> QLayout:
    """Return the box between two buttons that are large enough for a finger."""
    fewer = _stepper(box, "\N{MINUS SIGN}", translate("Custom", "One fewer"), -1)
    more = _stepper(box, "+", translate("Custom", "One more"), 1)
    return row(fewer, (box, 1), more, spacing=4)


def _stepper(box: NumberBox, sign: str, name: str, steps: int) -> QWidget:
    button, side = QToolButton(), box.fontMetrics().height() + 16
    button.setText(sign)
    button.setAccessibleName(name)
    button.setAutoRepeat(True)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the box itself takes the arrow keys
    button.setFixedSize(side, side)
    box.setFixedHeight(side)
    button.pressed.connect(box.setFocus)
    button.clicked.connect(partial(box.stepBy, steps))
    return button
