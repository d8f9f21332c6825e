"""Keeping the cell size that the player chose, and wrapping the window round the board."""

import os

from PySide6.QtCore import QMargins, QObject, QPoint, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication

from ..board.widget import LARGEST_CELL, SCROLLING_CELL, SMALLEST_PLAYABLE
from ..context import Context
from ..widgets.tool_window import window_in_front
from ..window.bar import LEAST_WIDTH, scale_for

FIRST_CELL = 44
SETTLE_MS = 400  # a drag or a zoom is over when nothing has changed for this long
_SMALLEST_KEPT = 16  # a smaller size is a look at a huge board, and no wish for the next game
_MAP_WINDOW = QSize(1000, 720)
_NOTHING = QSize()
_FRAME = QMargins(8, 40, 8, 8)  # room for the system's own frame
_DESKTOP_BARS = QMargins(72, 32, 0, 48)  # room for a dock and panels, of which Wayland tells nothing


def is_wayland() -> bool:
    """There a window neither knows its place nor can change it."""
    return QGuiApplication.platformName().startswith("wayland")


class WindowFit(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._window, self._board, self._bar = (
            context,
            context.window,
            context.board,
            context.bar,
        )
        self._shape: object = None  # of the board that was last wrapped
        self._asked = QSize()  # of the window. Any other size is the player's doing.
        self._panel_width = 0
        self._withheld = 0  # of the panel's width, which the screen had no room to add to the window
        self._was_zoomed = False
        self._may_overhang = False  # it has grown, in a place that it does not know
        self._was_filling = self._fills_screen
        self._settling = QTimer(self, interval=SETTLE_MS, singleShot=True)
        self._settling.setObjectName("settling_timer")
        self._settling.timeout.connect(self._on_settled)
        context.session.leaving.connect(self.settle)
        context.session.changed.connect(self._on_state_changed)
        context.window.resized.connect(self._on_resized)
        context.window.state_changed.connect(self._settling.start)
        context.window.activated.connect(self._place_soon)
        context.board.zoomed.connect(self._on_zoomed)
        context.side_panel.width_changing.connect(self._on_panel_width_changing)
        self._on_state_changed()

    @property
    def _fills_screen(self) -> bool:
        return self._window.isMaximized() or self._window.isFullScreen()

    def wrap(self) -> None:
        """Give the board the player's cell size, in a window that just holds it."""
        if self._board.has_scenery:
            self._grow(self._window.size().expandedTo(_MAP_WINDOW))
        elif not self._fills_screen:
            scrolls = not self._fits_screen(SMALLEST_PLAYABLE)
            cell = self._context.preferences.settings.cell_size or (SCROLLING_CELL if scrolls else FIRST_CELL)
            cell = min(max(cell, _SMALLEST_KEPT), LARGEST_CELL)
            self._board.set_usual_size(cell)
            self._resize(
                self._window_for(cell if scrolls else next(filter(self._fits_screen, range(cell, 0, -1))))
            )
        self._scale_bar()

    def settle(self) -> None:
        """Take a drag or a zoom as over."""
        if self._settling.isActive():
            self._settling.stop()
            self._on_settled()

    def _fits_screen(self, cell: int) -> bool:
        return QRect(QPoint(), self._room().size()).contains(QRect(QPoint(), self._window_for(cell)))

    def _window_for(self, cell: int) -> QSize:
        board = self._board.size_for(cell).expandedTo(self._board.minimumSize())
        width = max(board.width(), LEAST_WIDTH)
        bar = self._bar.height_at(scale_for(cell, width))
        return QSize(width + self._panel_width, board.height() + bar + self._other_height(width))

    def _other_height(self, width: int) -> int:
        menus = self._window.menuBar()
        return self._context.banner.height_at(width) + menus.sizeHint().height() * (
            not menus.isNativeMenuBar()
        )

    def _board_room(self, window: QSize) -> QSize:
        width = window.width() - self._panel_width
        return QSize(width, window.height() - self._bar.height_at(1) - self._other_height(width))

    def _scale_bar(self) -> None:
        """Go by the window's size, since the cells' own depends in turn on the bar's height."""
        room = self._board_room(self._window.size())
        self._bar.set_scale(
            1 if self._board.has_scenery else scale_for(self._board.cell_size_in(room), room.width())
        )

    def _room(self) -> QRect:
        room = self._window.screen().availableGeometry() - _FRAME
        return room - _DESKTOP_BARS if is_wayland() else room

    def _grow(self, size: QSize) -> None:
        self._resize(size, at_least=self._window.size())

    def _resize(self, size: QSize, at_least: QSize = _NOTHING) -> None:
        """Resize the window, and move it only as far as it takes to keep it on the screen."""
        if self._fills_screen:
            return
        window, room = self._window, self._room()
        self._withheld = 0
        self._bar.set_scale(1)  # or its least size could hold the window open
        self._asked = size.boundedTo(room.size().expandedTo(at_least))
        place = QRect(window.geometry().topLeft(), self._asked)
        over = QPoint(max(place.right() - room.right(), 0), max(place.bottom() - room.bottom(), 0))
        is_placed = window.testAttribute(Qt.WidgetAttribute.WA_Moved)  # where it was at the last quit
        if is_wayland():
            grows = self._asked.boundedTo(window.size()) != self._asked
            is_kept_in = "GNOME" in os.environ.get("XDG_CURRENT_DESKTOP", "")  # which moves it as it grows
            self._may_overhang |= grows and window.isVisible() and not is_kept_in
            window.resize(self._asked)
            self._place_soon()
        elif (window.isVisible() or is_placed) and not over.isNull():
            window.setGeometry(place.translated(-over))
        else:
            window.resize(self._asked)
        self._scale_bar()

    def _place_soon(self) -> None:
        if self._may_overhang:
            QTimer.singleShot(0, self, self._place)

    def _place(self) -> None:
        """Wait for the end of a zoom, and take the keyboard from none of the game's other windows."""
        is_free = window_in_front() in (None, self._window) and not self._window.is_put_away
        if self._may_overhang and is_free and not self._was_zoomed:
            self._may_overhang = False
            if not self._fills_screen:
                self._window.place_anew()

    def _on_state_changed(self) -> None:
        board = self._board.model.board
        if (shape := (board.width, board.height, self._board.has_scenery)) != self._shape:
            self._shape = shape
            self.wrap()

    def _on_resized(self) -> None:
        if self._window.size() != self._asked:
            if self._board.is_whole or self._board.view.cell_size < _SMALLEST_KEPT:
                self._board.set_usual_size(None)
            self._settling.start()
        self._scale_bar()

    def _on_zoomed(self) -> None:
        if not self._board.has_scenery:
            if self._fits_screen(cell := self._board.view.cell_size):
                self._resize(self._window_for(cell))
            self._was_zoomed = True
            self._settling.start()

    def _on_panel_width_changing(self, width: int) -> None:
        more, self._panel_width = width - self._panel_width, width
        if not self._board.has_scenery:
            owed = self._withheld if self._window.size() == self._asked else 0
            wanted = self._window.size() + QSize(more + owed, 0)
            self._grow(wanted)
            self._withheld = 0 if self._fills_screen else wanted.width() - self._asked.width()

    def _on_settled(self) -> None:
        was_filling, self._was_filling = self._was_filling, self._fills_screen
        was_zoomed, self._was_zoomed = self._was_zoomed, False
        if was_zoomed:
            self._scale_bar()  # not during a zoom, which must keep its point of the board still
            self._remember()
            self._place_soon()
        elif was_filling and not self._fills_screen:  # the size that it went back to may be another level's
            self.wrap()
        elif not self._fills_screen and self._window.size() != self._asked and self._board.is_whole:
            self._asked = QSize()  # a drag back to that size is the player's doing too
            self._remember()

    def _remember(self) -> None:
        cell = self._board.view.cell_size
        if not self._board.has_scenery and (cell >= _SMALLEST_KEPT or self._fits_screen(_SMALLEST_KEPT)):
            self._context.preferences.change(cell_size=max(cell, _SMALLEST_KEPT))
