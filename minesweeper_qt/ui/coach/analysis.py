"""A window of its own for a position whose mines are unknown, such as a pasted one."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHBoxLayout, QMainWindow, QVBoxLayout, QWidget

from ...core.limits import Size
from ...core.position import Diagram
from ...core.problem import phrase
from ...core.symbols import COVERED, FLAG, QUESTION
from ...formats.writer import copy_text
from ...records.gestures import Move
from ...records.record import MARKS
from ..actions import Actions
from ..board.area import Block
from ..board.controls import Controls
from ..board.frame import BoardFrame
from ..board.keyboard import Keyboard
from ..board.mouse import Mouse
from ..board.touch import Touch
from ..parts import Parts
from ..widgets import plain_label
from ..words import APP_NAME, say, size_name, translate
from .hints import Hints
from .odds import Odds
from .page import CoachPage

_PAGE_WIDTH = 270
_FIRST_SIZE = QSize(960, 620)
_MENUS = {
    phrase("Analysis", "&Position"): "copy close",
    phrase("Analysis", "&View"): "zoom_in zoom_out zoom_to_fit",
    phrase("Analysis", "&Learn"): "hint probabilities",
}


def open_analysis(parts: Parts, diagram: Diagram) -> QWidget:
    """Pause the game and show a position beside it. The window deletes itself when it is closed."""
    parts.session.pause()
    window = AnalysisWindow(parts, diagram)
    window.show()
    window.activateWindow()
    return window


class AnalysisWindow(QMainWindow):
    def __init__(self, parts: Parts, diagram: Diagram) -> None:
        super().__init__(parts.window)
        self.setObjectName("analysis")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._diagram = diagram
        self.board = BoardFrame(diagram, parts.appearance)
        self.board.view.setObjectName("analysis_board")  # "board" is the game's, and is looked up by name
        self._actions = actions = Actions(self)
        self._close = QAction(self)
        self.hints = Hints(self.board)
        self.odds = Odds(self.board.view, actions.bind("probabilities", lambda: None))
        hint = actions.bind("hint", self.hints.advance)
        self.page = CoachPage(self.hints, self.odds, hint, parts.appearance, self.board.view)
        self._title = plain_label(scale=1.15, bold=True, wrap=True)
        self._detail = plain_label(role="muted", wrap=True)
        self._problem = plain_label(role="warning", bold=True, wrap=True)
        self._bind_controls()
        self._lay_out()
        self._retranslate()
        self.hints.spoken.connect(self.board.view.announce)
        self.odds.changed.connect(self._show_problem)
        parts.window.closing.connect(self.close)
        self.odds.switch.setChecked(True)  # which also finds out whether the position is possible

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.hints.thinker.close()
        self.odds.thinker.close()
        super().closeEvent(event)

    def _bind_controls(self) -> None:
        board, actions = self.board, self._actions
        controls = Controls(board.view)
        controls.can_mark = True
        controls.moved.connect(self._follow_move)
        Mouse(controls)
        Touch(controls, board.zoom)
        Keyboard(controls, actions, toggle_pause=lambda: None, now_ms=lambda: 0)
        actions.bind("copy", lambda: QApplication.clipboard().setText(copy_text(self._diagram)))
        board.bind_zoom(actions)
        actions.bind("next_pane", self._switch_pane)
        self._close.setShortcuts([QKeySequence("Ctrl+W"), QKeySequence("Esc")])
        self._close.triggered.connect(self.close)
        self._menus = {title: self.menuBar().addMenu("") for title in _MENUS}
        for title, names in _MENUS.items():
            self._menus[title].addActions(
                [self._close if n == "close" else actions[n] for n in names.split()]
            )

    def _lay_out(self) -> None:
        words = QVBoxLayout()
        words.setContentsMargins(20, 6, 12, 12)
        words.setSpacing(2)
        for label in self._title, self._problem, self._detail:
            words.addWidget(label)
        left = QVBoxLayout()
        left.addWidget(self.board, 1)
        left.addLayout(words)
        centre = QWidget()
        self.setCentralWidget(centre)
        row = QHBoxLayout(centre)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addLayout(left, 1)
        row.addWidget(self.page)
        self.page.setFixedWidth(_PAGE_WIDTH)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        self.board.setFocus()

    def _retranslate(self) -> None:
        diagram = self._diagram
        self.setWindowTitle(translate("Analysis", "Analysis – {app}").format(app=APP_NAME))
        self._title.setText(size_name(Size(diagram.width, diagram.height, diagram.mines)))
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

    def _follow_move(self, move: Move) -> None:
        """Nothing can be opened here: opening a cell asks about it, and a flag is only a note."""
        rows, (kind, row, col) = self._diagram.rows, move
        if rows[row][col] not in COVERED + FLAG + QUESTION:
            return
        if kind not in MARKS:
            self.hints.ask_about((row, col))
            return
        text = rows[row][:col] + (COVERED if rows[row][col] == FLAG else FLAG) + rows[row][col + 1 :]
        self._diagram = replace(self._diagram, rows=(*rows[:row], text, *rows[row + 1 :]))
        self.board.model.show(self._diagram, Block.at(row, col))
        self.board.view.speak_cursor_cell()
        self.hints.follow_mark((row, col))

    def _switch_pane(self) -> None:
        if self.board.view.hasFocus():
            self.page.take_focus()
        else:
            self.board.setFocus()
