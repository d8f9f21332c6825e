"""The answer to a guess, on the board: a layout that fits and has a mine there. Any move ends it."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition, VisibleBoard
from minesweeper_qt.core.symbols import HIT_MINE
from minesweeper_qt.solver.advice.next_move import CellVerdict, judge
from minesweeper_qt.training.answers import fitting_layout, with_mines
from minesweeper_qt.training.exercise import with_symbols
from minesweeper_qt.ui.context import Context
from minesweeper_qt.ui.proofs.deduction_text import joined, places
from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay
from minesweeper_qt.ui.text import cell_name, translate
from minesweeper_qt.ui.window.banner import Note

_ABOVE_A_HINT = 6


class GuessAnswer(QObject):
    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self.overlay = MarksOverlay(context.board.model, is_hint=False)
        self._hidden: VisibleBoard | None = None  # the game's own board, while an answer is in its place
        self._go_on = QAction(self)
        session = context.session
        for ending in self._go_on.triggered, context.window.escaped, session.logged, session.leaving:
            ending.connect(self.put_away)

    def show(self, cell: Cell) -> None:
        context, board = self._context, self._context.board
        self._hidden, position = board.model.board, StaticPosition.of(context.session.state)
        advice, ringed = judge(position, cell), ""
        if advice.verdict is CellVerdict.MINE:
            title = translate("Logic", "That must be a mine")
            clues = sorted({clue for step in advice.steps for clue in step.clues})
            text = translate(
                "Logic", "The %n ringed number(s) prove it, so it was not opened.", "", len(clues)
            )
            if any(step.cells_left for step in advice.steps):
                text = translate("Logic", "The numbers and the mine count prove it, so it was not opened.")
            if clues:
                ringed = translate("Train", "Ringed: {cells}.").format(cells=places(clues))
            self.overlay.marks = dict.fromkeys(clues, Mark.CLUE) | {cell: Mark.MINE}
        else:
            title = translate("Logic", "That was a guess")
            text = translate(
                "Logic", "It was not opened. The mines could lie like this, with one in your cell."
            )
            shown = with_mines(position, fitting_layout(position, cell, has_mine=True), whole=True)
            board.show_board(VisibleBoard.of_rows(*with_symbols(shown, {cell: HIT_MINE})))
        board.view.viewport().update()
        self._go_on.setText(translate("Logic", "Go On"))
        context.banner.set_note(self, Note(text, _ABOVE_A_HINT, title=title, actions=(self._go_on,)))
        heading = translate("Logic", "{title}: {cell}.").format(title=title, cell=cell_name(*cell))
        board.view.announce(joined(heading, text, ringed))

    def put_away(self) -> None:
        if self._hidden is not None:
            board, self.overlay.marks = self._context.board, {}
            board.show_board(self._hidden)
            board.view.viewport().update()
            self._hidden = None
            self._context.banner.set_note(self, None)
