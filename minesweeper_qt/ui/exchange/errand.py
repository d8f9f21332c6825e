"""Reading or writing in the background, with a dialog that can cancel it once the wait shows."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget
from shiboken6 import isValid

from ...core.problem import ProblemError
from ..dialogs.messages import report, reporting
from ..window import MainWindow
from ..words import APP_NAME, translate

if TYPE_CHECKING:
    from ..coach.thinker import Thinker


class Errand(QObject):
    """One job at a time. A new one drops the one that is under way."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._worker: Thinker | None = None
        self._window = window
        self._asker: QWidget = window
        self._dialog: QProgressDialog | None = None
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
            self.stop()
            if isValid(parent):  # a replay's window may have been closed meanwhile
                with reporting(parent, failure):
                    then(result)

        def failed(problem: ProblemError) -> None:
            self.stop()
            report(self._front, failure, problem)

        self.stop()
        self._asker = parent
        if quick:
            with reporting(parent, failure):
                then(work())
        else:
            self._hire().run(work, done, failed)

    def _hire(self) -> "Thinker":
        if self._worker is None:
            from ..coach.thinker import Thinker  # late, since quick work needs no multiprocessing

            self._worker = Thinker(self)
            self._worker.slowed.connect(self._show_dialog)
        return self._worker

    @property
    def _front(self) -> QWidget:
        return self._asker if isValid(self._asker) else self._window

    def _show_dialog(self) -> None:
        text, cancel = translate("Errand", "Working on the file…"), translate("Errand", "Cancel")
        self._dialog = dialog = QProgressDialog(text, cancel, 0, 0, self._front)
        dialog.setWindowTitle(APP_NAME)
        dialog.canceled.connect(self.stop)
        dialog.rejected.connect(self.stop)
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        dialog.show()

    def stop(self) -> None:
        if self._worker is not None:
            self._worker.cancel()
        dialog, self._dialog = self._dialog, None
        if dialog is not None and isValid(dialog):
            dialog.hide()
            dialog.deleteLater()

    def _close(self) -> None:
        self.stop()
        if self._worker is not None:
            self._worker.close()
