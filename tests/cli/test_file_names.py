"""Wildcards, long paths, and files that are open elsewhere."""

import ctypes
import errno
import json
import shutil
import sys
from pathlib import Path

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.storage.files import FileFault, file_problem
from tests.formats import samples

LONG_PATHS = "RtlAreLongPathsEnabled"
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows does this")


@pytest.fixture(autouse=True)
def _folder_with_boards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in "b.mbf", "a.mbf", "[a] 2.mbf":
        Path(name).write_bytes(samples.MBF)


@on_windows
@pytest.mark.parametrize(
    ("pattern", "names"),
    [("*.MBF", ["[a] 2.mbf", "a.mbf", "b.mbf"]), ("?.mbf", ["a.mbf", "b.mbf"]), ("[a]*", ["[a] 2.mbf"])],
)
@pytest.mark.parametrize("folder", ["", "{}\\", "\\\\?\\{}\\"], ids=["relative", "absolute", "extended"])
def test_wildcards_name_files_in_order(capsys, tmp_path, folder, pattern, names):
    folder = folder.format(tmp_path)
    assert main(["analyze", folder + pattern, "--json"]) == 0
    found = [json.loads(line)["file"] for line in capsys.readouterr().out.splitlines()]
    assert found == [folder + name for name in names]


@on_windows
def test_convert_and_check_deck_take_wildcards_too(capsys):
    shutil.copy(Path(__file__).parents[1] / "formats/samples/deck-v1.csv", "deck.csv")
    assert main(["check-deck", "*.csv"]) == 0
    assert capsys.readouterr().out.startswith("deck.csv: OK")
    assert main(["convert", "?.mbf", "--to", "hex"]) == 0
    assert {path.name for path in Path().glob("*.hex")} == {"a.hex", "b.hex"}


@on_windows
def test_the_second_match_of_a_wildcard_is_never_taken_for_the_output():
    with pytest.raises(SystemExit, match="2"):
        main(["convert", "?.mbf", "--force"])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no shell that expands wildcards")
def test_elsewhere_a_wildcard_that_the_shell_left_is_part_of_a_name():
    assert main(["analyze", "*.mbf"]) == 1


@pytest.mark.parametrize("command", ["analyze", "check-deck"])
def test_a_wildcard_that_matches_nothing_is_a_missing_file(capsys, command):
    assert main([command, "*.avf"]) == 1
    assert capsys.readouterr().err == "*.avf: There is no such file or folder.\n"


@pytest.mark.parametrize("command", [["analyze"], ["check-deck"], ["convert", "a.mbf"]])
@pytest.mark.parametrize("path", ["x" * 300, "folder/" * 700 + "x"], ids=["name", "path"])
def test_a_path_that_is_too_long_is_reported_as_that(capsys, command, path):
    if "/" in path and sys.platform == "win32" and getattr(ctypes.windll.ntdll, LONG_PATHS, int)() & 0xFF:
        pytest.skip("this Windows allows any path that a command line can hold")
    assert main([*command, f"{path}.mbf"]) == 1
    assert capsys.readouterr().err.endswith("is too long.\n")


@on_windows
def test_a_file_that_is_open_elsewhere_is_not_replaced_and_is_reported_as_that(capsys):
    Path("a.hex").write_text("old")
    with Path("a.hex").open():
        assert main(["convert", "a.mbf", "a.hex", "--force"]) == 1
    assert "open in another program" in capsys.readouterr().err
    assert Path("a.hex").read_text() == "old"


@on_windows
def test_a_file_that_another_program_keeps_to_itself_is_reported_as_that(capsys):
    import _winapi

    handle = _winapi.CreateFile("a.mbf", _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        assert main(["analyze", "a.mbf"]) == 1
    finally:
        _winapi.CloseHandle(handle)
    assert "open in another program" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "fault"), [(errno.EACCES, FileFault.DENIED), (errno.EBUSY, FileFault.IN_USE)]
)
def test_a_forbidden_file_is_told_from_a_busy_one(code, fault):
    assert file_problem(OSError(code, "No", "a.mbf")).reason is fault
