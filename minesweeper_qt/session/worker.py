"""Long work in another process, because even a busy thread makes painting three times slower."""

import atexit
import multiprocessing.connection
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from threading import Thread
from types import ModuleType
from typing import Any

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal

from ..core.problem import ProblemError, phrase
from .worker_process import Pipe, Reply, serve


class WorkerFault(Enum):
    DIED = phrase("Problem", "The process that was working on it stopped, and so did its replacement.")
    NO_PROCESS = phrase("Problem", "The system would not start a process to work on it.")
    BROKE = phrase("Problem", "The work ended in an unexpected error.")


@dataclass(eq=False)
class _Job:
    work: Callable[..., Any]
    done: Callable[[Any], None]
    failed: Callable[[ProblemError], None]
    progress: Callable[..., None] | None
    retried: bool = False


class Worker(QObject):
    """Runs one job at a time. The process starts with the first job, and is replaced if it dies."""

    _replied = Signal(object, object, object)  # a job, its Reply (None if the process died) and a value

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Pipe | None = None
        self._is_ready = False
        self._job: _Job | None = None
        self._listener: Thread | None = None
        self._replied.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def warm_up(self, *modules: str) -> None:
        """Start the process ahead of its first job, and have it import some modules."""
        if self._pipe is None:
            with suppress(OSError):  # the first job will try again, and report it
                self._spawn(modules)

    def run(
        self,
        work: Callable[..., Any],
        done: Callable[[Any], None],
        failed: Callable[[ProblemError], None],
        progress: Callable[..., None] | None = None,
    ) -> None:
        """Call `work()`, which must be picklable and not from the main script, dropping any job under way.

        With `progress`, the call is `work(progress=...)`, and whatever the work passes to that function is
        passed on. Callbacks run on the window's thread. Any other error than a ProblemError is
        also raised there, to be logged.
        """
        self.cancel()
        self._start(_Job(work, done, failed, progress))

    def wait(self, seconds: float) -> None:
        """Give a quick job a moment, so that its answer can be in the very next frame."""
        if self._job is not None and self._listener is not None:
            self._listener.join(seconds)
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def cancel(self) -> None:
        """Drop the job under way. None of its callbacks will be called."""
        if self._job is not None:
            self.close()

    def close(self) -> None:
        """End the process. Its owner calls this as the window closes."""
        self._job = None
        if self.process is not None and self._pipe is not None:
            atexit.unregister(self.close)
            self.process.kill()
            self.process.join()
            if self._listener is not None:
                self._listener.join()
            self._pipe.close()
            self.process = self._pipe = None

    def _spawn(self, modules: tuple[str, ...] = ()) -> Pipe:
        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads and sockets
        ours, theirs = context.Pipe()
        process = context.Process(target=serve, args=[theirs, modules])  # no daemon: it may need a child
        with theirs, _main_script_hidden():
            process.start()
        self.process, self._pipe, self._is_ready = process, ours, False
        atexit.register(self.close)
        return ours

    def _start(self, job: _Job) -> None:
        try:
            pipe = self._pipe or self._spawn()
        except OSError:  # the system is out of processes or memory
            job.failed(ProblemError(WorkerFault.NO_PROCESS))
            return
        self._job = job
        self._listener = Thread(target=self._listen, args=[job, pipe, self.process], daemon=True)
        self._listener.start()

    def _listen(self, job: _Job, pipe: Any, process: Any) -> None:
        try:
            if not self._is_ready:
                # Until the process takes its end of the pipe, Windows keeps a copy open here, so the
                # pipe would never tell of its death.
                if pipe not in multiprocessing.connection.wait([pipe, process.sentinel]):
                    raise EOFError
                self._is_ready = pipe.recv() is Reply.READY
            pipe.send((job.work, job.progress is not None))
            reply = Reply.PROGRESS
            while reply is Reply.PROGRESS:
                reply, value = pipe.recv()
                self._replied.emit(job, reply, value)
        except (EOFError, OSError):
            self._replied.emit(job, None, None)
        except Exception as error:  # the work or its answer does not survive pickling
            self._replied.emit(job, Reply.FAILED, error)

    def _deliver(self, job: _Job, reply: Reply | None, value: Any) -> None:
        if job is not self._job:
            return
        if reply is Reply.PROGRESS and job.progress is not None:
            job.progress(*value)
            return
        self._job = None
        if reply is Reply.DONE:
            job.done(value)
        elif isinstance(value, ProblemError):
            job.failed(value)
        elif reply is Reply.FAILED:
            job.failed(ProblemError(WorkerFault.BROKE))
            raise value
        else:
            self.close()
            if job.retried:
                job.failed(ProblemError(WorkerFault.DIED))
            else:
                job.retried = True
                self._start(job)


@contextmanager
def _main_script_hidden() -> Iterator[None]:
    """Keep a new process from running the main script again, which may be any script that opens a window."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
