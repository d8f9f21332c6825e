"""What happens on an exception that nothing expected: it is logged and shown, and the game goes on."""

import logging
import sys
import threading
import traceback
from contextlib import closing
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from minesweeper_qt import __version__

from ..text import translate

_LOG_BYTES = 2**20  # past this the log starts again, and one older log is kept
_log = logging.getLogger("minesweeper_qt")


class _LogFile(logging.Handler):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path, self.has_failed = path, False

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler  # late, to keep start-up short

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            file = RotatingFileHandler(self.path, "a", _LOG_BYTES, 1, "utf-8", errors="backslashreplace")
            with closing(file):
                file.setFormatter(self.formatter)
                file.emit(record)
        except OSError:  # the error is then shown without a log
            self.has_failed = True


class FaultReporter(QObject):
    _caught = Signal(str)  # the traceback

    def __init__(self, window: QWidget, folder: Path) -> None:
        super().__init__(window)
        self._window = window
        self._file = _LogFile(folder / "errors.log")
        heading = f"%(asctime)s version {__version__} on {sys.platform}, %(name)s"
        self._file.setFormatter(logging.Formatter(f"{heading}\n%(message)s"))
        self._seen: set[str] = set()
        # Queued, since the exception may come from another thread or from the middle of a paint.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        _log.addHandler(self._file)
        sys.excepthook = self.report
        threading.excepthook = lambda args: self.report(args.exc_type, args.exc_value, args.exc_traceback)

    def report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        text = "".join(traceback.format_exception(kind, error, trace))
        if text not in self._seen:  # a fault in painting comes again with every frame
            self._seen.add(text)
            _log.error("%s", text)
            self._caught.emit(text)

    def _show(self, details: str) -> None:
        from PySide6.QtWidgets import QMessageBox  # these two late, to keep start-up short

        from ..widgets.dialogs import message_box, present

        if self._window.findChild(QMessageBox, "fault"):
            return
        text = translate(
            "Faults", "Something went wrong inside Minesweeper Qt. Your game is kept, and you can play on."
        )
        if not self._file.has_failed:
            text += "\n\n" + translate("Faults", "The details are in {path}.").format(path=self._file.path)
        box = message_box(self._window, text)
        box.setObjectName("fault")
        box.setDetailedText(details)
        box.addButton(QMessageBox.StandardButton.Ok)
        present(box)
