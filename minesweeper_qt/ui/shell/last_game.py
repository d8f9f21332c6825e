"""Returning to the last game at a launch, unless that game is more than a launch can bear."""

from contextlib import suppress

from PySide6.QtCore import QObject, Qt

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.slices import Slices
from minesweeper_qt.session.jobs import Job
from minesweeper_qt.storage.folders import Folders
from minesweeper_qt.storage.library.games import LibraryFault
from minesweeper_qt.storage.library.opening import OpeningMark
from minesweeper_qt.storage.notices import Notice, Notify

from ..context import Context


class LastGame(QObject):
    """When Qt runs out of memory it ends the process, so only the next launch can do anything about it."""

    def __init__(self, context: Context, folders: Folders, game_id: str, notify: Notify) -> None:
        super().__init__(context.window)
        self._context, self._game_id, self._notify = context, game_id, notify
        self._fresh = context.session.game.setup
        self._mark = mark = OpeningMark(folders.opening, game_id)
        context.window.closing.connect(mark.clear)
        context.window.destroyed.connect(lambda: mark.clear())  # a script may delete it without closing it

    def open(self) -> Job:
        context = self._context
        job = context.jobs.in_slices(self._resume(), context.window, lambda _: None, self._on_out_of_memory)
        job.ended.connect(self._clear_after_paint)
        return job

    def _resume(self) -> Slices[None]:
        try:
            if self._mark.set():
                self._set_aside(ProblemError(Notice.DIED_OPENING))
            else:
                yield from self._context.games.take_in_unsaved()
                yield from self._context.games.resume(self._game_id)
        except (GeneratorExit, KeyboardInterrupt):  # the player would not wait
            self._mark.clear()
            raise
        except ProblemError as problem:
            if problem.reason is not LibraryFault.IN_USE:
                self._notify(ProblemError(Notice.CANNOT_RESUME, cause=problem))

    def _on_out_of_memory(self, cause: ProblemError) -> None:
        if self._context.session.game.id == self._game_id:  # it got as far as a part of its undo history
            self._context.games.start(self._fresh)
        self._set_aside(cause)

    def _set_aside(self, cause: ProblemError) -> None:
        """See that later launches do not return to the game either."""
        self._notify(ProblemError(Notice.SET_ASIDE, cause=cause))
        library = self._context.games.library
        with suppress(ProblemError):
            library.set_current(self._context.session.game.id)
        if library.current() == self._game_id:
            self._mark.leave()

    def _clear_after_paint(self) -> None:
        self._context.window.painted.connect(self._on_painted, Qt.ConnectionType.QueuedConnection)
        self._context.window.update()

    def _on_painted(self) -> None:
        self._mark.clear()
        self.deleteLater()
