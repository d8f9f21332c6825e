import os
import subprocess
import sys

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.formats.deck.shipped_decks import template


@pytest.fixture
def good(tmp_path):
    path = tmp_path / "pets.csv"
    path.write_bytes(b"label,related,quests,row,column\nCat,Dog;Carp,furry,1,1\nDog,,furry,1,2\nCarp,,,1,3\n")
    return str(path)


def test_a_good_deck_is_summarised(good, capsys):
    assert main(["check-deck", good]) == 0
    assert capsys.readouterr().out.splitlines() == [
        f"{good}: OK",
        "  Title: pets",
        "  Topics: 3, on a map 3 wide and 1 high",
        "  Related pairs: 2, of which 1 touch",
        "  Quest: furry (2 of 3 topics)",
    ]


def test_the_map_lists_each_topics_place(good, capsys):
    main(["check-deck", good, "--map"])
    assert capsys.readouterr().out.endswith("  Row 1, column 2: Dog\n  Row 1, column 3: Carp\n")


def test_a_faulty_deck_gets_one_line_and_the_others_are_still_checked(good, tmp_path, capsys):
    bad = tmp_path / "bad.csv"
    bad.write_bytes(b"label,card\nCat,purrs\nCat,again\n")
    assert main(["check-deck", str(bad), good]) == 1
    out, err = capsys.readouterr()
    assert err == f"{bad}: Row 3: the label “Cat” is already used in row 2.\n"
    assert out.startswith(f"{good}: OK")


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["check-deck", str(tmp_path / "gone.csv")]) == 1
    assert "gone.csv: There is no such file" in capsys.readouterr().err


def test_a_chinese_deck_is_checked_on_a_western_console(tmp_path):
    path = tmp_path / "animals.csv"
    path.write_bytes(template("zh_CN"))
    command = [sys.executable, "-m", "minesweeper_qt.cli", "check-deck", str(path)]
    result = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Topics: 12" in result.stdout
