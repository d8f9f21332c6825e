"""The loss banner's verdict on the fatal move, and its button that leads to the review."""

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAction

from ...core import State
from ...records.playthrough import Outcome
from ..banner import Message
from ..parts import Parts
from ..words import translate

if TYPE_CHECKING:
    from ...session.worker import Worker
    from ...solver.review import Judgement

_AFTER_PAINT_MS = 20
_AT_ONCE_CELLS = 1000
_AT_ONCE_EFFORT = 20_000  # some tens of milliseconds


class LossVerdict(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts = parts
        self._worker: Worker | None = None
        self._known: WeakKeyDictionary[Outcome, Judgement] = WeakKeyDictionary()
        self._asked: Outcome | None = None
        self._review = QAction(self)
        self._review.triggered.connect(parts.actions["review"].trigger)
        parts.preferences.changed.connect(parts.status.refresh)

    def amend(self, message: Message) -> Message:
        game = self._parts.session.game
        ending = game.ending
        assert ending is not None
        self._review.setText(translate("Loss", "Review"))
        message = message._replace(actions=(self._review, *message.actions))
        if judgement := self._known.get(ending):
            (name, verdict), figures = self._words(judgement), message.detail
            shorter = f"{verdict}  {figures}", f"{name}\n{figures}", f"{name}  ·  {figures}"
            return message._replace(detail=f"{verdict}\n{figures}", shorter=shorter)
        if ending is not self._asked:  # the move itself waits neither for the solver nor for its import
            self._asked = ending
            QTimer.singleShot(
                _AFTER_PAINT_MS, self, partial(self._judge, ending, game.state_at(game.index - 1))
            )
        return message

    def _judge(self, ending: Outcome, before: State) -> None:
        from ...solver.review import judge_move

        small = before.width * before.height <= _AT_ONCE_CELLS
        if small and (judgement := judge_move(before, ending.move, _AT_ONCE_EFFORT)).exact:
            self._arrive(ending, judgement)
        else:  # the solver's import has had this turn of the event loop, and the worker's gets another
            QTimer.singleShot(_AFTER_PAINT_MS, self, partial(self._judge_apart, ending, before))

    def _judge_apart(self, ending: Outcome, before: State) -> None:
        from ...solver.review import judge_move

        if not self._parts.window.isVisible():
            return
        if self._worker is None:
            from ...session.worker import Worker

            self._worker = Worker(self)
            self._parts.window.closing.connect(self._worker.close)
        work = partial(judge_move, before, ending.move)
        self._worker.run(work, partial(self._arrive, ending), lambda problem: None)  # the figures stand alone

    def _arrive(self, ending: Outcome, judgement: "Judgement") -> None:
        self._known[ending] = judgement
        if self._parts.session.state is ending.state:
            self._parts.status.refresh()
            self._parts.announcer.announce(self._words(judgement)[1])

    def _words(self, judgement: "Judgement") -> tuple[str, str]:
        from .sentences import heading, sentence

        return heading(judgement), sentence(
            judgement, discreet=self._parts.preferences.settings.only_hit_mine
        )
