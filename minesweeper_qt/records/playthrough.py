"""Following a log, event by event, to its positions, its history and its result."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, Self

from minesweeper_qt.core import Phase, State, chord, cycle_mark, open_cell, pause, resume
from minesweeper_qt.core.engine import flag_around, pencil_in, rub_out
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.pencil import mark_at
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import PENCIL_MINE, PENCIL_SAFE

from .counts import Clicks, PlayCounts
from .log_limits import MAX_EVENTS, MAX_MS, deal_length, flags_length, replaced_length
from .record import HELP, MOVES, OPENS, PENCIL, TRAVEL, Event, Kind, Pieces, Record, Setup


class LogFault(Enum):
    TIME = phrase("Problem", "The game contradicts itself: time runs backwards at event {number}.")
    TRAVEL = phrase("Problem", "The game contradicts itself: event {number} undoes or redoes a missing move.")
    DEAL = phrase("Problem", "The game contradicts itself: event {number} deals mines that are already laid.")
    FULL = phrase(
        "Problem",
        "The game is too long: it holds up to {limit} events, and deals and undone moves count as several.",
    )
    MEMORY = phrase("Problem", "There is not enough memory to open a game of {count} events.")


_LOGGED_OR_REFUSED = MOVES | PENCIL | TRAVEL | {Kind.MISS}


class Step(NamedTuple):
    """A move or a stroke of the pencil, and the state that it led to."""

    move: Event
    state: State
    hit: Cell | None = None  # a mine that the move hit, under rules that let the game go on
    wrong_flags: tuple[Cell, ...] = ()  # those that the move exposed, under rules that check flags


Rules = Callable[[State, Event], Step]


def make_move(state: State, move: Event) -> State:
    """Hand one move to the engine. The rules of every mode are built from this."""
    if move.kind is Kind.OPEN:
        return open_cell(state, move.row, move.col, layout=move.layout)
    if move.kind is Kind.CHORD:
        return chord(state, move.row, move.col)
    if move.kind is Kind.FLAG_AROUND:
        return flag_around(state, move.row, move.col)
    return cycle_mark(state, move.row, move.col, questions=move.kind is Kind.MARK)


def use_pencil(state: State, kind: Kind, row: int, col: int) -> State:
    if kind is Kind.RUB_OUT:
        return rub_out(state)
    return pencil_in(state, row, col, PENCIL_MINE if kind is Kind.PENCIL_MINE else PENCIL_SAFE)


def pencil_strokes(state: State, time_ms: int) -> list[Event]:
    """Return the events that put a State's pencil marks on a board without any."""
    kinds = {PENCIL_MINE: Kind.PENCIL_MINE, PENCIL_SAFE: Kind.PENCIL_SAFE}
    return [
        Event(time_ms, kinds[mark], row, col)
        for row in range(state.height if state.pencil else 0)
        for col in range(state.width)
        if (mark := mark_at(state.pencil, row, col)) in kinds
    ]


def standard_rules(state: State, move: Event) -> Step:
    return Step(move, make_move(state, move))


@dataclass(frozen=True, eq=False, repr=False)
class Outcome:
    """How a game ended, with its counts at that moment."""

    state: State
    move: Event
    time_ms: int
    clicks: Clicks
    first_help: Kind | None
    no_flag: bool
    mistakes: int

    @property
    def won(self) -> bool:
        return self.state.phase is Phase.VICTORY


class Playthrough:
    """A log, and everything that follows from it.

    `state` is the one current State, and only `install` changes it. Without Qt, `apply` logs an event and
    installs what it leads to. In the window, the session logs and the undo commands install.
    """

    def __init__(self, game_id: str, setup: Setup, rules: Rules, start: State | None = None) -> None:
        """`start` is the setup's first State, for a caller that has it already."""
        self.id = game_id
        self.setup = setup
        self.rules = rules
        self.events: list[Event] = []
        self.path: Pieces = ()  # carried along for the record; nothing here reads it
        self.started_at: float | None = None  # likewise: the date of the first move, from the library
        self.length = 0  # of the log, as `log_limits` counts it
        self.start = self.state = start or setup.start()
        self.steps: list[Step] = []  # the undo history, followed by the redo history
        self.index = 0  # how many of the steps are in force
        self.logged_index = 0  # how many the log says are in force
        self.counts = PlayCounts()
        self.is_copy = False
        self.has_won = False  # at any ending, but for those that a copy brought with it
        self.outcome: Outcome | None = None  # the first ending, which is the one that counts
        self.ending: Outcome | None = None  # the latest ending
        self._started_ms = 0
        self._opens = [0]  # how many opens and chords lead to each place in the history
        self._moves = [0]  # likewise for all but the pencil's steps

    @classmethod
    def before(cls, record: Record, rules: Rules) -> Self:
        """Return a record's game with its path, but with none of its events applied yet."""
        game = cls(record.id, record.setup, rules)
        game.path = record.path
        return game

    @classmethod
    def of(cls, record: Record, rules: Rules) -> Self:
        """Follow a whole record. Raise ProblemError if it contradicts itself or is too long."""
        with suppress(MemoryError):  # leaving the block frees the unfinished game
            return cls.before(record, rules)._after(record.events)
        raise ProblemError(LogFault.MEMORY, count=len(record.events))

    @property
    def time_ms(self) -> int:
        """The play time of the latest event."""
        return self.events[-1].time_ms if self.events else 0

    @property
    def moves_in_force(self) -> int:
        """How many of the steps in force are not the pencil's. An undo that leaves this alone is no event
        to a replay, a review or a measure.
        """
        return self._moves[self.index]

    @property
    def ending_in_force(self) -> Outcome | None:
        return self.ending if self.state.phase.is_over else None

    def record(self, elapsed_ms: int = 0) -> Record:
        elapsed_ms = min(max(elapsed_ms, self.time_ms), MAX_MS)
        return Record(self.setup, tuple(self.events), elapsed_ms, self.id, self.path)

    def clock_ms(self, play_ms: int) -> int:
        """Return what the clock shows at a play time: it counts from the first open that is in force."""
        return 0 if self.state.phase is Phase.IDLE else play_ms - self._started_ms

    def state_at(self, index: int) -> State:
        return self.steps[index - 1].state if index else self.start

    def apply(self, event: Event) -> None:
        snapshot = self.log(event)
        self.install(self.logged_index, snapshot)

    def install(self, index: int, snapshot: State) -> None:
        self.index, self.state = index, snapshot

    def log(self, event: Event) -> State:
        """Add an event to the log, and return the State that it leads to.

        One that makes no sense raises ProblemError and changes nothing. So does a click, an undo or a redo
        for which the log has no room. Other events still take effect in a full log, but are left out of it.
        """
        state, number = self.state, len(self.events) + 1
        if event.time_ms > MAX_MS:
            event = event._replace(time_ms=MAX_MS)
        if event.kind in _LOGGED_OR_REFUSED:
            self._check_room(0)
        if event.time_ms < self.time_ms:
            raise ProblemError(LogFault.TIME, number=number)
        if event.layout is not None and event.kind not in (OPENS if state.field else {Kind.OPEN}):
            raise ProblemError(LogFault.DEAL, number=number)
        if event.kind in MOVES:
            event, state = self._move(event)[:2]
        elif event.kind in PENCIL:
            state = self._pencil(event)
        elif event.kind in TRAVEL:
            state = self._travel(event, number)
        elif event.kind is Kind.MISS and (state.phase is not Phase.IDLE or state.flags):
            self._count(event.kind)
        elif event.kind is Kind.GUESS:
            self.counts.guesses += self.outcome is None
        elif event.kind is Kind.PAUSE:
            state = pause(state)
        elif event.kind is Kind.RESUME:
            state = resume(state)
        elif event.kind in HELP:
            self.counts.note_help(event.kind, self.outcome is not None)
            if event.kind is Kind.COPY:
                self.is_copy, self.has_won = True, False
        if self.length < MAX_EVENTS:
            self.events.append(event)
            self.length += 1
        return state

    def _after(self, events: tuple[Event, ...]) -> Self:
        for event in events:
            self.apply(event)
        return self

    def _check_room(self, extra: int) -> None:
        if self.length + extra >= MAX_EVENTS:
            raise ProblemError(LogFault.FULL, limit=MAX_EVENTS)

    def _lengthen(self, kind: Kind, before: State, after: State) -> None:
        """Count a move's deal or its several flags, and the undone opens and chords that it replaces."""
        extra = deal_length(after) if after.field is not before.field else 0
        extra += flags_length(before, after) if kind is Kind.FLAG_AROUND else 0
        for index in range(self.index, len(self.steps)):
            if self.steps[index].move.kind in OPENS:
                extra += replaced_length(self.state_at(index), self.steps[index].state)
        self._check_room(extra)
        self.length += extra

    def _move(self, event: Event) -> Step:
        before, step = self.state, self.rules(self.state, event)
        move, after, hit, wrong_flags = step
        deals = after.field is not before.field
        if event.layout is not None and before.field is not None and not deals:  # these rules move no mines
            raise ProblemError(LogFault.DEAL, number=len(self.events) + 1)
        helps = move.kind is Kind.FLAG_AROUND
        if after is not before and (helps or deals or self.index < len(self.steps)):
            self._lengthen(move.kind, before, after)
        if deals and after.field is not None and move.layout is None:
            move = move._replace(layout=tuple(after.field.layout()))  # a record never rests on a seed alone
            step = step._replace(move=move)
        if before.phase is Phase.PLAYING or after is not before or before.flags:
            self._count(move.kind)
        if after is before:
            return step
        if helps:
            self.counts.note_help(move.kind, self.outcome is not None)
        if before.phase is Phase.IDLE and after.phase is not Phase.IDLE:
            self._started_ms = move.time_ms
        self.counts.note_move(move.kind, hit, wrong_flags)
        self._add_step(step, is_move=True)
        if after.phase.is_over:
            time_ms, counts = move.time_ms - self._started_ms, self.counts
            self.ending = Outcome(
                after, move, time_ms, counts.clicks, counts.first_help, counts.no_flag, counts.mistakes
            )
            self.outcome = self.outcome or self.ending
            self.has_won |= self.ending.won
        return step

    def _pencil(self, event: Event) -> State:
        after = use_pencil(self.state, event.kind, event.row, event.col)
        if after is not self.state:
            self._lengthen(event.kind, self.state, after)
            self._add_step(Step(event, after), is_move=False)
        return after

    def _add_step(self, step: Step, is_move: bool) -> None:
        index = self.index
        self.logged_index = following = index + 1
        self.steps[index:] = [step]
        self._opens[following:] = [self._opens[index] + (step.move.kind in OPENS)]
        self._moves[following:] = [self._moves[index] + is_move]

    def _travel(self, event: Event, number: int) -> State:
        target = self.logged_index + (event.steps if event.kind is Kind.REDO else -event.steps)
        if event.steps < 1 or not 0 <= target <= len(self.steps):
            raise ProblemError(LogFault.TRAVEL, number=number)
        if self._opens[target] < self._opens[self.logged_index]:
            self.counts.note_help(Kind.UNDO, self.outcome is not None)
        self.logged_index = target
        return self.state_at(target)

    def _count(self, kind: Kind) -> None:
        if not self.state.phase.is_over and self.state.phase is not Phase.PAUSED:
            self.counts.note_click(kind)
