"""What a screen reader is told of each move, undo and pause in a plain game."""

from minesweeper_qt.core import Phase
from minesweeper_qt.core.symbols import COVERED
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import OPENS, PENCIL, Event, Kind
from minesweeper_qt.session.session import Cause, Change

from ..text import move_title, pencil_outcome, symbol_name, translate


def narrate(game: Playthrough, change: Change) -> str:
    before, after, cause, move = change
    if after.phase is Phase.PAUSED:
        return translate("Announcer", "Paused")
    if cause is Cause.PAUSE:
        return translate("Announcer", "Resumed")
    if cause is Cause.LOAD:
        return "" if game.steps else translate("Announcer", "New game")
    if move is None:
        return translate("Announcer", "At move {number}").format(number=game.index)
    if cause is Cause.UNDO:
        return translate("Announcer", "Undone: {move}").format(move=move_title(move, before))
    if cause is Cause.REDO:
        return translate("Announcer", "Redone: {move}").format(move=move_title(move, after))
    if move.kind in PENCIL:
        return pencil_outcome(move, after)
    return "" if after.phase.is_over else _outcome(change, move)


def _outcome(change: Change, move: Event) -> str:
    before, after = change.before, change.after
    symbol, opened = after.cells[move.row][move.col], before.safe_left - after.safe_left
    if move.kind is Kind.OPEN and opened == 1:
        return translate("Announcer", "Opened: {cell}").format(cell=symbol_name(symbol))
    if move.kind in OPENS and opened:
        return translate("Announcer", "%n cell(s) opened", "", opened)
    mark = translate("Announcer", "mark removed") if symbol == COVERED else symbol_name(symbol)
    if move.kind is Kind.FLAG_AROUND:
        mark = translate("Announcer", "%n flag(s) placed", "", after.flags - before.flags)
    return translate("Announcer", "{mark}; mines left: {left}").format(mark=mark, left=after.mines_left)
