"""The actions that start, pause, undo and come back to games."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from ..core import Phase
from ..core.limits import LEVELS, Size, level_of
from ..records.record import Mode
from ..session.games import Games, dealt
from ..session.preferences import Preferences
from ..session.session import Cause, Change, Session
from ..storage import history
from ..storage.database import Database
from .actions import Actions
from .dialogs.messages import present, reporting
from .words import board_name, moment, percent, translate


class GameMenu(QObject):
    def __init__(
        self,
        window: QWidget,
        actions: Actions,
        session: Session,
        games: Games,
        preferences: Preferences,
        database: Database,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._actions = actions
        self._session = session
        self._games = games
        self._preferences = preferences
        self._database = database
        actions.bind("new", partial(self._start_again_or, self.new_game))
        actions.bind("restart", partial(self._start_again_or, games.restart))
        for name, size in LEVELS.items():
            actions.bind(name, partial(self._choose, size))
        actions.bind("custom", self._ask_for_size)
        actions.bind("pause", session.toggle_pause)
        actions.bind("undo", self._undo)
        actions.bind("redo", session.stack.redo)
        self._waiting = actions.submenu("resume")
        self._waiting.aboutToShow.connect(self._list_waiting)
        session.changed.connect(self._follow)
        self._enable()
        self._tick_level()

    def new_game(self) -> None:
        settings = self._preferences.settings
        self._games.start(dealt(settings.size, settings.no_guess))

    def resume(self, game_id: str) -> None:
        with reporting(self._window, translate("GameMenu", "That game cannot be opened.")):
            self._games.resume(game_id)

    def _start_again_or(self, start_plain_game: Callable[[], None]) -> None:
        """A lesson has only one board, so New and Restart both begin it afresh. A level leaves it."""
        setup = self._session.game.setup
        if setup.mode is Mode.LESSON:
            self._games.start(setup)
        else:
            start_plain_game()

    def _choose(self, size: Size) -> None:
        self._preferences.change(size=size)
        self.new_game()

    def _ask_for_size(self) -> None:
        from .dialogs.custom import CustomDialog

        self._tick_level()
        dialog = CustomDialog(self._preferences.settings.size, self._window)
        dialog.chosen.connect(self._choose)
        present(dialog)

    def _undo(self) -> None:
        if self._games.can_take_back:
            self._games.take_back()
        else:
            self._session.stack.undo()

    def _follow(self, change: Change) -> None:
        self._enable()
        if change.cause is Cause.LOAD:
            setup = self._session.game.setup
            if setup.layout is None:  # New then deals another like the one on screen
                self._preferences.change(size=setup.size, no_guess=setup.mode is Mode.NO_GUESS)
            self._tick_level()

    def _enable(self) -> None:
        state, stack, actions = self._session.state, self._session.stack, self._actions
        actions["undo"].setEnabled(stack.canUndo() or self._games.can_take_back)
        actions["redo"].setEnabled(stack.canRedo())
        actions["restart"].setEnabled(state.field is not None)
        actions["pause"].setEnabled(state.phase in (Phase.PLAYING, Phase.PAUSED))
        actions["pause"].setChecked(state.phase is Phase.PAUSED)

    def _tick_level(self) -> None:
        chosen = level_of(self._preferences.settings.size) or "custom"
        in_lesson = self._session.game.setup.mode is Mode.LESSON
        for name in *LEVELS, "custom":
            self._actions[name].setChecked(name == chosen and not in_lesson)

    def _list_waiting(self) -> None:
        self._waiting.clear()
        entries = self._database.read(lambda db: history.waiting(db, history.LATEST + 1))
        for entry in [entry for entry in entries if entry.id != self._session.game.id][: history.LATEST]:
            text = translate("GameMenu", "{board}: {percent} open, started {when}").format(
                board=(entry.summary.title or board_name(*entry.board)).replace("&", "&&"),
                percent=percent(entry.summary.progress),
                when=moment(entry.started_at),
            )
            self._waiting.addAction(text).triggered.connect(lambda *, chosen=entry.id: self.resume(chosen))
        if self._waiting.isEmpty():
            self._waiting.addAction(translate("GameMenu", "No unfinished games")).setEnabled(False)
