"""A question in the banner, before a single key or click first costs a game its rank."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from minesweeper_qt.modes import may_rank

from ..context import Context
from ..text import translate
from ..window.banner import Note


class RankWords(NamedTuple):
    """Phrases of the context "Rank"."""

    title: str
    cost: str
    anyway: str


class RankWarning(QObject):
    """The command itself, given again, is the yes. Cancel, Esc or any move is a no, and it will ask again."""

    def __init__(self, context: Context, setting: str, words: RankWords, command: Callable[[], None]) -> None:
        """`setting` names the preference that remembers a yes."""
        super().__init__(context.banner)
        self._context, self._setting, self._words = context, setting, words
        self._is_showing = False
        self._anyway, self._cancel = QAction(self), QAction(self)
        self._anyway.triggered.connect(command)
        for no in self._cancel.triggered, context.window.escaped, context.session.changed:
            no.connect(self._withdraw)

    @property
    def is_due(self) -> bool:
        settings, game = self._context.preferences.settings, self._context.session.game
        has_records = self._context.session.mode.is_timed  # a logic puzzle only counts its help
        return has_records and not getattr(settings, self._setting) and may_rank(game)

    def allows(self) -> bool:
        """Say whether the command may go ahead. If not, the player has now been asked."""
        if self.is_due and not self._is_showing:
            self._ask()
            return False
        if self.is_due:
            self._context.preferences.change(**{self._setting: True})
        self._withdraw()
        return True

    def _ask(self) -> None:
        for other in self._context.banner.findChildren(RankWarning):
            other._withdraw()
        title, cost, anyway = (translate("Rank", words) for words in self._words)
        if self._context.session.mode.day(self._context.session.game.setup):
            cost = translate("Rank", "That gives up the perfect day, though a win still counts.")
        text = translate("Rank", "{cost} If you agree, you will not be asked again.").format(cost=cost)
        self._is_showing = True
        self._anyway.setText(anyway)
        self._cancel.setText(translate("Rank", "Cancel"))
        self._context.banner.set_note(self, Note(text, 6, title=title, actions=(self._anyway, self._cancel)))
        self._context.board.view.announce(f"{title} {text}")

    def _withdraw(self) -> None:
        self._is_showing = False
        self._context.banner.set_note(self, None)
