"""A daily board's banner, whose result gives the streak and leads to the calendar."""

from collections.abc import Callable

from PySide6.QtGui import QAction

from ...core import Phase
from ...modes.daily import occasion_of
from ...ui.context import Context
from ...ui.shell.banner_card import Message
from ...ui.skin import Skin
from ...ui.text import BETWEEN, translate
from .text import streak_text


class DailySkin(Skin):
    def __init__(self, context: Context, streak: Callable[[], int]) -> None:
        super().__init__(context)
        self._streak = streak
        self._calendar = QAction(self)
        self._calendar.triggered.connect(context.actions["daily"].trigger)
        self.on_language_changed()

    def message(self) -> Message:
        message = super().message()
        if self.game.state.phase is not Phase.VICTORY:
            return message
        if not message.badge and occasion_of(self.game.setup).on_time and (days := self._streak()):
            message = message._replace(detail=f"{streak_text(days)}{BETWEEN}{message.detail}")
        return message._replace(actions=(self._calendar, *message.actions[:1]))

    def on_language_changed(self) -> None:
        super().on_language_changed()
        self._calendar.setText(translate("Daily", "Calendar"))
