"""Damage to the library costs only the games whose logs it has touched."""

import os
import shutil
import sys
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.storage.files import FileFault
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.notices import Notice
from minesweeper_qt.storage.queries import statistics
from minesweeper_qt.storage.queries.history_csv import history_csv
from minesweeper_qt.storage.recovery import repair
from minesweeper_qt.storage.tables.migrations import MIGRATIONS
from tests.benchmarks import bench_damage
from tests.storage.shelf import run_sql

from .damage import PAGE, overwrite, page_of

LEAF = 0x0A  # the first byte of a page that holds rows of a table without rowids
BAD_VALUES = [
    "time_ms = -1", "time_ms = 'x'", "time_ms = NULL", "time_ms = 9e999", "width = 0", "clicks = '=1+1'",
    "mode = 'nonsense'", "mode = CAST(x'ff' AS TEXT)", "progress = 9e999", "elapsed_ms = x'00'", "bbbv = -1",
    "title = x'ff'", "place = 'x'", "begun = -1", "started_at = 'x'",
]  # fmt: skip


@pytest.fixture
def games(shelf):
    """Three games, in a library that is closed."""
    played = [shelf.play(letter) for letter in "WLU"]
    shelf.database.close()
    return played


def replace(path, old, new):
    """Replace every copy, since SQLite may leave stale ones in a page's free space."""
    path.write_bytes(path.read_bytes().replace(old, new))


def records(shelf):
    return [shelf.library.load(entry.id) for entry in shelf.history()]


@pytest.mark.parametrize(
    ("spoil", "carried"),
    [
        (lambda path: path.write_bytes(b"not a database" * 100), 0),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), 0),
        (lambda path: path.write_bytes(path.read_bytes()[:PAGE].ljust(path.stat().st_size, b"\xaa")), 0),
        (lambda path: run_sql(path, "PRAGMA secure_delete = ON; DROP TABLE games"), 0),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), 3),
        (lambda path: run_sql(path, f"PRAGMA user_version = {len(MIGRATIONS) | 64}"), 3),
        (lambda path: run_sql(path, "UPDATE games SET mode = 'nonsense'"), 3),
        (lambda path: run_sql(path, "VACUUM; UPDATE games SET mode = 'nonsense'"), 3),
        (lambda path: overwrite(path, 0, bytes(PAGE)), 3),
        (lambda path: overwrite(path, 18, b"\x06"), 3),
        (lambda path: replace(path, b"played_at REAL", b"played_at(REAL"), 3),
        (lambda path: overwrite(path, page_of(path, "by_start"), bytes(PAGE)), 3),
        (lambda path: overwrite(path, page_of(path, "games") + 10, b"\x00\x01"), 3),
        (lambda path: run_sql(path, "INSERT INTO setups VALUES (4, '')"), 3),
    ],
)
def test_a_damaged_library_is_set_aside_and_its_sound_games_are_carried_over(shelf, games, spoil, carried):
    path = shelf.database.path
    spoil(path)
    size = path.stat().st_size
    shelf.history()
    new = shelf.play("W")
    assert records(shelf) == [game.record() for game in [*games[:carried], new]]
    ((reason, details),) = [(notice.reason, notice.details) for notice in shelf.notices]
    assert (reason, details["games"], details["path"].stat().st_size) == (
        Notice.LIBRARY_DAMAGED,
        carried,
        size,
    )
    assert list(path.parent.glob("library-*.sqlite3")) == [details["path"]]


def test_a_lost_page_costs_only_the_games_on_it(shelf):
    games = [shelf.play("W") for _ in range(300)]
    shelf.database.close()
    path = shelf.database.path
    data = path.read_bytes()
    leaves = [start for start in range(0, len(data), PAGE) if data[start] == LEAF]
    full_pages = [start for start in leaves if data.count(b"open", start, start + PAGE) > 150]
    overwrite(path, full_pages[1], bytes(PAGE))
    found = [shelf.library.load(game.id) == game.record() for game in games]
    most_on_page = data.count(b"open", full_pages[1], full_pages[1] + PAGE) // 4 + 2
    assert (found[0], found[-1], shelf.told) == (True, True, [Notice.LIBRARY_DAMAGED])
    assert 0 < found.count(False) <= most_on_page


def test_games_that_were_only_in_the_write_ahead_log_are_carried_over(shelf, games, open_shelf, tmp_path):
    games.append(shelf.play("W"))
    shelf.database.write(lambda db: db.execute("UPDATE games SET mode = 'nonsense'"))
    for suffix in "", "-wal":
        shutil.copy(f"{shelf.database.path}{suffix}", tmp_path / f"crashed{suffix}")
    assert records(open_shelf("crashed")) == [game.record() for game in games]


def test_a_repair_that_fails_is_finished_by_the_next_launch(shelf, games, open_shelf, monkeypatch):
    def fail(*_):
        raise ProblemError(FileFault.DISK_FULL)

    run_sql(shelf.database.path, "PRAGMA application_id = 7")
    with monkeypatch.context() as patch:
        patch.setattr(repair, "write_checked", fail)
        with pytest.raises(ProblemError, match="disk is full"):
            shelf.play("W")
        assert (len(shelf.history()), shelf.told) == (3, [])
    later = open_shelf()
    assert (records(later), later.told) == ([game.record() for game in games], [Notice.LIBRARY_DAMAGED])


def test_no_cursor_keeps_a_closed_library_open(shelf, games):
    cursor = shelf.database.run(lambda db: db.execute("SELECT * FROM games"))
    shelf.database.close()
    if sys.platform == "linux":
        open_files = [os.path.realpath(link) for link in Path("/proc/self/fd").glob("*")]
        assert str(shelf.database.path.resolve()) not in open_files
    shelf.database.path.rename(shelf.database.path.with_name("renamed"))  # which Windows would refuse
    del cursor


@pytest.mark.parametrize("change", BAD_VALUES)
def test_a_bad_value_makes_no_reader_raise_and_is_worked_out_again_from_the_log(shelf, games, change):
    before = shelf.history(), shelf.statistics()
    run_sql(shelf.database.path, f"UPDATE games SET {change} WHERE key = 1")
    shelf.database.read(statistics.boards)
    shelf.statistics()
    history_csv(shelf.history())
    assert [entry.summary for entry in shelf.history()] == [entry.summary for entry in before[0]]
    assert shelf.statistics()[:8] == before[1][:8]


@pytest.mark.parametrize("change", [*BAD_VALUES, "id = '=1+1'"])
def test_a_bad_value_in_a_backup_does_not_reach_the_library(shelf, games, open_shelf, change):
    before, other = shelf.history(), open_shelf("other")
    shelf.database.close()
    run_sql(shelf.database.path, f"UPDATE games SET {change} WHERE key = 1")
    assert restore(other.database, shelf.database.path, set()) == (3, 0, 0, 0)
    assert ([entry.summary for entry in other.history()], other.told) == ([e.summary for e in before], [])
    assert all(int(entry.id, 16) for entry in other.history())


@pytest.mark.parametrize("date", [-86_400, 3.3e28, float("inf")])
def test_a_game_with_an_impossible_date_is_listed_backed_up_and_restored(shelf, open_shelf, tmp_path, date):
    shelf.clock = count(date)
    game, other = shelf.play("W"), open_shelf("other")
    for shown in shelf.history()[0].started_at, shelf.statistics().recent_times[0][0]:
        assert datetime.fromtimestamp(shown, UTC).year == 1970
    assert game.id.encode() in history_csv(shelf.history())
    assert back_up(shelf.database, tmp_path / "backup") == (1, 0)
    assert restore(other.database, tmp_path / "backup", set()) == (1, 0, 0, 0)
    assert (records(other), shelf.told) == ([game.record()], [])


@pytest.mark.parametrize(
    "script",
    [
        "UPDATE events SET kind = 'x' WHERE game = 1",
        "UPDATE events SET row = 99 WHERE game = 1",
        "UPDATE events SET time_ms = 1 WHERE game = 1 AND number = 3",
        "DELETE FROM events WHERE game = 1 AND number = 2",
        "UPDATE setups SET setup = '{' WHERE game = 1",
        "UPDATE deals SET mines = x'ffff' WHERE game = 1",
        "DELETE FROM deals WHERE game = 1",
        "DELETE FROM games WHERE key = 1",
    ],
)
def test_back_up_and_restore_each_leave_out_a_damaged_game_and_say_so(
    shelf, games, open_shelf, tmp_path, script
):
    run_sql(shelf.database.path, script)
    from_damaged, from_backup = open_shelf("one"), open_shelf("two")
    assert restore(from_damaged.database, shelf.database.path, set()) == (2, 0, 1, 0)
    assert back_up(shelf.database, tmp_path / "backup") == (2, 1)
    assert restore(from_backup.database, tmp_path / "backup", set()) == (2, 0, 0, 0)
    assert records(from_damaged) == records(from_backup) == [game.record() for game in games[1:]]


def test_a_backup_that_does_not_read_back_leaves_the_old_one(shelf, games, tmp_path, monkeypatch):
    (tmp_path / "backup").write_bytes(b"old")
    monkeypatch.setattr(
        "shutil.copyfile", lambda source, draft: draft.write_bytes(source.read_bytes()[:-PAGE])
    )
    with pytest.raises(ProblemError, match="read back"):
        back_up(shelf.database, tmp_path / "backup")
    assert (tmp_path / "backup").read_bytes() == b"old"


def test_a_library_that_cannot_be_written_is_backed_up_with_its_write_ahead_log(shelf, open_shelf, tmp_path):
    game = shelf.play("W")
    for suffix in "", "-wal":
        shutil.copy(f"{shelf.database.path}{suffix}", tmp_path / f"fixed{suffix}")
    (tmp_path / ".fixed.lock").mkdir()  # no lock file can be made, as in a read-only folder
    other = open_shelf("other")
    assert back_up(open_shelf("fixed").database, tmp_path / "backup") == (1, 0)
    restore(other.database, tmp_path / "backup", set())
    assert records(other) == [game.record()]


def test_a_flipped_bit_loses_no_readable_game():
    counts = bench_damage.measure(25)
    assert [counts[name] for name in ("kept", "made", "restored", "lost", "not_backed_up")] == [
        25,
        25,
        25,
        0,
        0,
    ]
