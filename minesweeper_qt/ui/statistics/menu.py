"""The way into the Statistics window, and the one statistic that the banner needs."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...session.games import Games
from ...session.session import Session
from ...storage.database import Database
from ...storage.history import Board
from ..actions import Actions
from ..appearance import Appearance
from ..dialogs.messages import present


class StatisticsMenu(QObject):
    game_chosen = Signal(str)  # a game's id
    replay_chosen = Signal(str)

    def __init__(
        self,
        window: QWidget,
        actions: Actions,
        appearance: Appearance,
        session: Session,
        games: Games,
        database: Database,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._appearance = appearance
        self._session = session
        self._games = games
        self._database = database
        actions.bind("statistics", self._show)

    def is_best(self) -> bool:
        """Say whether the game on screen holds the best time for its board."""
        from ...storage.statistics import best_games

        best = self._database.read(lambda db: best_games(db, self._board(), 1))
        return [entry.id for entry in best] == [self._session.game.id]

    def _board(self) -> Board:
        setup = self._session.game.setup
        return Board(setup.mode, setup.size)

    def _show(self) -> None:
        from .window import StatisticsWindow

        window = StatisticsWindow(
            self._database,
            self._games.claims,
            self._appearance,
            self._board(),
            self._session.game.id,
            self._window,
        )
        window.game_chosen.connect(self.game_chosen)
        window.replay_chosen.connect(self.replay_chosen)
        present(window)
