import csv
import io
import sqlite3
from contextlib import closing, suppress

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import follow
from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.queries import history, statistics
from minesweeper_qt.storage.queries.history import Order
from minesweeper_qt.storage.queries.history_csv import history_csv
from minesweeper_qt.storage.tables.deletion import wipe
from tests.standings import is_assisted
from tests.storage.shelf import BOARD, flipped


@pytest.mark.parametrize(
    ("letters", "played", "won", "streak", "longest"),
    [
        ("", 0, 0, 0, 0),
        ("WWWLW", 5, 4, 1, 3),
        ("WWUW", 4, 3, 1, 2),
        ("WAW", 3, 2, 1, 1),
        ("WPW", 2, 2, 2, 2),
        ("WWL", 3, 2, 0, 2),
    ],
)
def test_games_are_counted_and_streaks_found(shelf, letters, played, won, streak, longest):
    for letter in letters:
        shelf.play(letter)
    found = shelf.statistics()
    assert (found.played, found.won, found.streak, found.longest_streak) == (played, won, streak, longest)
    assert len(found.best) == len(found.recent_times) == sum(found.distribution.values()) == won


def test_an_unfinished_game_breaks_a_streak_until_it_is_finished(shelf):
    _, unfinished, _ = (shelf.play(letter) for letter in "WUW")
    assert (shelf.statistics().streak, shelf.statistics(playing=unfinished.id).streak) == (1, 2)
    shelf.finish(unfinished)
    assert shelf.statistics().streak == 3


def test_best_times_are_unassisted_wins_of_one_mode_in_order(shelf):
    for letter, time_ms in ("W", 9000), ("L", 10), ("A", 20), ("P", 30), ("W", 4000):
        shelf.play(letter, time_ms)
    shelf.play("W", 40, "no-guess")
    assert [entry.summary.time_ms for entry in shelf.statistics().best] == [4000, 9000]
    assert set(shelf.database.read(statistics.boards)) == {BOARD, BOARD._replace(mode="no-guess")}


def test_one_slow_win_among_a_few_does_not_flatten_the_distribution(shelf):
    for time_ms in 10_000, 14_000, 18_000, 505_000:
        shelf.play("W", time_ms)
    assert max(shelf.statistics().distribution.values()) == 1


def test_one_very_slow_win_does_not_flatten_the_distribution(shelf):
    for time_ms in *range(10_000, 20_000, 200), 9_000_000:
        shelf.play("W", time_ms)
    found = shelf.statistics()
    assert (found.bin_ms, found.distribution[20], found.distribution[39]) == (500, 3, 3)


@pytest.mark.parametrize(("descending", "expected"), [(False, [1, 2, 3, None]), (True, [3, 2, 1, None])])
def test_the_history_is_sorted_across_pages_with_blanks_last(shelf, descending, expected):
    for letter, time_ms in ("W", 2), ("U", 0), ("L", 3), ("W", 1):
        shelf.play(letter, time_ms)
    pages = shelf.database.read(
        lambda db: [history.page(db, Order.TIME, descending, start, 2) for start in (0, 2)]
    )
    assert [entry.summary.time_ms for page in pages for entry in page] == expected


@pytest.mark.parametrize("order", Order)
def test_every_order_of_the_history_has_an_index(shelf, order):
    query = f"EXPLAIN QUERY PLAN SELECT key FROM games WHERE {history.LISTED} ORDER BY {order.value}, key"
    assert "TEMP B-TREE" not in str(shelf.database.read(lambda db: db.execute(query).fetchall()))


def test_clearing_keeps_unfinished_games_and_a_cleared_result_never_returns(shelf):
    gone, waiting, on_screen = (shelf.play(letter) for letter in "WUL")
    shelf.database.write(lambda db: wipe(db, {on_screen.id}))
    assert (shelf.library.load(gone.id), [entry.id for entry in shelf.history()]) == (None, [waiting.id])
    on_screen.apply(Event(5000, Kind.UNDO, steps=1))
    shelf.finish(on_screen)
    assert shelf.statistics().played == 0
    shelf.finish(waiting)
    assert shelf.statistics().won == shelf.statistics().played == 1


def test_the_csv_has_the_figures_and_nothing_that_a_spreadsheet_would_run(shelf):
    for letter in "WLUAP":
        shelf.play(letter, 2500)
    data = history_csv(shelf.history())
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    wanted = {
        "result": "won",
        "seconds": "2.500",
        "3bv": "4",
        "3bv_per_second": "1.600",
        "efficiency": "1.000",
    }
    assert data.startswith(b"\xef\xbb\xbf")
    assert rows[0].items() >= wanted.items()
    assert [row["ranked"] for row in rows] == ["yes", "no", "no", "no", "no"]
    assert not any(cell.startswith(tuple("=+-@\t\r")) for row in rows for cell in row.values())


def test_restoring_merges_and_restoring_twice_adds_nothing(shelf, open_shelf, tmp_path):
    games = [shelf.play(letter) for letter in "WLU"]
    back_up(shelf.database, tmp_path / "backup")
    other = open_shelf("other")
    games.append(other.play("W"))
    assert [restore(other.database, tmp_path / "backup", set()).games for _ in range(2)] == [3, 0]
    assert [other.library.load(game.id) for game in games] == [game.record() for game in games]
    assert (other.statistics().played, other.statistics().won) == (4, 2)


def test_restoring_brings_a_game_forward_but_never_takes_a_result_back(shelf, open_shelf, tmp_path):
    game, other = shelf.play("U"), open_shelf("other")
    back_up(shelf.database, tmp_path / "early")
    shelf.finish(game)
    back_up(shelf.database, tmp_path / "late")
    assert [restore(other.database, tmp_path / name, set()).games for name in ("early", "late", "early")] == [
        1,
        1,
        0,
    ]
    assert other.library.load(game.id) == game.record()


def test_restoring_undoes_a_clearing(shelf, tmp_path):
    for letter in "WLU":
        shelf.play(letter)
    before = shelf.statistics()
    back_up(shelf.database, tmp_path / "backup")
    shelf.database.write(lambda db: wipe(db, set()))
    restore(shelf.database, tmp_path / "backup", set())
    assert shelf.statistics() == before


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (b"", "not a backup"),
        (b"text" * 500, "not a backup"),
        ("PRAGMA user_version = 99", "newer version"),
        ("UPDATE events SET time_ms = -1", "not a backup"),
        ("PRAGMA secure_delete = ON; DROP TABLE deals", "not a backup"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_backup_is_refused_and_changes_nothing(shelf, tmp_path, spoil, message):
    shelf.play("W")
    path, before = tmp_path / "backup", shelf.history()
    back_up(shelf.database, path)
    if isinstance(spoil, bytes):
        path.write_bytes(spoil)
    else:
        with closing(sqlite3.connect(path)) as db:
            db.executescript(spoil)
    with pytest.raises(ProblemError, match=message):
        restore(shelf.database, path, set())
    assert (shelf.history(), shelf.told) == (before, [])


def test_a_backup_is_not_written_over_the_library(shelf):
    with pytest.raises(ProblemError, match="the library itself"):
        back_up(shelf.database, shelf.database.path)


def test_a_game_that_was_only_looked_at_here_is_brought_forward_unless_it_is_open(
    shelf, open_shelf, tmp_path
):
    game, other = shelf.play("U"), open_shelf("other")
    twin = follow(game.record())
    for kind in [Kind.PAUSE, Kind.RESUME] * 4:
        twin.apply(Event(9, kind))
    other.store(twin)
    shelf.finish(game)
    back_up(shelf.database, tmp_path / "backup")
    assert [restore(other.database, tmp_path / "backup", in_use) for in_use in ({game.id}, set())] == [
        (0, 1, 0, 0),
        (1, 0, 0, 0),
    ]
    assert other.statistics().won == 1


def test_a_loss_cannot_be_erased_by_clearing_and_restoring(shelf, tmp_path):
    game = shelf.play("U")
    back_up(shelf.database, tmp_path / "backup")
    game.apply(Event(5, Kind.OPEN, 0, 3))
    shelf.store(game)
    shelf.database.write(lambda db: wipe(db, set()))
    restore(shelf.database, tmp_path / "backup", set())
    assert is_assisted(follow(shelf.library.load(game.id)))


def test_no_flipped_bit_in_a_backup_harms_the_library(shelf, open_shelf, tmp_path):
    for letter in "WLU":
        shelf.play(letter)
    back_up(shelf.database, tmp_path / "backup")
    for number, data in enumerate(flipped((tmp_path / "backup").read_bytes(), 60)):
        (tmp_path / "backup").write_bytes(data)
        other = open_shelf(f"other-{number}")
        kept = other.play("W")
        with suppress(ProblemError):
            restore(other.database, tmp_path / "backup", set())
        assert (kept.id in [entry.id for entry in other.history()], other.told) == (True, [])
        other.database.close()
