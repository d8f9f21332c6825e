"""One lesson of the course: its idea in a few steps, and then positions until enough are right in a row."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from minesweeper_qt.core import Phase
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.storage.training.progress import LessonProgress, add_answer, course_progress
from minesweeper_qt.training.answers import AnswerJudgement
from minesweeper_qt.training.course.demonstrations import DEMONSTRATIONS
from minesweeper_qt.training.course.generator import lesson_searches
from minesweeper_qt.training.course.lessons import GUESSING, LESSONS, RUN_TO_PASS, next_lesson
from minesweeper_qt.training.exercise import Exercise
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.text import say, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import row

from ..slides.badge_row import BadgeRow
from ..slides.exercise_page import ExercisePage
from ..slides.slide_page import PageButton, PageButtons
from ..slides.slides import Slide, Tone, teaching_slide
from .emblems import Emblem
from .guess_slides import guess_slides, guided
from .lesson_text import lesson_idea, lesson_title
from .supply import ExerciseSupply

_DEEP_LESSONS = {"chain", "mine-count"}  # for which a logic puzzle is the best practice
_CLEARED = StaticPosition(("F101F10", "1101221", "00001F1", "1110111", "1F10000"), 4)


class LessonPage(ExercisePage):
    lesson_chosen = Signal(str)

    def __init__(self, lesson: str, context: Context, parent: QWidget) -> None:
        super().__init__(context, parent)
        self.lesson = lesson
        progress = context.database.read(course_progress)
        self._passed = {key for key, each in progress.items() if each.passed}
        self._was_passed = lesson in self._passed
        self.run = 0 if self._was_passed else progress.get(lesson, LessonProgress()).streak
        self._unanswered: Exercise | None = None  # it waits while the idea is shown again
        self._was_hinted = self._is_finished = False
        random = Random(f"{lesson} {context.session.clock.wall_time()}")
        self._supply = ExerciseSupply(
            lesson_searches(lesson, random), context.jobs, self, may_repeat=lesson in GUESSING
        )
        self._run_label = plain_label(role="muted")
        self.badges = BadgeRow(RUN_TO_PASS, Tone.RIGHT, context.appearance)
        self._onward = QPushButton()
        self._onward.clicked.connect(self._play_logic_puzzle)
        self.header.addWidget(self._onward)
        self.header.addWidget(self._run_label)
        self.header.addWidget(self.badges)
        self._idea, self._reminder = plain_label(wrap=True), QFrame()
        self._reminder.setObjectName("train_reminder")
        row(Emblem(lesson, context.appearance), (self._idea, 1), on=self._reminder)
        self.panel.aside.addWidget(self._reminder)

    def show_idea(self) -> None:
        self.show_slides(lambda: [teaching_slide(step) for step in DEMONSTRATIONS[self.lesson]])

    def title(self) -> str:
        if self._is_finished:
            return translate("Train", "The course")
        text = translate("Train", "Lesson {number}: {lesson}")
        return text.format(number=LESSONS.index(self.lesson) + 1, lesson=lesson_title(self.lesson))

    def caption(self) -> str:
        return "" if self.slides else translate("Train", "Your turn")

    def note(self) -> str:
        if self.exercise is None or self.run >= RUN_TO_PASS:
            return ""
        if self._was_hinted and self.slides and self.slides[0].tone is Tone.RIGHT:
            return translate("Train", "An answer after a hint does not count.")
        if not self.run:
            return translate("Train", "Get {count} right in a row to pass.").format(count=RUN_TO_PASS)
        return translate("Train", "Get %n more right in a row to pass.", "", RUN_TO_PASS - self.run)

    def status(self) -> str:
        text = translate("Train", "Right in a row: {run} of {needed}")
        return text.format(run=self.run, needed=RUN_TO_PASS)

    def slide(self) -> Slide:
        slide = super().slide()
        if self.slides or self.exercise is None or self.lesson not in GUESSING:
            return slide
        return guided(self.lesson, self.exercise.position, slide, is_hinted=self._hint is not None)

    def refresh(self) -> None:
        super().refresh()
        self._run_label.setText(translate("Train", "Right in a row"))
        self._onward.setText(translate("Train", "Try a Logic Puzzle"))
        self._onward.setVisible(self._is_finished or self.lesson in self._passed & _DEEP_LESSONS)
        self._idea.setText(lesson_idea(self.lesson))
        self._reminder.setVisible(not self.slides)
        self.badges.show_filled(self.run, self.status())
        for part in self._run_label, self.badges:
            part.setVisible(self.exercise is not None)

    def record(self, is_right: bool, was_hinted: bool) -> None:
        self._unanswered, self._was_hinted = None, was_hinted
        if is_right and was_hinted:
            return
        self.run = self.run + 1 if is_right else 0
        try:
            self.context.database.write(
                partial(add_answer, lesson=self.lesson, is_right=is_right, needed=RUN_TO_PASS)
            )
            self.panel.show_problem("")
        except ProblemError as problem:
            text = translate("Train", "Your progress could not be stored. {cause}")
            self.panel.show_problem(text.format(cause=say(problem)))
        if self.run == RUN_TO_PASS:
            self._passed.add(self.lesson)
            self.celebrate_soon()

    def explain(self, exercise: Exercise, judgement: AnswerJudgement) -> list[Slide]:
        explained = partial(guess_slides, self.lesson) if self.lesson in GUESSING else super().explain
        slides = explained(exercise, judgement)
        if self.run < RUN_TO_PASS or not judgement.is_right:
            return slides
        title = translate("Train", "Right! You have passed this lesson.")
        return [
            each._replace(stage=replace(each.stage, title=title)) if each.tone is Tone.RIGHT else each
            for each in slides
        ]

    def proceed(self) -> None:
        if self.run < RUN_TO_PASS:
            self._practise()
        elif following := next_lesson(self._passed, after=self.lesson):
            self.lesson_chosen.emit(following)
        elif self._was_passed or self._is_finished:
            self.left.emit()
        else:
            self._is_finished = True
            self.show_slides(_course_finished)
            self.celebrate_soon()

    def proceed_text(self) -> str:
        if self.run < RUN_TO_PASS:
            return super().proceed_text() if self.exercise else translate("Train", "Try It")
        if following := next_lesson(self._passed, after=self.lesson):
            return translate("Train", "Next: {lesson}").format(lesson=lesson_title(following))
        if self._was_passed or self._is_finished:
            return translate("Train", "Back to Training")
        return translate("Train", "Finish the Course")

    def buttons(self) -> PageButtons:
        main, first, second = super().buttons()
        if self.exercise is not None and not self.slides:
            second = PageButton(translate("Train", "The Idea Again"), self.show_idea)
        elif self.exercise is not None and second is None and self.run == RUN_TO_PASS:
            second = PageButton(translate("Train", "Practise More"), self._practise_more)
        return main, first, second

    def _play_logic_puzzle(self) -> None:
        self.context.requests.play_logic_puzzle.emit(None)
        self.window().close()

    def _practise(self) -> None:
        self._unanswered = self._unanswered or self._supply.take()
        self.show_exercise(self._unanswered)

    def _practise_more(self) -> None:
        self.run = 0
        self._practise()


def _course_finished() -> list[Slide]:
    title = translate("Train", "You have finished the course!")
    text = translate(
        "Train",
        "You know every pattern that a hint can name, and when to guess. The rush will make you quick at "
        "them, puzzles from your games bring back those that you miss, and logic puzzles go deeper.",
    )
    return [Slide(_CLEARED, Stage(title, text), Tone.RIGHT, phase=Phase.VICTORY)]
