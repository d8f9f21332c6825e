"""Storing each event as it happens, and catching up after a spell in which the disk would not take it."""

from PySide6.QtCore import QObject, QTimer, Signal

from ..core.problem import ProblemError
from ..modes import mode_named
from ..records.playthrough import Playthrough
from ..records.record import Event, Kind, new_id
from ..storage.library import DivergedError, Library
from ..storage.notices import Notice, Notify
from .preferences import Preferences
from .scorer import Scorer
from .session import Session

_CLOCK_EVERY_MS = 2000  # the most play time that a crash can lose
_RETRY_MS = 3000


class Autosave(QObject):
    caught_up = Signal()  # after a failure that the player was told of

    def __init__(
        self, session: Session, library: Library, scorer: Scorer, preferences: Preferences, notify: Notify
    ) -> None:
        super().__init__(session)
        self._session = session
        self._library = library
        self._scorer = scorer
        self._preferences = preferences
        self._notify = notify
        self.unsaved: dict[Playthrough, int] = {}  # with the play time of each
        self._left_a_game = False  # for an untouched board, so that the next launch must not return to it
        self._saved_ms = 0
        self._failing = self._retry_due = False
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
        if game.steps:  # a board that nobody touched is no game yet
            self.unsaved[game] = elapsed_ms
        self.flush()

    def flush(self) -> None:
        try:
            for game, elapsed_ms in list(self.unsaved.items()):
                self._store(game, elapsed_ms)
            if self._left_a_game and not self._session.game.steps:
                self._library.set_current(self._session.game.id)
                self._left_a_game = False
            self._preferences.file.flush()
        except ProblemError as problem:
            if not self._failing:
                self._notify(ProblemError(Notice.CANNOT_SAVE, cause=problem))
            if not self._retry_due:
                QTimer.singleShot(_RETRY_MS, self, self._retry)
            self._failing = self._retry_due = True
        else:
            was_failing, self._failing = self._failing, False
            if was_failing:
                self.caught_up.emit()

    def close(self) -> None:
        self._scorer.finish()
        self.save()
        self.unsaved.clear()

    def _leave(self) -> None:
        self.save()
        self._left_a_game |= bool(self._session.game.steps)

    def _store(self, game: Playthrough, elapsed_ms: int) -> None:
        def store() -> None:
            summary = mode_named(game.setup.mode).summarise(game, bbbv)
            self._library.store(game, elapsed_ms, summary, is_current=game is self._session.game)

        bbbv = self._scorer.bbbv(game.outcome) if game.outcome else None
        try:
            store()
        except DivergedError:  # both lines of play are kept, and the one stored first stays the original
            game.id = new_id()
            game.apply(Event(game.time_ms, Kind.COPY))
            store()
        if bbbv or not game.outcome:
            del self.unsaved[game]

    def _save_clock(self) -> None:
        if self._session.play_ms() - self._saved_ms >= _CLOCK_EVERY_MS:
            self.save()

    def _retry(self) -> None:
        self._retry_due = False
        self.flush()
