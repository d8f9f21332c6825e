"""What happens on an exception that nothing expected: it is logged and shown, and the game goes on."""

import sys
import threading
import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from minesweeper_qt import __version__

from ..text import translate
from ..widgets.dialogs import message_box, present

_LOG_BYTES = 2**20  # past this the log starts again, and one older log is kept


class FaultReporter(QObject):
    _caught = Signal(str, bool)  # the traceback, and whether it reached the log

    def __init__(self, window: QWidget, folder: Path) -> None:
        super().__init__(window)
        self._window = window
        self._log = folder / "errors.log"
        self._seen: set[str] = set()
        # Queued, since the exception may come from another thread or from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report
        threading.excepthook = lambda args: self.report(args.exc_type, args.exc_value, args.exc_traceback)

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        text = "".join(traceback.format_exception(kind, error, trace))
        if text not in self._seen:  # a fault in painting comes again with every frame
            self._seen.add(text)
            self._caught.emit(text, self._write(text))

    def _write(self, text: str) -> bool:
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > _LOG_BYTES:
                self._log.replace(self._log.with_suffix(".old.log"))
            heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} version {__version__} on {sys.platform}"
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{heading}\n{text}\n")
        except OSError:
            return False
        return True

    def _show(self, details: str, logged: bool) -> None:
        if self._window.findChild(QMessageBox, "fault"):
            return
        text = translate(
            "Faults", "Something went wrong inside Minesweeper Qt. Your game is kept, and you can play on."
        )
        if logged:
            text += "\n\n" + translate("Faults", "The details are in {path}.").format(path=self._log)
        box = message_box(self._window, text)
        box.setObjectName("fault")
        box.setDetailedText(details)
        box.addButton(QMessageBox.StandardButton.Ok)
        present(box)
