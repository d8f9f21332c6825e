"""The words for the moment on show, with the buttons that step through a proof and the keys to the marks."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QWidget

from minesweeper_qt.records.replay_frames import ReplayFrames
from minesweeper_qt.solver.advice.review import Judgement
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.legends import HeatLegend
from minesweeper_qt.ui.proofs.lesson_link import LessonLink
from minesweeper_qt.ui.proofs.panel import ProofPanel
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import STRETCH, column, row
from minesweeper_qt.ui.widgets.link_line import LinkLine
from minesweeper_qt.ui.widgets.spoken import announce

from .items import ReviewItem


class Commentary(QWidget):
    stepped = Signal(int)  # by 1 or -1

    def __init__(self, context: Context, game_id: str) -> None:
        super().__init__()
        self._game_id = game_id
        self.back, self.next = QPushButton(), QPushButton()
        self.progress = plain_label(role="muted")
        self._pattern, self._lesson = LinkLine(), LessonLink(context.requests, self)
        self._context, self._practise = context, QAction(self)
        self._practise.triggered.connect(self._on_practise)
        self._mistake: tuple[ReviewItem, ReplayFrames] | None = None  # the one on show
        self.proof = ProofPanel(context.appearance)
        self.odds_remark = plain_label(role="muted", wrap=True)
        self._heat, self._steps = HeatLegend(context.appearance), QWidget()
        self._shown: object = None
        self._lay_out()
        self.show_odds(False, "")
        self.back.clicked.connect(lambda: self.stepped.emit(-1))
        self.next.clicked.connect(lambda: self.stepped.emit(1))

    def retranslate(self) -> None:
        self.back.setText(translate("Replay", "Back"))
        self.back.setToolTip(translate("Replay", "Previous step of the proof (Shift+H)"))
        self.next.setText(translate("Replay", "Next"))
        self.next.setToolTip(translate("Replay", "Next step of the proof (H)"))
        self.proof.setAccessibleName(translate("Replay", "Verdict and reason"))
        self._practise.setText(translate("Loss", "Practise this"))
        self._practise.setToolTip(translate("Loss", "Try this position again, as a puzzle."))
        self._heat.retranslate()
        self._shown = None

    def offer_practice(self, item: ReviewItem | None, replay: ReplayFrames) -> None:
        """Say which item the next stages are of. A mistake can be practised."""
        is_lapse = item is not None and isinstance(item.what, Judgement) and item.what.cause is not None
        self._mistake = (item, replay) if item and is_lapse else None

    def show_stage(self, stage: Stage, spoken: str, step: int = 0, steps: int = 0) -> None:
        """Show some words. If they have a proof of some `steps`, step 0 is the verdict that it follows."""
        if (shown := (stage, spoken, step, steps, self._mistake)) == self._shown:
            return
        self._shown = shown
        lead, links = self._lesson.line_for(stage.pattern)
        self._pattern.show_links(lead, (*links, self._practise) if self._mistake else links)
        self.proof.show_stage(stage, with_legend=step > 0)
        self.proof.start_at_top(spoken)
        self._show_steps(step, steps)

    def show_odds(self, is_on: bool, remark: str) -> None:
        self._heat.setVisible(is_on)
        self.odds_remark.setText(remark)
        self.odds_remark.setVisible(bool(remark))

    def _on_practise(self) -> None:
        from minesweeper_qt.training.diagnosis.puzzle_position import puzzle_at  # late: few reviews need them
        from minesweeper_qt.training.diagnosis.review import lapse_of

        assert self._mistake is not None
        item, replay = self._mistake
        before, frame = replay.frames[item.frame - 1].state, replay.frames[item.frame]
        lapse = lapse_of(item.what) if isinstance(item.what, Judgement) else None
        if lapse and frame.event and (found := puzzle_at(frame.logged, before, frame.event, lapse)):
            self._context.requests.practise_puzzle.emit(self._game_id, found.puzzle)
        else:
            text = translate("Replay", "This position cannot be made into a puzzle.")
            self._pattern.show_links(text, ())
            announce(self, text)

    def _show_steps(self, step: int, steps: int) -> None:
        had_focus = next((button for button in (self.back, self.next) if button.hasFocus()), None)
        if step:
            text = translate("Replay", "Step {number} of {count}").format(number=step, count=steps)
        else:
            text = translate("Replay", "Proof: %n step(s)", "", steps)
        self.progress.setText(text)
        self.back.setEnabled(step > 0)
        self.next.setEnabled(step < steps)
        self._steps.setVisible(steps > 0)
        if had_focus and not had_focus.isEnabled():
            next((b for b in (self.back, self.next) if b.isEnabled()), self.proof).setFocus()

    def _lay_out(self) -> None:
        steps = row(self.back, (self.progress, 1), self.next, on=self._steps, margins=0, spacing=6)
        steps.setAlignment(self.progress, Qt.AlignmentFlag.AlignCenter)
        proof = self.proof
        stage = self._pattern, proof.heading, proof.words, proof.legend
        proof.lay_out(*stage, STRETCH, self.odds_remark, self._heat, spacing=6)
        proof.setMinimumHeight(4 * self.fontMetrics().height())
        # The buttons are above the words, so that they stay under the pointer at every step.
        column(self._steps, (proof, 1), on=self, margins=0, spacing=8)
