"""Working through the unreviewed games, a few at a time, whenever the player is not playing."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.session.session import Change
from minesweeper_qt.storage.files import explained
from minesweeper_qt.storage.locks import locked
from minesweeper_qt.storage.training.backlog import next_to_review
from minesweeper_qt.ui.context import Context, Feature

if TYPE_CHECKING:
    from minesweeper_qt.training.diagnosis.findings import Findings

_QUIET_MS = 2000  # after a game, since a quick player is in the next one sooner
_LOOK_AGAIN_MS = 15_000  # for games that come from another window, an import or a backup
_LOOK_FOR_PLAY_MS = 500  # in another window, while a batch is under way
_AFTER_PAINT_MS = 20
_BATCH = 8  # games: about half a second's work, which is the most that an interruption wastes
_BATCHES_IN_A_SYNC = 50  # the write-ahead log must never grow so long that a move has to empty it
_REVIEW_LOCK, _PLAY_LOCK = "reviews", "play"


class BackgroundReviewer(Feature):
    """The reviewer works in one window at a time, by one lock. Another tells it of play elsewhere.

    A game is reviewed once its findings are stored.
    """

    progressed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        # Its process is its own: the window's must stay free, and warm, for a hint or a first click.
        self._jobs = jobs = Jobs(time.monotonic, self)
        self._lock = lock = ExitStack()
        self._unstored: dict[str, Findings] = {}
        self._singly = 0  # how many games to take one by one, to find that which a batch failed on
        self._unsynced = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        context.session.changed.connect(self._on_changed)
        context.session.mines_needed.connect(self._give_way)
        context.window.shown.connect(self._wait_for_quiet)
        context.window.closing.connect(self._close)
        context.window.destroyed.connect(lambda: jobs.close())  # a script may delete it without closing it
        context.window.destroyed.connect(lambda: lock.close())
        self._wait_for_quiet()

    def on_review_games(self, on_progress: Callable[[], None]) -> None:
        self.progressed.connect(on_progress, Qt.ConnectionType.UniqueConnection)
        if not self._jobs.is_busy(self) and self._timer.remainingTime() != 0:
            self._timer.start(0)

    def _is_playing(self) -> bool:
        session = self.context.session
        return session.state.phase is Phase.PLAYING or session.held is not None

    def _on_changed(self, change: Change) -> None:
        if change.after.phase is not Phase.PLAYING:
            self._wait_for_quiet()
        elif change.before.phase is not Phase.PLAYING:
            self._give_way()

    def _wait_for_quiet(self) -> None:
        self._timer.start(_QUIET_MS)

    def _give_way(self) -> None:
        """Stop once the move is on screen, since ending a process takes a moment."""
        self._timer.start(_AFTER_PAINT_MS)

    def _go_on(self) -> None:
        if not self.context.window.isVisible():  # a script may keep it, closed, for as long as it runs
            self._close()
            return
        try:
            if self.context.database.is_newer:
                self._rest()
            elif self._is_playing():
                self._rest()
                self._hold(_PLAY_LOCK)
            elif self._jobs.is_busy(self):
                self._check_for_play_elsewhere()
                self._timer.start(_LOOK_FOR_PLAY_MS)
            else:
                self._lock.close()
                self._check_for_play_elsewhere()
                self._hold(_REVIEW_LOCK)
                self._store()
                self._begin_batch()
        except ProblemError:  # another window has the lock, or the library takes nothing now
            self._rest()
            self._wait_for_quiet()
        if not self._is_playing():
            self.progressed.emit()

    def _hold(self, name: str) -> None:
        with explained():
            self._lock.enter_context(locked(self.context.database.path.with_name(name)))

    def _check_for_play_elsewhere(self) -> None:
        """Raise ProblemError if a game is being played in another window."""
        with explained(), locked(self.context.database.path.with_name(_PLAY_LOCK)):
            pass

    def _begin_batch(self) -> None:
        database = self.context.database
        if not (game_ids := database.read(partial(next_to_review, most=1 if self._singly else _BATCH))):
            self._sync()
            self._rest()
            return
        # Late: most launches have nothing to review.
        from minesweeper_qt.processes.child import at_low_priority
        from minesweeper_qt.storage.training.reviews import review_stored

        work = partial(at_low_priority, partial(review_stored, database.path, game_ids))
        self._jobs.in_process(work, self, self._on_reviewed, partial(self._on_failed, game_ids))
        self._timer.start(_LOOK_FOR_PLAY_MS)

    def _on_reviewed(self, found: "dict[str, Findings]") -> None:
        self._unstored, self._singly = found, max(self._singly - 1, 0)
        self._timer.start(0)

    def _on_failed(self, game_ids: list[str], problem: ProblemError) -> None:
        from minesweeper_qt.session.worker import WorkerFault
        from minesweeper_qt.training.diagnosis.findings import Ending, Findings

        if problem.reason not in (WorkerFault.DIED, WorkerFault.BROKE):  # no game is to blame
            self._rest()
        elif len(game_ids) == 1:
            self._on_reviewed({game_ids[0]: Findings(Ending.FAILED)})
        else:
            self._singly = len(game_ids)
            self._timer.start(0)

    def _store(self) -> None:
        if self._unstored:
            from minesweeper_qt.storage.training.reviews import store_findings

            self.context.database.write(partial(store_findings, found=self._unstored))
            self._unstored, self._unsynced = {}, self._unsynced + 1
            if self._unsynced == _BATCHES_IN_A_SYNC:
                self._sync()

    def _sync(self) -> None:
        if self._unsynced:
            self.context.database.sync()
            self._unsynced = 0

    def _rest(self) -> None:
        self._jobs.close()
        self._lock.close()
        self._timer.start(_LOOK_AGAIN_MS)

    def _close(self) -> None:
        self._rest()
        self._timer.stop()
