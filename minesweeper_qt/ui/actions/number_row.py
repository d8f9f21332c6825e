"""Ctrl with a digit, on keyboards such as the French, whose number row needs Shift for digits."""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

# The system's codes for the keys from 1 to 0, whatever they type.
_ROWS = {"darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "win32": range(2, 12)}
NUMBER_ROW = dict(zip(_ROWS.get(sys.platform, range(10, 20)), "1234567890", strict=True))


def as_digit(event: QKeyEvent) -> QKeySequence | None:
    """Return Ctrl and the digit on the key that was pressed, if Ctrl alone was held and the key has one."""
    digit = NUMBER_ROW.get(event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode())
    if digit is None or event.modifiers() != Qt.KeyboardModifier.ControlModifier:
        return None
    return QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(digit))))
