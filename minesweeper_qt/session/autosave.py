"""Storing each event as it happens, and catching up after a spell in which the library would not take it."""

from collections.abc import Callable
from math import inf

from PySide6.QtCore import QObject, QTimer, Signal

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, Record, new_id
from minesweeper_qt.storage.library.games import DivergedError, Library
from minesweeper_qt.storage.locks import PATIENCE_S, LockFault
from minesweeper_qt.storage.notices import Notice, Notify
from minesweeper_qt.storage.queries import history

from .preferences import Preferences
from .scorer import Scorer
from .session import Change, Session

_CLOCK_EVERY_MS = 2000  # the most play time that a crash can lose
_RETRY_MS = 500
_QUIET_S = 3  # for which a lock that another holds is not worth a word
_SYNC_AFTER_MS = 300  # of not playing


class Autosave(QObject):
    caught_up = Signal()  # after a failure that the player was told of
    renamed = Signal()  # a game was given a new id

    def __init__(
        self,
        session: Session,
        library: Library,
        scorer: Scorer,
        preferences: Preferences,
        notify: Notify,
        now: Callable[[], float],
    ) -> None:
        super().__init__(session)
        self._session = session
        self._library = library
        self._scorer = scorer
        self._preferences = preferences
        self._notify = notify
        self.unsaved: dict[Playthrough, int] = {}  # with the play time of each
        self._beside: dict[Playthrough, tuple[int, int]] = {}  # the unsaved that are on disk, and as of when
        self._left_a_game = False  # for an untouched board, so that the next launch must not return to it
        self._saved_ms = 0
        self._now = now
        self._failing_since: float | None = None
        self.problem: ProblemError | None = None  # why saving fails, once the player has been told
        self._retry = QTimer(self, interval=_RETRY_MS, singleShot=True)
        self._retry.timeout.connect(self.flush)
        self._sync = QTimer(self, interval=_SYNC_AFTER_MS, singleShot=True)
        self._sync.timeout.connect(library.database.sync)
        self._sync.start()
        library.unsaved.prepare()
        session.changed.connect(self._on_state_changed)
        session.logged.connect(self.save)
        session.leaving.connect(self._leave)
        session.clock.ticked.connect(self._save_clock)
        scorer.measured.connect(self.flush)
        preferences.changed.connect(self.flush)
        library.database.on_restart = lambda: QTimer.singleShot(0, self, self.save)

    def save(self) -> None:
        self._saved_ms = self._session.play_ms()
        self.keep(self._session.game, self._saved_ms)

    def keep(self, game: Playthrough, elapsed_ms: int) -> None:
        if _is_worth_keeping(game):
            self.unsaved[game] = elapsed_ms
        self.flush()

    def flush(self, wait_s: float = 0) -> None:
        try:
            for game, elapsed_ms in list(self.unsaved.items()):
                self._store(game, elapsed_ms)
            if self._left_a_game and not _is_worth_keeping(self._session.game):
                self._library.set_current(self._session.game.id)
                self._left_a_game = False
            self._preferences.file.flush(wait_s)
        except ProblemError as problem:
            self._keep_beside()
            self._on_failure(problem)
        else:
            was_told, self.problem, self._failing_since = self.problem, None, None
            if was_told:
                self.caught_up.emit()

    def save_all(self) -> None:
        """Make a last, patient try before quitting. What is then `at_risk` would be lost."""
        self._scorer.finish()
        with self._library.database.patiently(0 if self.problem else PATIENCE_S):  # a known lock has lasted
            self._failing_since = -inf
            self.save()
        if self.problem and not self.unsaved:  # only the settings are left
            self.flush(PATIENCE_S)

    def at_risk(self) -> tuple[list[Record], ProblemError] | None:
        """Return the games that quitting would lose, and why."""
        lost = [
            game.record(ms) for game, ms in self.unsaved.items() if game.steps and game not in self._beside
        ]
        if lost and self.problem:
            return lost, self.problem
        if self._library.database.is_newer:  # all that is in the stand-in was played in this window
            stored = (
                self._library.load(entry.id) for entry in self._library.database.read(history.everything)
            )
            if games := [game for game in stored if game is not None]:
                return games, ProblemError(Notice.LIBRARY_NEWER)
        return None

    def close(self) -> None:
        self._retry.stop()
        self._sync.stop()
        self.unsaved.clear()

    def _keep_beside(self) -> None:
        for game, elapsed_ms in self.unsaved.items():
            moment = len(game.events), elapsed_ms
            if self._beside.pop(game, None) == moment or self._library.keep_beside(game, elapsed_ms):
                self._beside[game] = moment

    def _on_failure(self, problem: ProblemError) -> None:
        self._retry.start()
        self._failing_since = self._now() if self._failing_since is None else self._failing_since
        is_brief = problem.reason is LockFault.BUSY and self._now() - self._failing_since < _QUIET_S
        if self.problem is None and not is_brief:
            self.problem = problem
            for_good = problem.reason is LockFault.NO_LOCKS
            self._notify(problem if for_good else ProblemError(Notice.CANNOT_SAVE, cause=problem))

    def _on_state_changed(self, change: Change) -> None:
        """A checkpoint waits for the disk, so it is left until the player stops."""
        self._sync.stop() if change.after.phase is Phase.PLAYING else self._sync.start()

    def _leave(self) -> None:
        self.save()
        self._left_a_game |= _is_worth_keeping(self._session.game)

    def _store(self, game: Playthrough, elapsed_ms: int) -> None:
        def store() -> None:
            summary = mode_named(game.setup.mode).summarise(game, bbbv)
            self._library.store(game, elapsed_ms, summary, is_current=game is self._session.game)

        bbbv = self._scorer.bbbv(game.outcome) if game.outcome else None
        try:
            store()
        except DivergedError:  # both lines of play are kept, and the one stored first stays the original
            self._library.unsaved.discard(game.id)
            game.id = new_id()
            self.renamed.emit()
            game.apply(Event(game.time_ms, Kind.COPY))
            store()
        self._beside.pop(game, None)
        if bbbv or not game.outcome:
            del self.unsaved[game]

    def _save_clock(self) -> None:
        if self._session.play_ms() - self._saved_ms >= _CLOCK_EVERY_MS:
            self.save()


def _is_worth_keeping(game: Playthrough) -> bool:
    """A random board that nobody has touched is no game yet, and the next launch deals one like it."""
    return bool(game.steps) or game.setup.layout is not None or game.setup.known
