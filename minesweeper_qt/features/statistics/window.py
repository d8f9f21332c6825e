"""The Statistics window, which joins the overview, the history and the library's menu."""

from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ...ui.context import Context, Feature
from ...ui.shell.dialogs import present
from ...ui.shell.game_menu import resume_game
from ...ui.style.scrolling_page import ScrollingPage, largest_size
from ...ui.style.widgets import plain_label
from ...ui.text import translate
from .library_menu import LibraryMenu
from .overview import OverviewPage

if TYPE_CHECKING:
    from .history import HistoryPage
    from .insights import InsightsPage


class StatisticsFeature(Feature):
    def on_statistics(self) -> None:
        present(StatisticsWindow(self.context))


class StatisticsWindow(QDialog):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context = context
        self.setWindowTitle(translate("Statistics", "Statistics"))
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.overview = OverviewPage(context)
        self.overview.best.replay_asked.connect(self._replay)
        self.history: HistoryPage | None = None  # built when its tab is first chosen, to open sooner
        self._history_tab = QWidget()
        # It has its parent from the start: a widget is styled again, with all in it, when its parent changes.
        self._tabs = tabs = QTabWidget(self, documentMode=True)
        tabs.tabBar().setDrawBase(False)
        tabs.addTab(ScrollingPage(self.overview, tabs), translate("Statistics", "Overview"))
        tabs.addTab(self._history_tab, translate("Statistics", "History"))
        self.insights: InsightsPage | None = None  # likewise
        self._insights_tab = QWidget()
        tabs.addTab(self._insights_tab, translate("Statistics", "Insights"))
        tabs.currentChanged.connect(self._on_tab_changed)
        menu = LibraryMenu(context, self)
        menu.changed.connect(self._refresh)
        menu.finished.connect(self._tell)
        self.manage = QPushButton(translate("Statistics", "Back Up and &More"), autoDefault=False)
        self.manage.setObjectName("manage")
        self.manage.setMenu(menu)
        self.outcome = plain_label(role="muted", wrap=True)
        self.outcome.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self._close_button = buttons.button(QDialogButtonBox.StandardButton.Close)
        self._close_button.setAutoDefault(False)
        row = QHBoxLayout()
        row.setSpacing(10)
        row.addWidget(self.manage)
        row.addWidget(self.outcome, 1)
        row.addWidget(buttons)
        column = QVBoxLayout(self)
        column.addWidget(tabs, 1)
        column.addLayout(row)
        self._set_tab_order()
        self.overview.chooser.setFocus()
        self.resize(QSize(900, 640).boundedTo(largest_size(self)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the focused button. There is no default one for it to press from elsewhere."""
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def _on_tab_changed(self) -> None:
        if self._tabs.currentWidget() is self._history_tab:
            self._build_history()
        elif self._tabs.currentWidget() is self._insights_tab and self.insights is None:
            self._build_insights()

    def _build_insights(self) -> None:
        from .insights import InsightsPage

        self.insights = page = InsightsPage(self._context)
        page.leaving.connect(self.accept)
        column = QVBoxLayout(self._insights_tab)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(ScrollingPage(page, self._insights_tab))
        self._set_tab_order()

    def _build_history(self) -> None:
        from .history import HistoryPage

        if self.history is None:
            self.history = page = HistoryPage(self._context)
            page.open_asked.connect(self._open)
            page.replay_asked.connect(self._replay)
            page.deleter.changed.connect(self._refresh)
            page.deleter.changed.connect(self._tell)
            column = QVBoxLayout(self._history_tab)
            column.setContentsMargins(0, 0, 0, 0)
            column.addWidget(page)
            self._set_tab_order()

    def _set_tab_order(self) -> None:
        pages = self.overview.tab_order() + (self.history.tab_order() if self.history else [])
        pages += self.insights.tab_order() if self.insights else []
        for one, following in pairwise([self._tabs.tabBar(), *pages, self.manage, self._close_button]):
            self.setTabOrder(one, following)

    def _open(self, game_id: str) -> None:
        self.accept()
        resume_game(self._context, game_id)

    def _replay(self, game_id: str) -> None:
        self.accept()
        self._context.requests.replay_game.emit(game_id)

    def _refresh(self) -> None:
        self.overview.refresh()
        if self.history:
            self.history.refresh()
        if self.insights:
            self.insights.refresh()

    def _tell(self, outcome: str) -> None:
        self.outcome.setText(outcome)
        if outcome and QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self.outcome, outcome))
