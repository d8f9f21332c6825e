"""How far the review of the library's games has got, for the pages that depend on it."""

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from minesweeper_qt.storage.training.backlog import Backlog, backlog

from .context import Context
from .text import translate
from .widgets.labels import plain_label
from .widgets.layouts import row


class ReviewProgress(QWidget):
    """The bar shows only while games wait, and then has them reviewed at once."""

    advanced = Signal()

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._context = context
        self.backlog = Backlog(0, 0, 0)
        self.label, self._bar = plain_label(role="muted"), QProgressBar(textVisible=False)
        self._bar.setFixedSize(110, 8)
        row(self.label, self._bar, on=self, margins=0, spacing=10)
        self.hide()

    def refresh(self) -> None:
        self._read()
        if self.backlog.waiting:
            self._context.requests.review_games.emit(self._on_progressed)

    def _on_progressed(self) -> None:
        before = self.backlog
        self._read()
        if self.backlog != before:
            self.advanced.emit()

    def _read(self) -> None:
        self.backlog = waiting, done, _ = self._context.database.read(backlog)
        text = translate("Words", "Reviewing your games: {done} of {all}")
        self.label.setText(text.format(done=QLocale().toString(done), all=QLocale().toString(done + waiting)))
        self._bar.setAccessibleName(self.label.text())
        self._bar.setRange(0, done + waiting)
        self._bar.setValue(done)
        self.setVisible(waiting > 0)
