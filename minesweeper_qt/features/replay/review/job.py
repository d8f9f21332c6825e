"""Counting a replay's 3BV and reviewing its moves, in another process."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import mode_named, rules_of
from minesweeper_qt.modes.reviewing import review_moves
from minesweeper_qt.records.measures.pace import bbbv_trail
from minesweeper_qt.records.record import Kind, Record
from minesweeper_qt.records.summary import Bbbv
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.solver.advice.review import Review
from minesweeper_qt.ui.proofs import verdict_text
from minesweeper_qt.ui.proofs.luck_text import luck_sentence
from minesweeper_qt.ui.text import say, translate


class ReviewJob(QObject):
    counted = Signal(object)  # a Bbbv for each frame
    progressed = Signal(float)
    ended = Signal()  # with a review, or with a problem

    def __init__(self, record: Record, safe_start: bool, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._record = record
        self._safe_start = safe_start
        self._jobs = jobs
        self._problem: ProblemError | None = None
        self.review: Review | None = None

    def start(self) -> None:
        if self._record.setup.opened:  # its 3BV would count the cells that are open at the start
            self._judge()
        else:
            work = partial(bbbv_trail, self._record, rules_of(self._record.setup))
            self._jobs.in_process(work, self, self._on_counted, self._on_failed)

    def status(self) -> str:
        if self._problem is not None:
            return translate("Replay", "The game cannot be reviewed. {cause}").format(
                cause=say(self._problem)
            )
        if self.review is None:
            return translate("Replay", "Reviewing…")
        if self._record.setup.opened:  # a logic puzzle, in which no other move is played
            return translate("Verdict", "%n safe move(s)", "", len(self.review.judgements))
        return verdict_text.summary(self.review, mode_named(self._record.setup.mode).stakes)

    def luck(self) -> str:
        if refused := sum(event.kind is Kind.GUESS for event in self._record.events):
            return translate("Replay", "You guessed %n time(s), and those cells stayed covered.", "", refused)
        return luck_sentence(self.review) if self.review and self.review.judgements else ""

    def _on_counted(self, trail: list[Bbbv]) -> None:
        self.counted.emit(trail)
        self._judge()

    def _judge(self) -> None:
        work = partial(review_moves, self._record, self._safe_start)
        job = self._jobs.in_process(work, self, self._on_reviewed, self._on_failed, reports=True)
        job.progressed.connect(self.progressed)

    def _on_reviewed(self, result: Review) -> None:
        is_timed = mode_named(self._record.setup.mode).is_timed
        self.review = result if is_timed else replace(result, hesitations={})
        self.ended.emit()

    def _on_failed(self, problem: ProblemError) -> None:
        self._problem = problem
        self.ended.emit()
