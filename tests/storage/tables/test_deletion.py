from itertools import count

import pytest

from minesweeper_qt.modes import follow
from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.library.games import DivergedError
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.tables.deletion import delete, wipe
from minesweeper_qt.storage.tables.schema import GAME_TABLES
from tests.standings import is_assisted


def deleted(shelf, *games, in_use=()):
    return shelf.database.write(lambda db: delete(db, [game.id for game in games], set(in_use)))


def counts(shelf):
    found = shelf.statistics()
    return found.played, found.won, found.streak, found.longest_streak


@pytest.mark.parametrize("letter", "WLURAP")
def test_a_deleted_game_leaves_the_lists_and_changes_no_streak_or_win_rate(shelf, letter):
    first, gone, last = shelf.play("W"), shelf.play(letter, 10), shelf.play("W")
    before = counts(shelf)
    assert [deleted(shelf, gone) for _ in range(2)] == [1, 0]
    assert (counts(shelf), shelf.library.load(gone.id), shelf.waiting()) == (before, None, [])
    for entries in shelf.history(), shelf.statistics().best:
        assert [entry.id for entry in entries] == [first.id, last.id]
    assert (shelf.database.read(history.count), shelf.told) == (2, [])


def test_a_game_that_is_open_is_not_deleted(shelf):
    game = shelf.play("U")
    assert (deleted(shelf, game, in_use=[game.id]), shelf.library.load(game.id)) == (0, game.record())


def test_a_window_that_still_holds_a_deleted_game_cannot_give_it_a_result(shelf):
    game = shelf.play("U")
    deleted(shelf, game)
    with pytest.raises(DivergedError):
        shelf.finish(game)
    assert (counts(shelf), shelf.told) == ((1, 0, 0, 0), [])


def test_a_restore_brings_deleted_games_back_to_their_places(shelf, tmp_path):
    games = [shelf.play(letter) for letter in "ALW"]
    back_up(shelf.database, tmp_path / "backup")
    shelf.clock = count(1000)
    shelf.play("L")
    before = shelf.statistics(), shelf.history()
    deleted(shelf, *games)
    assert restore(shelf.database, tmp_path / "backup", set()).games == 3
    assert (shelf.statistics(), shelf.history()) == before


@pytest.mark.parametrize("later", [Event(5, Kind.OPEN, 0, 3), Event(20_000, Kind.FLAG, 0, 3)])
def test_deleting_and_restoring_cannot_turn_a_played_game_into_a_restart(shelf, tmp_path, later):
    game = shelf.play("R")
    back_up(shelf.database, tmp_path / "backup")
    game.apply(later)
    deleted(shelf, shelf.store(game))
    assert (restore(shelf.database, tmp_path / "backup", set()).games, counts(shelf)) == (0, (1, 0, 0, 0))


def test_deleting_and_restoring_does_not_take_back_a_hint(shelf, tmp_path):
    game = shelf.play("U")
    back_up(shelf.database, tmp_path / "backup")
    game.apply(Event(5, Kind.HINT))
    deleted(shelf, shelf.store(game))
    restore(shelf.database, tmp_path / "backup", set())
    assert is_assisted(follow(shelf.library.load(game.id)))


def test_a_deleted_loss_still_counts_on_another_computer(shelf, open_shelf, tmp_path):
    deleted(shelf, [shelf.play(letter) for letter in "WLW"][1])
    other = open_shelf("other")
    assert back_up(shelf.database, tmp_path / "backup") == (2, 0)
    assert restore(other.database, tmp_path / "backup", set()) == (2, 0, 0, 0)
    assert counts(other) == (3, 2, 1, 1)


@pytest.mark.parametrize("letter", "UR")
def test_deleting_and_restoring_cannot_rewind_a_clean_game(shelf, tmp_path, letter):
    game = shelf.play(letter)
    back_up(shelf.database, tmp_path / "backup")
    if letter == "R":
        shelf.database.write(lambda db: wipe(db, set()))
    else:
        deleted(shelf, game)
    assert restore(shelf.database, tmp_path / "backup", set()).games == 1
    assert is_assisted(follow(shelf.library.load(game.id)))


def test_the_list_of_a_games_tables_has_every_table_that_names_a_game(shelf):
    query = """SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name = 'game'"""
    assert shelf.database.read(lambda db: {name for (name,) in db.execute(query)}) == set(GAME_TABLES)
