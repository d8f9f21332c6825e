"""A move as a QUndoCommand."""

from PySide6.QtGui import QUndoCommand

from minesweeper_qt.records.playthrough import Playthrough


class MoveCommand(QUndoCommand):
    """Holds the snapshots on both sides of a move, and installs one or the other as the current State.

    The engine has already run, so neither way can fail.
    """

    def __init__(self, game: Playthrough, step: int, text: str) -> None:
        super().__init__(text)
        self._game, self._step = game, step
        self.before, self.after = game.state_at(step), game.state_at(step + 1)

    def redo(self) -> None:
        self._game.install(self._step + 1, self.after)

    def undo(self) -> None:
        self._game.install(self._step, self.before)
