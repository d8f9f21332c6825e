"""The Coach page: the hint's words and buttons, and the switch and legend of the probabilities."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from minesweeper_qt.ui.actions.actions import key_name
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.heat_map import HeatMapController
from minesweeper_qt.ui.proofs.legends import HeatLegend
from minesweeper_qt.ui.proofs.lesson_link import LessonLink
from minesweeper_qt.ui.proofs.panel import ProofPanel
from minesweeper_qt.ui.proofs.stages import Stage
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.job_progress import ProgressBar
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import STRETCH, row
from minesweeper_qt.ui.widgets.link_line import LinkLine

from .hints import Hints


class CoachPage(ProofPanel):
    def __init__(
        self, hints: Hints, odds: HeatMapController, hint: QAction, context: Context, board: QWidget
    ) -> None:
        super().__init__(context.appearance)
        self.setObjectName("coach")
        self._hints, self._odds, self._hint, self._board = hints, odds, hint, board
        self._back, self._next, self._answer = QPushButton(), QPushButton(), QPushButton()
        self._progress = plain_label(role="muted")
        self._pattern, self._lesson = LinkLine(), LessonLink(context.requests, self)
        self._switch = QCheckBox()
        self._summary = plain_label(role="muted", wrap=True)
        self._heat = HeatLegend(context.appearance)
        self._hint_wait, self._odds_wait = ProgressBar(), ProgressBar()
        self._lay_out()
        self._back.clicked.connect(lambda: hints.go_to(hints.index - 1))
        self._next.clicked.connect(hint.trigger)
        self._answer.clicked.connect(lambda: hints.go_to(hints.count - 1))
        self._switch.clicked.connect(odds.switch.trigger)
        self._hint_wait.cancel.clicked.connect(hints.clear)
        self._odds_wait.cancel.clicked.connect(odds.switch.trigger)
        for signal in hints.changed, hint.changed:
            signal.connect(self._show_hint)
        for signal in odds.changed, odds.switch.changed:
            signal.connect(self._show_odds)
        keep_translated(self, self._retranslate)

    def take_focus(self) -> None:
        controls = self._next, self._back, self._switch
        next(control for control in controls if control.isEnabled()).setFocus(Qt.FocusReason.TabFocusReason)

    def _lay_out(self) -> None:
        """Put the buttons first and the switch last, so that they stay under the pointer at each stage."""
        buttons = self._back, self._next, self._answer
        hint = self._progress, self._pattern, self.heading, self.words, self._hint_wait, self.legend
        odds = self._heat, self._summary, self._odds_wait, self._switch
        self.lay_out(row(*buttons, spacing=6), *hint, 8, STRETCH, *odds, margins=(10, 12, 12, 12), spacing=8)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        for control in *buttons, self._switch, self._hint_wait.cancel, self._odds_wait.cancel:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board

    def _retranslate(self) -> None:
        self.setAccessibleName(translate("Coach", "Coach"))
        self._back.setText(translate("Coach", "Back"))
        self._answer.setText(translate("Coach", "Answer"))
        for part in self._heat, self._hint_wait, self._odds_wait:
            part.retranslate()
        self._hints.redraw()
        self._show_odds()

    def _show_hint(self) -> None:
        hints, stage, focus = self._hints, self._hints.stage, self.window().focusWidget()
        more = hints.index < hints.count - 1
        self._next.setText(translate("Coach", "Next") if hints.count else translate("Coach", "Hint"))
        self._next.setEnabled(self._hint.isEnabled() and (more or not hints.count))
        self._back.setEnabled(hints.count > 0 and hints.index > 0)
        self._answer.setEnabled(more)
        progress = translate("Coach", "{number} of {count}  ·  {key} for more")
        if not (more and key_name(self._hint)):
            progress = translate("Coach", "{number} of {count}")
        self._progress.setText(
            progress.format(number=hints.index + 1, count=hints.count, key=key_name(self._hint))
        )
        self._progress.setVisible(hints.count > 1)
        self._pattern.show_links(*self._lesson.line_for(stage.pattern if stage else None))
        self.show_stage(stage or Stage("", self._invitation()))
        self._hint_wait.setVisible(hints.is_slow)
        self._rescue(focus)

    def _invitation(self) -> str:
        if self._hints.is_slow:
            return translate("Coach", "Looking for a safe move…")
        if not self._hint.isEnabled():
            return translate("Coach", "Hints are given while a game is being played.")
        text = translate(
            "Coach",
            "Press {key} for a hint. Each press tells more: where to look, the clues, then the answer.",
        )
        return text.format(key=key_name(self._hint) or self._next.text())

    def _show_odds(self) -> None:
        odds, focus = self._odds, self.window().focusWidget()
        name, key = translate("Coach", "Probabilities"), key_name(odds.switch)
        self._switch.setText(f"{name} ({key})" if key else name)
        self._switch.setChecked(odds.switch.isChecked())
        self._summary.setText(odds.summary())
        self._odds_wait.setVisible(odds.is_slow)
        self._heat.setVisible(odds.switch.isChecked() and odds.problem is None)
        self._rescue(focus)

    def _rescue(self, focus: QWidget | None) -> None:
        """Hand the keys to the board if the control that had them has gone."""
        if focus and self.isAncestorOf(focus) and not (focus.isEnabled() and focus.isVisible()):
            self._board.setFocus()
