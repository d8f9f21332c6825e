"""The stored measures, and the records that speed players follow."""

import csv
import io
import shutil
from pathlib import Path

import pytest

from minesweeper_qt.core.slices import finish
from minesweeper_qt.records.summary import Result
from minesweeper_qt.storage.library import backup
from minesweeper_qt.storage.library.stored_measures import all_measures, measure_games, unmeasured
from minesweeper_qt.storage.queries import history, speed_records
from minesweeper_qt.storage.queries.history import Filter
from minesweeper_qt.storage.queries.history_csv import history_csv
from minesweeper_qt.storage.queries.speed_records import WinsByBbbv
from minesweeper_qt.storage.tables import deletion
from minesweeper_qt.storage.tables.deletion import wipe
from tests.storage.shelf import BOARD
from tests.storage.wins import TWO, as_imported, win


def measure_all(shelf):
    return finish(measure_games(shelf.database, shelf.database.read(unmeasured)))


def stored(shelf):
    return shelf.database.read(all_measures)


def test_storing_a_game_measures_nothing_and_each_finished_game_is_measured_once(shelf):
    won, lost, _ = (shelf.play(letter).id for letter in "WLU")
    assert stored(shelf) == {}
    measured = measure_all(shelf)
    assert (measured[won].effective, measured[lost].effective, len(measured)) == (4, 1, 2)
    assert (stored(shelf), measure_all(shelf)) == (measured, {})


def test_the_games_of_a_first_release_get_their_measures(open_shelf, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "samples" / "library-1.sqlite3", tmp_path / "old")
    shelf = open_shelf("old")
    finished = {
        entry.id: entry.summary.clicks for entry in shelf.history() if entry.summary.time_ms is not None
    }
    measure_all(shelf)
    assert finished
    assert {game_id: game.clicks for game_id, game in stored(shelf).items()} == finished


def test_measures_travel_in_a_backup_and_go_with_their_games(shelf, open_shelf, tmp_path):
    first, second = win(shelf, 1000), win(shelf, 2000, flag=True)
    measured = measure_all(shelf)
    backup.back_up(shelf.database, tmp_path / "backup")
    other = open_shelf("other")
    other.play("U")
    backup.restore(other.database, tmp_path / "backup", set())
    assert stored(other) == measured
    other.database.write(lambda db: deletion.delete(db, [first], set()))
    assert list(stored(other)) == [second]
    other.database.write(lambda db: wipe(db, {second}))
    assert (stored(other), measure_all(other)) == ({}, {})


@pytest.mark.parametrize("damage", ["zini = 'x'", "effective = NULL", "left = 77", "path = -1"])
def test_a_damaged_row_is_not_believed(shelf, damage):
    game_id = win(shelf, 1000)
    measured = measure_all(shelf)
    shelf.database.write(lambda db: db.execute(f"UPDATE measures SET {damage}"))
    assert stored(shelf) == {}
    finish(measure_games(shelf.database, [game_id]))
    assert stored(shelf) == measured


def test_a_damaged_log_costs_only_its_own_measures(shelf):
    sound, _ = win(shelf, 1000), win(shelf, 2000)
    shelf.database.write(lambda db: db.execute("UPDATE events SET kind = 'x' WHERE game = 2"))
    assert list(measure_all(shelf)) == [sound]


@pytest.mark.parametrize("length", [1, 2, 9])
def test_the_history_sorts_by_a_measure_with_the_games_that_lack_it_last(shelf, length):
    def listed(descending, wanted=Filter()):  # noqa: B008
        pages = shelf.database.read(
            lambda db: [
                history.page(db, "left", descending, at, length, wanted) for at in range(0, 9, length)
            ]
        )
        return [entry.id for page in pages for entry in page]

    unfinished, _ = shelf.play("U").id, shelf.play("R")
    middle, most, lost, least = (
        win(shelf, 1, wasted=1),
        win(shelf, 1, wasted=2),
        shelf.play("L").id,
        win(shelf, 1),
    )
    measure_all(shelf)
    later = win(shelf, 1)
    assert listed(False) == [lost, least, middle, most, unfinished, later]
    assert listed(True) == [most, middle, least, lost, later, unfinished]
    assert listed(True, Filter(result=Result.WON)) == [most, middle, least, later]


def test_the_csv_has_every_measure_and_leaves_the_undefined_empty(shelf):
    shelf.play("L")
    shelf.play("U")
    lost, unfinished = csv.DictReader(
        io.StringIO(history_csv(shelf.history(), measure_all(shelf)).decode("utf-8-sig"))
    )
    wanted = {"left": "2", "right": "0", "chord": "0", "effective": "1", "ioe": "0.500", "thrp": "1.000"}
    wanted |= {"corr": "0.500", "rqp": "25.000", "stnb": "", "path": "", "openings": "1", "islands": "1"}
    wanted |= {"zini": "4", "human_zini": "4", "estimated_seconds": "20.000"}
    assert {name: lost[name] for name in wanted} == wanted
    assert {unfinished[name] for name in wanted} == {""}


def test_an_average_needs_all_its_wins_and_takes_the_latest(shelf):
    for seconds in 60, 1, 2, 4, 8:
        win(shelf, seconds * 1000)
    for letter in "LAPU":
        shelf.play(letter)
    as_imported(shelf, win(shelf, 100))
    win(shelf, 5000, wasted=4)
    found, wins = shelf.database.read(lambda db: speed_records.averages(db, BOARD))
    assert (list(found), wins) == ([5], 6)
    assert found[5] == pytest.approx((4000, (4 + 2 + 1 + 0.5 + 0.8) / 5, 0.9))


def test_a_period_counts_the_games_begun_in_it(shelf):
    win(shelf, 500)
    day = next(shelf.clock)
    win(shelf, 1000)
    for letter in "LAPRU":
        shelf.play(letter)
    session = next(shelf.clock)
    win(shelf, 3000)
    playing = shelf.play("U").id
    end = next(shelf.clock)
    win(shelf, 100)
    found = shelf.database.read(
        lambda db: speed_records.periods(db, BOARD, playing, (day, session, end), end)
    )
    assert [period[:3] for period in found] == [(5, 2, 1000), (1, 1, 3000), (0, 0, None)]
    assert [period.average and period.average.time_ms for period in found] == [2000, 3000, None]


def test_records_are_kept_apart_for_no_flags_and_imported_wins_only_join_the_plot_by_3bv(shelf):
    quickest = win(shelf, 1000, TWO, flag=True)
    fastest, _ = win(shelf, 1100, wasted=3), win(shelf, 1100, wasted=3)
    neatest = win(shelf, 9000, TWO)
    shelf.play("A", 1)
    as_imported(shelf, win(shelf, 5000), started_at=2.0)
    imported = as_imported(shelf, win(shelf, 500, TWO))
    every, no_flag = shelf.database.read(lambda db: [WinsByBbbv(db, BOARD, only) for only in (False, True)])
    assert [best.id for best in every.bests()] == [quickest, fastest, neatest]
    assert [best.id for best in no_flag.bests()] == [fastest, fastest, neatest]
    assert [win.id for win in every.plotted()] == [imported, quickest, fastest]
    found = shelf.statistics()
    assert [time_ms for _, time_ms in found.recent_times] == [1000, 1100, 1100, 9000]
    assert sum(found.distribution.values()) == 4
    assert (found.won, found.best[0].id) == (4, quickest)


def test_of_two_equally_efficient_wins_the_earlier_keeps_the_record(shelf):
    earlier, _ = win(shelf, 2000), win(shelf, 1000)
    assert shelf.database.read(lambda db: WinsByBbbv(db, BOARD, False)).bests().ioe.id == earlier


def test_a_study_never_waits_to_be_measured(shelf):
    win(shelf, 1000)
    shelf.database.write(lambda db: db.execute("UPDATE games SET mode = 'lesson'"))
    assert shelf.database.read(unmeasured) == []
