import errno
import shutil
import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.storage.locks import LockFault, locked
from minesweeper_qt.storage.settings import SettingsFile


def pragma(shelf, name):
    return shelf.database.run(lambda db: db.execute(f"PRAGMA {name}").fetchone()[0])


def reason_of(work):
    with pytest.raises(ProblemError) as raised:
        work()
    return raised.value.reason


@pytest.fixture
def no_sleep(monkeypatch):
    monkeypatch.setattr("time.sleep", lambda _: pytest.fail("it waited"))


def test_a_move_does_not_wait_for_a_locked_library_and_is_stored_later(shelf):
    game = shelf.play("U")
    game.apply(Event(1, Kind.FLAG, 0, 3))
    with closing(sqlite3.connect(shelf.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert (reason_of(lambda: shelf.store(game)), pragma(shelf, "busy_timeout")) == (LockFault.BUSY, 0)
        assert len(shelf.history()) == 1
    assert (shelf.library.load(shelf.store(game).id), shelf.told) == (game.record(), [])


def test_a_library_that_is_locked_before_the_launch_is_busy_and_not_damaged(shelf):
    shelf.play("W")
    shelf.database.close()
    with closing(sqlite3.connect(shelf.database.path)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        assert reason_of(lambda: shelf.play("W")) is LockFault.BUSY
    assert (len(shelf.history()), shelf.told) == (1, [])


def test_the_longer_wait_ends_with_its_block(shelf):
    with shelf.database.patiently(3):
        assert pragma(shelf, "busy_timeout") == 3000
        shelf.library.current()
        assert pragma(shelf, "busy_timeout") == 3000
    assert pragma(shelf, "busy_timeout") == 0


def test_a_move_does_not_wait_for_a_copy_that_is_opening_the_library(shelf, no_sleep):
    with locked(shelf.database.path):
        assert reason_of(lambda: shelf.play("W")) is LockFault.BUSY


def test_settings_do_not_wait_for_their_lock_and_are_written_later(tmp_path, no_sleep):
    file = SettingsFile(tmp_path / "settings.json", pytest.fail)
    file.change(theme="dark")
    with locked(tmp_path / "settings.json"):
        assert reason_of(file.flush) is LockFault.BUSY
    file.flush()
    assert "dark" in (tmp_path / "settings.json").read_text()


def test_settings_wait_for_their_lock_when_asked_to(tmp_path, monkeypatch):
    file = SettingsFile(tmp_path / "settings.json", pytest.fail)
    file.change(theme="dark")
    with ExitStack() as other:
        other.enter_context(locked(tmp_path / "settings.json"))
        monkeypatch.setattr("time.sleep", lambda _: other.close())
        file.flush(wait_s=3600)
    assert "dark" in (tmp_path / "settings.json").read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="replaces lockf")
def test_a_drive_that_refuses_sqlites_locks_is_named_as_the_cause(shelf, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.lockf", refuse)
    with closing(sqlite3.connect(shelf.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")  # SQLite gives the same error for both
        assert reason_of(lambda: shelf.play("W")) is LockFault.NO_LOCKS


def test_syncs_are_full_and_moves_make_none(shelf):
    names = "fullfsync", "checkpoint_fullfsync", "synchronous"
    assert [pragma(shelf, name) for name in names] == [1, 1, 1]
    game = shelf.play("U")
    before = shelf.database.path.read_bytes()
    for _ in range(1000):
        game.apply(Event(1, Kind.FLAG, 0, 3))
        shelf.store(game)
    assert shelf.database.path.read_bytes() == before


def test_after_a_sync_the_games_do_not_depend_on_the_log(shelf, open_shelf, tmp_path):
    game = shelf.play("W")
    shelf.database.sync()
    shutil.copy(shelf.database.path, tmp_path / "copy")
    assert open_shelf("copy").library.load(game.id) == game.record()
