"""Long work in another process, because even a busy thread makes painting three times slower."""

import atexit
import multiprocessing.connection
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum
from queue import SimpleQueue
from threading import TIMEOUT_MAX, Thread
from types import ModuleType
from typing import Any

from PySide6.QtCore import QObject, Signal

from minesweeper_qt.core.problem import ProblemError, phrase

from .worker_process import Pipe, Reply, serve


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
    """Runs one job at a time. The process starts with the first job, and is replaced if it dies."""

    _replied = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Pipe | None = None
        self._is_ready = False
        self._call: _Call | None = None
        self._listener: Thread | None = None
        self._replies: SimpleQueue[tuple[_Call, Reply | None, Any]] = SimpleQueue()  # None: the process died
        self._replied.connect(self._on_replied)

    @property
    def busy(self) -> bool:
        return self._call is not None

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
        passed on.
        """
        if self.busy:
            self.close()
        self._start(_Call(work, done, failed, progress))

    def wait(self, seconds: float) -> None:
        """Give a quick job a moment, so that its answer can be in the very next frame."""
        if self._call is not None and self._listener is not None:
            self._listener.join(min(seconds, TIMEOUT_MAX))
            self._on_replied()

    def close(self) -> None:
        """End the process. The callbacks of a job under way will not be called."""
        self._call = None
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

    def _start(self, call: _Call) -> None:
        try:
            pipe = self._pipe or self._spawn()
        except OSError:  # the system is out of processes or memory
            call.failed(ProblemError(WorkerFault.NO_PROCESS))
            return
        self._call = call
        self._listener = Thread(target=self._listen, args=[call, pipe, self.process], daemon=True)
        self._listener.start()

    def _listen(self, call: _Call, pipe: Any, process: Any) -> None:
        try:
            if not self._is_ready:
                # Until the process takes its end of the pipe, Windows keeps a copy open here, so the
                # pipe would never tell of its death.
                if pipe not in multiprocessing.connection.wait([pipe, process.sentinel]):
                    raise EOFError
                self._is_ready = pipe.recv() is Reply.READY
            pipe.send((call.work, call.progress is not None))
            reply = Reply.PROGRESS
            while reply is Reply.PROGRESS:
                reply, value = pipe.recv()
                self._post(call, reply, value)
        except (EOFError, OSError):
            self._post(call, None, None)
        except Exception as error:  # the work or its answer does not survive pickling
            self._post(call, Reply.FAILED, error)

    def _post(self, call: _Call, reply: Reply | None, value: Any) -> None:
        self._replies.put((call, reply, value))
        self._replied.emit()

    def _on_replied(self) -> None:
        while not self._replies.empty():
            self._deliver(*self._replies.get())

    def _deliver(self, call: _Call, reply: Reply | None, value: Any) -> None:
        if call is not self._call:
            return
        if reply is Reply.PROGRESS and call.progress is not None:
            call.progress(*value)
            return
        self._call = None
        if reply is Reply.DONE:
            call.done(value)
        elif isinstance(value, ProblemError):
            call.failed(value)
        elif reply is Reply.FAILED:
            call.failed(ProblemError(WorkerFault.BROKE))
            raise value
        else:
            self.close()
            if call.retried:
                call.failed(ProblemError(WorkerFault.DIED))
            else:
                call.retried = True
                self._start(call)


@contextmanager
def _main_script_hidden() -> Iterator[None]:
    """Keep a new process from running the main script again, which may be any script that opens a window."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
