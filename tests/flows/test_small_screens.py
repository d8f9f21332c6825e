"""The larger windows on a screen of 700×450, which is 1400×900 at scale 2."""

import pytest
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication

from minesweeper_qt.ui.widgets.scrolling_page import ScrollingPage
from tests.features.preferences.pages import PAGES, open_preferences, turn_to, type_keys
from tests.features.replay.viewer import WALL, Viewer
from tests.features.statistics.visitor import open_history, open_statistics, tab_to

from .small_screen import SCREEN, check_fit, is_in_view


@pytest.fixture
def _small_screen(monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: SCREEN)


@pytest.fixture
def player(launch):
    """One win, and a loss on the board."""
    player = launch(show_measures=True)
    player.deal(WALL, 0, 0)
    player.wait(3)
    player.win()
    player.deal(WALL, 0, 0)
    player.wait(2)
    player.lose()
    return player


def scrolls(window):
    pages = [page for page in window.findChildren(ScrollingPage) if page.isVisible()]
    assert not any(page.horizontalScrollBar().maximum() for page in pages)
    return any(page.verticalScrollBar().maximum() for page in pages)


def review(player):
    player.keys("F7")
    viewer = Viewer(player)
    viewer.items()
    viewer.keys("H")
    return viewer.window


@pytest.mark.usefixtures("_small_screen")
def test_statistics_fits_and_scrolls_to_the_plot_that_tab_reaches(player):
    window = open_statistics(player)
    check_fit(window)
    assert scrolls(window)
    tab_to(window, window.overview.distribution)
    assert is_in_view(window.overview.distribution)
    open_history(window)
    check_fit(window)
    player.answer("Close")


@pytest.mark.usefixtures("_small_screen")
@pytest.mark.parametrize("page", PAGES)
def test_preferences_fits_and_keeps_the_focus_in_view(launch, page):
    player = launch()
    dialog = open_preferences(player, page)
    check_fit(dialog)
    for key in ["Shift+Tab"] * 8 + ["Tab"] * 8:
        type_keys(dialog, key)
        assert is_in_view(QApplication.focusWidget())
    player.answer("Close")


@pytest.mark.usefixtures("_small_screen")
def test_a_review_fits(player):
    check_fit(review(player))


def test_nothing_scrolls_on_an_ordinary_screen(player):
    assert not scrolls(open_statistics(player))
    player.answer("Close")
    dialog = open_preferences(player, PAGES[0])
    for page in PAGES:
        turn_to(dialog, page)
        assert not scrolls(dialog)
    player.answer("Close")
    assert not scrolls(review(player))
