"""The overview: its figures, best times and plots, and how the keyboard and screen readers reach them."""

from itertools import count

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar

from minesweeper_qt.features.replay.window import ReplayWindow
from minesweeper_qt.features.statistics.overview.plots import running_means
from minesweeper_qt.ui.style.theme import THEMES
from minesweeper_qt.ui.text import share_text
from tests.player import LEFT, settle

from .visitor import choose, figures, keys, notice, open_history, plain, tab_to


def spoken(widget):
    return plain(QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name))


def test_a_first_launch_says_what_will_be_here_and_shows_no_zeros(visit):
    _, window = visit(board=None)
    assert notice(window.overview).startswith("No results yet Finish a game")
    assert not any(figure.isVisible() for figure in window.overview.figures.values())


def test_an_unplayed_board_points_to_the_others(visit):
    _, window = visit("W")
    assert notice(window.overview) is None
    choose(window.overview.chooser, "Expert")
    assert notice(window.overview).endswith("choose another board above.")


def test_without_a_clean_win_the_figures_show_and_the_page_says_how_to_set_a_time(visit):
    _, window = visit("LA")
    assert notice(window.overview).startswith("No best time yet Win a game without a hint")
    assert window.overview.figures["played"].isVisible()
    assert spoken(window.overview.figures["best"]) == "Best time: none yet"


def test_tab_reaches_every_figure_and_plot_and_each_is_named_with_its_value(visit, shelf):
    for letter, time_ms in zip("WULARRPWW", count(4000, 500)):
        shelf.play(letter, time_ms)
    _, window = visit()
    tab_to(window, window.overview.chooser)
    heard, day = [], window.overview.best.topLevelItem(0).text(3)
    for _ in range(12):
        keys(window, "Tab")
        heard.append(spoken(QApplication.focusWidget()))
    assert heard == [
        "Not counted: 2 restarts, 1 practice game",
        "Played: 6, 1 unfinished",
        "Won: 3, and 1 assisted",
        "Win rate: 50 %, 3 of 6",
        "Current streak: 2, wins in a row",
        "Longest streak: 2, wins in a row",
        f"Best time: 4.00 s, {day}",
        "Best times",
        "Recent wins: 3 wins, from 4.00 s to 8.00 s. "
        "The latest took 8.00 s, and the recent average is 6.50 s.",
        "Wins by time taken: 3 wins in all. The tallest bar is 4 s to 4.2 s: 1 win.",
        "Back Up and More",
        "Close",
    ]


def test_wins_are_plotted_in_stored_order_and_the_arrow_keys_read_them(visit, shelf):
    shelf.clock = count(1_800_000_000, -86_400)
    for time_ms in 9000, 3000, 6000:
        shelf.play("W", time_ms)
    _, window = visit()
    plot, heard = window.overview.times, []
    tab_to(window, plot)
    for key in "Right", "Right", "Right", "Right", "Home":
        keys(window, key)
        heard.append(spoken(plot).split(" · ")[0])
    assert heard == ["9.00 s", "3.00 s", "6.00 s", "6.00 s", "9.00 s"]
    keys(window, "Tab", "End")
    assert spoken(plot).startswith("Recent wins: ")
    assert spoken(window.overview.distribution) == "9 s or more: 1 win"


def test_the_pointer_picks_a_win(visit, shelf):
    shelf.play("W", 7000)
    _, window = visit()
    plot = window.overview.times
    QTest.mouseMove(window.windowHandle(), plot.mapTo(window, plot.rect().center()))
    settle()
    assert spoken(plot).startswith("7.00 s")


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("times", [[0], [5000, 5000], [1, 2, 10**12]])
def test_the_plots_draw_any_times_in_the_smallest_window(visit, shelf, theme, times):
    for time_ms in times:
        shelf.play("W", time_ms)
    _, window = visit(theme=theme)
    window.resize(1, 1)
    settle()
    assert window.overview.times.isVisible()
    assert not window.grab().isNull()


@pytest.mark.parametrize("way", ["click", "double click", "Return", "Space"])
def test_a_best_time_opens_its_replay(visit, shelf, way):
    games = [shelf.play("W", time_ms) for time_ms in (6000, 9000, 3000)]
    player, window = visit()
    asked, best = [], window.overview.best
    player.context.requests.replay_game.connect(asked.append)
    row = best.visualItemRect(best.topLevelItem(1))
    if way == "click":
        QTest.mouseClick(best.viewport(), LEFT, pos=QPoint(row.right() - 10, row.center().y()))
    elif way == "double click":
        QTest.mouseDClick(window.windowHandle(), LEFT, pos=best.viewport().mapTo(window, row.center()))
    else:
        tab_to(window, best)
        keys(window, "Down", way)
    settle()
    assert (asked, player.dialogs()) == ([games[0].id], [])
    (replay,) = [w for w in QApplication.topLevelWidgets() if isinstance(w, ReplayWindow) and w.isVisible()]
    replay.close()


def test_enter_presses_the_focused_button_and_no_other(visit):
    player, window = visit("W")
    for widget in window.findChild(QTabBar), window.overview.figures["won"], window.overview.times:
        tab_to(window, widget)
        keys(window, "Return")
        assert (player.dialogs(), QApplication.activePopupWidget()) == ([window], None)
    tab_to(window, window.manage)
    keys(window, "Return")
    assert window.manage.menu().isVisible()
    window.manage.menu().close()
    keys(window, "Tab", "Enter")
    assert player.dialogs() == []


@pytest.mark.parametrize("shown", [False, True])
def test_the_measures_are_shown_only_to_a_player_who_has_asked_for_them(visit, shown):
    _, window = visit("W", show_measures=shown)
    assert window.overview.best.isColumnHidden(2) is not shown
    assert open_history(window).table.isColumnHidden(4) is not shown
    assert figures(window)["won"] == "1"


def test_a_share_is_not_rounded_to_none_or_all():
    shares = [plain(share_text(share)) for share in (0, 0.001, 0.5, 0.999, 1)]
    assert shares == ["0 %", "1 %", "50 %", "99 %", "100 %"]


def test_a_running_mean_starts_with_what_there_is():
    assert running_means([2, 4, 9, 1], 2) == [2, 3, 6.5, 5]


def test_the_bars_have_a_colour_in_the_retro_theme(visit):
    _, window = visit("W", theme="classic")
    plot = window.overview.distribution
    plot.show_bins(1000, {1: 0, 2: 0, 3: 5, 4: 0})
    bar = plot.grab().toImage().pixelColor(plot.width() * 5 // 8, plot.height() // 2)
    assert bar.saturation() > 100
