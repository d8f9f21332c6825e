"""A window of its own for a position whose mines are unknown, such as a pasted one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.position import StaticPosition, VisibleBoard
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.core.symbols import COVERED, FLAG, QUESTION
from minesweeper_qt.formats.writer import copy_text
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import MARKS
from minesweeper_qt.ui.board.speech.reading_keys import bind_reading_keys
from minesweeper_qt.ui.board.widget import BoardWidget
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.proofs.heat_map import HeatMapController
from minesweeper_qt.ui.text import app_title, say, size_name, translate
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.language import keep_translated
from minesweeper_qt.ui.widgets.layouts import column, row
from minesweeper_qt.ui.widgets.tool_window import actions_beside, bring_to_front

from .hints import Hints
from .page import CoachPage

_PAGE_WIDTH = 270
_FIRST_SIZE = QSize(960, 620)
_MENUS = {
    phrase("Analysis", "&Position"): "copy close",
    phrase("Analysis", "&View"): "zoom_in zoom_out zoom_to_fit",
    phrase("Analysis", "&Learn"): "hint probabilities",
}


class Analysis(Feature):
    def on_analyse(self, position: StaticPosition) -> None:
        """Pause the game and show a position beside it."""
        self.context.session.pause()
        bring_to_front(AnalysisWindow(self.context, position))


class _FlagCommand(QUndoCommand):
    """A flag placed or removed: one cell's symbol, before and after."""

    def __init__(self, write: Callable[[str], None], before: str) -> None:
        super().__init__()
        self._write, self._before = write, before

    def redo(self) -> None:
        self._write(COVERED if self._before == FLAG else FLAG)

    def undo(self) -> None:
        self._write(self._before)


class AnalysisWindow(QMainWindow):
    def __init__(self, context: Context, position: StaticPosition) -> None:
        super().__init__(context.window)
        self.setObjectName("analysis")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._position = position
        self.board = BoardWidget(VisibleBoard.of_rows(*position), context.appearance, "analysis_board")
        self._actions = actions = actions_beside(self)
        self._close, self._flags = QAction(self), QUndoStack(self)
        self.hints = Hints(self.board, context.jobs)
        self.odds = HeatMapController(
            self.board.view, actions.bind("probabilities", self._say_odds), context.jobs
        )
        hint = actions.bind("hint", self.hints.advance)
        self.page = CoachPage(self.hints, self.odds, hint, context, self.board.view)
        self._title = plain_label(scale=1.15, bold=True, wrap=True)
        self._detail = plain_label(role="muted", wrap=True)
        self._problem = plain_label(role="warning", bold=True, wrap=True)
        self._bind_controls()
        self._lay_out()
        keep_translated(self, self._retranslate)
        self.odds.changed.connect(self._show_problem)
        context.window.closing.connect(self.close)
        self.odds.switch.setChecked(True)  # which also finds out whether the position is possible

    def _bind_controls(self) -> None:
        board, actions = self.board, self._actions
        board.take_input(actions, now_ms=lambda: 0)
        board.controls.moved.connect(self._on_moved)
        actions.bind("copy", lambda: QApplication.clipboard().setText(copy_text(self._position)))
        actions.bind("undo", self._flags.undo)
        actions.bind("redo", self._flags.redo)
        actions.bind("next_pane", self._switch_pane)
        actions.bind("say_status", self._say_mines_left)
        bind_reading_keys(actions, board.view)
        self._close.setShortcuts([QKeySequence("Ctrl+W"), QKeySequence("Esc")])
        self._close.triggered.connect(self.close)
        self._menus = {title: self.menuBar().addMenu("") for title in _MENUS}
        for title, names in _MENUS.items():
            self._menus[title].addActions(
                [self._close if n == "close" else actions[n] for n in names.split()]
            )

    def _lay_out(self) -> None:
        words = column(self._title, self._problem, self._detail, margins=(20, 6, 12, 12), spacing=2)
        centre = QWidget()
        self.setCentralWidget(centre)
        row((column((self.board, 1), words), 1), self.page, on=centre, margins=0, spacing=0)
        self.page.setFixedWidth(_PAGE_WIDTH)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        self.board.setFocus()

    def _retranslate(self) -> None:
        position = self._position
        self.setWindowTitle(translate("Analysis", "Analysis – {app}").format(app=app_title()))
        self._title.setText(size_name(Size(position.width, position.height, position.mines)))
        self._detail.setText(
            translate("Analysis", "Click a covered cell, or press Enter on it, to ask about it.")
        )
        self._close.setText(translate("Analysis", "C&lose"))
        self._actions.retranslate()
        for title, menu in self._menus.items():
            menu.setTitle(translate("Analysis", title))
        self._show_problem()

    def _show_problem(self) -> None:
        text = say(self.odds.problem) if self.odds.problem else ""
        if text and text != self._problem.text():
            self.board.view.announce(text)
        self._problem.setText(text)
        self._problem.setVisible(bool(text))
        self._detail.setVisible(not text)

    def _on_moved(self, move: Move) -> None:
        """Nothing can be opened here: opening a cell asks about it, and a flag is only a note."""
        cell, symbol = (move.row, move.col), self._position.rows[move.row][move.col]
        if symbol not in COVERED + FLAG + QUESTION:
            return
        if move.kind in MARKS:
            self._flags.push(_FlagCommand(partial(self._write, cell), symbol))
        else:
            self.hints.ask_about(cell)

    def _write(self, cell: Cell, symbol: str) -> None:
        rows, (down, across) = [*self._position.rows], cell
        rows[down] = rows[down][:across] + symbol + rows[down][across + 1 :]
        self._position = self._position._replace(rows=tuple(rows))
        self.board.show_board(VisibleBoard.of_rows(*self._position))
        self.board.view.speak_cursor_cell()
        self.hints.on_cell_marked(cell)

    def _say_odds(self) -> None:
        if self.odds.switch.isChecked():
            self.board.view.announce(translate("Coach", "The probabilities are showing."))
        else:
            self.board.view.announce(translate("Replay", "The probabilities are hidden."))

    def _say_mines_left(self) -> None:
        left = self._position.mines - sum(row.count(FLAG) for row in self._position.rows)
        self.board.view.announce(translate("Train", "Mines left: {count}.").format(count=left))

    def _switch_pane(self) -> None:
        if self.board.view.hasFocus():
            self.page.take_focus()
        else:
            self.board.setFocus()
