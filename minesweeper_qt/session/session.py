"""The game on screen: it takes moves, keeps the undo stack and publishes each new State once."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoStack

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import mode_named
from minesweeper_qt.modes.base import GameMode
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.playthrough import Playthrough, use_pencil
from minesweeper_qt.records.record import PENCIL, Event, Kind, Layout

from .clock import Clock, TimeSource
from .commands import MoveCommand

if TYPE_CHECKING:
    from .pointer_recorder import PointerRecorder


class Cause(Enum):
    MOVE = auto()
    UNDO = auto()
    REDO = auto()
    JUMP = auto()  # more than one step through the history
    PAUSE = auto()  # or a resume
    LOAD = auto()  # another game


class Change(NamedTuple):
    before: State
    after: State
    cause: Cause
    move: Event | None = None  # the move that was made, undone or redone


class Session(QObject):
    logged = Signal()  # the log has grown; always before `changed`, so what is shown is already stored
    changed = Signal(object)  # a Change
    leaving = Signal()  # the game is about to be replaced
    began = Signal()  # it has been, and the new one is about to be published
    refused = Signal(object)  # a ProblemError: the log is full
    starting = Signal()  # a move is about to be made while nothing is open
    start_missed = Signal()  # a move was not made, because the marked start comes first
    guessed = Signal(object)  # a Cell: the mode would not open it, and that has been logged
    mines_needed = Signal(object, object)  # a Move to be played again with a layout, and its MineSearch

    def __init__(self, game: Playthrough, time: TimeSource, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        self.name_move: Callable[[int], str] = str  # given a step's number; the view has the words
        self.held: list[Move] | None = None  # while a move waits for its mines, those made after it
        self._published = game.state  # what the next Change starts from
        self.clock = Clock(time, self)
        self.clock.woke.connect(self.pause)
        # As a child, the stack is destroyed after this connection is, so its dying signal is never logged.
        self.stack = QUndoStack(self)
        self.stack.indexChanged.connect(self._on_index_changed)

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def mode(self) -> GameMode:
        return mode_named(self.game.setup.mode)

    @property
    def waiting_start(self) -> Cell | None:
        """The marked start, while nothing is open."""
        return self.mode.start_cell(self.game.setup) if self.state.phase is Phase.IDLE else None

    @property
    def takes_pencil(self) -> bool:
        """Whether there is anything to suppose: the game is open to marks, or only paused, and has mines."""
        state = self.state
        return bool(state.field and state.mines) and not state.phase.is_over and not self.waiting_start

    @cached_property
    def pointer(self) -> "PointerRecorder":
        from .pointer_recorder import PointerRecorder  # late, since the first paint does not need it

        return PointerRecorder(self)

    def play_ms(self) -> int:
        return max(self.clock.play_ms(), self.game.time_ms)

    def clock_ms(self) -> int:
        """Return what the clock shows."""
        return self.game.clock_ms(self.play_ms())

    def play(self, move: Move, layout: Layout | None = None) -> None:
        """Make a move. One that changes nothing is logged as a wasted click, but never pushed.

        `layout` is the answer to `mines_needed`. An empty one leaves the mines where they are.
        """
        self.clock.check_for_sleep()
        before = self.state
        if before.phase is Phase.PAUSED or before.phase.is_over:
            return
        if before.field is None and move.kind is not Kind.OPEN:
            return
        if (start := self.waiting_start) and not self.mode.may_come_first(move, start, before):
            self.start_missed.emit()
            return
        if self.held is not None:
            self.held.append(move)
            return
        if move.kind in PENCIL:
            if not self.takes_pencil or use_pencil(before, *move) is before:
                return  # it is no click, so it is not a wasted one either
        elif cell := self.mode.refused_cell(before, move):
            self.game.log(Event(self.play_ms(), Kind.GUESS, *cell))
            self.logged.emit()
            self.guessed.emit(cell)
            return
        elif layout is None and (search := self.mode.mines_for(before, move)):
            if not search.is_done:
                self.mines_needed.emit(move, search)
                return
            layout = tuple(search.work())
        if before.phase is Phase.IDLE:
            self.starting.emit()
        try:
            after = self.game.log(Event(self.play_ms(), *move, layout=layout or None))
        except ProblemError as problem:
            self.refused.emit(problem)
            return
        if after is before:
            self.logged.emit()
        else:
            self.stack.push(self._command(self.game.index))
            self._publish(Cause.MOVE, self.game.steps[-1].move)

    def pause(self) -> None:
        if self.state.phase is Phase.PLAYING:
            self._turn(Kind.PAUSE)

    def resume(self) -> None:
        if self.state.phase is Phase.PAUSED:
            self._turn(Kind.RESUME)

    def toggle_pause(self) -> None:
        if self.state.phase is Phase.PAUSED:
            self.resume()
        else:
            self.pause()

    def note_help(self, kind: Kind) -> None:
        """Log a hint, a look at the odds or an export of the mines, which makes the game assisted."""
        self._log(kind)
        self.logged.emit()

    def begin(self, game: Playthrough, elapsed_ms: int = 0) -> None:
        """Put another game on screen. One that was being played comes up paused."""
        if self.state.phase is Phase.PLAYING:
            self.game.apply(Event(self.play_ms(), Kind.PAUSE))
        self.leaving.emit()
        elapsed_ms = max(elapsed_ms, game.time_ms)
        if game.state.phase is Phase.PLAYING:
            game.apply(Event(elapsed_ms, Kind.PAUSE))
        self.game = game
        self.began.emit()
        self._fill_stack()
        self._publish(Cause.LOAD, play_ms=elapsed_ms)

    def rename_moves(self) -> None:
        for step in range(self.stack.count()):
            self.stack.command(step).setText(self.name_move(step))
        self.stack.indexChanged.emit(self.stack.index())  # which is what makes a QUndoView read them again

    def _command(self, step: int) -> MoveCommand:
        return MoveCommand(self.game, step, self.name_move(step))

    def _fill_stack(self) -> None:
        """Give the stack the game's history, without publishing the positions on the way."""
        game, index, state = self.game, self.game.index, self.state
        with QSignalBlocker(self.stack):
            self.stack.clear()
            for command in [self._command(step) for step in range(len(game.steps))]:
                self.stack.push(command)
            self.stack.setIndex(index)
        game.install(index, state)  # no snapshot is paused
        self.stack.indexChanged.emit(index)

    def _turn(self, kind: Kind) -> None:
        self.game.apply(Event(self.play_ms(), kind))
        self._publish(Cause.PAUSE)

    def _on_index_changed(self) -> None:
        """Log and publish an undo, a redo or a jump, once the commands have brought the game there."""
        index = self.game.index
        steps = index - self.game.logged_index
        if steps == 0:
            return
        if self._published.phase is Phase.PAUSED:
            self._log(Kind.RESUME)
        try:
            self._log(Kind.REDO if steps > 0 else Kind.UNDO, abs(steps))
        except ProblemError as problem:
            self.stack.setIndex(self.game.logged_index)
            self.game.install(self.game.index, self._published)
            self.refused.emit(problem)
            return
        if abs(steps) > 1:
            self._publish(Cause.JUMP)
        elif steps > 0:
            self._publish(Cause.REDO, self.game.steps[index - 1].move)
        else:
            self._publish(Cause.UNDO, self.game.steps[index].move)

    def _log(self, kind: Kind, steps: int = 0) -> None:
        self.game.log(Event(self.play_ms(), kind, steps=steps))

    def _publish(self, cause: Cause, move: Event | None = None, play_ms: int | None = None) -> None:
        before, self._published = self._published, self.state
        self.clock.follow(before.phase, self.state.phase, self.game.time_ms if play_ms is None else play_ms)
        self.logged.emit()
        self.changed.emit(Change(before, self.state, cause, move))
