"""The verdict on the fatal move: words in the banner, marks on the board, and ways to learn from it."""

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from minesweeper_qt.core import Phase, State
from minesweeper_qt.modes import unopened_start
from minesweeper_qt.records.playthrough import Outcome
from minesweeper_qt.session.jobs import is_small
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.window.banner import Note

if TYPE_CHECKING:
    from .fatal_move import LossJudgement
    from .verdict_note import VerdictNote

_AFTER_PAINT_MS = 20
_AT_ONCE_EFFORT = 20_000  # some tens of milliseconds


class LossVerdict(Feature):
    """The solver and its words are imported late, so that the losing move is painted without waiting."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._known: WeakKeyDictionary[Outcome, LossJudgement] = WeakKeyDictionary()
        self._loss: Outcome | None = None  # the one on show
        self._verdict: VerdictNote | None = None
        self._review = QAction(self)
        self._review.triggered.connect(context.actions["review"].trigger)
        context.session.logged.connect(self._on_logged)
        context.preferences.changed.connect(self._show)
        self._on_logged()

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
        if self._loss is not None:
            self._review.setText(translate("Loss", "Review"))
            note = Note(action=self._review)
        if self._verdict and self._loss and self._loss in self._known:
            note = self._verdict.show(self._known[self._loss])
        elif self._verdict:
            self._verdict.mark({})
        self.context.banner.set_note(self, note)

    def _judge(self, loss: Outcome, before: State) -> None:
        from .fatal_move import judge_loss

        if loss is not self._loss:  # it was undone, or another game has come up
            return
        session = self.context.session
        start = unopened_start(session.game.setup, before)
        work = partial(judge_loss, before, loss.move, session.mode.stakes, start)
        if loss in self._known:
            self._on_judged(loss, self._known[loss])
        elif is_small(before) and (judged := work(_AT_ONCE_EFFORT)).judgement.exact:
            self._on_judged(loss, judged)
        elif self.context.window.isVisible():  # if this fails, the figures stand alone
            self.context.jobs.in_process(work, self, partial(self._on_judged, loss))

    def _on_judged(self, loss: Outcome, judged: "LossJudgement") -> None:
        from .verdict_note import VerdictNote

        self._known[loss] = judged
        if loss is self._loss:
            self._verdict = self._verdict or VerdictNote(self.context, self._review)
            self._show()
            self._verdict.announce(judged)
