"""Jobs that the player waits for, and the one dialog that shows their progress."""

from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import (
    QDialog,
    QMessageBox,
    QProgressBar,
    QPushButton,
    QWidget,
)
from shiboken6 import isValid

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.session.jobs import SLOW_AFTER_MS, Done, Job, Jobs

from ..text import app_title, translate
from .dialogs import message_box, present, report, reporting
from .labels import plain_label
from .layouts import column, row

_NOTCHES = 1000

_T = TypeVar("_T")
Task = Generator[None, Any, _T]  # it waits for the player or for a job with `yield from`


class TaskRunner(QObject):
    """Runs a task that reads from top to bottom: ask, work, report.

    A task goes no further once the player declines or cancels. A ProblemError ends it with a message.
    """

    def __init__(self, jobs: Jobs, parent: QWidget) -> None:
        super().__init__(parent)
        self._jobs, self._parent = jobs, parent

    def start(self, task: Task[None], failure: str) -> None:
        self._jobs.cancel(self)
        self._task, self._failure = task, failure
        self._resume()

    def confirm(self, question: str, verb: str) -> Task[None]:
        """Ask before something that cannot be undone."""
        box = message_box(self._parent.window(), question)
        box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(self._resume)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        present(box)
        yield

    def in_slices(
        self, steps: Slices[_T], activity: str, ended: Callable[[], object] = lambda: None
    ) -> Task[_T]:
        """Run steps between the window's events. `ended` is called even if they fail or are cancelled."""
        job = self._jobs.in_slices(steps, self, self._resume, self._fail)
        self._when_ended(job, ended)
        show_progress(job, activity, self._parent.window())
        result: _T = yield
        return result

    def in_process(self, work: Callable[[], _T], activity: str, ended: Callable[[], object]) -> Task[_T]:
        """Run long work in a process, which Cancel kills. `ended` is called in that case too."""
        job = self._jobs.in_process(work, self, self._resume, self._fail)
        self._when_ended(job, ended)
        _open_dialog(job, activity, self._parent.window())
        result: _T = yield
        return result

    def _when_ended(self, job: Job, ended: Callable[[], object]) -> None:
        """The deletion of the window ends a job too, and then there is nobody to tell."""
        job.ended.connect(lambda: isValid(self) and ended())

    def _resume(self, answer: object = None) -> None:
        with reporting(self._parent.window(), self._failure), suppress(StopIteration):
            self._task.send(answer)
        self._jobs.wait(self, SLOW_AFTER_MS / 1000)  # input waits until the job ends or has its dialog

    def _fail(self, problem: ProblemError) -> None:
        report(self._parent.window(), self._failure, problem)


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

    job = jobs.run(work, parent, done, partial(report, parent, failure), here=quick)
    if not job.is_over:
        show_progress(job, translate("Loading", "Working on the file…"), parent)


def _open_dialog(job: Job, text: str, parent: QWidget) -> None:
    dialog, progress = QDialog(parent), ProgressBar()
    dialog.setWindowTitle(app_title())
    column(plain_label(text), progress, on=dialog, margins=(20, 18, 20, 16))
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
        row((self.bar, 1), self.cancel, on=self, margins=0)
        self.retranslate()

    def show_share(self, share: float) -> None:
        self.bar.setMaximum(_NOTCHES)
        self.bar.setValue(round(share * _NOTCHES))

    def retranslate(self) -> None:
        self.bar.setAccessibleName(translate("Loading", "Progress"))
        self.cancel.setText(translate("Loading", "Cancel"))
