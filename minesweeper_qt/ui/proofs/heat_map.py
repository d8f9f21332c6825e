"""The probabilities on one board: worked out afresh for each position, and gone the moment it changes."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolTip

from minesweeper_qt.core.position import StaticPosition, VisibleBoard
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.records.record import Stakes
from minesweeper_qt.session.jobs import Jobs
from minesweeper_qt.solver.counting.heat_sheet import SAFE, HeatSheet, heat_sheet

from ..board.view import BoardView
from ..text import say, translate
from .heat_overlay import HeatOverlay

_SMALL_BOARD = 2500  # cells; its odds usually come within a frame, and the map need not blink
_A_FRAME_S = 0.03


class HeatMapController(QObject):
    changed = Signal()
    revealed = Signal()  # the first map since the switch was turned on

    def __init__(self, view: BoardView, switch: QAction, jobs: Jobs) -> None:
        super().__init__(view)
        self._view = view
        self.switch = switch
        self._jobs = jobs
        self.problem: ProblemError | None = None
        self.stakes = Stakes.REAL
        self._available = True
        self._earlier: VisibleBoard | None = None
        self._revealed = False
        self._overlay = HeatOverlay(view)
        switch.toggled.connect(self._refresh)

    @property
    def sheet(self) -> HeatSheet | None:
        return self._overlay.sheet

    @property
    def is_slow(self) -> bool:
        return self._jobs.is_slow(self)

    def set_available(self, available: bool, earlier: VisibleBoard | None = None) -> None:
        """Take up the position on the board, or an `earlier` one. While there is none, hide the map."""
        self._available, self._earlier = available, earlier
        self._refresh()

    def summary(self) -> str:
        """Say what the map shows, or why there is none."""
        if not self.switch.isChecked():
            return translate("Coach", "Shows the chance of a mine in every covered cell.")
        if self.problem is not None:
            return say(self.problem)
        if self._jobs.is_busy(self):
            return translate("Coach", "Working out the probabilities…")
        if self.sheet is None:
            return translate("Coach", "The probabilities show while a game is being played.")
        if self.sheet.exact and self._earlier:
            return translate("Coach", "The probabilities as they stood before the last move.")
        if self.sheet.exact and self.stakes is not Stakes.REAL:
            return _stakes_text(self.sheet, self.stakes)
        if self.sheet.exact:
            return translate("Coach", "Exact, from the numbers and the mine count. Flags are not trusted.")
        return translate(
            "Coach", "The probabilities are estimates (≈): this position is too tangled to count."
        )

    def _refresh(self) -> None:
        self._jobs.cancel(self)
        self._revealed &= self.switch.isChecked()
        self.problem = None
        self._lay(None)
        if self.switch.isChecked() and self._available:
            position = StaticPosition.of(self._earlier or self._view.board_model.board)
            job = self._jobs.in_process(partial(heat_sheet, position), self, self._show, self._fail)
            job.slowed.connect(self.changed)
            if position.width * position.height <= _SMALL_BOARD:
                self._jobs.wait(self, _A_FRAME_S)
        self.changed.emit()

    def _lay(self, sheet: HeatSheet | None) -> None:
        if sheet is not self.sheet:
            self._overlay.lay(sheet)
            QToolTip.hideText()

    def _show(self, sheet: HeatSheet) -> None:
        self._lay(sheet)
        if not self._revealed:
            self._revealed = True
            self.revealed.emit()
        self._view.speak_cursor_cell()
        self.changed.emit()

    def _fail(self, problem: ProblemError) -> None:
        self.problem = problem
        self.changed.emit()


def _stakes_text(sheet: HeatSheet, stakes: Stakes) -> str:
    """Say what the chances mean where the mode, and not the mines, decides a guess."""
    if not any(SAFE in row for row in sheet.rows):
        return translate("Coach", "No cell is provably safe, so a guess is free: only a proved mine loses.")
    if stakes is Stakes.STRICT:
        return translate(
            "Coach", "A cell is provably safe, so any guess loses. Only a sealed-off one is free."
        )
    return translate(
        "Coach", "A cell is provably safe, so these risks are real. Only a sealed-off guess is free."
    )
