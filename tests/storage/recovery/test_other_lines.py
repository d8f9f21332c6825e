"""Restoring a backup in which a game was played differently keeps both lines, and changes no result."""

import pytest

from minesweeper_qt.modes import follow, mode_named
from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.records.summary import Bbbv
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.tables.deletion import delete
from tests.standings import is_assisted

WIN = [Event(900, Kind.OPEN, row, 4) for row in range(3)]
LOSE = [Event(900, Kind.OPEN, 0, 3)]
FLAG = [Event(800, Kind.FLAG, 1, 3)]
HINT = [Event(700, Kind.HINT)]
UNDO = [Event(900, Kind.UNDO, steps=1)]


@pytest.fixture
def other(open_shelf):
    return open_shelf("other")


@pytest.fixture
def fork(shelf, other):
    """Return a function that plays one game on in two libraries, between two wins here."""

    def play(here, there):
        shelf.play("W")
        ours = shelf.play("U")
        theirs = follow(ours.record())
        for owner, game, events in (shelf, ours, here), (other, theirs, there):
            for event in events:
                game.apply(event)
            owner.store(game)
        shelf.play("W")
        return ours, theirs

    return play


def bring(source, target, in_use=()):
    path = source.database.path.with_name("backup")
    back_up(source.database, path)
    return restore(target.database, path, set(in_use))


@pytest.mark.parametrize(
    ("here", "there"),
    [
        (LOSE, WIN),
        (WIN, LOSE),
        (FLAG + WIN, WIN),
        (WIN, FLAG),
        (LOSE, LOSE + UNDO + WIN),
        (HINT, WIN),
    ],
)
def test_the_other_line_is_added_once_as_practice(shelf, other, fork, here, there):
    ours, theirs = fork(here, there)
    entries, expected = shelf.history(), shelf.statistics()._replace(practice=1)
    assert [bring(other, shelf) for _ in range(2)] == [(1, 0, 0, 1), (0, 0, 0, 0)]
    *old, new = shelf.history()
    assert (old, shelf.statistics(), shelf.library.load(ours.id)) == (entries, expected, ours.record())
    copy = follow(shelf.library.load(new.id))
    assert copy.events == [*theirs.events, Event(theirs.time_ms, Kind.COPY)]
    bbbv = Bbbv(new.summary.bbbv_solved, new.summary.bbbv) if copy.outcome else None
    assert new.summary == mode_named("classic").summarise(copy, bbbv)
    assert (new.summary.practice, new.played_elsewhere, shelf.told) == (True, not new.summary.live, [])


@pytest.mark.parametrize("there", [[], FLAG, [Event(5, Kind.PAUSE), Event(5, Kind.RESUME), *FLAG]])
def test_an_earlier_moment_of_the_same_line_adds_nothing(shelf, other, fork, there):
    fork(FLAG + WIN, there)
    assert bring(other, shelf) == (0, 0, 0, 0)


def test_a_copy_costs_an_unfinished_game_its_rank_and_so_waits_while_that_is_open(shelf, other, fork):
    ours, _ = fork(FLAG, LOSE)
    expected = shelf.statistics()._replace(practice=1)
    assert (bring(other, shelf, [ours.id]), shelf.library.load(ours.id)) == ((0, 1, 0, 0), ours.record())
    assert (bring(other, shelf), shelf.statistics()) == ((1, 0, 0, 1), expected)
    assert is_assisted(follow(shelf.library.load(ours.id)))


def test_restoring_both_ways_leaves_each_library_with_each_line_once(shelf, other, fork):
    fork(LOSE, WIN)
    for source, target in [(other, shelf), (shelf, other)] * 2:
        bring(source, target)
    for each in shelf, other:
        assert sorted(entry.summary.result.value for entry in each.history()) == ["lost", "won", "won", "won"]


def test_a_copy_that_was_played_on_is_not_taken_for_our_own_line(shelf, other, fork):
    fork(WIN, FLAG)
    bring(other, shelf)
    copy = follow(shelf.library.load(shelf.history()[-1].id))
    shelf.lose(copy)
    bring(shelf, other)
    assert other.library.load(copy.id) == copy.record()


def test_a_deleted_loss_stands_and_a_deleted_copy_comes_back(shelf, other, fork):
    fork(LOSE, WIN)
    for index in 1, -1:
        chosen = [shelf.history()[index].id]
        shelf.database.write(lambda db, chosen=chosen: delete(db, chosen, set()))
        expected = shelf.statistics()._replace(practice=1)
        assert (bring(other, shelf), shelf.statistics()) == ((1, 0, 0, 1), expected)
        assert shelf.history()[-1].played_elsewhere
