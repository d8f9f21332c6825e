"""Watching replays from the Statistics window, and coming back to it."""

import pytest
from PySide6.QtWidgets import QMessageBox

from minesweeper_qt.features.statistics.history.comparison import ComparisonDialog
from minesweeper_qt.features.statistics.window import StatisticsWindow
from tests.features.replay.viewer import Viewer
from tests.player import CONTROL, press_button, settle
from tests.storage.wins import TWO, win

from .visitor import activate, choose, click_row, column, keys, open_history, tab_to


def watch(player, page, row):
    click_row(page, row)
    press_button(page, "Review")
    return Viewer(player)


def test_closing_a_replay_comes_back_to_the_same_filter_and_row(visit):
    player, window = visit("WLWW")
    page = open_history(window)
    choose(page.filters.result, "Won")
    for row in 1, 2:
        viewer = watch(player, page, row)
        assert (player.dialogs(), viewer.window.recording.record.id) == ([], page.model.entry(row).id)
        viewer.keys("Esc")
        assert (player.dialogs(), column(page), page.table.chosen_rows()) == ([window], ["Won"] * 3, [row])


def test_both_replays_of_a_comparison_can_be_watched_in_turn(visit, shelf):
    games = {"B": win(shelf, 1000), "A": win(shelf, 2000)}
    player, window = visit()
    page = open_history(window)
    click_row(page, 0)
    click_row(page, 1, CONTROL)
    press_button(page, "Compare")
    dialog = player.dialog(ComparisonDialog)
    for name, game_id in games.items():
        press_button(dialog, f"Review {name}")
        viewer = Viewer(player)
        assert viewer.window.recording.record.id == game_id
        viewer.keys("Esc")
        assert player.dialogs() == [window, dialog]
    player.answer("Close", ComparisonDialog)


@pytest.mark.parametrize("way", ["from the replay", "on the board"])
def test_the_window_does_not_come_back_over_a_game_that_is_being_played(visit, way):
    player, window = visit("W")
    viewer = watch(player, open_history(window), 0)
    if way == "from the replay":
        viewer.press("Play from Here")
    else:
        player.activate()
        player.click(0, 0)
        viewer.window.close()
    settle()
    assert player.window.findChildren(StatisticsWindow) == []


def test_the_question_about_an_unfinished_game_leaves_the_window_open(visit):
    player, window = visit("U")
    page = open_history(window)
    click_row(page, 0)
    press_button(page, "Review")
    player.answer("Keep It Ranked", QMessageBox)
    assert player.dialogs() == [window]
    activate(player, window)
    press_button(page, "Review")
    press_button(player.dialog(QMessageBox), "Review Anyway")
    Viewer(player).keys("Esc")
    assert column(page)[0].endswith("Assisted")


def test_the_plot_keeps_the_dot_whose_replay_was_watched(visit, shelf):
    win(shelf, 1000, TWO)
    second = win(shelf, 3000)
    player, window = visit(show_measures=True)
    tab_to(window, window.overview.records.plot)
    keys(window, "Right", "Return")
    Viewer(player).keys("Esc")
    activate(player, window)
    keys(window, "Right", "Return")
    assert Viewer(player).window.recording.record.id == second
