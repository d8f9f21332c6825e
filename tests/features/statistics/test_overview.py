"""The overview: its figures, best times and plots, and how the keyboard and screen readers reach them."""

import re
import subprocess
import sys
from itertools import count

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar

from minesweeper_qt.features.replay.window import ReplayWindow
from minesweeper_qt.features.statistics.overview.plots import TimesPlot, running_means
from minesweeper_qt.features.statistics.text import day
from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.storage.training.reviews import store_findings
from minesweeper_qt.training.diagnosis.findings import Ending, Findings
from minesweeper_qt.ui.standing_text import open_share
from minesweeper_qt.ui.style.theme import THEMES
from minesweeper_qt.ui.text import board_name, share_text
from tests.features.replay.viewer import WALL
from tests.player import LEFT, press_button, settle
from tests.training.games import played

from .visitor import choose, keys, notice, open_history, plain, tab_to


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


def shown(window):
    return [spoken(figure) for figure in window.overview.figures.values() if figure.isVisible()]


def test_with_only_assisted_games_the_page_says_how_to_set_a_time(visit):
    _, window = visit("A")
    assert notice(window.overview).startswith("No best time yet Win a game without a hint")
    assert shown(window)[2] == "Furthest cleared: none yet"


def test_before_the_first_win_it_shows_how_far_the_games_got_and_their_mistakes(visit, shelf):
    games = [played(WALL, *moves, start=(0, 0)) for moves in ([(3, 1)], [(3, 0), (3, 1)], [(3, 1)])]
    games[2].apply(Event(games[2].time_ms, Kind.UNDO, steps=1))
    for col in 0, 2:  # which takes it furthest, but only after the loss
        games[2].apply(Event(games[2].time_ms, Kind.OPEN, 3, col))
    found = {
        shelf.store(game).id: Findings(Ending.NEEDLESS_GUESS, 5, n)
        for game, n in zip(games, (1, 4, 0), strict=True)
    }
    found[games[2].id] = Findings(Ending.SKIPPED)
    shelf.database.write(lambda db: store_findings(db, found))
    _, window = visit(board=board_name("classic", games[0].setup.size))
    furthest, mistakes = shown(window)[2:]
    assert furthest.startswith("Furthest cleared: 88 %, ")
    assert mistakes == "Mistakes a game: 2.5, in 2 reviewed games"
    assert spoken(window.overview.progress).endswith("2 games. The latest cleared 88 %.")
    assert (window.overview.progress.isVisible(), notice(window.overview)) == (True, None)


def test_a_career_is_plotted_over_its_dates(visit, shelf):
    for later in 0, 0, 0, 0, 30, 30, 30, 400, 400:
        shelf.clock = count(1_700_000_000 + later * 86_400)
        shelf.play("W")
    plot = visit()[1].overview.times
    plot.grab()
    assert plot.dates_below() == [
        (at, day(1_700_000_000 + n * 86_400)) for at, n in ((0, 0), (4, 30), (7, 400))
    ]


def test_tab_reaches_every_figure_and_plot_and_each_is_named_with_its_value(visit, shelf):
    for letter, time_ms in zip("WULARRPWW", count(4000, 500)):
        shelf.play(letter, time_ms)
    _, window = visit()
    tab_to(window, window.overview.chooser)
    heard, date = [], window.overview.best.topLevelItem(0).text(2)
    for _ in range(13):
        keys(window, "Tab")
        heard.append(spoken(QApplication.focusWidget()))
    assert heard == [
        "Not counted: 2 restarts, 1 practice game",
        "Played: 6, 1 unfinished",
        "Won: 3, and 1 assisted",
        "Win rate: 50 %, 3 of 6",
        "Current streak: 2, wins in a row",
        "Longest streak: 2, wins in a row",
        f"Best time: 4.00 s, {date}",
        "Best times",
        "Recent wins: 3 wins, from 4.00 s to 8.00 s. "
        "The latest took 8.00 s, and the recent average is 6.50 s.",
        "Wins by time taken: 3 wins in all. The tallest bar is 4 s to 4.2 s: 1 win.",
        "Back Up and More",
        "Show measures",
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
    keys(window, "Tab", "Tab", "Enter")
    assert player.dialogs() == []


def test_one_switch_shows_the_measures_and_a_screen_reader_counts_only_the_columns_shown(visit):
    def columns():
        views = window.overview.best, history.table
        return [
            view.model().columnCount() for view in views
        ], window.overview.records is not None and not window.overview.records.isHidden()

    player, window = visit("W")
    history = open_history(window)
    assert columns() == ([4, 4], False)
    press_button(window, "Show measures")
    assert (columns(), player.context.preferences.settings.show_measures) == (([5, 22], True), True)
    history.table.sortByColumn(5, Qt.SortOrder.AscendingOrder)
    press_button(window, "Show measures")
    assert (columns(), history.table.horizontalHeader().sortIndicatorSection()) == (([4, 4], False), 0)


def test_the_share_that_is_open_is_rounded_down_as_in_the_banner():
    assert [plain(open_share(share)) for share in (0.299, 1 - 71 / 100, 0.999, 1)] == [
        "29 %",
        "29 %",
        "99 %",
        "100 %",
    ]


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


def test_a_win_that_is_off_the_scale_counts_in_full_in_the_line(visit, shelf):
    for time_ms in [5000] * 9 + [505_000]:
        shelf.play("W", time_ms)
    assert visit()[1].findChild(TimesPlot).means()[-1] == 55


def test_opening_the_window_imports_no_other_page_and_not_the_menu():
    code = "import sys, minesweeper_qt.features.statistics.window; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "statistics.overview.page" in loaded
    assert not re.findall(
        r"features\.statistics\.(history|library_menu|map_results|overview\.records)", loaded
    )
