import errno
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given, settings

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import follow
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.library.games import DivergedError
from minesweeper_qt.storage.locks import LockFault
from minesweeper_qt.storage.notices import Notice
from minesweeper_qt.storage.tables import schema
from minesweeper_qt.storage.tables.connection import uri_of
from tests.storage.shelf import flipped, run_sql
from tests.strategies import games

from .sample import SAMPLE


@settings(max_examples=40)
@given(games())
def test_a_game_stored_event_by_event_loads_as_the_same_record(shelf, game):
    growing = Playthrough(game.id, game.setup, standard_rules)
    shelf.store(growing)
    for event in game.events:
        growing.apply(event)
        shelf.store(growing)
    assert shelf.library.load(game.id) == (game.record() if game.steps else None)


def test_a_move_costs_the_same_statements_however_long_the_game(shelf):
    game, statements, counts = shelf.play("U"), [], []
    shelf.database.run(lambda db: db.set_trace_callback(statements.append))
    for _ in range(200):
        statements.clear()
        game.apply(Event(1, Kind.FLAG, 0, 3))
        shelf.store(game)
        counts.append(len(statements))
    assert set(counts[1:]) == {5}


def test_the_library_uses_a_write_ahead_log(shelf):
    assert shelf.database.read(lambda db: db.execute("PRAGMA journal_mode").fetchone()) == ("wal",)


def test_the_sample_of_version_1_opens_whole(open_shelf, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "library.sqlite3")
    shelf = open_shelf()
    assert [entry.summary.result.value for entry in shelf.history()] == ["won", "lost", "unfinished"]
    assert shelf.statistics().best[0].summary.time_ms == 4321
    assert follow(shelf.library.load(shelf.library.current())).state.view() == [
        "002UU",
        "003UU",
        "002UU",
    ]
    assert not shelf.told


def test_the_sample_of_version_2_opens_whole(shelf):
    shutil.copy(SAMPLE.with_name("library-2.sqlite3"), shelf.database.path)
    listed, found = shelf.history(), shelf.statistics()
    results = ["restart" if entry.restart else entry.summary.result.value for entry in listed]
    assert results == ["lost", "won", "restart", "won", "won", "unfinished"]
    assert (found.played, found.won, found.longest_streak, found.best[0].summary.time_ms) == (6, 3, 2, 4321)
    assert (shelf.waiting(), shelf.told) == ([shelf.library.current()], [])


@pytest.mark.parametrize("version", range(1, len(schema.MIGRATIONS) + 1))
def test_the_sample_of_each_version_restores_whole_and_is_not_changed(shelf, open_shelf, tmp_path, version):
    sample = SAMPLE.with_name(f"library-{version}.sqlite3")
    assert int.from_bytes(sample.read_bytes()[60:64]) == version  # where SQLite keeps `user_version`
    backup = Path(shutil.copy(sample, tmp_path / "backup"))
    opened = open_shelf(shutil.copy(sample, tmp_path / "opened"))
    assert restore(shelf.database, backup, set()) == (len(opened.history()), 0, 0, 0)
    assert (shelf.history(), shelf.statistics()) == (opened.history(), opened.statistics())
    assert all(shelf.library.load(entry.id) == opened.library.load(entry.id) for entry in shelf.history())
    assert backup.read_bytes() == sample.read_bytes()


def test_a_new_library_is_recognised_without_building_a_model(monkeypatch):
    monkeypatch.delattr(schema, "_expected")
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        schema.migrate(db)
        assert (len(schema.MIGRATIONS), schema.fingerprint(db)) == schema._NEWEST
        assert schema.lacks_nothing(db)


def test_each_migration_changes_a_table_or_an_index():
    assert all(any(sql.startswith(("CREATE", "ALTER", "DROP")) for sql in step) for step in schema.MIGRATIONS)


def test_a_migration_runs_whole_or_not_at_all(open_shelf, tmp_path, monkeypatch):
    shutil.copy(SAMPLE, tmp_path / "library.sqlite3")
    released, step = schema.MIGRATIONS, "ALTER TABLE games ADD COLUMN note TEXT"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step, "NOT SQL")))
    with pytest.raises(ProblemError):
        open_shelf().play("W")
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step,)))
    shelf = open_shelf()
    assert (len(shelf.history()), shelf.database.read(schema.version_of)) == (3, len(released) + 1)


def test_a_second_writer_cannot_overwrite_a_game(shelf, open_shelf):
    game, other = shelf.play("U"), open_shelf()
    twin = follow(other.library.load(game.id))
    other.library.adopt(twin)
    game.apply(Event(1, Kind.FLAG, 0, 3))
    twin.apply(Event(1, Kind.FLAG, 1, 3))
    shelf.store(game)
    with pytest.raises(DivergedError):
        other.store(twin)
    assert other.library.load(game.id) == game.record()


def test_one_damaged_record_is_an_error_for_that_game_alone(shelf):
    spoilt, sound = shelf.play("U"), shelf.play("W")
    shelf.database.write(lambda db: db.execute("UPDATE events SET kind = 'x' WHERE game = 1"))
    with pytest.raises(ProblemError, match="record of that game is damaged"):
        shelf.library.load(spoilt.id)
    assert (shelf.library.load(sound.id), shelf.told) == (sound.record(), [])


def test_a_library_from_a_newer_version_is_left_untouched(open_shelf, tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path / "library.sqlite3"))
    run_sql(path, "PRAGMA user_version = 99")
    before, shelf = path.read_bytes(), open_shelf()
    shelf.play("W")
    assert (shelf.statistics().played, shelf.told) == (1, [Notice.LIBRARY_NEWER])
    with pytest.raises(ProblemError, match="newer version"):
        back_up(shelf.database, tmp_path / "backup")
    shelf.database.close()
    assert path.read_bytes() == before


def test_a_library_that_cannot_be_written_is_still_read(open_shelf, tmp_path):
    shutil.copy(SAMPLE, tmp_path / "library.sqlite3")
    (tmp_path / ".library.sqlite3.lock").mkdir()  # no lock file can be made, as in a read-only folder
    shelf = open_shelf()
    with pytest.raises(ProblemError):
        shelf.play("W")
    assert len(shelf.history()) == 3


def test_no_flipped_bit_stops_games_from_being_stored_and_listed(open_shelf, tmp_path):
    for number, data in enumerate(flipped(SAMPLE.read_bytes(), 150)):
        (tmp_path / str(number)).write_bytes(data)
        shelf = open_shelf(str(number))
        with suppress(ProblemError):
            shelf.library.load(shelf.library.current())
        shelf.history()
        shelf.statistics()
        game = shelf.play("W")
        assert shelf.library.load(game.id) == game.record(), number
        shelf.database.close()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not rename a file that is open")
def test_two_copies_set_a_damaged_library_aside_once_and_share_the_new_one(shelf, open_shelf):
    other = open_shelf()
    first = other.play("W")
    shelf.database.write(lambda db: db.execute("UPDATE games SET mode = 'nonsense'"))
    shelf.history()
    game = shelf.play("W")
    assert ([entry.id for entry in other.history()], other.told) == ([first.id, game.id], [])


@pytest.mark.skipif(sys.platform == "win32", reason="replaces flock")
def test_a_drive_without_locks_is_still_saved_to(shelf, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.flock", refuse)
    assert shelf.library.load(shelf.play("W").id)


def test_paths_become_uris_that_sqlite_takes():
    paths = PurePosixPath("/a b/c?"), PureWindowsPath("C:/a"), PureWindowsPath("//server/share/a")
    assert [*map(uri_of, paths)] == ["file:///a%20b/c%3F", "file:///C:/a", "file:////server/share/a"]


@pytest.mark.parametrize("is_locked", [False, True])
def test_lack_of_memory_does_not_pass_for_a_game_that_is_gone(shelf, monkeypatch, is_locked):
    def fail(*_):
        raise MemoryError

    def refuse(*_):
        raise ProblemError(LockFault.BUSY)

    game = shelf.play("W")
    with monkeypatch.context() as patch:
        patch.setattr("minesweeper_qt.storage.library.games.read_record", fail)
        if is_locked:
            patch.setattr(shelf.database, "run", refuse)
        with pytest.raises(MemoryError):
            shelf.library.load(game.id)
    assert shelf.library.load(game.id).id == game.id


def test_a_game_played_elsewhere_is_known_however_its_setup_is_spaced(shelf):
    shelf.play("W")
    for statement in (
        "UPDATE games SET practice = 1, ranked = 0, live = 0",
        "UPDATE setups SET setup = json_set(setup, '$.known', json('false'))",
        "INSERT INTO events SELECT game, max(number) + 1, max(time_ms), 'copy', 0, 0, 0 FROM events",
    ):
        run_sql(shelf.database.path, statement)
    assert shelf.history()[0].played_elsewhere
