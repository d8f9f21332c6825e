"""The side panel's widget: a tab for each page. The first lists the moves, over the live counters."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QResizeEvent, QUndoStack
from PySide6.QtWidgets import QDockWidget, QFrame, QSizePolicy, QTabWidget, QUndoView, QWidget

from minesweeper_qt.core.problem import phrase

from ..style.appearance import Appearance
from ..text import translate
from ..widgets.icon_button import IconButton
from ..widgets.language import keep_translated
from ..widgets.layouts import column, row
from .side_panel import Page


class _Moves(QUndoView):
    def resizeEvent(self, event: QResizeEvent) -> None:
        """The counters grow when a game ends, and must not cover the move that ended it."""
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())


class SideDock(QDockWidget):
    def __init__(self, appearance: Appearance, stack: QUndoStack) -> None:
        super().__init__()
        self.setObjectName("side_panel")
        self.pages: list[Page] = []
        self.close_action = QAction(self)
        self.moves = _Moves(stack)
        self.moves.setObjectName("moves")
        self.moves.setUniformItemSizes(True)  # or every move would measure all those before it
        self.moves.setFrameShape(QFrame.Shape.NoFrame)
        self.moves.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setMinimumWidth(270)  # and no wider until the player drags it, whatever a page holds
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.tabs.tabBar().setDrawBase(False)
        corner = QWidget()
        row(IconButton(self.close_action, appearance, "close", size=28), on=corner, margins=(0, 0, 8, 2))
        self.tabs.setCornerWidget(corner)
        self.setTitleBarWidget(QWidget())
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setWidget(self.tabs)
        moves_page = QWidget()
        self.moves_column = column((self.moves, 1), on=moves_page, margins=0, spacing=0)
        self.add(Page(moves_page, "Moves", phrase("Moves", "Moves")))
        self.resize(self.tabs.minimumWidth(), self.height())
        self.hide()
        keep_translated(self, self._retranslate)

    def add(self, page: Page) -> None:
        if page not in self.pages:
            self.pages.append(page)
            self.tabs.addTab(page.widget, "")
            self._retranslate()

    def remove(self, page: Page) -> None:
        if page in self.pages:
            self.pages.remove(page)
            self.tabs.removeTab(self.tabs.indexOf(page.widget))

    def _retranslate(self) -> None:
        self.close_action.setText(translate("SidePanel", "Close the panel"))
        self.moves.setEmptyLabel(translate("Moves", "Start"))
        self.moves.setAccessibleName(translate("Moves", "Moves"))
        for index, page in enumerate(self.pages):
            self.tabs.setTabText(index, translate(page.context, page.title))
