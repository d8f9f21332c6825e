"""Keeping a widget's words in the player's language."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget


def keep_translated(widget: QWidget, retranslate: Callable[[], None]) -> None:
    """Call `retranslate` now, and whenever the language changes while the widget lives."""
    _LanguageListener(widget).changed.connect(retranslate)
    retranslate()


class _LanguageListener(QObject):
    """A widget passes a change of language on to its children, so no filter need see all its events."""

    changed = Signal()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LanguageChange:
            self.changed.emit()
        return super().event(event)
