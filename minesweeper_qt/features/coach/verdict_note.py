"""Telling what was found about a fatal move: the banner's note, the marks on the board, and speech."""

from PySide6.QtGui import QAction

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import HIT_MINE
from minesweeper_qt.records.record import OPENS, Kind
from minesweeper_qt.solver.advice.pricing import Reason
from minesweeper_qt.solver.advice.review import MoveVerdict
from minesweeper_qt.solver.deduction import Habit
from minesweeper_qt.training.course.lessons import FIFTY_FIRST, ODDS, TELLING
from minesweeper_qt.training.diagnosis.review import is_in_opening
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs import verdict_text
from minesweeper_qt.ui.proofs.deduction_text import joined, unbroken
from minesweeper_qt.ui.proofs.lesson_link import LessonLink
from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay
from minesweeper_qt.ui.proofs.pattern_text import pattern_sentence
from minesweeper_qt.ui.proofs.verdict_text import Pointing
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.window.banner import Note

from .fatal_move import LossJudgement

_GUESS_LESSONS: dict[Reason | None, str] = {
    Reason.FIFTY_FIFTY: FIFTY_FIRST,
    Reason.TELLS_MORE: TELLING,
    Reason.TELLS_NOTHING: TELLING,
}


class VerdictNote:
    def __init__(self, context: Context, review: QAction) -> None:
        self._context, self._review = context, review
        self._lesson, self._practise = LessonLink(context.requests, review), QAction(review)
        self._practise.triggered.connect(lambda: context.requests.practise_game.emit(context.session.game.id))
        self._overlay = MarksOverlay(context.board.model, is_hint=False)
        context.board.view.add_overlay(self._overlay)

    def mark(self, marks: dict[Cell, Mark]) -> None:
        if marks != self._overlay.marks:
            self._overlay.marks = marks
            self._context.board.view.viewport().update()

    def announce(self, judged: LossJudgement) -> None:
        view, judgement = self._context.board.view, judged.judgement
        for cell in self._overlay.marks:
            view.reveal(*cell)
        pointing = Pointing.NOWHERE if self._is_discreet() else Pointing.AT_PLACE
        text = verdict_text.sentence(judgement, pointing)
        view.announce(joined(pattern_sentence(judgement.pattern), text, verdict_text.why(judgement)))

    def show(self, judged: LossJudgement) -> Note:
        """Mark the board, and return the note for the banner."""
        judgement, pointing, marks = judged.judgement, Pointing.NOWHERE, {}
        if not self._is_discreet():
            pointing = Pointing.AT_MARK
            marks = verdict_text.proving_clues(judgement) | verdict_text.marks_of(judgement)
            shown = self._context.session.state.view_row  # the mine that was hit must stay in sight
            marks = {(row, col): mark for (row, col), mark in marks.items() if shown(row)[col] != HIT_MINE}
        self.mark(marks)
        text = verdict_text.sentence(judgement, pointing)
        if judgement.is_punished and judgement.steps:  # the review opens on them
            self._review.setText(translate("Loss", "Show Proof"))
            if marks and (clues := verdict_text.proving_clues(judgement)):
                text = verdict_text.ringed_sentence(len(clues))
        lead, links = self._lesson.line_for(judgement.lesson)
        if isinstance(judgement.cause, Habit):
            lead = verdict_text.cause_title(judgement.cause)
        if judgement.verdict is MoveVerdict.POOR_GUESS:
            why = verdict_text.why(judgement)
            self._lesson.lead_to(_GUESS_LESSONS.get(judgement.poor_for, ODDS), why)
            text, links = joined(text, why), (self._lesson,)
        if judged.gives_puzzle and self._was_lost_here() and not is_in_opening(self._context.session.game):
            self._practise.setText(translate("Loss", "Practise this"))
            self._practise.setToolTip(translate("Loss", "Try this position again, as a puzzle."))
            links += (self._practise,)
        return Note(unbroken(text), keeps_detail=True, action=self._review, lead=lead, links=links)

    def _was_lost_here(self) -> bool:
        """Only the player's own moves become puzzles, and not those that came with a copy."""
        kinds = (event.kind for event in reversed(self._context.session.game.events))
        return next((kind for kind in kinds if kind in OPENS or kind is Kind.COPY), None) in OPENS

    def _is_discreet(self) -> bool:
        return self._context.preferences.settings.only_hit_mine
