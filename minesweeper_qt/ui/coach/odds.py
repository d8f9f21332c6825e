"""The probabilities on one board: worked out afresh for each position, and gone the moment it changes."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Signal
from PySide6.QtGui import QAction, QHelpEvent
from PySide6.QtWidgets import QToolTip

from ...core.problem import ProblemError
from ...session.heat_sheet import HeatSheet, heat_sheet
from ..board.view import BoardView
from ..words import say, tooltip, translate
from .heat_delegate import HeatDelegate
from .thinker import Thinker, diagram_of
from .wording import chance_text

_SMALL_BOARD = 2500  # cells; its odds usually come within a frame, and the map need not blink
_A_FRAME_S = 0.03


class Odds(QObject):
    changed = Signal()
    revealed = Signal()  # the first map since the switch was turned on

    def __init__(self, view: BoardView, switch: QAction) -> None:
        super().__init__(view)
        self._view = view
        self.switch = switch
        self.thinker = Thinker(self)
        self.problem: ProblemError | None = None
        self._available = True
        self._revealed = False
        self._delegate = HeatDelegate(view.board)
        view.overlays.insert(0, self._delegate)
        view.board.captions.append(self._caption)
        view.viewport().installEventFilter(self)
        self.thinker.slowed.connect(self.changed)
        switch.toggled.connect(self._refresh)

    @property
    def sheet(self) -> HeatSheet | None:
        return self._delegate.sheet

    def follow(self, available: bool = True) -> None:
        """Take up the position that the board now shows, or hide the map while it has none to offer."""
        self._available = available
        self._refresh()

    def summary(self) -> str:
        """Say what the map shows, or why there is none."""
        if not self.switch.isChecked():
            return translate("Coach", "Shows the chance of a mine in every covered cell.")
        if self.problem is not None:
            return say(self.problem)
        if self.thinker.busy:
            return translate("Coach", "Working out the probabilities…")
        if self.sheet is None:
            return translate("Coach", "The probabilities show while a game is being played.")
        if self.sheet.exact:
            return translate("Coach", "Exact, from the numbers and the mine count. Flags are not trusted.")
        return translate(
            "Coach", "The probabilities are estimates (≈): this position is too tangled to count."
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Give the figure as a tooltip, for cells that are too small to hold it."""
        if not isinstance(event, QHelpEvent) or self.sheet is None:
            return False
        cell = self._view.cell_at(QPointF(event.pos()))
        QToolTip.showText(event.globalPos(), tooltip(self._caption(*cell) if cell else ""), self._view)
        return True

    def _refresh(self) -> None:
        self.thinker.cancel()
        self._revealed &= self.switch.isChecked()
        self.problem = None
        self._lay(None)
        if self.switch.isChecked() and self._available:
            diagram = diagram_of(self._view.board.position)
            self.thinker.run(partial(heat_sheet, diagram), self._show, self._fail)
            if diagram.width * diagram.height <= _SMALL_BOARD:
                self.thinker.wait(_A_FRAME_S)
        self.changed.emit()

    def _lay(self, sheet: HeatSheet | None) -> None:
        if sheet is not self.sheet:
            self._delegate.sheet = sheet
            self._view.viewport().update()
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

    def _caption(self, row: int, col: int) -> str:
        if self.sheet is None or (chance := self.sheet.chance(row, col)) is None:
            return ""
        if chance in (0, 1):
            return translate("Coach", "certainly a mine") if chance else translate("Coach", "certainly safe")
        text = translate("Coach", "chance of a mine: {chance}")
        return text.format(chance=chance_text(chance, self.sheet.exact))
