"""The words in a result's details that say how lucky the game was."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.modes.reviewing import review_moves
from minesweeper_qt.solver.advice.review import Review
from minesweeper_qt.storage.imports.imported import recording_of
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.luck_text import luck_sentence
from minesweeper_qt.ui.text import say, translate


class LuckLabel(QLabel):
    """It has the game on screen reviewed in another process, and is empty in a mode that has no review."""

    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if Aid.REVIEW not in context.session.mode.aids:
            self.hide()
            return
        self.setText(translate("Luck", "Working out how lucky the game was…"))
        game = context.database.read(partial(recording_of, record=context.session.game.record()))
        work = partial(review_moves, game.record, game.is_foreign)
        context.jobs.in_process(work, self, self._on_answered, self._on_answered)

    def make_room(self, width: int) -> None:
        """Take two lines at the least, so that the dialog seldom has to grow when the answer comes."""
        self.setMinimumHeight(0)
        self.setFixedHeight(max(self.heightForWidth(width), 2 * self.fontMetrics().lineSpacing()))

    def _on_answered(self, answer: Review | ProblemError) -> None:
        self.setText(luck_sentence(answer) if isinstance(answer, Review) else say(answer))
        self.changed.emit()
