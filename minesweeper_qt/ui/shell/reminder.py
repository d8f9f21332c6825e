"""The quiet line on an untouched board, which offers what is due: today's daily board, or puzzles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction

from minesweeper_qt.records.dates import local_day
from minesweeper_qt.storage.queries.daily import Day, played_days, streak_of
from minesweeper_qt.storage.training.puzzles import puzzle_counts

from ..context import Context
from ..text import translate
from ..window.banner import Note

_LAST = -2  # any other words in the banner take its place


class Reminder(QObject):
    """The library is read only after the new board has been shown."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context = context
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._offer)
        for signal in context.session.changed, context.preferences.changed, context.window.activated:
            signal.connect(self._follow)
        self._link: QAction | None = None
        self._offer()

    @property
    def _is_untouched(self) -> bool:
        session = self._context.session
        return session.mode.has_levels and session.state.field is None and not session.game.steps

    def _follow(self) -> None:
        if self._is_untouched:
            self._soon.start()
        else:
            self._show(None)

    def _offer(self) -> None:
        """A streak that is at stake comes first, then puzzles, and then today's board."""
        if not self._is_untouched:
            return
        now, requests, read = (
            self._context.session.clock.wall_time(),
            self._context.requests,
            self._context.database.read,
        )
        days, today = read(played_days), local_day(now)
        is_daily_due = not days.get(today, Day()).is_cleared
        play = partial(requests.play_daily.emit, None)
        if is_daily_due and (streak := streak_of(days, today).current):
            self._show(
                (translate("Reminder", "Play today’s board to keep your %n-day streak", "", streak), play)
            )
        elif waiting := read(partial(puzzle_counts, now=now)).waiting:
            text = translate("Reminder", "Try %Ln puzzle(s) from your own games", "", waiting)
            self._show((text, partial(requests.open_puzzles.emit, "")))
        else:
            self._show((translate("Reminder", "Play today’s daily board"), play) if is_daily_due else None)

    def _show(self, offer: tuple[str, Callable[[], object]] | None) -> None:
        old, self._link = self._link, None
        if offer is not None:
            text, follow = offer
            self._link = QAction(text, self)
            self._link.triggered.connect(lambda: follow())
        self._context.banner.set_note(self, Note(priority=_LAST, links=(self._link,)) if self._link else None)
        if old is not None:
            old.deleteLater()
