"""Labels that never take their text for markup."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from ..style.theme import scaled_font


def plain_label(
    text: str = "", *, role: str = "", scale: float = 1, bold: bool = False, wrap: bool = False
) -> QLabel:
    """Return a label that never takes its text for markup. `role` picks a rule of the style sheet."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    if role:
        label.setProperty("role", role)
    if scale != 1 or bold:
        label.setFont(scaled_font(label.font(), scale, bold))
    return label


def label_for(control: QWidget, text: str = "") -> QLabel:
    """Return a label whose Alt key moves the focus to a control, and which names it to screen readers."""
    label = plain_label(text)
    label.setBuddy(control)
    return label
