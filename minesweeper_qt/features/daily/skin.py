"""A daily board's banner, which says what the attempt can do for the day, and what it did."""

from datetime import date

from PySide6.QtGui import QAction

from minesweeper_qt.core import Phase
from minesweeper_qt.modes import may_rank, standing_of
from minesweeper_qt.modes.daily import day_of
from minesweeper_qt.records.dates import local_day
from minesweeper_qt.storage.queries.daily import Day, begun_on, played_days, streak_of
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.shell.skin import Skin
from minesweeper_qt.ui.text import BETWEEN, translate
from minesweeper_qt.ui.window.banner_card import Message

from .text import needs_no_guess, streak_text


class DailySkin(Skin):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._date = day_of(self.game.setup)
        self._begun_on = context.database.read(lambda db: begun_on(db, self.game.id))
        self._days: dict[date, Day] = {}
        self._calendar, self._again = QAction(self), QAction(self)
        self._calendar.triggered.connect(context.actions["daily"].trigger)
        self._again.triggered.connect(context.games.restart)
        self.on_language_changed()

    def message(self) -> Message:
        message, phase = super().message(), self.game.state.phase
        if phase is not Phase.PLAYING:  # so that no move waits for the library
            self._days = self.context.database.read(played_days)
        if phase is Phase.VICTORY:
            detail = BETWEEN.join([*self._achievements(), message.detail])
            return message._replace(detail=detail, actions=(self._calendar, *message.actions[:1]))
        if phase is Phase.DEFEAT:
            can_clear = self._date == self._today() and not self._day().is_cleared
            if can_clear:  # the title has this, since the verdict on the move may take all the other room
                message = message._replace(title=translate("Daily", "Today is not lost yet"))
            return message._replace(actions=(self._again, message.actions[0]))
        facts = [*(part.rstrip(".。") for part in message.detail.split(BETWEEN)), *self._prospects()]
        return message._replace(detail=BETWEEN.join(filter(None, facts)))

    def on_language_changed(self) -> None:
        super().on_language_changed()
        self._calendar.setText(translate("Daily", "Calendar"))
        self._again.setText(translate("Daily", "Try Again"))

    def _prospects(self) -> list[str]:
        if not self._is_on_its_day():
            return [needs_no_guess(), translate("Daily", "A past day, outside the streak")]
        if may_rank(self.game):
            return [needs_no_guess(), translate("Daily", "A win without help is a perfect day")]
        return [
            needs_no_guess(),
            *[translate("Daily", "Any win clears the day")] * (not self._day().is_cleared),
        ]

    def _achievements(self) -> list[str]:
        day, game = self._day(), self.game
        is_perfect = day.perfect_ms is not None and standing_of(game).is_clean
        if not game.has_won:
            return []
        if not self._is_on_its_day():
            return [translate("Daily", "A past day, outside the streak")]
        result = translate("Daily", "A perfect day") if is_perfect else translate("Daily", "Day cleared")
        streak = streak_of(self._days, self._today()).current
        return [result, *[streak_text(streak)] * bool(streak)]

    def _is_on_its_day(self) -> bool:
        """An attempt is dated by its first move, which may be still to come."""
        started_at = self.game.started_at
        return self._date == (self._begun_on or (local_day(started_at) if started_at else self._today()))

    def _day(self) -> Day:
        return self._days.get(self._date, Day())

    def _today(self) -> date:
        return local_day(self.context.session.clock.wall_time())
