"""Puzzles from the player's own games: first the missed ones that are back, then the newest."""

import sqlite3
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QPushButton, QWidget

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.session.jobs import is_small
from minesweeper_qt.solver.deduction import Cause
from minesweeper_qt.storage.training import puzzles
from minesweeper_qt.storage.training.backlog import is_unreviewed
from minesweeper_qt.storage.training.puzzles import PuzzleCounts, StoredPuzzle
from minesweeper_qt.storage.training.reviews import review_stored, store_findings
from minesweeper_qt.training.answers import judge_answer
from minesweeper_qt.training.diagnosis.findings import Findings, Lapse, Puzzle, Schedule
from minesweeper_qt.training.diagnosis.insights import lesson_for
from minesweeper_qt.training.diagnosis.puzzle_position import exercise_of
from minesweeper_qt.training.diagnosis.review import review_for_training
from minesweeper_qt.training.exercise import Goal
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.review_progress import ReviewProgress
from minesweeper_qt.ui.text import say, translate
from minesweeper_qt.ui.widgets.dialogs import logging_problems

from . import puzzle_text as words
from .slides.exercise_page import ExercisePage
from .slides.slide_page import PageButton
from .slides.slides import Slide, answer_slides

_PICTURE = StaticPosition(("001F", "1122", "F11F"), 3)  # solved, so that nobody takes it for a puzzle


class PuzzlePage(ExercisePage):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(context, parent)
        self.stored: StoredPuzzle | None = None  # the puzzle on show
        self._game_id = ""  # whose puzzles come first
        self._pattern: Cause | None = None  # and then those of this
        self._found: list[StoredPuzzle] = []  # in that game just now, whether or not the library took them
        self._shown: set[tuple[str, int]] = set()
        self._unstored: set[tuple[str, int]] = set()  # the library would offer these again and again
        self._answered: Schedule | None = None  # of the puzzle on show
        self._solved = self._tried = 0
        self._counts = PuzzleCounts(0, 0, 0, None)
        self.reviewing = ReviewProgress(context, self)
        self.reviewing.advanced.connect(self._on_games_reviewed)
        self.header.addWidget(self.reviewing)
        self._move_in_game = QPushButton()
        self._move_in_game.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._move_in_game.clicked.connect(self._show_move_in_game)
        self.panel.aside.addWidget(self._move_in_game)
        minutes = QTimer(self, interval=60_000)
        minutes.setObjectName("minutes")
        minutes.timeout.connect(self._on_minute_passed)
        minutes.start()

    def begin(self, pattern: Cause | None = None) -> None:
        """Set the puzzles that wait, those of one pattern before the others."""
        self._pattern = pattern
        self.reviewing.refresh()
        self._show_next()

    def begin_with_game(self, game_id: str) -> None:
        """Set a finished game's puzzles before the others, without waiting for its turn to be reviewed."""
        game, database = self.context.session.game, self.context.database
        self._game_id = game_id
        if game.id == game_id and game.outcome is not None:
            if is_small(game.state) and (last_move := review_for_training(game.record(), last=1)).puzzles:
                self._on_findings(last_move)
            else:
                self._wait_for(partial(review_for_training, game.record()), self._on_findings)
        elif database.read(partial(is_unreviewed, game_id=game_id)):
            self._wait_for(partial(review_stored, database.path, [game_id]), self._on_reviewed)
        else:
            self.begin()

    def begin_with_puzzle(self, game_id: str, puzzle: Puzzle) -> None:
        """Set one puzzle before the others. It is kept only if the library has its game."""
        with logging_problems(__name__):
            self.context.database.write(lambda db: puzzles.add_puzzles(db, game_id, [puzzle]))
        kept = self.context.database.read(partial(puzzles.puzzles_of_game, game_id=game_id))
        loose = StoredPuzzle("", 0, puzzle)
        self._found = [next((each for each in kept if each.puzzle.event == puzzle.event), loose)]
        self.begin()

    def title(self) -> str:
        return translate("Train", "Puzzles from your games")

    def caption(self) -> str:
        return words.origin(self.stored) if self.stored else ""

    def note(self) -> str:
        tally = words.tally(self._solved, self._tried, self._counts.waiting if self.stored else 0)
        if self.stored is None or self._answered is None:
            return tally
        return f"{words.outcome(self.stored, self._answered, self._now())}\n\n{tally}"

    def refresh(self) -> None:
        super().refresh()
        was_mistake = self.stored is not None and self.stored.puzzle.lapse is not Lapse.HESITATION
        shown = self.exercise
        is_answered = bool(self.slides and shown and shown.focus and shown.goal is not Goal.FLAG_MINE)
        if self._move_in_game.hasFocus() and not is_answered:
            self.board.setFocus()
        self._move_in_game.setText(translate("Puzzles", "Show My Move in the Game"))
        self._move_in_game.setVisible(was_mistake and is_answered)

    def record(self, is_right: bool, was_hinted: bool) -> None:
        assert self.stored is not None
        is_solved, now = is_right and not was_hinted, self._now()
        self._solved, self._tried = self._solved + is_solved, self._tried + 1
        self._answered = self.stored.schedule.after(is_solved, now)
        try:
            answer = partial(puzzles.answer_puzzle, stored=self.stored, is_right=is_solved, now=now)
            with self.context.database.patiently(1):
                self._answered = self.context.database.write(answer)
        except ProblemError as problem:
            self._unstored.add(self.stored.key)
            text = translate("Puzzles", "Your answer could not be stored. {cause}")
            self.panel.show_problem(text.format(cause=say(problem)))
        self._count()

    def proceed(self) -> None:
        if self.stored is None:
            self.left.emit()
        else:
            self._show_next()

    def proceed_text(self) -> str:
        return translate("Puzzles", "Next Puzzle") if self.stored else translate("Train", "Back to Training")

    def buttons(self) -> tuple[PageButton | None, PageButton | None, PageButton | None]:
        main, first, second = super().buttons()
        if self.stored is None or second is not None or not self.slides:
            return main, first, second
        puzzle, requests = self.stored.puzzle, self.context.requests
        lesson = PageButton(
            translate("Puzzles", "Lesson"), partial(requests.open_lesson.emit, str(lesson_for(puzzle.cause)))
        )
        return main, first, lesson

    def _show_move_in_game(self) -> None:
        """Explain the mistake itself, which a right answer has passed by."""
        assert self.exercise is not None
        assert self.exercise.focus is not None
        self.show_slides(
            partial(answer_slides, self.exercise, judge_answer(self.exercise, [self.exercise.focus]))
        )

    def _now(self) -> float:
        return self.context.session.clock.wall_time()

    def _count(self) -> None:
        self._counts = self.context.database.read(partial(puzzles.puzzle_counts, now=self._now()))

    def _wait_for(self, work: Callable[[], object], done: Callable[..., None]) -> None:
        self._say(words.searching)
        self.context.jobs.in_process(work, self, done, self._on_search_failed)

    def _on_findings(self, findings: Findings) -> None:
        self._found = [StoredPuzzle(self._game_id, int(self._now()), each) for each in findings.puzzles]
        with logging_problems(__name__):  # the first answer will say why the library takes nothing
            self.context.database.write(lambda db: puzzles.add_puzzles(db, self._game_id, findings.puzzles))
        self.begin()

    def _on_reviewed(self, found: dict[str, Findings]) -> None:
        with logging_problems(__name__):
            self.context.database.write(partial(store_findings, found=found))
        self._on_findings(found[self._game_id])

    def _on_search_failed(self, problem: ProblemError) -> None:
        self._say(partial(words.search_failed, problem))

    def _on_games_reviewed(self) -> None:
        self._count()
        if self.stored is not None:
            self.refresh()
        elif not self.context.jobs.is_busy(self) and (
            self._counts.waiting or not self.reviewing.backlog.waiting
        ):
            self._show_next()

    def _on_minute_passed(self) -> None:
        """Set a missed puzzle that has returned while the page says that none is waiting."""
        self._count()
        if self.stored is None and self._counts.due and not self.context.jobs.is_busy(self):
            self._show_next()

    def _show_next(self) -> None:
        database, self._answered = self.context.database, None
        self.panel.show_problem("")
        self._count()
        while stored := database.read(self._choose):
            self._shown.add(stored.key)
            try:
                exercise = exercise_of(stored.puzzle, stored.schedule.tries)
            except ProblemError:  # damage has made it impossible
                self._unstored.add(stored.key)
                with logging_problems(__name__):
                    database.write(partial(puzzles.discard_puzzle, stored=stored))
            else:
                self.stored = stored
                self.show_exercise(exercise)
                return
        self._say(lambda: words.none_waiting(self._counts, self.reviewing.backlog, self._now()))

    def _choose(self, db: sqlite3.Connection) -> StoredPuzzle | None:
        of_game = [*puzzles.puzzles_of_game(db, self._game_id), *reversed(self._found)]
        if stored := next((each for each in of_game if each.key not in self._shown), None):
            return stored
        choices = (
            puzzles.next_puzzle(db, self._now(), name, self._unstored) for name in (self._pattern, None)
        )
        return next(filter(None, choices), None)

    def _say(self, make: Callable[[], Stage]) -> None:
        self.stored = None
        self.show_slides(lambda: [Slide(_PICTURE, make())])
