"""Pencil marks are part of a game's log, so they go wherever the library takes that."""

from minesweeper_qt.modes import follow
from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.storage.library.backup import back_up, restore
from tests.storage.shelf import run_sql


def pencil(shelf, game):
    for kind, row, col in (Kind.PENCIL_SAFE, 0, 3), (Kind.RUB_OUT, 0, 0), (Kind.PENCIL_MINE, 1, 3):
        game.apply(Event(0, kind, row, col))
    return shelf.store(game)


def test_a_backup_that_is_ahead_only_by_pencil_marks_brings_them(shelf, open_shelf, tmp_path):
    game, other = shelf.play("U"), open_shelf("other")
    other.store(follow(game.record()))
    pencil(shelf, game)
    back_up(shelf.database, tmp_path / "backup")
    restore(other.database, tmp_path / "backup", set())
    assert follow(other.library.load(game.id)).state == game.state


def test_a_repair_keeps_pencil_marks(shelf):
    game = pencil(shelf, shelf.play("U"))
    shelf.database.close()
    run_sql(shelf.database.path, "UPDATE games SET mode = 'nonsense'")
    (entry,) = shelf.history()
    assert shelf.told
    assert follow(shelf.library.load(entry.id)).state == game.state
