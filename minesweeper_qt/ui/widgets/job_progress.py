"""Jobs that the player waits for, and the one dialog that shows their progress."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QDialog, QHBoxLayout, QProgressBar, QPushButton, QVBoxLayout, QWidget

from minesweeper_qt.core.slices import Slices
from minesweeper_qt.session.jobs import SLOW_AFTER_MS, Done, Job, Jobs

from ..text import app_title, translate
from .basic import plain_label
from .dialogs import present, report, reporting

_NOTCHES = 1000


def show_progress(job: Job, text: str, parent: QWidget) -> None:
    """Put up a dialog that can cancel a job, once the wait shows."""
    job.slowed.connect(partial(_open_dialog, job, text, parent))


def show_loading(job: Job, parent: QWidget) -> None:
    _open_dialog(job, translate("Loading", "Loading the game…"), parent)


def load(jobs: Jobs, steps: Slices[None], parent: QWidget, failure: str) -> None:
    """Run steps that may load a long game. A ProblemError is shown under `failure`.

    No move may be made meanwhile, so input waits until the steps end or a modal dialog is up.
    """
    job = jobs.in_slices(steps, parent, lambda _: None, partial(report, parent, failure))
    jobs.wait(parent, SLOW_AFTER_MS / 1000)
    if not job.is_over:
        show_loading(job, parent)


def work_on_file(
    jobs: Jobs, work: Callable[[], Any], then: Done, parent: QWidget, failure: str, quick: bool = False
) -> None:
    """Pass the result of `work` to `then`. A ProblemError from either is shown under `failure`.

    Work that is `quick` is done on the spot, since starting a process would take longer.
    """

    def done(result: Any) -> None:
        with reporting(parent, failure):
            then(result)

    if quick:
        jobs.cancel(parent)
        with reporting(parent, failure):
            then(work())
    else:
        job = jobs.in_process(work, parent, done, partial(report, parent, failure))
        show_progress(job, translate("Loading", "Working on the file…"), parent)


def _open_dialog(job: Job, text: str, parent: QWidget) -> None:
    dialog, progress = QDialog(parent), ProgressBar()
    dialog.setWindowTitle(app_title())
    column = QVBoxLayout(dialog)
    column.setContentsMargins(20, 18, 20, 16)
    column.addWidget(plain_label(text))
    column.addWidget(progress)
    progress.cancel.clicked.connect(dialog.reject)
    job.progressed.connect(progress.show_share)
    job.ended.connect(dialog.reject)
    dialog.rejected.connect(job.cancel)
    present(dialog)


class ProgressBar(QWidget):
    """A bar with a Cancel button."""

    def __init__(self) -> None:
        super().__init__()
        self.bar = QProgressBar(maximum=0, textVisible=False)  # it has no end until it is given a share
        self.cancel = QPushButton(autoDefault=False)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.bar, 1)
        row.addWidget(self.cancel)
        self.retranslate()

    def show_share(self, share: float) -> None:
        self.bar.setMaximum(_NOTCHES)
        self.bar.setValue(round(share * _NOTCHES))

    def retranslate(self) -> None:
        self.bar.setAccessibleName(translate("Loading", "Progress"))
        self.cancel.setText(translate("Loading", "Cancel"))
