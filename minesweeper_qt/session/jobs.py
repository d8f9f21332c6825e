"""The one runner of long work: in another process, or in slices between the window's events."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from minesweeper_qt.core import State
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import JobFault, ProblemError
from minesweeper_qt.core.slices import Slices

if TYPE_CHECKING:
    from .worker import Worker

SLOW_AFTER_MS = 300  # after which a wait deserves a progress bar
_SLICE_S = 0.01
_IDLE_WORKERS = 2
_SMALL_CELLS = 1000

Done = Callable[[Any], object]
Failed = Callable[[ProblemError], object]


class Job(QObject):
    progressed = Signal(float)  # the share that is done
    slowed = Signal()
    ended = Signal()  # in any way, and before the answer is passed on

    def __init__(self, jobs: "Jobs", owner: QObject, done: Done, failed: Failed | None) -> None:
        super().__init__(jobs)
        self._jobs, self.owner, self._done, self._failed = jobs, owner, done, failed
        self.is_slow = self.is_over = False
        self.steps: Slices[Any] | None = None
        self.worker: Worker | None = None
        owner.destroyed.connect(self.cancel)
        QTimer.singleShot(SLOW_AFTER_MS, self, self._on_slow)

    def cancel(self) -> None:
        """End the job. Neither of its callbacks will be called."""
        self._end()

    def succeed(self, result: object) -> None:
        if self._end():
            self._done(result)

    def fail(self, problem: ProblemError) -> None:
        if self._end() and self._failed is not None:
            self._failed(problem)

    def _end(self) -> bool:
        if self.is_over:
            return False
        self.is_over, self.steps = True, None  # a generator that is dropped runs its `finally`
        self._jobs.release(self)
        self.ended.emit()
        self.deleteLater()
        return True

    def _on_slow(self) -> None:
        self.is_slow = True
        if not self.is_over:
            self.slowed.emit()


class Jobs(QObject):
    """An owner has one job at a time. A new job cancels the old one, and so does the owner's deletion.

    Callbacks run on the window's thread. Any other error than a ProblemError is raised there, to be logged.
    """

    def __init__(self, now: Callable[[], float], parent: QObject) -> None:
        super().__init__(parent)
        self._now = now
        self._running: dict[QObject, Job] = {}
        self._idle: list[Worker] = []

    def in_process(
        self,
        work: Callable[..., Any],
        owner: QObject,
        done: Done,
        failed: Failed | None = None,
        reports: bool = False,
    ) -> Job:
        """Call `work()`, which must be picklable. If it `reports`, the call is `work(progress=...)`."""
        job = self._begin(owner, done, failed)

        def start() -> None:
            if not job.is_over:
                job.worker = self._idle.pop() if self._idle else self._new_worker()
                job.worker.run(work, job.succeed, job.fail, job.progressed.emit if reports else None)

        if self._idle:
            start()
        else:  # starting a process takes a while, so it gets a turn of the event loop to itself
            QTimer.singleShot(1, job, start)
        return job

    def run(self, work: Callable[[], Any], owner: QObject, done: Done, failed: Failed, here: bool) -> Job:
        """Call `work()` in another process, or `here` and at once if it takes less time than starting one."""
        if not here:
            return self.in_process(work, owner, done, failed)
        job = self._begin(owner, done, failed)
        job.steps = _in_one_slice(work)
        self._advance(job, 0)
        return job

    def in_slices(self, steps: Slices[Any], owner: QObject, done: Done, failed: Failed | None = None) -> Job:
        """Run a generator a few milliseconds at a time, for work on things that only this process has."""
        job = self._begin(owner, done, failed)
        job.steps = steps
        timer = QTimer(job, interval=1)
        timer.timeout.connect(lambda: self._advance(job, _SLICE_S))
        timer.start()
        return job

    def wait(self, owner: QObject, seconds: float) -> None:
        """Give a job a moment, so that a quick one's answer is in the very next frame. No events are run."""
        if job := self._running.get(owner):
            if job.worker is not None:
                job.worker.wait(seconds)
            elif job.steps is not None:
                self._advance(job, seconds)

    def is_busy(self, owner: QObject) -> bool:
        return owner in self._running

    def is_slow(self, owner: QObject) -> bool:
        return owner in self._running and self._running[owner].is_slow

    def cancel(self, owner: QObject) -> None:
        if owner in self._running:
            self._running[owner].cancel()

    def warm_up(self, module: str) -> None:
        """Have a process ready for the next job, with a module imported."""
        if not self._idle:
            self._idle.append(self._new_worker())
            self._idle[0].warm_up(module)

    def close(self) -> None:
        for job in list(self._running.values()):
            job.cancel()
        while self._idle:
            self._idle.pop().close()

    def release(self, job: Job) -> None:
        del self._running[job.owner]
        if (worker := job.worker) is not None:
            if worker.busy or worker.process is None or len(self._idle) == _IDLE_WORKERS:
                worker.close()
                worker.deleteLater()
            else:
                self._idle.append(worker)

    def _begin(self, owner: QObject, done: Done, failed: Failed | None) -> Job:
        self.cancel(owner)
        job = self._running[owner] = Job(self, owner, done, failed)
        return job

    def _new_worker(self) -> "Worker":
        from .worker import Worker  # late, to keep start-up short

        return Worker(self)

    def _advance(self, job: Job, seconds: float) -> None:
        deadline, share = self._now() + seconds, None
        try:
            while job.steps is not None:
                share = next(job.steps)
                if self._now() > deadline:
                    break
        except StopIteration as end:
            job.succeed(end.value)
        except ProblemError as problem:
            job.fail(problem)
        except MemoryError:
            job.fail(ProblemError(JobFault.MEMORY))
        except Exception:
            job.cancel()
            raise
        else:
            job.progressed.emit(share or 0)


def is_small(board: State | StaticPosition) -> bool:
    """Say whether work on a board is likely to be done sooner than a process starts."""
    return board.width * board.height <= _SMALL_CELLS


def _in_one_slice(work: Callable[[], Any]) -> Slices[Any]:
    yield from ()
    return work()
