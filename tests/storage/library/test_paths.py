"""The pointer's path goes wherever its game does in the library."""

import shutil

import pytest

from minesweeper_qt.modes import follow
from minesweeper_qt.records.pointer.path import Point, PointerPath, pack
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.tables import deletion
from tests.storage.shelf import run_sql

from .sample import SAMPLE


def piece(time_ms):
    return pack([Point(time_ms, 1, 1), Point(time_ms + 1, 2, 2)])


def count(shelf):
    return shelf.database.read(lambda db: db.execute("SELECT count(*) FROM paths").fetchone()[0])


def spoil_header(path):
    path.write_bytes(bytes(4096) + path.read_bytes()[4096:])


@pytest.fixture
def game(shelf):
    shelf.play("L")
    game = shelf.play("U")
    for time_ms in 0, 10:
        game.path += piece(time_ms)
        shelf.store(game)
    return shelf.finish(game)


def test_each_piece_is_written_once(shelf, open_shelf, game):
    other, statements = open_shelf(), []
    again = follow(other.library.load(game.id))
    other.library.adopt(again)
    other.database.run(lambda db: db.set_trace_callback(statements.append))
    again.path += piece(20)
    other.store(other.store(again))
    assert sum("paths" in statement for statement in statements) == 1
    assert shelf.library.load(game.id).path == piece(0) + piece(10) + piece(20)


def test_a_game_stored_again_from_its_record_has_its_path_once(shelf, game):
    shelf.store(follow(game.record()))
    assert shelf.library.load(game.id) == game.record()


@pytest.mark.parametrize("times", [(1,), (1, 10), (0, 11, 20)])
def test_a_thinned_path_replaces_the_stored_one(shelf, game, times):
    game.path = sum(map(piece, times), ())
    shelf.store(game)
    assert shelf.library.load(game.id).path == game.path


def test_a_path_that_has_lost_a_piece_does_not_pass_for_whole(shelf, game):
    game.path += piece(20)
    shelf.store(game)
    run_sql(shelf.database.path, "DELETE FROM paths WHERE number = 2")
    path = PointerPath(shelf.library.load(game.id).path)
    assert (len(path.points), path.is_whole) == (2, False)


def test_a_backup_carries_it_even_when_damaged(shelf, open_shelf, game, tmp_path):
    back_up(shelf.database, backup := tmp_path / "backup")
    for name in "whole", "salvaged":
        other = open_shelf(name)
        other.play("W")
        restore(other.database, backup, set())
        assert other.library.load(game.id) == game.record()
        spoil_header(backup)


def test_deleting_a_game_deletes_its_path(shelf, game):
    assert count(shelf) == 2
    shelf.database.write(lambda db: deletion.delete(db, [game.id], set()))
    assert count(shelf) == 0


@pytest.mark.parametrize("value", ["x'00'", "7", "'text'"])
def test_a_damaged_piece_never_costs_the_game(shelf, game, value):
    run_sql(shelf.database.path, f"UPDATE paths SET piece = {value} WHERE number = 2")
    record = shelf.library.load(game.id)
    assert (follow(record).outcome.won, len(PointerPath(record.path).points), shelf.told) == (True, 2, [])


def test_a_salvaged_library_of_version_1_is_given_no_paths(shelf, tmp_path):
    shutil.copy(SAMPLE, backup := tmp_path / "backup")
    spoil_header(backup)
    restore(shelf.database, backup, set())
    assert (len(shelf.database.read(history.everything)), count(shelf)) == (3, 0)
