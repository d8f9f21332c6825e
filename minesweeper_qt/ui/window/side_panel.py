"""Which page of the one side panel is showing. The panel is not even built until one is asked for."""

from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack
from PySide6.QtWidgets import QWidget

from ..style.appearance import Appearance
from .main_window import MainWindow

if TYPE_CHECKING:
    from .side_dock import SideDock


class Page(NamedTuple):
    widget: QWidget
    context: str  # in which the title was marked with `phrase`
    title: str


class SidePanel(QObject):
    page_changed = Signal()
    width_changing = Signal(int)  # to so many pixels, which the window should make room for

    def __init__(self, window: MainWindow, appearance: Appearance, stack: QUndoStack, board: QWidget) -> None:
        super().__init__(window)
        self._window, self._appearance, self._stack, self._board = window, appearance, stack, board
        self.showing: Page | None = None
        self._offered: list[Page] = []  # before there is a dock

    @cached_property
    def dock(self) -> "SideDock":
        from .side_dock import SideDock

        dock = SideDock(self._appearance, self._stack)
        while self._offered:
            dock.add(self._offered.pop(0))
        dock.close_action.triggered.connect(self.close_panel)
        dock.tabs.currentChanged.connect(self._on_page_changed)
        self._window.add_side(dock)
        return dock

    def offer(self, page: Page) -> None:
        """Give a page a tab. That alone builds no dock, whose tabs a screen reader would name unseen."""
        if "dock" in vars(self):
            self.dock.add(page)
        elif page not in self._offered:
            page.widget.setParent(self._window)
            page.widget.hide()
            self._offered.append(page)

    def show_page(self, page: Page) -> None:
        """Show a page, adding it if need be. The board has its new size by the time that this returns."""
        self.dock.add(page)
        self.dock.tabs.setCurrentWidget(page.widget)
        if self.dock.isHidden():
            self.width_changing.emit(self.dock.width() + 1)  # with its separator
        self.dock.show()
        if layout := self._window.layout():
            layout.activate()
        self._on_page_changed()

    def remove_page(self, page: Page, closing: bool = True) -> None:
        if closing and page == self.showing:
            self.close_panel()
        self._offered.remove(page) if page in self._offered else self.dock.remove(page)

    @property
    def shows_moves(self) -> bool:
        return self.showing is not None and self.showing == self.dock.pages[0]

    def toggle_moves(self) -> None:
        if self.shows_moves:
            self.close_panel()
        else:
            self.show_page(self.dock.pages[0])
            self.dock.moves.scrollTo(self.dock.moves.currentIndex())

    def close_panel(self) -> None:
        self.dock.hide()
        if layout := self._window.layout():
            layout.activate()  # or its least size would hold the window open
        self.width_changing.emit(0)
        self._board.setFocus()
        self._on_page_changed()

    def _on_page_changed(self) -> None:
        self.showing = None if self.dock.isHidden() else self.dock.pages[self.dock.tabs.currentIndex()]
        self.page_changed.emit()
