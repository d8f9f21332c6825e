"""The overview's records, the further measures of the history, and comparing two games."""

import csv
from contextlib import closing
from itertools import count

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from minesweeper_qt.features.statistics.history.comparison import ComparisonDialog
from minesweeper_qt.features.statistics.history.model import BOARD, FURTHER, MEASURES, STARTED, TIME
from minesweeper_qt.storage.library.stored_measures import all_measures
from tests.features.replay.viewer import Viewer
from tests.player import CONTROL, LEFT, press_button, settle
from tests.storage.shelf import Shelf, run_sql
from tests.storage.wins import TWO, as_imported, win

from .visitor import (
    SHELF_BOARD,
    activate,
    choose,
    click_row,
    column,
    figures,
    keys,
    manage,
    open_history,
    open_statistics,
    plain,
    tab_to,
)

COLUMNS = {key: number for number, key in FURTHER.items()}


def cells(table):
    columns = range(table.columnCount())
    return [[plain(table.item(row, col).text()) for col in columns] for row in range(table.rowCount())]


def replayed(player):
    return Viewer(player).window.recording.record.id


def sort_by(page, number):
    header = page.table.horizontalHeader()
    page.table.horizontalScrollBar().setValue(header.sectionPosition(number))
    settle()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(number) + 20, 8))
    settle()


def test_the_page_tells_today_from_this_session_and_from_earlier_days(visit, shelf):
    shelf.clock = count(1_800_000_000 - 2 * 86_400)
    for time_ms in 1000, 2000, 3000:
        win(shelf, time_ms, flag=time_ms == 1000)
    shelf.clock = count(1_800_000_000 - 10)  # just before the window opens
    win(shelf, 4000)
    shelf.play("L")
    shelf.clock = count(1_800_000_010)
    win(shelf, 8000, wasted=4)
    _, window = visit(show_measures=True)
    page = window.overview.records
    assert cells(page.periods) == [
        ["2 of 3", "1 of 1"],
        ["4.00 s", "8.00 s"],
        ["6.00 s", "8.00 s"],
        ["0.75", "0.50"],
    ]
    assert cells(page.averages) == [["3.60 s", "–", "–"], ["1.77", "–", "–"], ["86 %", "–", "–"]]
    assert "It needs 7 more wins." in page.averages.item(0, 1).toolTip()
    assert cells(page.bests) == [["1.00 s", "2.00 s"], ["4.00", "2.00"], ["100 %", "100 %"]]
    assert page.bests.item(1, 1).data(Qt.ItemDataRole.AccessibleTextRole) == "3BV/s, No flags: 2.00"


def test_the_records_follow_the_chosen_board(visit):
    _, window = visit("L", show_measures=True)
    page = window.overview.records
    assert cells(page.bests)[0] == ["–", "–"]
    assert not page.plot.isVisible()
    choose(window.overview.chooser, "Expert")
    assert not page.isVisible()


def test_the_plot_may_have_nothing_to_pick(visit, shelf):
    win(shelf, 1000, flag=True)
    _, window = visit(show_measures=True)
    press_button(window, "Plot only no-flag wins")
    tab_to(window, window.overview.records.plot)
    keys(window, "Right", "Return")
    assert window.overview.records.plot.accessibleName() == "Best time for each 3BV: none yet"


def test_a_record_opens_its_replay_from_the_keyboard(visit, shelf):
    win(shelf, 1000, flag=True)
    no_flag = win(shelf, 2000)
    player, window = visit(show_measures=True)
    tab_to(window, window.overview.records.bests)
    keys(window, "Right", "Return")
    assert replayed(player) == no_flag


def test_a_click_on_a_dot_opens_the_best_game_of_that_3bv(visit, shelf):
    win(shelf, 1000, TWO), win(shelf, 5000)
    best = win(shelf, 3000)
    player, window = visit(show_measures=True)
    plot = window.overview.records.plot
    dot = plot.place_of(plot.wins[-1]).toPoint()
    QTest.mouseClick(plot, LEFT, pos=dot + QPoint(-60, 0))
    assert window.isVisible()
    QTest.mouseClick(plot, LEFT, pos=dot + QPoint(3, 3))
    assert replayed(player) == best


def test_the_plot_is_read_by_keys_and_can_leave_out_games_with_flags(visit, shelf):
    win(shelf, 1000, flag=True)
    imported = as_imported(shelf, win(shelf, 2000))
    player, window = visit(show_measures=True)
    page = window.overview.records
    assert page.plot.accessibleName() == "Best time for each 3BV: 1 win, with a 3BV from 4 to 4."
    press_button(window, "Plot only no-flag wins")
    tab_to(window, page.plot)
    keys(window, "End")
    told = plain(page.plot.accessibleName()).split(" · ")
    assert (told[:3], told[-1]) == (["3BV 4", "2.00 s", "2.00 3BV/s"], "Imported")
    keys(window, "Return")
    assert replayed(player) == imported


def store_imported(shelf, name, times):
    for day, time_ms in enumerate(times, 1):
        game_id = as_imported(shelf, win(shelf, time_ms), started_at=86_400.0 * day)
        run_sql(shelf.database.path, f"UPDATE games SET player = '{name}' WHERE id = '{game_id}'")


def test_each_imported_player_has_bests_and_averages_apart_from_ones_own(visit, shelf):
    win(shelf, 9000)
    store_imported(shelf, "Ann", [20_000, 1000, 2000, 3000, 4000, 5000])
    store_imported(shelf, "Bo", [500])
    _, window = visit(show_measures=True)
    page, seen = window.overview, {}
    for origin in "Played here", "Imported", "Ann", "Bo":
        choose(page.origin, origin)
        seen[origin] = (
            *(figures(window)[name] for name in ("played", "best")),
            cells(page.records.averages)[0][0],
            cells(page.records.bests)[1][0],
            plain(page.times.accessibleName()).split()[2],
            page.figures["streak"].isVisible(),
        )
    assert seen.pop("Imported")[:2] == ("7", "0.50 s")
    assert seen == {
        "Played here": ("1", "9.00 s", "–", "0.44", "1", True),
        "Ann": ("6", "1.00 s", "3.00 s", "4.00", "6", False),
        "Bo": ("1", "0.50 s", "–", "8.00", "1", False),
    }
    assert f"{SHELF_BOARD} · Bo" in column(open_history(window), BOARD)


def test_a_board_with_only_imported_games_shows_those(visit, shelf):
    store_imported(shelf, "Ann", [2000])
    _, window = visit()
    assert (plain(window.overview.origin.currentText()), figures(window)["best"]) == (
        "Imported · Ann",
        "2.00 s",
    )
    choose(window.overview.origin, "Played here")
    assert not window.overview.times.isVisible()


def test_the_history_measures_what_it_shows_and_stores_all_to_sort(visit, shelf, qtbot):
    win(shelf, 1000, wasted=1), shelf.play("U"), win(shelf, 2000, wasted=2), win(shelf, 3000)
    _, window = visit()
    page = open_history(window)
    press_button(window, "Show measures")
    qtbot.waitUntil(lambda: column(page, COLUMNS["corr"]) == ["100 %", "67 %", "", "80 %"])
    assert "effective" in page.model.index(0, COLUMNS["corr"]).data(Qt.ItemDataRole.ToolTipRole)
    assert shelf.database.read(all_measures) == {}
    sort_by(page, COLUMNS["corr"])
    assert column(page, TIME) == ["2.00 s", "1.00 s", "3.00 s", "0.00 s"]
    assert len(shelf.database.read(all_measures)) == 3


@pytest.mark.parametrize("is_sorted_again", [False, True])
def test_restored_games_are_sorted_by_a_measure_with_the_others(visit, shelf, tmp_path, is_sorted_again):
    win(shelf, 1000), win(shelf, 3000, wasted=2)
    with closing((other := Shelf(tmp_path / "backup.sqlite3")).database):
        win(other, 2000, wasted=1)
    player, window = visit(show_measures=True)
    page = open_history(window)
    sort_by(page, COLUMNS["left"])
    if is_sorted_again:
        sort_by(page, TIME)
    manage(player, "Restore")
    player.choose_file(tmp_path / "backup.sqlite3")
    if is_sorted_again:
        sort_by(page, COLUMNS["left"])
    assert column(page, TIME) == ["1.00 s", "2.00 s", "3.00 s"]


def test_a_long_export_can_be_cancelled_and_taken_up_again(visit, tmp_path):
    player, window = visit("W" * 60)
    manage(player, "Export CSV")
    player.time.per_reading = 1  # so that the job does one step at a time
    player.choose_file(tmp_path / "history.csv")
    player.qtbot.waitUntil(lambda: len(player.dialogs()) == 2)
    player.answer("Cancel")
    assert not (tmp_path / "history.csv").exists()
    player.time.per_reading = 0
    manage(player, "Export CSV")
    player.choose_file(tmp_path / "history.csv")
    rows = csv.DictReader((tmp_path / "history.csv").read_text("utf-8-sig").splitlines())
    assert ([row["zini"] for row in rows], window.outcome.text()) == (["4"] * 60, "60 games exported.")


def test_two_games_are_compared_on_one_pace_graph(visit, shelf):
    shelf.play("L", 3000)
    won = win(shelf, 2000)
    player, window = visit()
    page = open_history(window)
    click_row(page, 0)
    click_row(page, 1, CONTROL)
    press_button(page, "Compare")
    dialog = player.dialog(ComparisonDialog)
    activate(player, dialog)
    assert cells(dialog.table)[:2] == [["2.00 s", "3.00 s"], ["4", "1/4"]]
    assert plain(dialog.plot.accessibleName()).endswith(
        "A solved 4 of 4 in 2.00 s. B solved 1 of 4 in 3.00 s."
    )
    told = []
    for key in "Home", "End", "Left":
        keys(dialog, key)
        told.append(plain(dialog.plot.accessibleName()))
    assert told == [
        "0.00 s · A 1 · B 1 · Neither leads",
        "3.00 s · A 4 · B 1 · Both have ended",
        "2.95 s · A 4 · B 1 · A has ended",
    ]
    press_button(dialog, "Review A")
    assert replayed(player) == won


def test_one_game_is_compared_with_the_best_and_an_unfinished_one_with_none(visit, shelf):
    win(shelf, 1000), win(shelf, 2000), win(shelf, 3000), shelf.play("U")
    player, window = visit(show_measures=True)
    page = open_history(window)
    click_row(page, 0)
    press_button(page, "Compare")
    assert player.dialogs() == [window]
    for row, times in (1, ["3.00 s", "1.00 s"]), (3, ["1.00 s", "2.00 s"]):
        click_row(page, row)
        press_button(page, "Compare")
        assert cells(player.dialog(ComparisonDialog).table)[0] == times
        player.answer("Close", ComparisonDialog)


def test_a_game_is_compared_with_the_best_imported_one_if_there_is_no_other(visit, shelf):
    for time_ms in 1000, 2000, 3000:
        as_imported(shelf, win(shelf, time_ms))
    shelf.database.write(lambda db: db.execute("UPDATE games SET player = '<b>Bo' WHERE time_ms = 1000"))
    player, window = visit(show_measures=True)
    page = open_history(window)
    for row, times in (0, ["3.00 s", "1.00 s"]), (2, ["1.00 s", "2.00 s"]):
        click_row(page, row)
        press_button(page, "Compare")
        dialog = player.dialog(ComparisonDialog)
        assert cells(dialog.table)[0] == times
        (named,) = [plain(label.text()) for label in dialog.findChildren(QLabel) if "<b>Bo" in label.text()]
        assert "1.00 s" in named
        player.answer("Close", ComparisonDialog)


def test_a_comparison_marks_the_better_values_but_never_the_time_of_a_loss(visit, shelf):
    win(shelf, 1000, wasted=1), win(shelf, 2000), shelf.play("L", 100)
    player, window = visit()
    page, marked = open_history(window), []
    for first in 1, 0:
        click_row(page, first)
        click_row(page, 2, CONTROL)
        press_button(page, "Compare")
        table = player.dialog(ComparisonDialog).table
        items = [table.item(row, col) for row in range(5) for col in range(2)]
        marked.append([plain(i.data(Qt.ItemDataRole.AccessibleTextRole)) for i in items if i.font().bold()])
        player.answer("Close", ComparisonDialog)
    assert marked[0] == [
        "Time, B: 1.00 s, the better",
        "3BV/s, B: 4.00, the better",
        "Efficiency, A: 100 %, the better",
    ]
    assert marked[1][0] == "3BV/s, A: 10.00, the better"


def test_a_row_never_shows_its_measures_without_its_result(visit, shelf):
    win(shelf, 1000), shelf.play("L")
    player, window = visit()
    press_button(window, "Show measures")
    player.answer("Close")
    page = open_history(open_statistics(player))
    assert column(page, MEASURES[0]) == ["1/4", "4"]
    assert (page.table.columnAt(0), page.table.verticalHeader().isVisible()) == (STARTED, False)
    sort_by(page, MEASURES[0])
    assert page.table.verticalHeader().isVisible()
    name = plain(page.model.headerData(0, Qt.Orientation.Vertical))
    assert name == f"{column(page)[0]} · {column(page, STARTED)[0]} · {SHELF_BOARD}"
