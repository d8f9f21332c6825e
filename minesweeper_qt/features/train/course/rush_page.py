"""The rush: as many ever harder positions as the player can solve in three minutes."""

from dataclasses import replace
from functools import partial
from math import ceil
from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core import Phase
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.session.clock import Clock
from minesweeper_qt.solver.advice.next_move import Advice, CellVerdict, walked
from minesweeper_qt.solver.deduction import key_step
from minesweeper_qt.storage.training.progress import add_rush, best_rush
from minesweeper_qt.training.answers import AnswerJudgement, solve
from minesweeper_qt.training.course.generator import MISSES_ALLOWED, RUSH_MS, rush_searches
from minesweeper_qt.training.exercise import Exercise
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.deduction_text import joined, places
from minesweeper_qt.ui.proofs.marks import Mark
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.text import say, translate
from minesweeper_qt.ui.window.counter import Counter

from ..slides.badge_row import BadgeRow
from ..slides.exercise_page import ExercisePage
from ..slides.proof_steps import step_stage
from ..slides.slide_page import PageButton, PageButtons
from ..slides.slides import Slide, Tone, proof_slides
from .supply import ExerciseSupply

_PRAISE_MS = 350  # for which a right answer shows, before the next position comes by itself
_WARNINGS_S = 60, 10  # at which a screen reader is told the time
_COVERED_BOARD = StaticPosition(("U" * 8,) * 8, 10)


class RushPage(ExercisePage):
    gives_hints = False

    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(context, parent)
        self.score = self.misses = 0
        self._missed: dict[Exercise, Advice | None] = {}  # with what was opened
        self._best = 0  # before this rush
        self._phase = Phase.IDLE  # the clock is held while a miss is explained
        self._clock = Clock(context.session.clock.source, self)
        self._clock.ticked.connect(self._on_tick)
        self._praise = QTimer(self, singleShot=True, interval=_PRAISE_MS)
        self._praise.timeout.connect(self.proceed)
        self._supply = self._new_supply()
        self.time_left = Counter("rush_clock", "clock", context.appearance)
        self._score = Counter("rush_score", "tick", context.appearance)
        self._misses = BadgeRow(MISSES_ALLOWED, Tone.WRONG, context.appearance)
        for widget in self._score, self.time_left, self._misses:
            self.header.addWidget(widget)

    def show_rules(self) -> None:
        self._best = self.context.database.read(best_rush)
        self.show_slides(lambda: [Slide(_COVERED_BOARD, _rules())])

    def title(self) -> str:
        return translate("Train", "Rush")

    def caption(self) -> str:
        if self.slides:
            return ""
        return translate("Train", "Position {number}").format(number=self.score + self.misses + 1)

    def note(self) -> str:
        if self._phase is Phase.PAUSED and self.misses < MISSES_ALLOWED:
            return translate("Train", "The clock is stopped while you look.")
        if self._best and not self._phase.is_over:
            return translate("Train", "Best score: {score}").format(score=self._best)
        return ""

    def status(self) -> str:
        text = translate("Train", "Score: {score}. Seconds left: {seconds}. Misses: {misses} of {allowed}.")
        return text.format(
            score=self.score, seconds=self._seconds_left(), misses=self.misses, allowed=MISSES_ALLOWED
        )

    def refresh(self) -> None:
        super().refresh()
        self._score.set_value(self.score)
        self._score.set_caption(translate("Train", "Score"))
        self.time_left.set_value(self._seconds_left())
        self.time_left.set_caption(translate("Train", "Seconds left"))
        misses = translate("Train", "Misses: {misses} of {allowed}")
        self._misses.show_filled(self.misses, misses.format(misses=self.misses, allowed=MISSES_ALLOWED))

    def record(self, is_right: bool, was_hinted: bool) -> None:
        if not self._seconds_left():  # the next tick ends the rush
            return
        if is_right:
            self.score += 1
            self._praise.start()
            self._store_score()
        else:
            assert self.exercise is not None
            self.misses, self._missed[self.exercise] = self.misses + 1, None
            self._set_phase(Phase.PAUSED)

    def explain(self, exercise: Exercise, judgement: AnswerJudgement) -> list[Slide]:
        if judgement.chosen and exercise in self._missed:
            self._missed[exercise] = self._missed[exercise] or judgement.chosen
        return super().explain(exercise, judgement)

    def proceed(self) -> None:
        self._praise.stop()
        if self.misses == MISSES_ALLOWED and self._phase is Phase.PAUSED:
            self._finish()
            return
        if self._phase.is_over:
            self._best, self.score, self.misses = max(self._best, self.score), 0, 0
            self._missed.clear()
            self._set_phase(Phase.IDLE)
        self.show_exercise(self._supply.take())
        self._set_phase(Phase.PLAYING)
        self.refresh()

    def proceed_text(self) -> str:
        if self._phase is Phase.IDLE:
            return translate("Train", "Start")
        if self._phase.is_over:
            return translate("Train", "Try Again")
        if self.misses == MISSES_ALLOWED:
            return translate("Train", "See the Score")
        return super().proceed_text()

    def buttons(self) -> PageButtons:
        main, first, second = super().buttons()
        if self._phase.is_over and main is not None:
            leave = PageButton(translate("Train", "Back to Training"), self.left.emit)
            if self.index + 1 == len(self.slides):
                return main, first or leave, leave if first else None
            if not self.index:
                main = main._replace(text=translate("Train", "See Your Misses"))
            return main, first or leave, PageButton(self.proceed_text(), self.proceed)
        return main, first, second

    def _new_supply(self) -> ExerciseSupply:
        random = Random(self.context.session.clock.wall_time())
        return ExerciseSupply(rush_searches(random), self.context.jobs, self)

    def _seconds_left(self) -> int:
        return max(ceil((RUSH_MS - self._clock.play_ms()) / 1000), 0)

    def _set_phase(self, phase: Phase) -> None:
        self._clock.follow(self._phase, phase, 0 if phase is Phase.IDLE else self._clock.play_ms())
        self._phase = phase

    def _on_tick(self) -> None:
        seconds = self._seconds_left()
        if not seconds:
            self._finish()
        elif str(seconds) != self.time_left.text():
            self.time_left.set_value(seconds)
            if seconds in _WARNINGS_S:
                self.board.view.announce(self.status())

    def _store_score(self) -> None:
        """Keep a best score as soon as it is reached, so that leaving in the middle loses nothing."""
        if self.score > self._best:
            now = self.context.session.clock.wall_time()
            try:
                self.context.database.write(partial(add_rush, score=self.score, now=now))
            except ProblemError as problem:
                text = translate("Train", "Your progress could not be stored. {cause}")
                self.panel.show_problem(text.format(cause=say(problem)))

    def _finish(self) -> None:
        assert self.exercise is not None
        is_best = self.score > self._best
        self._praise.stop()
        self._set_phase(Phase.VICTORY if is_best else Phase.DEFEAT)
        self.show_slides(partial(self._result, self.exercise))
        self.hold_input()  # the player may be in the middle of an answer
        self._supply.deleteLater()
        self._supply = self._new_supply()
        if is_best:
            self.celebrate_soon()

    def _result(self, last: Exercise) -> list[Slide]:
        """Return the score, beside the last position with its answer, and then each miss."""
        is_best = self._phase is Phase.VICTORY
        if self.misses == MISSES_ALLOWED:
            text = translate("Train", "That was the third miss.")
        else:
            text = translate("Train", "Time is up.")
        if is_best:
            text = joined(text, translate("Train", "This is your best score!"))
        elif self._best:
            text = joined(text, translate("Train", "Your best is {score}.").format(score=self._best))
        title = translate("Train", "You solved %n position(s).", "", self.score)
        solution = proof_slides(last.position, solve(last))[-1].stage
        stage = Stage(title, text, marks=solution.marks)
        misses = (_miss(number, *each) for number, each in enumerate(self._missed.items(), 1))
        return [Slide(last.position, stage, Tone.RIGHT if is_best else Tone.PLAIN), *misses]


def _miss(number: int, exercise: Exercise, opened: Advice | None) -> Slide:
    """Show the step that was the way on, with the cell that was opened instead."""
    solution = walked(solve(exercise), exercise.position)
    stage = step_stage(exercise.position, solution, solution.steps.index(key_step(solution.steps)))
    stage = replace(stage, title=translate("Train", "Miss {number}").format(number=number), spoken_title="")
    if opened is not None:
        where = translate("Train", "You opened the cell at {cell}.").format(cell=places([opened.cell]))
        marks = {opened.cell: Mark.MINE if opened.verdict is CellVerdict.MINE else Mark.GUESS} | stage.marks
        stage = replace(stage, spoken=joined(where, stage.spoken), marks=marks)
    return Slide(exercise.position, stage, Tone.WRONG, has_legend=True)


def _rules() -> Stage:
    text = translate(
        "Train",
        "Open one safe cell in each position. They get harder as you go. A guess is a miss, even a lucky "
        "one, and the third miss ends the rush.",
    )
    return Stage(translate("Train", "You have three minutes."), text)
