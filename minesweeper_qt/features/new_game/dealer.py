"""Running a mode's search for mines, and asking the player what to do when it may fail, or has."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes.base import MineSearch
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import CLASSIC, Stakes
from minesweeper_qt.solver.budget import NoBoardFoundError
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.text import say, translate
from minesweeper_qt.ui.widgets.dialogs import message_box, present, report
from minesweeper_qt.ui.widgets.job_progress import show_progress
from minesweeper_qt.ui.window.banner import Note

_AT_ONCE_S = 0.05  # a standard level is dealt within this, and opens in the same frame as any other
_URGENT = 7  # above a hint
_WARM_UP_AFTER_MS = 100  # once the board has been painted


class Dealer(Feature):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._window, self._session, self._jobs = context.window, context.session, context.jobs
        self._warm_up_timer = QTimer(self, interval=_WARM_UP_AFTER_MS, singleShot=True)
        self._warm_up_timer.timeout.connect(self._warm_up)
        context.session.changed.connect(lambda: self._jobs.cancel(self))
        for signal in context.session.changed, context.window.shown:
            signal.connect(lambda: self._warm_up_timer.start())
        self._warm_up_timer.start()

    def _warm_up(self) -> None:
        module = self._session.mode.search_module
        if module and self._window.isVisible() and not self._jobs.is_busy(self):
            decides_moves = self._session.mode.stakes is not Stakes.REAL
            if decides_moves:
                import_module(module)  # most moves are decided in this process
            if self._session.state.field is None or (decides_moves and not self._session.state.phase.is_over):
                self._jobs.warm_up(module)

    def on_find_mines(self, move: Move, search: MineSearch) -> None:
        if self._jobs.is_busy(self):  # clicks during the search are ignored
            return
        if self._session.state.field is not None:
            self._decide(move, search)
        elif search.doubt is None or self._was_warned():
            self._search(move, search)
        else:
            self._ask(
                say(search.doubt),
                translate("Dealing", "Try Anyway"),
                partial(self._search, move, search),
                move,
            )

    def _was_warned(self) -> bool:
        """The Custom dialog gives the mode's doubt about a size before it is chosen."""
        return self._session.game.setup.size == self.context.preferences.settings.custom_size

    def _search(self, move: Move, search: MineSearch) -> None:
        done, failed = partial(self._play, move), partial(self._fail, move, search)
        job = self._jobs.in_process(search.work, self, done, failed, reports=True)
        show_progress(job, translate("Dealing", search.activity), self._window)
        self._jobs.wait(self, _AT_ONCE_S)

    def _decide(self, move: Move, search: MineSearch) -> None:
        """Work out a move in play. Those made meanwhile wait their turn, and are dropped if it is."""
        later: list[Move] = []

        def done(layout: list[str]) -> None:
            self._session.play(move, tuple(layout))
            for held in later:
                self._session.play(held)

        failed = partial(report, self._window, translate("Dealing", search.failure))
        job = self._jobs.in_process(search.work, self, done, failed)
        self._session.held = later
        job.ended.connect(self._on_decided)
        note = Note(translate("Dealing", search.activity), _URGENT)  # a dialog would pause the game
        job.slowed.connect(lambda: self.context.banner.set_note(self, note))

    def _on_decided(self) -> None:
        self._session.held = None
        self.context.banner.set_note(self, None)

    def _play(self, move: Move, layout: list[str]) -> None:
        self._session.play(move, tuple(layout))
        if self._window.is_put_away or QApplication.activeModalWidget():  # the player did not wait for it
            self._session.pause()

    def _fail(self, move: Move, search: MineSearch, problem: ProblemError) -> None:
        if isinstance(problem, NoBoardFoundError):  # the same seed would only fail again
            more = translate("Dealing", "Another try starts from a new seed.")
            text, again = f"{say(problem)}\n\n{more}", partial(self._search_afresh, move)
        else:
            heading = translate("Dealing", search.failure)
            text, again = f"{heading}\n\n{say(problem)}", partial(self._search, move, search)
        self._ask(text, translate("Dealing", "Try Again"), again, move)

    def _search_afresh(self, move: Move) -> None:
        self.context.games.start(self._session.mode.new_setup(self._session.game.setup.size))
        if search := self._session.mode.mines_for(self._session.state, move):
            self._search(move, search)

    def _play_ordinary(self, move: Move) -> None:
        self.context.games.start(replace(self._session.game.setup, mode=CLASSIC))
        self._session.play(move)

    def _ask(self, text: str, again_text: str, again: Callable[[], None], move: Move) -> None:
        box, role = message_box(self._window, text, QMessageBox.Icon.Question), QMessageBox.ButtonRole
        retry = box.addButton(again_text, role.AcceptRole)
        ordinary = box.addButton(translate("Dealing", "Play an Ordinary Board"), role.AcceptRole)
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(retry)
        retry.clicked.connect(lambda: again())
        ordinary.clicked.connect(lambda: self._play_ordinary(move))
        self._session.began.connect(box.reject)  # as when a file is dropped on the window
        present(box)
