"""A mode's look and words. The base class is the plain game's."""

from PySide6.QtCore import QObject

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.session.session import Change

from ..board.model import NO_LABELS, Labels
from ..board.overlay import Overlay
from ..board.widget import Scenery
from ..context import Context
from ..text import board_name, move_title, translate
from ..window.banner_card import Message
from ..window.bar import Count
from ..window.side_panel import Page
from .announcements import narrate
from .banner_text import BannerText

_MINES_LEFT = phrase("Bar", "Mines left")


class Skin(QObject):
    """One is made for each game that comes on screen, and deleted when it leaves.

    The presenter asks it and tells it everything, so it has nothing to hook up and nothing to undo.
    """

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.context, self.game = context, context.session.game
        self._banner_text = BannerText(context, self)
        self.scenery: Scenery | None = None
        self.overlay: Overlay | None = None
        self._start = context.session.mode.start_cell(self.game.setup)
        if self._start is not None:
            from ..board.start_mark import StartOverlay  # late, since few boards have one

            self.overlay = StartOverlay(self._start, context.board.model)
        self.page: Page | None = None  # for the side panel

    def visible(self, state: State) -> VisibleBoard:
        """While a marked start waits, nothing can be marked, so a tap opens it even in flag mode."""
        board = VisibleBoard.of(state, self.context.preferences.settings.only_hit_mine)
        return board._replace(can_mark=False) if self.context.session.waiting_start else board

    def labels(self) -> Labels:
        return NO_LABELS

    def to_view(self, cell: Cell) -> Cell:
        """Return where a cell of the engine's board is shown."""
        return cell

    def from_view(self, cell: Cell) -> Cell:
        return cell

    def board_name(self) -> str:
        return board_name(self.game.setup.mode, self.game.setup.size)

    def count(self) -> Count:
        return Count("mine", _MINES_LEFT, self.game.state.mines_left)

    def message(self) -> Message:
        return self._banner_text.message()

    def move_name(self, step: int) -> str:
        return move_title(self.game.steps[step].move, self.game.steps[step].state)

    def narrate(self, change: Change) -> str:
        return narrate(self.game, change)

    def on_state_changed(self, change: Change) -> None:
        """Called once the board shows the change."""
        if self._start is not None and change.after.phase is Phase.IDLE and not self.game.index:
            self._go_to_start(self._start)

    def on_start_missed(self) -> None:
        """Point to the marked start, which has to be opened before any other move."""
        assert self._start is not None
        self._go_to_start(self._start)
        self.context.banner.show_note_briefly(
            translate("Status", "Open the green cell with the arrow first.")
        )

    def on_guessed(self, cell: Cell) -> None:
        """Answer a move that the mode would not play."""

    def on_cursor_moved(self) -> None:
        pass

    def on_language_changed(self) -> None:
        self._banner_text.retranslate()

    def _go_to_start(self, start: Cell) -> None:
        view = self.context.board.view
        view.set_cursor(start, view.cursor_shown)
        view.reveal(*start)
        view.viewport().update()
