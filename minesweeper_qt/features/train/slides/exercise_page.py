"""The page on which the course, the puzzles and the rush all ask their questions and explain the answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtGui import QUndoCommand, QUndoStack
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core.engine import chord_targets
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import COVERED, FLAG, OPENABLE
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import MARKS, Kind
from minesweeper_qt.session.jobs import is_small
from minesweeper_qt.solver.advice.next_move import Advice
from minesweeper_qt.training.answers import AnswerJudgement, judge_answer, solve
from minesweeper_qt.training.exercise import Exercise, Goal, with_symbols
from minesweeper_qt.ui.actions.actions import key_name
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.text import say, translate

from .slide_page import PageButton, PageButtons, SlidePage
from .slides import Slide, answer_slides, hint_slide, question_slide

_T = TypeVar("_T")


class _Attempt(NamedTuple):
    """How far the player is with an exercise. Undo and redo install one of these."""

    position: StaticPosition  # with the player's own flags
    judgement: AnswerJudgement | None = None
    aside: tuple[Cell, ...] = ()  # proved cells that were chosen, and did not finish the exercise


class _AttemptCommand(QUndoCommand):
    def __init__(self, install: Callable[[_Attempt], None], before: _Attempt, after: _Attempt) -> None:
        super().__init__()
        self._install, self._before, self._after = install, before, after

    def redo(self) -> None:
        self._install(self._after)

    def undo(self) -> None:
        self._install(self._before)


class ExercisePage(SlidePage):
    """The page has no slides while a question waits for its answer.

    Undo takes back flags and answers, but only the first answer to an exercise reaches `record`.
    """

    gives_hints = True

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(context, parent)
        self.exercise: Exercise | None = None
        self._attempt = _Attempt(StaticPosition((COVERED,), 0))
        self._hint: Advice | None = None
        self._is_recorded = self._had_hint = False
        self._stack = stack = QUndoStack(self)
        self._guess = self._add_key("5", self._call_guess)
        self.panel.answer.clicked.connect(self._guess.trigger)
        self._actions.bind("hint", self._help)
        self._actions.bind("flag_mode", self.board.controls.toggle_flag_mode)
        undo, redo = self._actions.bind("undo", stack.undo), self._actions.bind("redo", stack.redo)
        for action, possible in (undo, stack.canUndoChanged), (redo, stack.canRedoChanged):
            action.setEnabled(False)
            possible.connect(action.setEnabled)

    def record(self, is_right: bool, was_hinted: bool) -> None:
        """Take note of the first answer to an exercise, just before it is explained."""
        raise NotImplementedError

    def explain(self, exercise: Exercise, judgement: AnswerJudgement) -> list[Slide]:
        return answer_slides(exercise, judgement)

    def show_exercise(self, exercise: Exercise) -> None:
        self._begin(exercise)
        self._attempt = _Attempt(exercise.position)
        self.set_slides(tuple)
        self.board.start_at(exercise.focus)

    def show_slides(self, make: Callable[[], Sequence[Slide]]) -> None:
        """Show slides in place of an exercise."""
        self._begin(None)
        self.set_slides(make)

    def slide(self) -> Slide:
        if self.slides or self.exercise is None:
            return super().slide()
        if self._hint is not None:
            return hint_slide(self._attempt.position, self.exercise.goal, self._hint)
        position, _, aside = self._attempt
        return question_slide(self.exercise, position, key_name(self._actions["mark"]), aside)

    def buttons(self) -> PageButtons:
        if self.slides:
            return super().buttons()
        text = translate("Train", "Show the Answer") if self._hint else translate("Train", "Hint")
        hint = PageButton(text, self._help, key_name(self._actions["hint"]))
        return None, hint if self.gives_hints else None, None

    def refresh(self) -> None:
        super().refresh()
        button = self.panel.answer
        if button.hasFocus() and not self._may_call_guess():
            self.board.setFocus()
        button.setText(translate("Train", "It Is a Real 50/50"))
        button.setToolTip(key_name(self._guess))
        button.setVisible(self._may_call_guess())

    def _begin(self, exercise: Exercise | None) -> None:
        self.context.jobs.cancel(self)
        self.exercise, self._hint, self._is_recorded = exercise, None, False
        self._had_hint = False
        self._stack.clear()

    def _push(self, attempt: _Attempt) -> None:
        self._stack.push(_AttemptCommand(self._install, self._attempt, attempt))

    def _install(self, attempt: _Attempt) -> None:
        assert self.exercise is not None
        before, self._attempt = self._attempt, attempt
        if attempt.judgement is not None:
            self.set_slides(partial(self.explain, self.exercise, attempt.judgement))
        elif before.judgement is not None or before.aside != attempt.aside:
            self.set_slides(tuple)
        else:  # only a flag has changed
            self.refresh()
            self.board.view.speak_cursor_cell()

    def _on_moved(self, move: Move) -> None:
        if self.slides or self.exercise is None:
            super()._on_moved(move)
            return
        if self._clicked_on.isActive():  # the other half of the double click that asked for this position
            return
        position, cell = self._attempt.position, (move.row, move.col)
        symbol, wants_mine = position.rows[move.row][move.col], self.exercise.goal is Goal.FLAG_MINE
        if move.kind in MARKS and wants_mine:
            if symbol in OPENABLE:
                self._answer([cell])
        elif move.kind in MARKS:
            if symbol in OPENABLE + FLAG:
                flagged = with_symbols(position, {cell: COVERED if symbol == FLAG else FLAG})
                self._push(self._attempt._replace(position=flagged))
                self.play_sound("flag")
                self._remark(translate("Train", "Flags are only notes here. Open a cell to answer."))
        elif (cells := _cells_opened(position, move)) and wants_mine:
            text = translate("Train", "This time, flag a mine: right-click it, or press {key}.")
            self._remark(text.format(key=key_name(self._actions["mark"])))
        elif cells:
            self._answer(cells)

    def _may_call_guess(self) -> bool:
        return not self.slides and self.exercise is not None and self.exercise.goal is Goal.OPEN_OR_GUESS

    def _call_guess(self) -> None:
        if self._may_call_guess():
            self._answer([])

    def _help(self) -> None:
        """Ring the numbers to look at, and the second time give the answer away."""
        if self.slides or self.exercise is None or not self.gives_hints:
            return
        if self._hint is None:
            self._work_out(partial(solve, self.exercise), self._on_hint_found)
        else:
            self._on_judged(AnswerJudgement(False, None, self._hint, gave_up=True))

    def _on_hint_found(self, solution: Advice) -> None:
        self._hint, self._had_hint = solution, True
        self._go_to(0)

    def _answer(self, cells: Sequence[Cell]) -> None:
        assert self.exercise is not None
        self._work_out(partial(judge_answer, self.exercise, cells), self._on_judged)

    def _work_out(self, work: Callable[[], _T], done: Callable[[_T], None]) -> None:
        jobs, here = self.context.jobs, is_small(self._attempt.position)
        if not jobs.is_busy(self) and not jobs.run(work, self, done, self._on_failed, here).is_over:
            self.panel.show_remark(translate("Train", "Working it out…"))

    def _on_failed(self, problem: ProblemError) -> None:
        self._remark(say(problem))

    def _remark(self, text: str) -> None:
        self.panel.show_remark(text)
        self.board.view.announce(text)

    def _on_judged(self, judgement: AnswerJudgement) -> None:
        if judgement.is_aside:
            self._hint = None  # it would hide the reply
            self.play_sound("flag")
            self._push(self._attempt._replace(aside=(*self._attempt.aside, judgement.solution.cell)))
            return
        if not judgement.gave_up:
            self.play_sound("chord" if judgement.is_right else "explosion")
        if not self._is_recorded:
            self._is_recorded = True
            self.record(judgement.is_right, self._had_hint)
        self._push(self._attempt._replace(judgement=judgement))
        if not (judgement.is_right or judgement.gave_up):
            self.board.shake()


def _cells_opened(position: StaticPosition, move: Move) -> list[Cell]:
    """Return the cells that an open or a chord would uncover in a game."""
    if move.kind is Kind.OPEN:
        return [(move.row, move.col)] if position.rows[move.row][move.col] in OPENABLE else []
    return chord_targets(position, move.row, move.col)
