"""Reading or writing in the background, with a dialog that can cancel it once the wait shows."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget
from shiboken6 import isValid

from ...core.problem import ProblemError
from ...session.worker import Worker
from ..delay import Delay
from ..dialogs.messages import reporting
from ..loading import PATIENCE_MS
from ..window import MainWindow
from ..words import APP_NAME, translate


class Errand(QObject):
    """One job at a time. A new one drops the one that is under way."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._worker = Worker(self)
        self._window = window
        self._dialog: QProgressDialog | None = None
        self._patience = Delay(PATIENCE_MS, self)
        self._patience.timeout.connect(self._show_dialog)
        window.closing.connect(self._close)

    def run(
        self,
        work: Callable[[], Any],
        then: Callable[[Any], None],
        failure: str,
        parent: QWidget,
        *,
        quick: bool,
    ) -> None:
        """Pass the result of `work` to `then`. A ProblemError from either is shown under `failure`.

        Work that is `quick` is done on the spot, since starting a process would take longer.
        """

        def done(result: Any) -> None:
            self._stop()
            if isValid(parent):  # a replay's window may have been closed meanwhile
                with reporting(parent, failure):
                    then(result)

        def failed(problem: ProblemError) -> None:
            self._stop()
            with reporting(parent if isValid(parent) else self._window, failure):
                raise problem

        self._stop()
        if quick:
            with reporting(parent, failure):
                then(work())
        else:
            self._worker.run(work, done, failed)
            self._patience.start()

    def _show_dialog(self) -> None:
        text, cancel = translate("Errand", "Working on the file…"), translate("Errand", "Cancel")
        self._dialog = dialog = QProgressDialog(text, cancel, 0, 0, self._window)
        dialog.setWindowTitle(APP_NAME)
        dialog.canceled.connect(self._stop)
        dialog.rejected.connect(self._stop)
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        dialog.show()

    def _stop(self) -> None:
        self._worker.cancel()
        self._patience.stop()
        dialog, self._dialog = self._dialog, None
        if dialog is not None:
            dialog.hide()
            dialog.deleteLater()

    def _close(self) -> None:
        self._stop()
        self._worker.close()
