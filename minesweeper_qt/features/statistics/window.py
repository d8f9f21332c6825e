"""The Statistics window, which joins the overview, the other pages and the library's menu."""

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QDialog,
    QDialogButtonBox,
    QMenu,
    QPushButton,
    QSizePolicy,
    QTabWidget,
    QWidget,
)

from minesweeper_qt.storage.queries.history import has_studies
from minesweeper_qt.ui.context import Context, Feature
from minesweeper_qt.ui.shell.game_menu import resume_game
from minesweeper_qt.ui.text import translate
from minesweeper_qt.ui.widgets.dialogs import present
from minesweeper_qt.ui.widgets.labels import plain_label
from minesweeper_qt.ui.widgets.layouts import column, row
from minesweeper_qt.ui.widgets.measures_switch import MeasuresSwitch
from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage, largest_size
from minesweeper_qt.ui.widgets.spoken import announce, name_tabs

from .overview.page import OverviewPage

if TYPE_CHECKING:
    from .history.page import HistoryPage
    from .map_results import StudiesPage

_SIZES = {False: QSize(900, 640), True: QSize(1060, 810)}  # by whether measures are shown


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
        self.overview.replay_asked.connect(self._replay)
        # Later pages and the menu are imported and built when first shown, so that the window opens sooner.
        self.history: HistoryPage | None = None
        self.studies: StudiesPage | None = None
        self._builders: dict[QWidget, Callable[[], QWidget]] = {}
        # It has its parent from the start: a widget is styled again, with all in it, when its parent changes.
        self._tabs = tabs = QTabWidget(self, documentMode=True)
        tabs.tabBar().setDrawBase(False)
        tabs.addTab(ScrollingPage(self.overview, tabs), translate("Statistics", "Overview"))
        self._add_tab(translate("Statistics", "History"), self._build_history)
        self._studies_tab = tabs.count()
        self._add_tab(translate("Statistics", "Knowledge Maps"), self._build_studies)
        self._offer_studies()
        name_tabs(tabs)
        tabs.currentChanged.connect(self._on_tab_chosen)
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu, Qt.ConnectionType.SingleShotConnection)
        self.manage = QPushButton(translate("Statistics", "Back Up and &More"), autoDefault=False)
        self.manage.setObjectName("manage")
        self.manage.setMenu(self._menu)
        self._switch = MeasuresSwitch(context.preferences)
        self.outcome = plain_label(role="muted", wrap=True)
        self.outcome.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self._close_button = buttons.button(QDialogButtonBox.StandardButton.Close)
        self._close_button.setAutoDefault(False)
        column((tabs, 1), row(self.manage, self._switch, (self.outcome, 1), buttons, spacing=10), on=self)
        self._set_tab_order()
        if context.session.mode.has_deck and tabs.isTabVisible(self._studies_tab):
            tabs.setCurrentIndex(self._studies_tab)
            tabs.tabBar().setFocus()
        else:
            self.overview.chooser.setFocus()
        self.resize(_SIZES[self._switch.isChecked()].boundedTo(largest_size(self)))
        self._switch.toggled.connect(self._make_room)

    def _make_room(self, has_measures: bool) -> None:
        """Follow the switch, unless the player has sized the window. It stays on the screen."""
        room = largest_size(self)
        if self.size() == _SIZES[not has_measures].boundedTo(room):
            frame, screen = self.frameGeometry(), self.screen().availableGeometry()
            growth = _SIZES[has_measures].boundedTo(room) - self.size()
            self.resize(self.size() + growth)
            top = min(frame.top() - growth.height(), screen.bottom() - frame.height() - growth.height())
            left = min(frame.left(), screen.right() - frame.width() - growth.width())
            self.move(max(left, screen.left()), max(top, screen.top()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the focused button. There is no default one for it to press from elsewhere."""
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def _add_tab(self, title: str, build: Callable[[], QWidget]) -> None:
        tab = QWidget()
        self._builders[tab] = build
        self._tabs.addTab(tab, title)

    def _on_tab_chosen(self) -> None:
        tab = self._tabs.currentWidget()
        if build := self._builders.pop(tab, None):
            column(build(), on=tab, margins=0)
            self._set_tab_order()

    def _fill_menu(self) -> None:
        from .library_menu import LibraryMenu

        library = LibraryMenu(self._context, self, self._menu)
        library.changed.connect(self._refresh)
        library.finished.connect(self._tell)

    def _build_history(self) -> QWidget:
        from .history.page import HistoryPage

        self.history = page = HistoryPage(self._context)
        page.open_asked.connect(self._open)
        page.replay_asked.connect(self._replay)
        page.deleter.changed.connect(self._refresh)
        page.deleter.changed.connect(self._tell)
        return page

    def _build_studies(self) -> QWidget:
        from .map_results import StudiesPage

        self.studies = page = StudiesPage(self._context)
        page.open_asked.connect(self._open)
        page.exported.connect(self._tell)
        return page

    def _offer_studies(self) -> None:
        self._tabs.setTabVisible(self._studies_tab, self._context.database.read(has_studies))

    def _pages(self) -> "list[OverviewPage | HistoryPage | StudiesPage]":
        return [page for page in (self.overview, self.history, self.studies) if page]

    def _set_tab_order(self) -> None:
        pages = [part for page in self._pages() for part in page.tab_order()]
        for one, following in pairwise(
            [self._tabs.tabBar(), *pages, self.manage, self._switch, self._close_button]
        ):
            self.setTabOrder(one, following)

    def _open(self, game_id: str) -> None:
        self.accept()
        resume_game(self._context, game_id)

    def _replay(self, game_id: str) -> None:
        self._context.requests.replay_game.emit(game_id)

    def _refresh(self) -> None:
        for page in self._pages():
            page.refresh()
        self._offer_studies()

    def _tell(self, outcome: str) -> None:
        self.outcome.setText(outcome)
        announce(self, outcome)
