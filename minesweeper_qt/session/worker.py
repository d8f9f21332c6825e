"""A child process for the window's long work, since even a busy thread makes painting three times slower."""

import atexit
import logging
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import partial
from importlib import import_module
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import TIMEOUT_MAX, Thread
from typing import Any

from PySide6.QtCore import QObject, Signal

from minesweeper_qt.core.problem import JobFault, ProblemError, phrase
from minesweeper_qt.processes.child import Child, ChildLostError, Task

_log = logging.getLogger(__name__)


class WorkerFault(Enum):
    DIED = phrase("Problem", "The process that was working on it stopped, and so did its replacement.")
    NO_PROCESS = phrase("Problem", "The system would not start a process to work on it.")
    BROKE = phrase("Problem", "The work ended in an unexpected error.")


@dataclass(eq=False)
class _Call:
    work: Callable[..., Any]
    done: Callable[[Any], None]
    failed: Callable[[ProblemError], None]
    progress: Callable[..., None] | None
    retried: bool = False


class Worker(QObject):
    """A worker runs one job at a time. Its process starts with the first job, and is replaced if it dies."""

    _posted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._child: Child | None = None
        self._call: _Call | None = None
        self._listener: Thread | None = None
        self._inbox: SimpleQueue[tuple[_Call, Callable[[], None]]] = SimpleQueue()
        self._posted.connect(self._on_posted)

    @property
    def busy(self) -> bool:
        return self._call is not None

    @property
    def process(self) -> BaseProcess | None:
        return self._child.process if self._child else None

    def warm_up(self, module: str) -> None:
        """Start the process ahead of its first job, and have it import a module."""
        self._ensure_child(partial(import_module, module))

    def run(
        self,
        work: Callable[..., Any],
        done: Callable[[Any], None],
        failed: Callable[[ProblemError], None],
        progress: Callable[..., None] | None = None,
    ) -> None:
        """Run `work` as a Task, dropping any job under way. The callbacks run on the window's thread."""
        if self.busy:
            self.close()
        self._start(_Call(work, done, failed, progress))

    def wait(self, seconds: float) -> None:
        """Give a quick job a moment, so that its answer can be in the very next frame."""
        if self._call is not None and self._listener is not None:
            self._listener.join(min(seconds, TIMEOUT_MAX))
            self._on_posted()

    def close(self) -> None:
        """End the process. The callbacks of a job under way will not be called."""
        self._call = None
        if self._child is not None:
            atexit.unregister(self.close)
            self._child.process.kill()
            if self._listener is not None:
                self._listener.join()  # before its pipe is closed
            self._child.close()
            self._child = None

    def _ensure_child(self, prepare: Callable[[], object] | None = None) -> Child | None:
        if self._child is None:
            try:
                self._child = Child(prepare)
                atexit.register(self.close)
            except OSError as error:  # the system is out of processes or memory
                _log.warning("A worker process could not be started: %s", error)
        return self._child

    def _start(self, call: _Call) -> None:
        if child := self._ensure_child():
            self._call = call
            self._listener = Thread(target=self._listen, args=[call, child], daemon=True)
            self._listener.start()
        else:
            call.failed(ProblemError(WorkerFault.NO_PROCESS))

    def _listen(self, call: _Call, child: Child) -> None:
        child.begin(task := Task(call.work, call.progress and partial(self._post, call, call.progress)))
        while not task.is_done:
            Child.listen([child])
        self._post(call, self._finish, call, task)

    def _post(self, call: _Call, callback: Callable[..., None], *arguments: object) -> None:
        self._inbox.put((call, partial(callback, *arguments)))
        self._posted.emit()

    def _on_posted(self) -> None:
        while not self._inbox.empty():
            call, callback = self._inbox.get()
            if call is self._call:
                callback()

    def _finish(self, call: _Call, task: Task) -> None:
        self._call = None
        if task.error is None:
            call.done(task.answer)
        elif isinstance(task.error, ProblemError):
            call.failed(task.error)
        elif isinstance(task.error, MemoryError):
            call.failed(ProblemError(JobFault.MEMORY))
        elif not isinstance(task.error, ChildLostError):
            call.failed(ProblemError(WorkerFault.BROKE))
            raise task.error
        else:
            self.close()
            if call.retried:
                call.failed(ProblemError(WorkerFault.DIED))
            else:
                call.retried = True
                self._start(call)
