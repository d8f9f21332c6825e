"""The loss banner's verdict on the fatal move, and its button that leads to the review."""

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from ...core import Phase, State
from ...records.playthrough import Outcome
from ...ui.context import Context, Feature
from ...ui.shell.banner import Note
from ...ui.text import translate

if TYPE_CHECKING:
    from ...solver.review import Judgement

_AFTER_PAINT_MS = 20
_AT_ONCE_CELLS = 1000
_AT_ONCE_EFFORT = 20_000  # some tens of milliseconds


class LossVerdict(Feature):
    """The solver is imported late, so that the move itself waits neither for it nor for its answer."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._known: WeakKeyDictionary[Outcome, Judgement] = WeakKeyDictionary()
        self._asked: Outcome | None = None
        self._review = QAction(self)
        self._review.triggered.connect(context.actions["review"].trigger)
        context.session.logged.connect(self._show)
        context.preferences.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        game, note = self.context.session.game, None
        if game.state.phase is Phase.DEFEAT and (ending := game.ending):
            self._review.setText(translate("Loss", "Review"))
            note = Note(action=self._review)
            if judgement := self._known.get(ending):
                from ...ui.proofs.verdict_text import heading, sentence

                text = sentence(judgement, discreet=self.context.preferences.settings.only_hit_mine)
                note = note._replace(text=text, brief=heading(judgement))
            elif ending is not self._asked:
                self._asked, before = ending, game.state_at(game.index - 1)
                QTimer.singleShot(_AFTER_PAINT_MS, self, partial(self._judge, ending, before))
        self._note = note
        self.context.banner.set_note(self, note)

    def _judge(self, ending: Outcome, before: State) -> None:
        from ...solver.review import judge_move

        small = before.width * before.height <= _AT_ONCE_CELLS
        if small and (judgement := judge_move(before, ending.move, _AT_ONCE_EFFORT)).exact:
            self._on_judged(ending, judgement)
        elif self.context.window.isVisible():  # if this fails, the figures stand alone
            work = partial(judge_move, before, ending.move)
            self.context.jobs.in_process(work, self, partial(self._on_judged, ending))

    def _on_judged(self, ending: Outcome, judgement: "Judgement") -> None:
        self._known[ending] = judgement
        self._show()
        if self._note and self.context.session.state is ending.state:
            self.context.board.view.announce(self._note.text)
