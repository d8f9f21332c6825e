"""Each commit reaches the disk soon, and no move waits for that."""

import os
import sys
import threading
from pathlib import Path
from queue import SimpleQueue

import pytest

from minesweeper_qt.records.record import Event, Kind
from minesweeper_qt.storage import files
from minesweeper_qt.storage.library import log_sync

PATIENCE_S = 30


class Disk:
    """Notes the file and the size of each sync, and finishes none until it is told to."""

    def __init__(self):
        self.syncs, self.may_finish = SimpleQueue(), threading.Event()

    def sync(self, descriptor):
        self.syncs.put(identity(os.fstat(descriptor)))
        assert self.may_finish.wait(PATIENCE_S)


def identity(status):
    return status.st_ino, status.st_size


def log_of(shelf):
    return identity(Path(f"{shelf.database.path.resolve()}-wal").stat())


@pytest.fixture
def disk(shelf, monkeypatch):
    disk = Disk()
    monkeypatch.setattr(files, "_sync", disk.sync)
    monkeypatch.setattr(log_sync, "_DELAY_S", 0)
    yield disk
    disk.may_finish.set()


def test_a_move_is_stored_while_the_disk_is_busy_and_is_synced_next(shelf, disk):
    game = shelf.play("U")
    assert disk.syncs.get(timeout=PATIENCE_S) == log_of(shelf)
    for _ in range(20):
        game.apply(Event(1, Kind.FLAG, 0, 3))
        shelf.store(game)
    disk.may_finish.set()
    assert disk.syncs.get(timeout=PATIENCE_S) == log_of(shelf)
    shelf.history()
    shelf.database.close()
    assert disk.syncs.empty()


def test_closing_syncs_the_last_move_though_another_copy_keeps_the_log(shelf, open_shelf, disk, monkeypatch):
    monkeypatch.setattr(log_sync, "_DELAY_S", 2 * PATIENCE_S)
    disk.may_finish.set()
    open_shelf().history()
    threads = set(threading.enumerate())
    shelf.play("W")
    shelf.database.close()
    assert (disk.syncs.get_nowait(), set(threading.enumerate()) - threads) == (log_of(shelf), set())


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs a privilege")
def test_the_log_of_a_linked_library_is_found(shelf, disk, tmp_path):
    shelf.database.path.symlink_to(tmp_path / "elsewhere")
    shelf.play("W")
    assert disk.syncs.get(timeout=PATIENCE_S) == log_of(shelf)


def test_without_memory_for_a_thread_games_are_stored_and_synced_at_closing(shelf, disk, monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    disk.may_finish.set()
    shelf.play("W")
    log = log_of(shelf)
    shelf.database.close()
    assert disk.syncs.get_nowait() == log
