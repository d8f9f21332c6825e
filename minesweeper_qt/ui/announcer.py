"""Telling a screen reader how each move, undo, pause, win and loss turned out."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from ..core import Phase
from ..core.symbols import COVERED
from ..records.playthrough import Step
from ..records.record import OPENS, Event, Kind
from ..session.commands import title
from ..session.session import Cause, Change, Session
from .banner import Banner
from .board.view import BoardView
from .words import symbol_name, translate


class Announcer(QObject):
    announced = Signal(str)

    def __init__(self, board: BoardView, banner: Banner, session: Session) -> None:
        super().__init__(board)
        self._board = board
        self._banner = banner
        self._session = session
        self.narrator: Callable[[Change], str | None] | None = None  # speaks instead, unless it returns None
        session.changed.connect(self._follow)

    def announce(self, text: str) -> None:
        self.announced.emit(text)
        self._board.announce(text)

    def _follow(self, change: Change) -> None:
        message = self._banner.message
        narrated = self.narrator(change) if self.narrator else None
        parts = [self._what_happened(change) if narrated is None else narrated]
        if change.after.phase.is_over or change.cause is Cause.LOAD:
            parts += message.title, message.badge, message.detail
        self.announce(translate("Announcer", ". ").join(filter(None, parts)))

    def _what_happened(self, change: Change) -> str:
        before, after, cause, move = change
        if after.phase is Phase.PAUSED:
            return translate("Announcer", "Paused")
        if cause is Cause.PAUSE:
            return translate("Announcer", "Resumed")
        if cause is Cause.LOAD:
            return "" if self._session.game.steps else translate("Announcer", "New game")
        if move is None:
            return translate("Announcer", "At move {number}").format(number=self._session.game.index)
        if cause is Cause.UNDO:
            return translate("Announcer", "Undone: {move}").format(move=title(Step(move, before)))
        if cause is Cause.REDO:
            return translate("Announcer", "Redone: {move}").format(move=title(Step(move, after)))
        return "" if after.phase.is_over else _outcome(change, move)


def _outcome(change: Change, move: Event) -> str:
    before, after = change.before, change.after
    symbol, opened = after.cells[move.row][move.col], before.safe_left - after.safe_left
    if move.kind is Kind.OPEN and opened == 1:
        return translate("Announcer", "Opened: {cell}").format(cell=symbol_name(symbol))
    if move.kind in OPENS and opened:
        return translate("Announcer", "%n cell(s) opened", "", opened)
    mark = translate("Announcer", "mark removed") if symbol == COVERED else symbol_name(symbol)
    return translate("Announcer", "{mark}; mines left: {left}").format(mark=mark, left=after.mines_left)
