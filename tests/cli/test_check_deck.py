import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.formats.deck.shipped_decks import template
from tests.formats.workbooks import workbook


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
        "  Column A (“label”): Label on the tile",
        "  Column B (“related”): Related topics",
        "  Column C (“quests”): Quests",
        "  Column D (“row”): Row on the map",
        "  Column E (“column”): Column on the map",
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
    path = tmp_path / "animals.xlsx"
    path.write_bytes(template("zh_CN"))
    command = [sys.executable, "-m", "minesweeper_qt.cli", "check-deck", str(path)]
    result = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"Topics: 12" in result.stdout


@pytest.fixture
def polish(tmp_path):
    path = tmp_path / "rivers.csv"
    path.write_bytes(
        "label;card\nWisła;Najdłuższa rzeka w Polsce, płynie przez Kraków.\n"
        "Odra;Źródła ma w Czechach, uchodzi do Bałtyku koło Świnoujścia.".encode("cp1250")
    )
    return str(path)


def test_an_encoding_that_was_guessed_is_named_with_what_it_gives(polish, capsys):
    assert main(["check-deck", polish]) == 0
    assert "  Encoding: Windows-1250, which gives “Wisła | " in (out := capsys.readouterr().out)
    assert "--encoding" in out


def test_another_encoding_can_be_chosen(polish, capsys):
    assert main(["check-deck", polish, "--encoding", "latin-1"]) == 0
    assert "  Encoding: latin-1, which gives “Wis³a | " in capsys.readouterr().out


def test_a_fault_names_the_encoding_that_may_have_caused_it(polish, capsys):
    assert main(["check-deck", polish, "--encoding", "gb2312"]) == 1
    assert capsys.readouterr().err.endswith("as a workbook. (read as gb2312)\n")


@pytest.mark.parametrize("name", ["klingon", "hex", "idna", ""])
def test_an_unknown_encoding_is_refused(good, name, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["check-deck", good, "--encoding", name])
    assert "is no encoding" in capsys.readouterr().err


def test_a_sheet_can_be_chosen_and_what_is_not_used_is_listed(tmp_path, capsys):
    path = tmp_path / "terms.xlsx"
    week_2 = [["Term", "Definition", "Page"], ["Ash", "A tree", 12]]
    path.write_bytes(workbook({"Week 1": [["Term", "Definition"], ["Oak", "A tree"]], "Week 2": week_2}))
    assert main(["check-deck", str(path), "--sheet", "Week 2"]) == 0
    assert capsys.readouterr().out.splitlines()[-5:] == [
        "  Sheet: Week 2",
        "  Column A (“Term”): Label on the tile",
        "  Column B (“Definition”): Card text",
        "  Note: Column C (“Page”) is not used.",
        "  Note: The sheet “Week 1” is not used.",
    ]
    assert main(["check-deck", str(path), "--sheet", "Week 3"]) == 1
    assert capsys.readouterr().err.endswith("The workbook has: Week 1, Week 2.\n")


def test_cells_that_cannot_be_known_are_named_until_they_are_settled(capsys):
    path = str(Path(__file__).parents[1] / "formats" / "samples" / "shown.xls")
    assert main(["check-deck", path, "--cell", "b4=two thirds"]) == 1
    out, err = capsys.readouterr()
    assert (out, re.findall(r"Cell (\w+)", err)) == ("", ["B3", "B5", "B6", "B7", "B8", "B9", "B11", "B16"])
    assert "It is read as “97%”." in err
    assert main(["check-deck", path, "--cell", "B16=", "--accept-cells"]) == 0
    assert main(["check-deck", path, "--cell", "Z9=x"]) == 1
    assert capsys.readouterr().err.endswith("“Z9” is not one of the cells to check.\n")


def test_two_columns_are_read_with_or_without_headings(tmp_path, capsys):
    path = tmp_path / "capitals.txt"
    path.write_text("Land,Capital\nPeru,Lima\n")
    assert main(["check-deck", str(path)]) == 1
    assert "--no-headings" in capsys.readouterr().err
    for option, topics in ("--headings", 1), ("--no-headings", 2):
        assert main(["check-deck", str(path), option]) == 0
        assert f"Topics: {topics}," in capsys.readouterr().out
