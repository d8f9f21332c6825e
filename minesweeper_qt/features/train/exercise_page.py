"""The page on which the course, the puzzles and the rush all ask their questions and explain the answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QAction, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from ...core.grid import Cell, neighbours
from ...core.position import StaticPosition
from ...core.problem import ProblemError
from ...core.symbols import COVERED, FLAG, NUMBERS, OPENABLE
from ...records.gestures import Move
from ...records.record import MARKS, Kind
from ...solver.advice import Advice
from ...training.assessment import Assessment, assess, solve
from ...training.exercise import Exercise, Goal, with_symbols
from ...ui.context import Context
from ...ui.proofs.deduction_text import joined
from ...ui.shell.actions import Actions, key_name
from ...ui.shell.counter import Counter
from ...ui.style.widgets import IconButton, plain_label
from ...ui.text import say, translate
from .board import TrainingBoard
from .panel import SlidePanel
from .slides import Slide, Tone, answer_slides, hint_slide, question_slide

_JUDGED_AT_ONCE = 1000  # cells; a larger board is judged in another process
_T = TypeVar("_T")


class PageButton(NamedTuple):
    text: str
    act: Callable[[], object]
    key: str = ""  # for its tooltip


class _Attempt(NamedTuple):
    """How far the player is with an exercise. Undo and redo install one of these."""

    position: StaticPosition  # with the player's own flags
    assessment: Assessment | None = None


class _AttemptCommand(QUndoCommand):
    def __init__(self, install: Callable[[_Attempt], None], before: _Attempt, after: _Attempt) -> None:
        super().__init__()
        self._install, self._before, self._after = install, before, after

    def redo(self) -> None:
        self._install(self._after)

    def undo(self) -> None:
        self._install(self._before)


class ExercisePage(QWidget):
    """It shows either an exercise or some slides. A subclass says what comes next, in `proceed`.

    Undo takes back flags and answers, but only the first answer to an exercise reaches `record`.
    """

    left = Signal()  # the player wants the home page

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self.context = context
        self.exercise: Exercise | None = None
        self.slides: Sequence[Slide] = ()  # none while a question waits for its answer
        self.index = 0
        self._make_slides: Callable[[], Sequence[Slide]] = tuple
        self._attempt = _Attempt(StaticPosition((COVERED,), 0))
        self._hint: Advice | None = None
        self._is_recorded = False
        self._acts: dict[QPushButton, Callable[[], object]] = {}
        self._actions, self._stack = Actions(self), QUndoStack(self)
        self.board = TrainingBoard(context, self._actions)
        self.panel = SlidePanel(context.appearance)
        self.mines_left = Counter("training_mines_left", "mine", context.appearance)
        self.header = QHBoxLayout()  # a subclass may add to its right end
        self._title, self._home = plain_label(scale=1.35, bold=True), QAction(self)
        self._bind()
        self._lay_out()

    # For a subclass to fill in

    def title(self) -> str:
        raise NotImplementedError

    def caption(self) -> str:
        """Return the line above the question."""
        return ""

    def note(self) -> str:
        """Return the lines at the foot of the card."""
        return ""

    def record(self, is_right: bool, was_hinted: bool) -> None:
        """Take note of the first answer to an exercise, just before it is explained."""

    def proceed(self) -> None:
        """Go on from the last slide."""
        raise NotImplementedError

    def proceed_text(self) -> str:
        return translate("Train", "Next Position")

    # For a subclass to call

    def show_exercise(self, exercise: Exercise) -> None:
        self._begin(exercise)
        self._install(_Attempt(exercise.position))
        self.board.start_at(exercise.focus)

    def show_slides(self, make: Callable[[], Sequence[Slide]]) -> None:
        """Show slides in place of an exercise. They are made again when the language changes."""
        self._begin(None)
        self._set_slides(make)

    def refresh(self) -> None:
        """Show the present slide again, with the page's words and buttons."""
        slide, count = self._slide(), len(self.slides)
        step = translate("Train", "Step {number} of {count}").format(number=self.index + 1, count=count)
        self._title.setText(self.title())
        self._home.setText(translate("Train", "Back to Training"))
        self.board.show_slide(slide)
        self.panel.show_slide(slide, step if count > 1 else self.caption(), self.note())
        position = slide.position if self.exercise is None else self._attempt.position
        self.mines_left.set_value(position.mines - sum(row.count(FLAG) for row in position.rows))
        self.mines_left.set_caption(translate("Train", "Mines left"))
        panel = self.panel
        for widget, button in zip((panel.main, panel.first, panel.second), self.buttons(), strict=True):
            if button is not None:
                self._acts[widget] = button.act
                widget.setText(button.text)
                widget.setToolTip(button.key)
            elif widget.hasFocus():
                self.board.setFocus()
            widget.setVisible(button is not None)

    def announce(self) -> None:
        self.board.view.announce(joined(self._slide().stage.speech(), self.note()))

    def buttons(self) -> tuple[PageButton | None, PageButton | None, PageButton | None]:
        """Return the main button, and the two lesser ones above it."""
        hint_key, enter = key_name(self._actions["hint"]), key_name(self._actions["open_cell"])
        if not self.slides:
            text = translate("Train", "Show the Answer") if self._hint else translate("Train", "Hint")
            guess = PageButton(
                translate("Train", "It Is a Real 50/50"), self._call_guess, key_name(self._guess)
            )
            return guess if self._may_call_guess() else None, PageButton(text, self._help, hint_key), None
        back = PageButton(translate("Train", "Back"), self._step_back, key_name(self._back))
        if self.index == len(self.slides) - 1:
            return PageButton(self.proceed_text(), self.proceed, enter), back if self.index else None, None
        skip = PageButton(translate("Train", "Skip"), self.proceed)
        return (
            PageButton(translate("Train", "Next"), self._step_on, enter),
            back if self.index else None,
            skip,
        )

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._actions.retranslate()
            self.slides = self._make_slides()
            self.refresh()

    def _bind(self) -> None:
        actions, controls = self._actions, self.board.controls
        controls.moved.connect(self._on_moved)
        controls.pause_toggled.connect(self._step_on)  # Space, for a player whose cursor is hidden
        for name, act, enabled in (
            ("undo", self._stack.undo, self._stack.canUndoChanged),
            ("redo", self._stack.redo, self._stack.canRedoChanged),
        ):
            action = actions.bind(name, act)
            action.setEnabled(False)
            enabled.connect(action.setEnabled)
        actions.bind("hint", self._help)
        actions.bind("next_pane", self._switch_pane)
        actions.bind("flag_mode", controls.toggle_flag_mode)
        self._back, self._guess = QAction(self), QAction(self)
        for action, key, handler in (
            (self._home, "Esc", self.left),
            (self._back, "Backspace", self._step_back),
            (self._guess, "5", self._call_guess),
        ):
            action.setShortcut(key)
            action.setAutoRepeat(False)
            action.triggered.connect(handler)
            self.addAction(action)
        for button in self.panel.main, self.panel.first, self.panel.second:
            button.clicked.connect(lambda _=False, button=button: self._acts[button]())

    def _lay_out(self) -> None:
        appearance, tools, left, body = self.context.appearance, QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        self.header.setSpacing(8)
        self.header.addWidget(IconButton(self._home, appearance, "back"))
        self.header.addWidget(self._title, 1)
        tools.addStretch()
        tools.addWidget(IconButton(self._actions["undo"], appearance, "undo"))
        tools.addWidget(self.mines_left)
        tools.addWidget(IconButton(self._actions["redo"], appearance, "redo"))
        tools.addStretch()
        left.addLayout(tools)
        left.addWidget(self.board, 1)
        body.addLayout(left, 1)
        body.addWidget(self.panel)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 10, 14, 14)
        column.addLayout(self.header)
        column.addLayout(body, 1)
        self.setFocusProxy(self.board)

    def _begin(self, exercise: Exercise | None) -> None:
        self.context.jobs.cancel(self)
        self.exercise, self._hint, self._is_recorded = exercise, None, False
        self._stack.clear()

    def _slide(self) -> Slide:
        if self.slides or self.exercise is None:
            return self.slides[self.index]
        if self._hint is not None:
            return hint_slide(self._attempt.position, self.exercise.goal, self._hint)
        return question_slide(self._attempt.position, self.exercise.goal)

    def _install(self, attempt: _Attempt) -> None:
        assert self.exercise is not None
        before, self._attempt = self._attempt, attempt
        if attempt.assessment is not None:
            self._set_slides(partial(answer_slides, self.exercise, attempt.assessment))
        elif before.assessment is not None or not self._stack.count():
            self._set_slides(tuple)
        else:  # only a flag has changed
            self.refresh()
            self.board.view.speak_cursor_cell()

    def _set_slides(self, make: Callable[[], Sequence[Slide]]) -> None:
        self._make_slides, self.slides = make, make()
        self._go_to(0)

    def _go_to(self, index: int) -> None:
        self.index = index
        self.refresh()
        self.announce()

    def _step_on(self) -> None:
        if self.index + 1 < len(self.slides):
            self._go_to(self.index + 1)
        elif self.slides:
            self.proceed()

    def _step_back(self) -> None:
        if self.index:
            self._go_to(self.index - 1)

    def _on_moved(self, move: Move) -> None:
        if self.slides:  # Enter leads on. A click may be half of a double one, and must not hide the verdict.
            if move.kind not in MARKS and self.board.view.cursor_shown:
                self._step_on()
            return
        assert self.exercise is not None
        position, cell = self._attempt.position, (move.row, move.col)
        symbol, wants_mine = position.rows[move.row][move.col], self.exercise.goal is Goal.FLAG_MINE
        if move.kind in MARKS and wants_mine:
            if symbol in OPENABLE:
                self._answer([cell])
        elif move.kind in MARKS:
            if symbol in OPENABLE + FLAG:
                marked = with_symbols(position, {cell: COVERED if symbol == FLAG else FLAG})
                self._stack.push(_AttemptCommand(self._install, self._attempt, _Attempt(marked)))
        elif (cells := _cells_opened(position, move)) and wants_mine:
            text = translate("Train", "This time, flag a mine: right-click it, or press {key}.")
            self.panel.words.setText(text.format(key=key_name(self._actions["mark"])))
            self.board.view.announce(self.panel.words.text())
        elif cells:
            self._answer(cells)

    def _may_call_guess(self) -> bool:
        return not self.slides and self.exercise is not None and self.exercise.goal is Goal.OPEN_OR_GUESS

    def _call_guess(self) -> None:
        if self._may_call_guess():
            self._answer([])

    def _help(self) -> None:
        if self.slides or self.exercise is None:
            return
        if self._hint is not None:
            self._answer([])
        else:
            self._work_out(partial(solve, self.exercise), self._on_hint_found)

    def _on_hint_found(self, solution: Advice) -> None:
        self._hint = solution
        self._go_to(0)

    def _answer(self, cells: Sequence[Cell]) -> None:
        assert self.exercise is not None
        self._work_out(partial(assess, self.exercise, cells), self._on_assessed)

    def _work_out(self, work: Callable[[], _T], done: Callable[[_T], None]) -> None:
        position, jobs = self._attempt.position, self.context.jobs
        if position.width * position.height <= _JUDGED_AT_ONCE:
            done(work())
        elif not jobs.is_busy(self):
            self.panel.words.setText(translate("Train", "Working it out…"))
            jobs.in_process(work, self, done, self._on_failed)

    def _on_failed(self, problem: ProblemError) -> None:
        self.refresh()
        self.panel.show_problem(say(problem))

    def _on_assessed(self, assessment: Assessment) -> None:
        if not self._is_recorded:
            self._is_recorded = True
            self.record(assessment.is_right, self._hint is not None)
        answered = self._attempt._replace(assessment=assessment)
        self._stack.push(_AttemptCommand(self._install, self._attempt, answered))
        if self.slides[0].tone is Tone.WRONG and assessment.chosen is not None:
            self.board.shake()

    def _switch_pane(self) -> None:
        if self.board.view.hasFocus():
            self.panel.take_focus()
        else:
            self.board.setFocus()


def _cells_opened(position: StaticPosition, move: Move) -> list[Cell]:
    """Return the cells that an open or a chord would uncover in a game."""
    rows = position.rows
    symbol = rows[move.row][move.col]
    if move.kind is Kind.OPEN:
        return [(move.row, move.col)] if symbol in OPENABLE else []
    around = neighbours(move.row, move.col, position.width, position.height)
    if symbol not in NUMBERS or sum(rows[row][col] == FLAG for row, col in around) != int(symbol):
        return []
    return [(row, col) for row, col in around if rows[row][col] in OPENABLE]
