"""Bringing logic puzzles on screen. They are dealt in another process, the next while one is being solved."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from minesweeper_qt.core.limits import PUZZLE_SIZES
from minesweeper_qt.modes.logic_puzzle import PuzzleCode, deal_puzzle, new_code
from minesweeper_qt.records.record import Setup
from minesweeper_qt.session.jobs import Done
from minesweeper_qt.storage.queries.logic_puzzles import grade_progress, suggested_grade
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import report
from minesweeper_qt.ui.widgets.job_progress import show_progress

from .skin import LogicPuzzleSkin


class LogicPuzzles(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.ready: dict[int, Setup] = {}  # by grade
        self._owners = {grade: QObject(self) for grade in PUZZLE_SIZES}  # of the jobs that deal those

    def new_skin(self) -> LogicPuzzleSkin:
        return LogicPuzzleSkin(self.context, self._prepare)

    def on_play_logic_puzzle(self, grade: int | None) -> None:
        """Begin a new puzzle of a grade, or else of the one that suits the player."""
        context = self.context
        grade = grade or suggested_grade(context.database.read(grade_progress))
        if grade in self.ready:
            context.jobs.cancel(context.window)
            context.games.start(self.ready.pop(grade))
        else:
            context.jobs.cancel(self._owners[grade])
            self._deal(new_code(grade), context.games.start)

    def on_play_puzzle_code(self, code: PuzzleCode, is_known: bool) -> None:
        """Begin a certain puzzle, unless it is the one that is being solved."""
        session = self.context.session
        if session.mode.puzzle_code(session.game.setup) == code and not session.state.phase.is_over:
            self.context.banner.show_note_briefly(translate("Logic", "That is the puzzle on screen."))
        else:
            self._deal(code, lambda setup: self.context.games.start(replace(setup, known=is_known)))

    def _deal(self, code: PuzzleCode, then: Done) -> None:
        jobs, window = self.context.jobs, self.context.window
        failed = partial(report, window, translate("Logic", "The logic puzzle could not be dealt."))
        jobs.warm_up("minesweeper_qt.solver")  # so that a launch can wait for the job
        job = jobs.in_process(partial(deal_puzzle, code), window, then, failed)
        show_progress(job, translate("Logic", "Dealing a logic puzzle…"), window)

    def _prepare(self, grade: int) -> None:
        """If this fails, the puzzle is dealt when it is wanted, and that reports its own failure."""
        jobs, owner = self.context.jobs, self._owners[grade]
        if grade not in self.ready and not jobs.is_busy(owner):
            jobs.in_process(
                partial(deal_puzzle, new_code(grade)), owner, partial(self.ready.__setitem__, grade)
            )
