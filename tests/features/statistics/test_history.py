"""The History page: what it lists, its filters, and deleting games."""

from dataclasses import replace
from itertools import count

import pytest
from PySide6.QtCore import QDate, QDateTime, Qt, QTime
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from minesweeper_qt.core import Phase
from minesweeper_qt.features.statistics.history.model import BOARD, RESULT, STARTED, TIME
from minesweeper_qt.modes import MODES, follow
from minesweeper_qt.records.record import Event, Kind, new_id
from tests.player import CONTROL, SHIFT, press_button, settle
from tests.storage.shelf import LAYOUT, run_sql

from .visitor import (
    choose,
    click_row,
    column,
    figures,
    keys,
    notice,
    open_history,
    open_statistics,
    plain,
    tab_to,
)


def test_each_kind_of_game_has_its_one_word_and_its_progress(visit):
    page = open_history(visit("WLUARP")[1])
    listed = ["Won · Practice", "Won · Assisted", "Unfinished, 75 % open", "Lost, 75 % open", "Won"]
    assert column(page) == listed
    press_button(page, "Show restarts")
    assert column(page) == [listed[0], "Restart, 75 % open", *listed[1:]]
    assert page.total.text() == "6 games"


def test_a_win_from_a_file_is_not_called_assisted(visit, shelf):
    game = shelf.play("R")
    game.apply(Event(0, Kind.COPY))
    shelf.finish(game)
    won = follow(replace(shelf.play("W").record(), id=new_id()))
    won.apply(Event(won.time_ms, Kind.COPY))
    shelf.store(won)
    page = open_history(visit()[1])
    assert column(page) == ["Won · Played elsewhere", "Won", "Won · Practice"]
    assert "came from a file" in page.model.index(0, RESULT).data(Qt.ItemDataRole.ToolTipRole)


@pytest.mark.parametrize("date", [-86_400, 3.3e28, float("inf")])
def test_a_game_with_an_impossible_date_is_listed(visit, shelf, date):
    shelf.clock = count(date)
    _, window = visit("W")
    assert window.overview.best.topLevelItem(0).text(2) == "Date unknown"
    page = open_history(window)
    assert (column(page, STARTED), column(page)) == (["Date unknown"], ["Won"])


def test_level_mode_and_result_filter_together(visit, shelf):
    for letter, mode in ("W", "classic"), ("L", "classic"), ("L", "no-guess"), ("W", "no-guess"):
        shelf.play(letter, mode=mode)
    run_sql(shelf.database.path, "UPDATE games SET width = 30, height = 16, mines = 99 WHERE key = 4")
    page = open_history(visit()[1])
    choose(page.filters.mode, "No-guess")
    assert column(page, BOARD) == ["Expert, no-guess", "5×3, 3 mines, no-guess"]
    choose(page.filters.level, "Custom")
    assert column(page) == ["Lost, 75 % open"]
    choose(page.filters.mode, "All modes")
    choose(page.filters.result, "Won")
    assert (column(page, BOARD), column(page)) == (["5×3, 3 mines"], ["Won"])


def test_every_mode_is_offered_under_a_name_of_its_own(visit):
    box = open_history(visit("W")[1]).filters.mode
    assert [box.itemData(index) for index in range(1, box.count())] == list(MODES)
    assert len({box.itemText(index) for index in range(box.count())}) == box.count()


def test_dates_filter_by_the_players_own_days(visit, shelf, launch):
    today = QDateTime.fromSecsSinceEpoch(int(launch.time.wall)).date()
    midnight, last_second = QTime(0, 0), QTime(23, 59, 59)
    for number, (days, time) in enumerate([(7, last_second), (6, midnight), (1, last_second), (0, midnight)]):
        shelf.clock = count(QDateTime(today.addDays(-days), time).toSecsSinceEpoch())
        shelf.play("W", 1000 * (number + 1))
    page = open_history(visit()[1])
    for period, times in ("Today", "4"), ("Last 7 days", "432"), ("Last 30 days", "4321"):
        choose(page.filters.period, period)
        assert [text[0] for text in column(page, TIME)] == list(times)
    choose(page.filters.period, "Between two dates")
    assert page.filters.first_day.isVisible()
    page.filters.first_day.setDate(today.addDays(-1))  # the later day first
    page.filters.last_day.setDate(today.addDays(-6))
    assert column(page, TIME) == ["3.00 s", "2.00 s"]
    page.filters.last_day.setDate(QDate(1800, 1, 1))
    assert column(page, TIME) == ["3.00 s", "2.00 s", "1.00 s"]


def test_an_empty_history_says_that_there_are_no_games(visit):
    assert notice(open_history(visit(board=None)[1])).startswith("The history is empty")


def test_a_history_of_hidden_restarts_says_how_to_see_them(visit):
    page = open_history(visit("RR")[1])
    assert notice(page) == "Only restarts here Tick “Show restarts” to see 2 games that you left at once."


def test_filters_that_match_nothing_say_so_and_can_be_reset(visit):
    page = open_history(visit("WW")[1])
    choose(page.filters.result, "Lost")
    assert notice(page) == "No games match The filters above hide your 2 games."
    press_button(page, "Reset Filters")
    assert (notice(page), column(page)) == (None, ["Won", "Won"])


def test_enter_opens_the_chosen_game(visit):
    player, window = visit("LW")
    tab_to(window, open_history(window).table)
    keys(window, "Down", "Return")
    assert (player.phase, player.dialogs()) == (Phase.DEFEAT, [])


def test_delete_asks_first_and_changes_no_streak_or_win_rate(visit, shelf):
    for letter, time_ms in ("W", 2000), ("L", 1000), ("W", 3000), ("W", 4000):
        shelf.play(letter, time_ms)
    player, window = visit()
    before, page = figures(window), open_history(window)
    click_row(page, 2)
    click_row(page, 3, CONTROL)
    assert plain(page.total.text()) == "4 games · 2 chosen"
    for answer, left in ("Cancel", 4), ("Delete", 2):
        press_button(page, "Delete")
        assert player.dialog(QMessageBox).text() == (
            "Delete these 2 games?\n\n"
            "Their replays and best times are deleted. They still count in your statistics."
        )
        player.answer(answer, QMessageBox)
        assert len(shelf.history()) == left
    assert (column(page, TIME), window.outcome.text()) == (["4.00 s", "3.00 s"], "2 games deleted.")
    assert figures(window) == before | {"best": "3.00 s"}


def test_the_keyboard_deletes_all_that_a_filter_lists_on_every_page(visit, shelf):
    player, window = visit("L" * 120 + "W" + "L" * 130)
    page = open_history(window)
    choose(page.filters.result, "Lost")
    tab_to(window, page.table)
    keys(window, "Ctrl+A", "Del")
    player.answer("Delete", QMessageBox)
    assert (len(shelf.history()), window.outcome.text()) == (1, "250 games deleted.")
    assert figures(window)["played"] == "251"


def test_a_long_deletion_can_be_cancelled_and_says_how_far_it_came(visit, shelf, launch):
    player, window = visit("L" * 450)
    page = open_history(window)
    tab_to(window, page.table)
    keys(window, "Ctrl+A", "Del")
    launch.time.per_reading = 0.2
    box = player.dialog(QMessageBox)
    next(button for button in box.buttons() if button.text() == "Delete").click()
    player.context.jobs.cancel(page.deleter)
    settle()
    assert (window.outcome.text(), page.model.rowCount()) == ("200 games deleted.", 250)


def test_a_game_that_is_open_in_any_window_stays_and_the_player_is_told(launch, shelf):
    shelf.play("L")
    other, player = launch("--level", "beginner"), launch("--level", "beginner")
    for each in other, player:
        each.deal(LAYOUT, 0, 0)
        each.win()
    page = open_history(window := open_statistics(player))
    click_row(page, 0)
    press_button(page, "Delete")
    assert player.message().startswith("1 game could not be deleted.\n\nA game stays while it is open")
    click_row(page, 2, SHIFT)
    press_button(page, "Delete")
    player.answer("Delete", QMessageBox)
    assert player.message().startswith("2 games could not be deleted.")
    assert (column(page), window.outcome.text()) == (["Won", "Won"], "1 game deleted.")
    player.answer("Close")


def test_nothing_is_deleted_once_another_window_has_moved_the_rows(visit, shelf):
    player, window = visit("WL")
    page = open_history(window)
    click_row(page, 0)
    shelf.play("W")
    QTest.keyClick(page.table, Qt.Key.Key_Delete)
    assert player.message() == "Another window changed the history. Choose the games again."
    assert len(column(page)) == 3


def test_a_loss_that_was_undone_and_played_out_says_so(visit, shelf):
    game = shelf.play("L")
    game.apply(Event(5000, Kind.UNDO, steps=1))
    shelf.finish(game)
    assert column(open_history(visit()[1])) == ["Lost, then cleared"]
