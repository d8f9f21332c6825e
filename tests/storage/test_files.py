import errno
import os
import stat
import sys
from pathlib import Path

import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.storage.files import read_limited, write_atomically
from minesweeper_qt.storage.folders import Folders
from minesweeper_qt.storage.locks import Claims


@pytest.mark.parametrize(
    ("code", "message"),
    [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "reported: oops")],
)
def test_a_write_that_fails_halfway_names_the_cause_and_leaves_the_old_file_whole(
    tmp_path, monkeypatch, code, message
):
    def write_half(path, data):
        with path.open("wb") as file:
            file.write(data[:1])
        raise OSError(code, "oops")

    path = tmp_path / "game"
    path.write_bytes(b"old")
    monkeypatch.setattr(Path, "write_bytes", write_half)
    with pytest.raises(ProblemError, match=message):
        write_atomically(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and modes")
def test_a_write_goes_through_a_link_and_keeps_the_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o600)


@pytest.mark.parametrize(
    ("name", "message"), [("absent", "no such file"), ("", "not a file"), ("big", "limit is 1 MiB")]
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(tmp_path, name, message):
    with (tmp_path / "big").open("wb") as file:
        file.truncate(2**20 + 1)
    with pytest.raises(ProblemError, match=message):
        read_limited(tmp_path / name, 2**20)


def test_a_data_folder_holds_everything(tmp_path):
    folders = Folders.find(tmp_path)
    assert all(
        path.is_relative_to(tmp_path) for path in (*folders, folders.library, folders.settings, folders.saves)
    )


@pytest.mark.skipif(sys.platform != "linux", reason="checks the XDG variables")
def test_the_usual_folders_are_the_platforms():
    assert Folders.find().library == Path(os.environ["XDG_DATA_HOME"], "minesweeper-qt", "library.sqlite3")


def test_a_game_has_one_window_at_a_time(tmp_path):
    one, other = Claims(tmp_path), Claims(tmp_path)
    (tmp_path / "left-by-a-crash").touch()
    assert (one.claim("a"), other.claim("a"), other.claim("b")) == (True, False, True)
    assert one.in_use() == {"a", "b"}
    one.keep_only()
    assert other.claim("a")
    other.keep_only()
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot sync a folder")
@pytest.mark.parametrize(
    ("platform", "has_full_sync", "call"),
    [("linux", False, "fsync"), ("darwin", True, "full"), ("darwin", False, "fsync")],
)
def test_a_file_is_synced_before_its_rename_and_the_folder_after(
    tmp_path, monkeypatch, platform, has_full_sync, call
):
    def note(name, descriptor):
        synced.append((name, stat.S_ISDIR(os.fstat(descriptor).st_mode), path.exists()))

    def control(descriptor, command):
        if not has_full_sync or command != 51:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        note("full", descriptor)

    path, synced = tmp_path / "game", []
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        patch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
        patch.setattr("fcntl.fcntl", control)
        patch.setattr("os.fsync", lambda descriptor: note("fsync", descriptor))
        write_atomically(path, b"new")
    assert synced == [(call, False, False), (call, True, True)]
