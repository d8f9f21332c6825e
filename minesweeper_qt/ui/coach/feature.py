"""The coach's actions. The solver and all that is built on it are loaded when they are first used."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from ...core import Phase, State
from ...records.record import Mode
from ..banner import Message
from ..delay import Delay
from ..parts import Parts
from ..words import translate

if TYPE_CHECKING:
    from .dealer import Dealer
    from .in_game import GameCoach

_WARM_UP_AFTER_MS = 100  # once the board has been painted


class Coach(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts, self._session = parts, parts.session
        self._imported = False
        self._hint = parts.actions.bind("hint", lambda: self._give_hint(self._session.state))
        self._odds = parts.actions.bind("probabilities", self._show_odds)
        self._no_guess = parts.actions.bind("no_guess", self._switch_no_guess)
        self._warm_up = Delay(_WARM_UP_AFTER_MS, self)
        self._warm_up.timeout.connect(lambda: self.dealer.warm_up())
        parts.session.changed.connect(self._follow_game)
        parts.session.deal_needed.connect(lambda move: self.dealer.deal(move))
        parts.preferences.changed.connect(self._follow_settings)
        parts.window.shown.connect(self._follow_game)
        parts.window.closing.connect(self._warm_up.stop)
        parts.status.amendments.append(self._amend)
        self._follow_settings()

    @cached_property
    def in_game(self) -> "GameCoach":
        from .in_game import GameCoach

        return GameCoach(self._parts)

    @cached_property
    def dealer(self) -> "Dealer":
        from .dealer import Dealer

        return Dealer(self._parts)

    def _is_ready(self, retry: Callable[[], None]) -> bool:
        """Give the first import a turn of the event loop to itself, so the window is never held for long."""
        if self._imported:
            return True
        from . import in_game  # noqa: F401

        self._imported = True
        QTimer.singleShot(0, self, retry)
        return False

    def _give_hint(self, asked_of: State) -> None:
        if not self._is_ready(partial(self._give_hint, asked_of)):
            return
        if self._session.state is asked_of:
            self.in_game.hint()
        else:
            self.in_game.show_page()

    def _show_odds(self) -> None:
        if self._odds.isChecked() and self._is_ready(self._show_odds):
            self.in_game.show_page()

    def _switch_no_guess(self) -> None:
        """Change the setting, and the board on screen too if nothing has been done on it."""
        game, wanted = self._session.game, self._no_guess.isChecked()
        self._parts.preferences.change(no_guess=wanted)
        if game.setup.layout is None and not game.steps:
            self._parts.games.start(replace(game.setup, mode=Mode.NO_GUESS if wanted else Mode.CLASSIC))
        else:
            self._parts.status.refresh()
            self._parts.announcer.announce(self._next_board())

    def _follow_settings(self) -> None:
        self._no_guess.setChecked(self._parts.preferences.settings.no_guess)

    def _follow_game(self) -> None:
        state, mode = self._session.state, self._session.game.setup.mode
        self._odds.setEnabled(mode is not Mode.LESSON)
        self._hint.setEnabled(mode is not Mode.LESSON and state.phase in (Phase.IDLE, Phase.PLAYING))
        if mode is Mode.NO_GUESS and state.field is None and self._parts.window.isVisible():
            self._warm_up.start()

    def _amend(self, message: Message) -> Message:
        setup = self._session.game.setup
        differs = self._parts.preferences.settings.no_guess != (setup.mode is Mode.NO_GUESS)
        if differs and setup.layout is None and not message.detail:
            return message._replace(detail=self._next_board())
        return message

    def _next_board(self) -> str:
        if self._parts.preferences.settings.no_guess:
            return translate("Coach", "The next new game will be a no-guess board.")
        return translate("Coach", "The next new game will be an ordinary board.")
