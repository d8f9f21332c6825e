"""A game as other programs can play it: one line of clicks, with no undo and only their kinds of move."""

from itertools import takewhile
from typing import NamedTuple

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import COVERED, FLAG, NUMBERS, QUESTION
from minesweeper_qt.modes import rules_of
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.pointer.replayer import MAX_CLICKS, MouseFault
from minesweeper_qt.records.record import MARKS, MOVES, TRAVEL, Event, Kind, Record

# How many right clicks lead from one mark to another, where they cycle through the question mark.
_CYCLE = COVERED + FLAG + QUESTION


class Click(NamedTuple):
    time_ms: int
    move: Move  # an open, a chord, a miss, or as any right click a flag
    before: State


class ClickLine(NamedTuple):
    game: Playthrough  # after its last event
    clicks: list[Click]
    start_ms: int  # the play time of the first open
    questions: bool  # whether its right clicks need question marks to be on

    @property
    def time_ms(self) -> int:
        return self.clicks[-1].time_ms - self.start_ms if self.game.state.phase is not Phase.IDLE else 0


class _LoggedClick(NamedTuple):
    event: Event
    before: State
    after: State


def click_line(record: Record, for_rawvf: bool) -> ClickLine:
    """Return the moves that are in force, with the wasted clicks among them.

    Question marks are on or off for a whole line. Where they are off, one counts as a covered cell. RAWVF's
    reference parser takes the click that clears one for a flag, so they are on only if none is cleared.
    It also ignores a click off the board. A click that cannot be written is wasted on an open cell.
    """
    game, entries = _entries_in_force(record)
    entries = _since_last_blank(entries, game.start)
    marks = [
        _marks(entry) for entry in entries if entry.event.kind in MARKS and entry.after is not entry.before
    ]
    questions = for_rawvf and any(new == QUESTION for _, new in marks)
    questions &= not any(old == QUESTION or new == COVERED for old, new in marks)
    clicks: list[Click] = []
    idle: Cell | None = None  # the latest cell on which a left click does nothing
    for entry in entries:
        event, moves = entry.event, _moves_for(entry, questions)
        if idle and event.kind is Kind.MISS and for_rawvf:
            moves = [Move(Kind.OPEN, *idle)]
        elif idle and not moves and entry.before.phase is Phase.PLAYING:
            moves = [Move(Kind.FLAG, *idle)]
        clicks += (Click(event.time_ms, move, entry.before) for move in moves)
        if event.kind in MOVES and _marks(entry)[1] in (FLAG if entry.after.phase is Phase.IDLE else NUMBERS):
            idle = event.row, event.col
    if len(clicks) > MAX_CLICKS:
        raise ProblemError(MouseFault.TOO_LONG, limit=MAX_CLICKS)
    start_ms = next((entry.event.time_ms for entry in entries if entry.after.phase is not Phase.IDLE), 0)
    return ClickLine(game, clicks, start_ms, questions)


def _entries_in_force(record: Record) -> tuple[Playthrough, list[_LoggedClick]]:
    game = Playthrough(record.id, record.setup, rules_of(record.setup))
    leading_to: list[
        list[_LoggedClick]
    ] = []  # for each move of the history, the clicks since the move before
    wasted: list[_LoggedClick] = []
    for event in record.events:
        before, index = game.state, game.moves_in_force
        game.apply(event)
        if event.kind in TRAVEL and game.moves_in_force != index:
            wasted = []
        elif event.kind in MOVES and game.state is not before:
            leading_to[index:], wasted = [[*wasted, _LoggedClick(event, before, game.state)]], []
        elif (event.kind in MOVES or event.kind is Kind.MISS) and _counts_clicks(before):
            wasted.append(_LoggedClick(event, before, before))
    return game, [entry for entries in [*leading_to[: game.moves_in_force], wasted] for entry in entries]


def _since_last_blank(entries: list[_LoggedClick], start: State) -> list[_LoggedClick]:
    """To other programs a game has not begun while its board is blank, whatever marks came and went."""
    early = takewhile(lambda entry: entry.after.phase is Phase.IDLE, entries)
    blanks = (
        count
        for count, (_, _, after) in enumerate(early, 1)
        if not after.flags and after.cells == start.cells
    )
    return entries[max(blanks, default=0) :]


def _counts_clicks(state: State) -> bool:
    return state.phase is Phase.PLAYING or (state.phase is Phase.IDLE and state.flags > 0)


def _marks(entry: _LoggedClick, cell: tuple[int, int] | None = None) -> tuple[str, str]:
    """Return what a cell, or else that of the move, was before it and is after it."""
    row, col = cell or (entry.event.row, entry.event.col)
    return entry.before.cells[row][col], entry.after.cells[row][col]


def _moves_for(entry: _LoggedClick, questions: bool) -> list[Move]:
    (_, kind, row, col, *_), before, after = entry
    if kind not in MARKS:
        return [Move(kind, row, col)]
    if after is before:
        return [Move(Kind.FLAG, row, col)]
    # Other programs cannot flag around a number, so there each of its flags is placed by hand.
    cells = neighbours(row, col, before.width, before.height) if kind is Kind.FLAG_AROUND else [(row, col)]
    return [
        Move(Kind.FLAG, *cell)
        for cell in cells
        for _ in range(_right_clicks(*_marks(entry, cell), questions))
    ]


def _right_clicks(old: str, new: str, questions: bool) -> int:
    if old == new or not questions:
        return (old == FLAG) != (new == FLAG)
    return (_CYCLE.index(new) - _CYCLE.index(old)) % len(_CYCLE)
