"""Storing each event as it happens, and catching up after a spell in which the disk would not take it."""

from PySide6.QtCore import QObject, QTimer

from ..core.problem import ProblemError
from ..records.playthrough import Playthrough
from ..records.record import Event, Kind, new_id
from ..records.summary import summarise
from ..storage.library import DivergedError, Library
from ..storage.notices import Notice, Notify
from .lessons import with_lesson
from .preferences import Preferences
from .scorer import Scorer
from .session import Session

_CLOCK_EVERY_MS = 2000  # the most play time that a crash can lose
_RETRY_MS = 3000


class Autosave(QObject):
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
        self._current_id = ""
        self._saved_ms = 0
        self._failing = self._retry_due = False
        session.logged.connect(self.save)
        session.leaving.connect(self.save)
        session.clock.ticked.connect(self._save_clock)
        scorer.measured.connect(self.flush)
        preferences.changed.connect(self.flush)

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
            if self._current_id != self._session.game.id:
                self._library.set_current(self._session.game.id)
                self._current_id = self._session.game.id
            self._preferences.file.flush()
        except ProblemError as problem:
            if not self._failing:
                self._notify(ProblemError(Notice.CANNOT_SAVE, cause=problem))
            if not self._retry_due:
                QTimer.singleShot(_RETRY_MS, self, self._retry)
            self._failing = self._retry_due = True
        else:
            self._failing = False

    def close(self) -> None:
        self._scorer.finish()
        self._current_id = ""  # of several windows, the next launch returns to the one closed last
        self.flush()
        self.unsaved.clear()
        self._library.database.close()

    def _store(self, game: Playthrough, elapsed_ms: int) -> None:
        bbbv = self._scorer.bbbv(game.outcome) if game.outcome else None
        try:
            self._library.store(game, elapsed_ms, with_lesson(game, summarise(game, bbbv)))
        except DivergedError:  # both lines of play are kept, and the one stored first stays the original
            game.id = new_id()
            game.apply(Event(game.time_ms, Kind.COPY))
            self._library.store(game, elapsed_ms, with_lesson(game, summarise(game, bbbv)))
        if bbbv or not game.outcome:
            del self.unsaved[game]

    def _save_clock(self) -> None:
        if self._session.play_ms() - self._saved_ms >= _CLOCK_EVERY_MS:
            self.save()

    def _retry(self) -> None:
        self._retry_due = False
        self.flush()
