"""The one side panel. It is closed until a feature asks for its page."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QTabWidget, QWidget

from .appearance import Appearance
from .widgets import IconButton
from .words import translate


class SidePanel(QDockWidget):
    page_changed = Signal()

    def __init__(self, appearance: Appearance, board: QWidget) -> None:
        super().__init__()
        self.setObjectName("side_panel")
        self._board = board
        self._titles: dict[QWidget, tuple[str, str]] = {}
        self._close = QAction(self)
        self._close.triggered.connect(self.close_panel)
        self._tabs = QTabWidget()
        self._tabs.setDocumentMode(True)
        self._tabs.setMinimumWidth(270)
        self._tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tabs.tabBar().setDrawBase(False)
        corner = QWidget()
        holder = QHBoxLayout(corner)
        holder.setContentsMargins(0, 0, 8, 2)
        holder.addWidget(IconButton(self._close, appearance, "close", size=28))
        self._tabs.setCornerWidget(corner)
        self._tabs.currentChanged.connect(self.page_changed)
        self.setTitleBarWidget(QWidget())
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setWidget(self._tabs)
        self.hide()
        self._retranslate()

    def add_page(self, page: QWidget, context: str, title: str) -> None:
        """Add a page under a title that was marked with `phrase(context, title)`."""
        self._titles[page] = context, title
        self._tabs.addTab(page, translate(context, title))

    def offer_page(self, page: QWidget, offered: bool) -> None:
        """Show or hide a page's tab. Hiding the page that is showing closes the panel."""
        if not offered and self.is_showing(page):
            self.close_panel()
        self._tabs.setTabVisible(self._tabs.indexOf(page), offered)

    def is_showing(self, page: QWidget) -> bool:
        return not self.isHidden() and self._tabs.currentWidget() is page

    def show_page(self, page: QWidget) -> None:
        self._tabs.setCurrentWidget(page)
        self.show()
        self.page_changed.emit()

    def close_panel(self) -> None:
        self.hide()
        self._board.setFocus()
        self.page_changed.emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._retranslate()
        super().changeEvent(event)

    def _retranslate(self) -> None:
        self._close.setText(translate("SidePanel", "Close the panel"))
        for page, title in self._titles.items():
            self._tabs.setTabText(self._tabs.indexOf(page), translate(*title))
