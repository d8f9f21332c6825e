import os
import shutil
from pathlib import Path

import pytest

from minesweeper_qt.cli import main
from tests.formats import samples


@pytest.fixture(autouse=True)
def _folder_with_a_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("game.rawvf").write_text(samples.RAWVF)


def test_the_second_of_two_names_is_the_output():
    assert main(["convert", "game.rawvf", "game.msqt"]) == 0
    assert main(["convert", "game.msqt", "board.abf"]) == 0
    assert Path("board.abf").read_bytes() == samples.MBF


def test_several_files_go_to_a_folder_past_a_bad_one(capsys):
    Path("out").mkdir()
    Path("position.mine").write_text(samples.MINE_POSITION)
    assert main(["convert", "position.mine", "game.rawvf", "--to", "hex", "-o", "out"]) == 1
    assert {path.name: path.read_text() for path in Path("out").iterdir()} == {"game.hex": samples.HEX}
    assert capsys.readouterr().err.startswith("position.mine: A .hex file needs to know where the mines are")


@pytest.mark.parametrize(
    ("to", "start"), [("tatham", "4x3n2:3,0,m"), ("link", "https://pttacgfans"), ("llama", "https://llama")]
)
def test_a_game_becomes_a_code_that_converts_back(to, start):
    assert main(["convert", "game.rawvf", "--to", to]) == 0
    assert Path(f"game.{to}").read_text().startswith(start)
    assert main(["convert", f"game.{to}", "board.mbf"]) == 0
    assert Path("board.mbf").read_bytes() == samples.MBF


def test_a_dash_writes_to_standard_output(capsys):
    assert main(["convert", "game.rawvf", "--to", "txt", "-o", "-"]) == 0
    assert tuple(capsys.readouterr().out.split()) == samples.LAYOUT


def test_a_file_is_replaced_only_with_force(capsys):
    Path("game.mbf").write_bytes(b"precious")
    assert main(["convert", "game.rawvf", "--to", "mbf"]) == 1
    assert Path("game.mbf").read_bytes() == b"precious"
    assert "--force" in capsys.readouterr().err
    assert main(["convert", "game.rawvf", "--to", "mbf", "--force"]) == 0
    assert Path("game.mbf").read_bytes() == samples.MBF


def test_not_even_force_replaces_an_input_or_an_earlier_output():
    Path("game.txt").write_text("*.")
    assert main(["convert", "game.rawvf", "--to", "rawvf", "--force"]) == 1
    assert main(["convert", "game.rawvf", "game.txt", "--to", "mbf", "--force"]) == 1
    assert (Path("game.rawvf").read_text(), Path("game.mbf").read_bytes()) == (samples.RAWVF, samples.MBF)


@pytest.mark.parametrize("spell", [os.link, shutil.copy2], ids=["one file number", "a number a spelling"])
@pytest.mark.parametrize(("name", "other"), [("a.rawvf", "A.RAWVF"), ("\xe9.rawvf", "e\u0301.rawvf")])
def test_an_input_is_not_replaced_under_another_spelling(capsys, spell, name, other):
    Path("game.rawvf").rename(name)
    if not Path(other).exists():  # this disk tells them apart, so make it look like one that does not
        spell(name, other)
    assert main(["convert", name, other, "--force"]) == 1
    assert "is an input" in capsys.readouterr().err
    assert Path(name).read_text() == Path(other).read_text() == samples.RAWVF


def test_force_replaces_another_file_whose_name_differs_only_in_case():
    if Path("GAME.rawvf").exists():
        pytest.skip("this disk ignores case")
    Path("GAME.rawvf").write_text("old")
    assert main(["convert", "game.rawvf", "GAME.rawvf", "--force"]) == 0
    assert Path("GAME.rawvf").read_text() != "old"


def test_a_folder_that_is_missing_is_named(capsys):
    assert main(["convert", "game.rawvf", "nowhere/board.mbf"]) == 1
    assert "no such file or folder" in capsys.readouterr().err


@pytest.mark.parametrize("options", [[], ["out.avf"], ["other", "--to", "mbf", "-o", "one.mbf"]])
def test_an_unclear_output_is_a_usage_error(options):
    with pytest.raises(SystemExit, match="2"):
        main(["convert", "game.rawvf", *options])


@pytest.mark.parametrize(("to", "name"), [("msqt", "g1.evf"), ("evf", "g1.AVF"), ("txt", "g1.hex.txt")])
def test_an_output_named_for_another_format_is_refused(capsys, to, name):
    assert main(["convert", "game.rawvf", "--to", to, "-o", name, "--force"]) == 1
    assert f"ends in {name[2:].lower()}, but would be a .{to} file" in capsys.readouterr().err
    assert not Path(name).exists()


@pytest.mark.parametrize("name", ["board.abf", "board.dat", "board"])
def test_an_output_may_have_any_name_that_promises_nothing_else(name):
    assert main(["convert", "game.rawvf", "--to", "mbf", "-o", name]) == 0
    assert Path(name).read_bytes() == samples.MBF
