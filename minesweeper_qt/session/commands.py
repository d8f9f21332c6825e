"""A move as a QUndoCommand."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QUndoCommand

from ..core import Phase, State
from ..core.symbols import FLAG, QUESTION
from ..records.playthrough import Step
from ..records.record import Kind

translate = QCoreApplication.translate


class MoveCommand(QUndoCommand):
    """Holds the snapshots on both sides of a move. The engine has already run, so neither way can fail."""

    def __init__(self, install: Callable[[State], None], before: State, step: Step) -> None:
        super().__init__(title(step))
        self._install = install
        self.before = before
        self.after = step.state

    def redo(self) -> None:
        self._install(self.after)

    def undo(self) -> None:
        self._install(self.before)


def title(step: Step) -> str:
    """Name a move, counting rows and columns from 1 as players do."""
    move, state = step
    if move.kind is Kind.OPEN:
        text = translate("Moves", "Open row {row}, column {col}")
    elif move.kind is Kind.CHORD:
        text = translate("Moves", "Chord row {row}, column {col}")
    elif state.cells[move.row][move.col] == FLAG:
        text = translate("Moves", "Flag row {row}, column {col}")
    elif state.cells[move.row][move.col] == QUESTION:
        text = translate("Moves", "Question row {row}, column {col}")
    else:
        text = translate("Moves", "Unmark row {row}, column {col}")
    text = text.format(row=move.row + 1, col=move.col + 1)
    if state.phase is Phase.DEFEAT:
        return translate("Moves", "{move}: mine!").format(move=text)
    if state.phase is Phase.VICTORY:
        return translate("Moves", "{move}: cleared!").format(move=text)
    return text
