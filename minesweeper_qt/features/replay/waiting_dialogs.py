"""The dialogs from which a replay was opened. They are modal, so they are hidden while it is watched."""

from PySide6.QtWidgets import QDialog, QWidget


def open_dialogs(window: QWidget) -> list[QDialog]:
    """Return the dialogs over a window, with the topmost last."""
    return [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]


class WaitingDialogs:
    def __init__(self) -> None:
        self._dialogs: list[QDialog] = []

    def hide(self, dialogs: list[QDialog]) -> None:
        if dialogs:
            self.discard()
            self._dialogs = dialogs
            for dialog in reversed(dialogs):
                dialog.hide()

    def bring_back(self) -> None:
        while self._dialogs:
            self._dialogs.pop(0).open()

    def discard(self) -> None:
        while self._dialogs:
            self._dialogs.pop().reject()
