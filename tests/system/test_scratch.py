"""Nothing of the player's outlives a kill in a temporary folder or a draft, and nothing in use is swept."""

import errno
import os
import subprocess
import sys
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from minesweeper_qt import cli
from minesweeper_qt.app import create_window
from minesweeper_qt.storage.files import write_atomically
from minesweeper_qt.storage.library import backup
from minesweeper_qt.system import scratch
from minesweeper_qt.system.scratch import Scratch, sweep
from tests.limit_cases import rawvf_of
from tests.player import settle
from tests.storage.shelf import Shelf

PRELUDE = """
import sys
from pathlib import Path
from minesweeper_qt import cli
from minesweeper_qt.formats.replays.reading import isolation
from minesweeper_qt.storage import files
from minesweeper_qt.storage.imports import reading
from minesweeper_qt.storage.library import backup
from minesweeper_qt.storage.recovery import repair
from minesweeper_qt.storage.library.database import Database

def stop_before(owner, name):
    def stopping(*args):
        print("stopped", flush=True)
        sys.stdin.readline()
        return real(*args)
    real = getattr(owner, name)
    setattr(owner, name, stopping)

home = Path(sys.argv[1])
library = Database(home / "data" / "library.sqlite3", print)
"""
WORK = {
    "restore": "stop_before(backup, 'merge'); backup.restore(library, home / 'old.sqlite3', set())",
    "back up": "stop_before(files, '_sync'); backup.back_up(library, home / 'new.sqlite3')",
    "repair": "stop_before(files, '_sync'); repair.carry_over(home / 'old.sqlite3', home / 'data' / 'new')",
    "import": "stop_before(reading, 'add_games')\n"
    "cli.main(['import', str(home / 'game.rawvf'), '--data-dir', str(home / 'data')])",
    "reader": "stop_before(isolation.Pool, 'close'); list(isolation.map_isolated(len, [(0, 'text')]))",
    "save": "stop_before(files, '_sync'); files.write_atomically(home / 'data' / 'game.msqt', b'moves')",
}


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    (folder := tmp_path / "temporary").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


@pytest.fixture
def home(tmp_path):
    shelf = Shelf(tmp_path / "data" / "library.sqlite3")
    shelf.play("W")
    backup.back_up(shelf.database, tmp_path / "old.sqlite3")
    shelf.database.close()
    clicks = ["0 lc (8 8)", "0 lr (8 8)", "1 lc (40 8)", "1 lr (40 8)"]
    (tmp_path / "game.rawvf").write_bytes(rawvf_of([".*."], clicks))
    return tmp_path


@contextmanager
def midway(work, home):
    """Yield a real process that has stopped in the middle of some work, and kill it afterwards."""
    command = [sys.executable, "-c", PRELUDE + WORK[work], str(home)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes) as process:
        try:
            assert process.stdout.readline() == "stopped\n"
            yield process
        finally:
            process.kill()


def left(home):
    return {*home.glob("temporary/**/*"), *home.rglob(".*.tmp")}


@pytest.mark.parametrize("work", WORK)
def test_the_next_command_removes_what_a_kill_left(home, work, capsys):
    with midway(work, home):
        pass
    assert left(home)
    assert cli.main(["generate"]) == 0
    assert left(home) == set()


@pytest.mark.parametrize("work", WORK)
def test_a_sweep_leaves_the_work_of_a_live_process_to_finish(home, work):
    with midway(work, home) as process:
        before = left(home)
        sweep(home, home / "data")
        assert left(home) == before != set()
        process.communicate("")
        assert (process.returncode, left(home)) == (0, set())


def test_the_next_launch_removes_what_a_kill_left_and_old_drafts_in_its_folders(home, qapp):
    with midway("back up", home):
        pass
    (saves := home / "data" / "saves").mkdir()
    for path in saves / ".0123456789ab.tmp", saves.parent / ".0123456789ab.tmp", saves / ".notes.tmp":
        path.touch()
        os.utime(path, (10**9, 10**9))
    before = set(threading.enumerate())
    window = create_window(["--data-dir", str(home / "data")])
    for thread in set(threading.enumerate()) - before:
        if not thread.daemon:  # the library's own lasts as long as the window
            thread.join()
    window.deleteLater()
    settle()
    assert left(home) == {saves / ".notes.tmp"}


def test_a_sweep_leaves_this_processs_own_folder_and_what_is_not_the_games(temporary):
    (other := temporary / "minesweeper-qt-1.0").mkdir()
    (other_lock := temporary / "minesweeper-qt-1.0.lock").touch()
    with Scratch() as folder:
        sweep()
        assert folder.is_dir()
        assert sys.platform == "win32" or folder.stat().st_mode & 0o777 == 0o700
    assert set(temporary.iterdir()) == {other, other_lock}


def test_a_damaged_ticket_costs_no_file(temporary, tmp_path):
    (kept := tmp_path / "game.msqt").touch()
    for number, text in enumerate([os.fsencode(kept), b"\0\0\0/.0123456789ab.tmp"]):
        (temporary / f"minesweeper-qt-scratch-{number:012}.lock").write_bytes(text)
    sweep()
    assert (kept.exists(), list(temporary.iterdir())) == (True, [])


def test_a_sweep_just_before_a_new_ticket_is_locked_does_not_orphan_its_folder(monkeypatch):
    def lock_after_a_sweep(descriptor):
        monkeypatch.setattr(scratch, "lock", real)
        sweep()
        real(descriptor)

    real = scratch.lock
    monkeypatch.setattr(scratch, "lock", lock_after_a_sweep)
    with Scratch() as folder:
        assert folder.with_suffix(".lock").exists()


def test_on_a_drive_without_locks_work_goes_on_and_is_not_swept(monkeypatch, temporary):
    def refuse(_):
        raise OSError(errno.ENOLCK, "no locks")

    monkeypatch.setattr(scratch, "lock", refuse)
    with Scratch() as folder:
        sweep()
        assert folder.is_dir()
    assert list(temporary.iterdir()) == []


def test_a_folder_that_will_not_go_yet_is_left_to_the_next_sweep(monkeypatch, temporary):
    def refuse(_):
        raise PermissionError

    with monkeypatch.context() as patch, Scratch() as folder:
        patch.setattr("shutil.rmtree", refuse)
    assert folder.is_dir()
    sweep()
    assert list(temporary.iterdir()) == []


def test_a_temporary_folder_that_python_now_passes_over_is_still_swept(home, monkeypatch):
    with midway("restore", home):
        pass
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    sweep()
    assert left(home) == set()


def test_a_file_is_saved_even_without_a_temporary_folder(tmp_path, temporary):
    temporary.rmdir()
    write_atomically(tmp_path / "game", b"moves")
    sweep()
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"moves"]
