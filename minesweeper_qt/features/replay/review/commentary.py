"""The words for the moment on show, with the buttons that step through a proof and the keys to the marks."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.legends import HeatLegend, MarksLegend
from minesweeper_qt.ui.proofs.lesson_link import LessonLink
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.basic import plain_label
from minesweeper_qt.ui.widgets.link_line import LinkLine


class Commentary(QWidget):
    stepped = Signal(int)  # by 1 or -1

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.back, self.next = QPushButton(), QPushButton()
        self.progress = plain_label(role="muted")
        self._pattern, self._lesson = LinkLine(), LessonLink(context.requests, self)
        self.heading = plain_label(scale=1.1, bold=True, wrap=True)
        self.words = plain_label(wrap=True)
        self.odds_remark = plain_label(role="muted", wrap=True)
        self._marks, self._heat = MarksLegend(context.appearance), HeatLegend(context.appearance)
        self._steps, self._page = QWidget(), QScrollArea()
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
        self._page.setAccessibleName(translate("Replay", "Verdict and reason"))
        self._heat.retranslate()
        self._shown = None

    def show_stage(self, stage: Stage, spoken: str, step: int = 0, steps: int = 0) -> None:
        """Show some words. If they have a proof of some `steps`, step 0 is the verdict that it follows."""
        if (shown := (stage, spoken, step, steps)) == self._shown:
            return
        self._shown = shown
        self._pattern.show_links(*self._lesson.line_for(stage.pattern))
        self.heading.setText(stage.title)
        self.words.setText(stage.text.replace(" %", "\N{NO-BREAK SPACE}%"))
        self.words.setVisible(bool(stage.text))
        self._marks.show_marks(set(stage.marks.values()) if step else ())
        self._page.setAccessibleDescription(spoken)
        self._page.verticalScrollBar().setValue(0)
        self._show_steps(step, steps)

    def show_odds(self, is_on: bool, remark: str) -> None:
        self._heat.setVisible(is_on)
        self.odds_remark.setText(remark)
        self.odds_remark.setVisible(bool(remark))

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
            next((b for b in (self.back, self.next) if b.isEnabled()), self._page).setFocus()

    def _lay_out(self) -> None:
        row = QHBoxLayout(self._steps)  # above the words, so that it stays under the pointer at every step
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        row.addWidget(self.back)
        row.addWidget(self.progress, 1, Qt.AlignmentFlag.AlignCenter)
        row.addWidget(self.next)
        sheet = QWidget()
        lines = QVBoxLayout(sheet)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(6)
        for widget in self._pattern, self.heading, self.words, self._marks:
            lines.addWidget(widget)
        lines.addStretch()
        lines.addWidget(self.odds_remark)
        lines.addWidget(self._heat)
        self._page.setWidget(sheet)
        self._page.setWidgetResizable(True)
        self._page.setFrameShape(QFrame.Shape.NoFrame)
        self._page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._page.setMinimumHeight(4 * self.fontMetrics().height())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addWidget(self._steps)
        column.addWidget(self._page, 1)
