"""A launch never dies twice on the same game, and takes nothing else for such a death."""

import json
import sqlite3
from contextlib import closing

import pytest

from minesweeper_qt.session.session import Session
from minesweeper_qt.storage.library.games import Library
from tests.dying import stopped_at

LAYOUT = ["...*.", "...*.", "...*."]
DIED = (
    "The last game was not reopened. The last launch stopped while opening it, perhaps for lack of memory. "
    "It is kept in the history, under Statistics."
)


@pytest.fixture
def last(launch):
    """Leave a game to return to, and return its id."""
    player = launch()
    player.deal(LAYOUT, 0, 0)
    for _ in range(7):
        player.flag(0, 3)
    player.quit()
    return player.session.game.id


@pytest.fixture
def stopped(tmp_path):
    return lambda point: stopped_at(point, "--data-dir", tmp_path / "data")


def launched(launch):
    """Return the game that a launch comes up with, and its notices."""
    player = launch()
    seen = player.session.game.id, list(player.context.banner.notices)
    player.quit()
    return seen


def loading(launch):
    launch.time.per_reading = 0.5
    player = launch()
    assert player.context.jobs.is_busy(player.window)
    launch.time.per_reading = 0
    return player


@pytest.mark.parametrize("point", ["reading", "history", "paint"])
def test_the_launch_after_a_death_starts_fresh_says_why_and_keeps_the_game(launch, last, stopped, point):
    with stopped(point) as (_, reached):
        assert reached == point
    player = launch()
    assert (player.session.game.steps, player.context.banner.notices) == ([], [DIED])
    player.quit()
    player = launch()
    assert (player.session.game.steps, player.context.banner.notices) == ([], [])
    player.menu("Game", "Resume", "5×3")
    assert (player.session.game.id, len(player.session.game.steps)) == (last, 8)
    player.quit()
    assert launched(launch) == (last, [])


def test_a_death_is_remembered_until_the_library_can_be_told(launch, last, stopped, tmp_path):
    with stopped("reading"):
        pass
    with closing(sqlite3.connect(tmp_path / "data" / "library.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert launched(launch)[1] == [DIED]
    assert launched(launch)[1] == [DIED]
    assert launched(launch)[1] == []


def test_a_window_that_is_still_launching_is_not_taken_for_dead(launch, last, stopped):
    with stopped("reading") as (process, _):
        game_id, notices = launched(launch)
        assert (game_id != last, notices) == (True, [])
        process.stdin.write(b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline()) == [last, []]


def test_a_second_launch_does_not_hide_the_death_of_the_first(launch, last, stopped):
    with stopped("history"):
        launched(launch)
    assert launched(launch)[1] == [DIED]


def test_a_kill_after_the_first_paint_is_no_such_death(launch, last, stopped):
    with stopped("play") as (_, seen):
        assert seen == [last, []]
    assert launched(launch) == (last, [])


def test_quitting_during_a_slow_load_is_no_such_death(launch, last):
    loading(launch).quit()
    assert launched(launch) == (last, [])


def test_cancelling_a_slow_load_is_no_such_death(launch, last):
    loading(launch).answer("Cancel")
    assert launched(launch) == (last, [])


def test_a_slow_load_is_over_once_its_game_is_painted(launch, last, tmp_path):
    player, marks = loading(launch), tmp_path / "data" / "opening"
    assert [mark.name for mark in marks.iterdir()] == [last]
    player.qtbot.waitUntil(lambda: not any(marks.iterdir()))
    assert player.session.game.id == last


@pytest.mark.parametrize(("owner", "step"), [(Library, "adopt"), (Session, "_command")])
def test_a_launch_that_outlives_its_lack_of_memory_says_so(launch, last, monkeypatch, owner, step):
    def fail(*_):
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(owner, step, fail)
        player = launch()
    assert player.session.game.steps == []
    assert player.context.banner.notices == [
        "The last game was not reopened. There is not enough memory for it. "
        "It is kept in the history, under Statistics."
    ]
    player.click(0, 0)
    assert player.session.stack.count() == 1


def test_a_game_opens_where_no_mark_can_be_made(launch, last, tmp_path):
    (tmp_path / "data" / "opening").write_text("in the way")
    assert launched(launch) == (last, [])
