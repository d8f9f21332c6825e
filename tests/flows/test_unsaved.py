"""Moves that the library could not take survive a kill, or else cost the game its rank."""

import errno
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from minesweeper_qt.core import Phase
from minesweeper_qt.modes.challenge import challenge_setup
from minesweeper_qt.storage.queries import history
from tests.features.daily.days import BOARD as DAILY
from tests.features.daily.days import MONDAY, TUESDAY, calendar, deal, set_day
from tests.ui.boards import BOARD


@pytest.fixture
def after_a_kill(launch, tmp_path):
    """Return a function that copies the files as a kill would leave them, and one that launches on those."""

    def kill():
        shutil.copytree(
            tmp_path / "data", tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm", "in-use", "*.lock")
        )

    return kill, lambda *argv: launch(*argv, folder=tmp_path / "killed")


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder / "library.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(folder):
    """The library takes nothing, and no file takes a byte."""

    def refuse(path, data):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    with locked(folder), pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "write_bytes", refuse)
        yield


@pytest.fixture
def lose_the_daily(launch, tmp_path, after_a_kill):
    """Return a function that deals and loses Monday's board during some trouble, and is then killed."""
    kill, _ = after_a_kill

    def lose(trouble):
        set_day(launch.time, MONDAY)
        player = launch()
        with trouble(tmp_path / "data"):
            deal(player)
            player.click(*DAILY.start)
            player.lose()
            kill()

    return lose


def results(player):
    return [entry.summary.result.value for entry in player.context.database.read(history.everything)]


@pytest.mark.parametrize("argv", [(), ("--level", "expert")])
def test_games_played_under_a_lock_are_taken_in_at_the_next_launch(launch, tmp_path, after_a_kill, argv):
    kill, relaunch = after_a_kill
    player = launch()
    player.deal(BOARD, 0, 0)
    with locked(tmp_path / "data"):
        player.lose()
        for finish in player.win, lambda: player.flag(0, 4):
            player.deal(BOARD, 0, 0)
            finish()
        kill()
    again = relaunch(*argv)
    assert results(again) == ["lost", "won", "unfinished"]
    assert (again.session.game.id == player.session.game.id) == (not argv)
    assert again.context.games.library.load(player.session.game.id).events[:2] == tuple(
        player.session.game.events[:2]
    )
    player.app.autosave.flush()
    assert [*tmp_path.glob("*/unsaved/*")] == []


def test_a_daily_lost_under_a_lock_stays_lost_and_keeps_its_date(launch, lose_the_daily, after_a_kill):
    _, relaunch = after_a_kill
    lose_the_daily(locked)
    set_day(launch.time, TUESDAY)
    again = relaunch()
    assert again.phase is Phase.DEFEAT
    again.keys("Ctrl+Z")
    again.win()
    assert calendar(again)[0] == "Streak: 1 day"


def test_a_launch_while_the_lock_is_still_held_has_the_moves_too(launch, tmp_path, after_a_kill):
    kill, relaunch = after_a_kill
    player = launch()
    player.deal(BOARD, 0, 0)
    with locked(tmp_path / "data"):
        player.lose()
        kill()
    with locked(tmp_path / "killed"):
        again = relaunch()
        assert again.phase is Phase.DEFEAT
    again.app.autosave.flush()
    assert results(again) == ["lost"]


def test_a_game_that_lost_moves_to_a_full_disk_comes_back_assisted(launch, tmp_path, after_a_kill):
    kill, relaunch = after_a_kill
    player = launch()
    player.deal(BOARD, 0, 0)
    with full_disk(tmp_path / "data"):
        player.lose()
        kill()
    again = relaunch()
    assert (again.phase, again.banner.badge) == (Phase.PAUSED, "Assisted")
    assert "full disk" in again.banner.detail


def test_a_daily_that_a_full_disk_never_stored_is_known(lose_the_daily, after_a_kill):
    _, relaunch = after_a_kill
    lose_the_daily(full_disk)
    deal(again := relaunch())
    assert again.banner.badge == "Practice"


def test_a_game_that_catches_up_after_a_full_disk_stays_clean(launch, tmp_path):
    player = launch()
    player.deal(BOARD, 0, 0)
    with full_disk(tmp_path / "data"):
        player.flag(0, 4)
    player.quit()
    assert launch().banner.badge == ""


def test_an_untouched_daily_that_is_lost_on_a_full_disk_is_not_clean_again(launch, tmp_path, after_a_kill):
    kill, relaunch = after_a_kill
    set_day(launch.time, MONDAY)
    deal(player := launch())
    with full_disk(tmp_path / "data"):
        player.click(*DAILY.start)
        player.lose()
        kill()
    again = relaunch()
    assert again.banner.badge == "Assisted"
    again.keys("F2")
    deal(again)
    assert again.banner.badge == "Practice"


def test_a_daily_behind_another_unsaved_game_keeps_its_date_and_its_attempt(launch, tmp_path, after_a_kill):
    kill, relaunch = after_a_kill
    set_day(launch.time, MONDAY)
    player = launch()
    player.deal(BOARD, 0, 0)
    with locked(tmp_path / "data"):
        deal(player)
        player.click(*DAILY.start)
        deal(player)
        player.win()
        kill()
    set_day(launch.time, TUESDAY)
    assert relaunch().banner.detail.startswith("A perfect day  ·  Streak: 1 day")


def test_an_undo_and_a_win_that_are_stored_together_clear_the_day(launch, tmp_path):
    set_day(launch.time, MONDAY)
    deal(player := launch())
    player.click(*DAILY.start)
    player.lose()
    with locked(tmp_path / "data"):
        player.keys("Ctrl+Z")
        player.win()
    player.app.autosave.flush()
    assert calendar(player) == ("Streak: 1 day", "Today. Cleared")


def test_every_game_that_catches_up_leaves_nothing_behind(launch, tmp_path):
    player = launch()
    player.deal(BOARD, 0, 0)
    player.context.games.start(challenge_setup(("*...", "....", "...*"), (0, 3), None))
    with full_disk(tmp_path / "data"):
        player.keys("Ctrl+Z")
        player.flag(0, 4)
    player.app.autosave.flush()
    assert [*tmp_path.glob("data/unsaved/*")] == []


def test_a_board_that_was_dealt_under_a_lock_is_known_as_a_challenge(launch, tmp_path):
    player = launch()
    with locked(tmp_path / "data"):
        player.deal(BOARD, 0, 0)
        player.lose()
        player.context.games.start(challenge_setup(tuple(BOARD), (0, 0), None))
        assert player.banner.badge == "Practice"
