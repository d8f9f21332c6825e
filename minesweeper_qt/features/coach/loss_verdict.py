"""The verdict on the fatal move: words in the banner, marks on the board, and ways to learn from it."""

from functools import cached_property, partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import HIT_MINE
from minesweeper_qt.modes import unopened_start
from minesweeper_qt.records.playthrough import Outcome
from minesweeper_qt.records.record import OPENS, Kind
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.window.banner import Note

if TYPE_CHECKING:
    from minesweeper_qt.ui.proofs.lesson_link import LessonLink
    from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay

    from .fatal_move import Finding

_AFTER_PAINT_MS = 20
_AT_ONCE_CELLS = 1000
_AT_ONCE_EFFORT = 20_000  # some tens of milliseconds


class LossVerdict(Feature):
    """The solver is imported late, so that the move itself waits neither for it nor for its answer."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._known: WeakKeyDictionary[Outcome, Finding] = WeakKeyDictionary()
        self._loss: Outcome | None = None  # the one on show
        self._marks: dict[Cell, Mark] = {}
        self._review = QAction(self)
        self._review.triggered.connect(context.actions["review"].trigger)
        self._practise = QAction(self)
        self._practise.triggered.connect(lambda: context.requests.practise_game.emit(context.session.game.id))
        context.session.logged.connect(self._on_logged)
        context.preferences.changed.connect(self._show)
        self._on_logged()

    @cached_property
    def _overlay(self) -> "MarksOverlay":
        from minesweeper_qt.ui.proofs.marks import MarksOverlay

        overlay = MarksOverlay(self.context.board.model, is_hint=False)
        self.context.board.view.add_overlay(overlay)
        return overlay

    @cached_property
    def _lesson(self) -> "LessonLink":
        from minesweeper_qt.ui.proofs.lesson_link import LessonLink

        return LessonLink(self.context.requests, self)

    def _on_logged(self) -> None:
        game = self.context.session.game
        loss = game.ending if game.state.phase is Phase.DEFEAT else None
        if loss is not self._loss:
            self._loss = loss
            if loss is not None:
                before = game.state_at(game.index - 1)
                QTimer.singleShot(_AFTER_PAINT_MS, self, partial(self._judge, loss, before))
            self._show()

    def _show(self) -> None:
        note: Note | None = None
        marks: dict[Cell, Mark] = {}
        if self._loss is not None:
            self._review.setText(translate("Loss", "Review"))
            note = Note(action=self._review)
            if finding := self._known.get(self._loss):
                note, marks = self._verdict(finding)
        self.context.banner.set_note(self, note)
        if marks != self._marks:
            self._marks = self._overlay.marks = marks
            self.context.board.view.viewport().update()

    def _verdict(self, finding: "Finding") -> tuple[Note, dict[Cell, "Mark"]]:
        from minesweeper_qt.ui.proofs import verdict_text
        from minesweeper_qt.ui.proofs.deduction_text import unbroken

        judgement, pointing, marks = finding.judgement, verdict_text.Pointing.NOWHERE, {}
        if not self._is_discreet():
            pointing = verdict_text.Pointing.AT_MARK
            marks = verdict_text.proving_clues(judgement) | verdict_text.marks_of(judgement)
            shown = self.context.session.state.view_row  # the mine that was hit must stay in sight
            marks = {(row, col): mark for (row, col), mark in marks.items() if shown(row)[col] != HIT_MINE}
        text = verdict_text.sentence(judgement, pointing)
        if judgement.is_punished and judgement.steps:  # the review opens on them
            self._review.setText(translate("Loss", "Show Proof"))
            if marks and (clues := verdict_text.proving_clues(judgement)):
                text = verdict_text.ringed_sentence(len(clues))
        lead, links = self._lesson.line_for(judgement.pattern)
        if finding.gives_puzzle and self._was_lost_here():
            self._practise.setText(translate("Loss", "Practise this"))
            self._practise.setToolTip(translate("Loss", "Try this position again, as a puzzle."))
            links += (self._practise,)
        brief = verdict_text.brief(judgement, pointing)
        return Note(unbroken(text), brief=brief, action=self._review, lead=lead, links=links), marks

    def _was_lost_here(self) -> bool:
        """Only the player's own moves become puzzles, and not those that came with a copy."""
        kinds = (event.kind for event in reversed(self.context.session.game.events))
        return next((kind for kind in kinds if kind in OPENS or kind is Kind.COPY), None) in OPENS

    def _is_discreet(self) -> bool:
        return self.context.preferences.settings.only_hit_mine

    def _judge(self, loss: Outcome, before: State) -> None:
        from .fatal_move import finding_on

        if loss is not self._loss:  # it was undone, or another game has come up
            return
        small = before.width * before.height <= _AT_ONCE_CELLS
        session = self.context.session
        start = unopened_start(session.game.setup, before)
        work = partial(finding_on, before, loss.move, session.mode.stakes, start)
        if loss in self._known:
            self._on_judged(loss, self._known[loss])
        elif small and (finding := work(_AT_ONCE_EFFORT)).judgement.exact:
            self._on_judged(loss, finding)
        elif self.context.window.isVisible():  # if this fails, the figures stand alone
            self.context.jobs.in_process(work, self, partial(self._on_judged, loss))

    def _on_judged(self, loss: Outcome, finding: "Finding") -> None:
        from minesweeper_qt.ui.proofs.deduction_text import joined
        from minesweeper_qt.ui.proofs.pattern_text import pattern_sentence
        from minesweeper_qt.ui.proofs.verdict_text import Pointing, sentence

        self._known[loss], judgement = finding, finding.judgement
        if loss is self._loss:
            self._show()
            view = self.context.board.view
            for cell in self._marks:
                view.reveal(*cell)
            pointing = Pointing.NOWHERE if self._is_discreet() else Pointing.AT_PLACE
            view.announce(joined(pattern_sentence(judgement.pattern), sentence(judgement, pointing)))
