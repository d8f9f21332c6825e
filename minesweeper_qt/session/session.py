"""The game on screen: it takes moves, keeps the undo stack and publishes each new State once."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoStack

from ..core import Phase, State
from ..records.gestures import Move
from ..records.playthrough import Playthrough
from ..records.record import Event, Kind, Layout, Mode
from .clock import Clock, TimeSource
from .commands import MoveCommand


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
    deal_needed = Signal(object)  # the first Move of a no-guess game, to be played again with a layout

    def __init__(self, game: Playthrough, time: TimeSource, parent: QObject) -> None:
        super().__init__(parent)
        self.game = game
        self.state = self._installed = game.state
        self.clock = Clock(time, self)
        self.clock.woke.connect(self.pause)
        # As a child, the stack is destroyed after this connection is, so its dying signal is never logged.
        self.stack = QUndoStack(self)
        self.stack.indexChanged.connect(self._follow_stack)

    def play_ms(self) -> int:
        return max(self.clock.play_ms(), self.game.time_ms)

    def clock_ms(self) -> int:
        """Return what the clock shows."""
        return self.game.clock_ms(self.play_ms())

    def play(self, move: Move, layout: Layout | None = None) -> None:
        """Make a move. One that changes nothing is logged as a wasted click, but never pushed."""
        self.clock.check_for_sleep()
        before = self.game.state
        if before.phase is Phase.PAUSED or before.phase.is_over:
            return
        if before.field is None:
            if move.kind is not Kind.OPEN:
                return
            if self.game.setup.mode is Mode.NO_GUESS and layout is None:
                self.deal_needed.emit(move)
                return
        self.game.apply(Event(self.play_ms(), *move, layout=layout))
        if self.game.state is before:
            self.logged.emit()
            return
        step = self.game.steps[-1]
        self.stack.push(MoveCommand(self._install, self.game.state_at(self.game.index - 1), step))
        self._publish(Cause.MOVE, step.move)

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
            self._log(Kind.PAUSE)
        self.leaving.emit()
        elapsed_ms = max(elapsed_ms, game.time_ms)
        if game.state.phase is Phase.PLAYING:
            game.apply(Event(elapsed_ms, Kind.PAUSE))
        self.game = game
        self.rebuild_stack()
        self._publish(Cause.LOAD, play_ms=elapsed_ms)

    def rebuild_stack(self) -> None:
        """Fill the undo stack from the game's history, without publishing the positions on the way."""
        with QSignalBlocker(self.stack):
            self.stack.clear()
            for index, step in enumerate(self.game.steps):
                self.stack.push(MoveCommand(self._install, self.game.state_at(index), step))
            self.stack.setIndex(self.game.index)
        self._install(self.game.state)
        self.stack.indexChanged.emit(self.game.index)

    def _install(self, snapshot: State) -> None:
        self._installed = snapshot

    def _turn(self, kind: Kind) -> None:
        self._log(kind)
        self._install(self.game.state)
        self._publish(Cause.PAUSE)

    def _follow_stack(self, index: int) -> None:
        """Log and publish an undo, a redo or a jump, once the stack has arrived."""
        steps = index - self.game.index
        if steps == 0:
            return
        if self.state.phase is Phase.PAUSED:
            self._log(Kind.RESUME)
        self._log(Kind.REDO if steps > 0 else Kind.UNDO, abs(steps))
        if abs(steps) > 1:
            self._publish(Cause.JUMP)
        elif steps > 0:
            self._publish(Cause.REDO, self.game.steps[index - 1].move)
        else:
            self._publish(Cause.UNDO, self.game.steps[index].move)

    def _log(self, kind: Kind, steps: int = 0) -> None:
        self.game.apply(Event(self.play_ms(), kind, steps=steps))

    def _publish(self, cause: Cause, move: Event | None = None, play_ms: int | None = None) -> None:
        before, self.state = self.state, self._installed
        self.clock.follow(before.phase, self.state.phase, self.game.time_ms if play_ms is None else play_ms)
        self.logged.emit()
        self.changed.emit(Change(before, self.state, cause, move))
