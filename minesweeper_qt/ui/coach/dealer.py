"""Dealing a no-guess board for the first click, and asking the player what to do when there is none."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox, QVBoxLayout

from ...core.problem import ProblemError
from ...records.gestures import Move
from ...records.record import Mode, Setup
from ...session.games import dealt
from ...solver.errors import NoBoardFoundError
from ...solver.no_guess import deal_no_guess, no_guess_limit, within_limits
from ..dialogs.messages import message_box, present
from ..parts import Parts
from ..widgets import plain_label
from ..words import APP_NAME, say, translate
from .thinker import Thinker
from .waiting import Waiting

_LONGEST_S = 120
_AT_ONCE_S = 0.05  # a standard level is dealt within this, and opens in the same frame as any other
_STEPS = 1000


class Dealer(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._window, self._session, self._games = parts.window, parts.session, parts.games
        self.thinker = Thinker(self)
        self._dialog: QDialog | None = None
        self._waiting: Waiting | None = None
        self._share = 0.0
        self.thinker.slowed.connect(self._show_progress)
        parts.session.changed.connect(self._drop)
        parts.window.closing.connect(self._close)

    def warm_up(self) -> None:
        self.thinker.warm_up(deal_no_guess.__module__)

    def deal(self, move: Move) -> None:
        """Find a board for a first move, and play it. Clicks during the search are ignored."""
        size = self._session.game.setup.size
        if self.thinker.busy:
            return
        if within_limits(size.width, size.height, size.mines):
            self._search(move)
            return
        if limit := no_guess_limit(size.width, size.height):
            text = translate(
                "Coach",
                "No-guess boards of {width}×{height} are reliable up to {limit} mines. This has {mines}.",
            )
        else:
            text = translate(
                "Coach", "A {width}×{height} board is too narrow for no-guess dealing to be reliable."
            )
        text = text.format(width=size.width, height=size.height, mines=size.mines, limit=limit)
        self._ask(text, translate("Coach", "Try Anyway"), partial(self._search, move), move)

    def _search(self, move: Move) -> None:
        setup = self._session.game.setup
        assert setup.seed is not None
        size, self._share = setup.size, 0.0
        work = partial(
            deal_no_guess,
            size.width,
            size.height,
            size.mines,
            move.row,
            move.col,
            setup.seed,
            seconds=_LONGEST_S,
        )
        self.thinker.run(work, partial(self._play, move), partial(self._fail, move), self._report)
        self.thinker.wait(_AT_ONCE_S)

    def _play(self, move: Move, layout: list[str]) -> None:
        self._drop()
        self._session.play(move, tuple(layout))
        if self._window.isMinimized() or QApplication.activeModalWidget():  # the player did not wait for it
            self._session.pause()

    def _fail(self, move: Move, problem: ProblemError) -> None:
        self._drop()
        if isinstance(problem, NoBoardFoundError):  # the same seed would only fail again
            more = translate("Coach", "Another try starts from a new seed.")
            text, again = f"{say(problem)}\n\n{more}", partial(self._search_afresh, move)
        else:
            heading = translate("Coach", "The no-guess board could not be dealt.")
            text, again = f"{heading}\n\n{say(problem)}", partial(self._search, move)
        self._ask(text, translate("Coach", "Try Again"), again, move)

    def _search_afresh(self, move: Move) -> None:
        self._games.start(dealt(self._session.game.setup.size, no_guess=True))
        self._search(move)

    def _play_ordinary(self, setup: Setup, move: Move) -> None:
        self._games.start(replace(setup, mode=Mode.CLASSIC))
        self._session.play(move)

    def _ask(self, text: str, again_text: str, again: Callable[[], None], move: Move) -> None:
        box, role = message_box(self._window, text, QMessageBox.Icon.Question), QMessageBox.ButtonRole
        retry = box.addButton(again_text, role.AcceptRole)
        ordinary = box.addButton(translate("Coach", "Play an Ordinary Board"), role.AcceptRole)
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(retry)
        retry.clicked.connect(lambda: again())
        ordinary.clicked.connect(partial(self._play_ordinary, self._session.game.setup, move))
        self._present(box)

    def _show_progress(self) -> None:
        dialog, self._waiting = QDialog(self._window), Waiting()
        dialog.setWindowTitle(APP_NAME)
        column = QVBoxLayout(dialog)
        column.setContentsMargins(20, 18, 20, 16)
        column.addWidget(plain_label(translate("Coach", "Looking for a board that needs no guessing…")))
        column.addWidget(self._waiting)
        self._waiting.cancel.setAutoDefault(False)
        self._waiting.cancel.clicked.connect(dialog.reject)
        self._waiting.bar.setMaximum(_STEPS)
        dialog.rejected.connect(self.thinker.cancel)
        self._report(self._share)
        self._present(dialog)

    def _report(self, share: float) -> None:
        self._share = share
        if self._waiting is not None:
            self._waiting.bar.setValue(round(share * _STEPS))

    def _present(self, dialog: QDialog) -> None:
        self._dialog = dialog
        dialog.finished.connect(self._forget_dialog)
        present(dialog)

    def _forget_dialog(self) -> None:
        self._dialog = self._waiting = None

    def _drop(self) -> None:
        """Give up the search, and any question about it."""
        self.thinker.cancel()
        if self._dialog is not None:
            self._dialog.reject()

    def _close(self) -> None:
        self._drop()
        self.thinker.close()
