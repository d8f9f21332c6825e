"""Keeping the window alive while a long game loads, with a progress dialog once the wait shows."""

from PySide6.QtCore import QCoreApplication, QElapsedTimer, QEventLoop, QObject, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from ..session.games import Games
from .words import APP_NAME, translate

PATIENCE_MS = 300


class LoadingProgress(QObject):
    def __init__(self, window: QWidget, games: Games) -> None:
        super().__init__(window)
        self._window = window
        self._games = games
        self._waited = QElapsedTimer()
        self._dialog: QProgressDialog | None = None
        games.loading.connect(self._report)

    def _report(self, done: int, total: int) -> None:
        if done == total:
            self._finish()
            return
        if not self._waited.isValid():
            self._waited.start()
        if self._dialog is None and self._waited.elapsed() >= PATIENCE_MS:
            self._dialog = self._open_dialog(total)
        if self._dialog is None:  # no move may be made in the middle of a load
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        else:
            self._dialog.setValue(done)  # a modal progress dialog handles events here

    def _open_dialog(self, total: int) -> QProgressDialog:
        text, cancel = translate("Loading", "Loading the game…"), translate("Loading", "Cancel")
        dialog = QProgressDialog(text, cancel, 0, total, self._window)
        dialog.setWindowTitle(APP_NAME)
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        dialog.canceled.connect(self._games.cancel_loading)
        dialog.rejected.connect(self._games.cancel_loading)
        dialog.show()
        return dialog

    def _finish(self) -> None:
        self._waited.invalidate()
        if self._dialog is not None:
            self._dialog.hide()
            self._dialog.deleteLater()
            self._dialog = None
