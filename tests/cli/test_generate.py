import json

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.core import new_game, open_cell
from minesweeper_qt.formats import reader
from minesweeper_qt.solver import no_guess_layout


def dealt(width, height, mines, seed, first):
    return open_cell(new_game(width, height, mines, seed), *first).layout()


def test_it_prints_the_board_that_the_game_deals(capsys):
    assert main(["generate", "--level", "beginner9", "--seed", "5", "--first", "2,7"]) == 0
    assert capsys.readouterr() == ("\n".join(dealt(9, 9, 10, 5, (2, 7))) + "\n", "")


def test_by_default_it_deals_expert_and_says_how_to_deal_it_again(capsys):
    main(["generate"])
    out, err = capsys.readouterr()
    assert [len(row) for row in out.splitlines()] == [30] * 16
    main(["generate", *err.removeprefix("Dealt with ").split()])
    assert capsys.readouterr().out == out


def test_a_printed_board_can_be_opened(capsys):
    main(["generate", "--size", "12x7", "--mines", "20", "--seed", "1"])
    content = reader.read(capsys.readouterr().out.encode()).content
    assert list(content.layout) == dealt(12, 7, 20, 1, (3, 3))


def test_several_boards_have_successive_seeds_and_blank_lines_between(capsys):
    main(["generate", "--level", "intermediate", "--seed", "8", "--count", "3", "--no-guess"])
    boards = [board.split() for board in capsys.readouterr().out.split("\n\n")]
    assert boards == [no_guess_layout(16, 16, 40, 3, 3, seed) for seed in (8, 9, 10)]


def test_json_gives_a_line_for_each_board_with_all_that_it_takes_to_deal_it(capsys):
    main(["generate", "--size", "12x1", "--mines", "2", "--seed", "3", "--count", "2", "--json"])
    facts = {"width": 12, "height": 1, "mines": 2, "first": [0, 3], "no_guess": False}
    assert [json.loads(line) for line in capsys.readouterr().out.splitlines()] == [
        facts | {"seed": seed, "layout": dealt(12, 1, 2, seed, (0, 3))} for seed in (3, 4)
    ]


def test_when_no_board_is_found_it_says_so_and_prints_none(capsys):
    assert main(["generate", "--size", "6x2", "--mines", "1", "--seed", "4", "--no-guess"]) == 1
    out, err = capsys.readouterr()
    assert not out
    assert err.startswith("Seed 4: No 6×2 no-guess board")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--size 9x9", "--size and --mines go together"),
        ("--mines 9", "--size and --mines go together"),
        ("--size 9 --mines 9", "such as 30x16"),
        ("--size 9x9 --mines 73", "from 1 to 72 mines"),
        ("--size 1001x9 --mines 9", "width must be from 1 to 1000"),
        ("--level expert --size 9x9 --mines 9", "not allowed with"),
        ("--first 16,0", "off the 30×16 board"),
        ("--first middle", "such as 3,3"),
        ("--count 0", "from 1 up"),
    ],
)
def test_bad_options_are_refused_with_the_cause(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["generate", *arguments.split()])
    assert cause in capsys.readouterr().err
