"""Plain grids, in every dialect and as people really paste them."""

import json
import random

import pytest

from minesweeper_qt.core import cycle_mark, new_game, open_cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.content import BarePosition, BoardFile, Meaning
from minesweeper_qt.formats.reader import read
from tests.formats.samples import LAYOUT, VIEW


def lines(text):
    return text.replace("/", "\n")


@pytest.mark.parametrize(
    "text",
    [
        ".*../..../...*",
        "3 4/.*../..../...*/0 0",
        "4 3/.*../..../...*",
        "4x3x2/.*../..../...*",
        "0*00/0000/000*",
        "1*10/1121/001*",
        "1*1./1121/..1*",
        "1X10/1121/001X",
        "1x1./1121/..1x",
        "-*--/----/---*",
        ".M../..../...M",
        "4 3/0100/0000/0001",
        "3,4/0,1,0,0/0,0,0,0/0,0,0,1",
        "1 9 1 0/1 1 2 1/0 0 1 9",
        "[[1, -1, 1, 0], [1, 1, 2, 1], [0, 0, 1, -1]]",
        "[[ 1 -1  1  0]/ [ 1  1  2  1]/ [ 0  0  1 -1]]",
        "[1, -1, 1, 0],/[1, 1, 2, 1],/[0, 0, 1, -1]",
        json.dumps([[1, -1, 1, 0], [1, 1, 2, 1], [0, 0, 1, -1]], indent=2),
        json.dumps(LAYOUT),
        f"layout = {list(LAYOUT)}",
        "||:one:||||:boom:||||:one:||||:zero:||/||:one:|| ||:one:|| ||:two:|| ||:one:||/"
        ":zero:||:zero:||||:one:||||:boom:||",
        "Find 2 mines!/||1️⃣||||🐸||||1️⃣||||0️⃣||/||1️⃣||||1️⃣||||2️⃣||||1️⃣||/||0️⃣||||0️⃣||||1️⃣||||🐸||",
        "| . | * | . | . |/|---|---|---|---|/| . | . | . | . |/| . | . | . | * |",
        "+----+/|.*..|/|....|/|...*|/+----+",
        "  0 1 2 3/0 . * . ./1 . . . ./2 . . . *",
        "  A B C D/1 . * . ./2 . . . ./3 . . . *",
        "  1 2 3 4/a . * . ./b . . . ./c . . . *",
        "| | A | B | C | D |/|---|---|---|---|---|/|1|1|*|1|0|/|2|1|1|2|1|/|3|0|0|1|*|",
        "Easy/----/.*../..../...*",
        "A,B,C,D/.,*,.,./.,.,.,./.,.,.,*",
        "> .*../> ..../> ...*",
        ".*../…./…*",
    ],
)
def test_a_layout_reads_the_same_in_every_dialect(text):
    assert read(lines(text)).content == BoardFile(LAYOUT)


@pytest.mark.parametrize(
    "text",
    [
        "1F10/UU21/UUUU",
        "1F10/HH21/HHHH",
        "1*1./xx21/xxxx",
        "1*1./ab21/xxxx",
        "1*1./xx21/abcx",
        "1*10/##21/####",
        "1 M 1 ./# # 2 1/# # # #",
        "1X1./##21/####",
        "1m10/..21/....",
        "1#10/--21/----",
        "1#10/..21/....",
        "+----+/|1#10|/|--21|/|----|/+----+",
        "1F10/??21/????",
        "[[1, 11, 1, 0], [10, 10, 2, 1], [10, 10, 10, 10]]",
        "1.0,11.0,1.0,0.0/10.0,10.0,2.0,1.0/10.0,10.0,10.0,10.0",
        "1 11 1 0/10 10 2 1/10 10 10 10",
        "1️⃣🚩1️⃣0️⃣/⬜⬜2️⃣1️⃣/⬜⬜⬜⬜",
    ],
)
def test_a_position_reads_the_same_in_every_dialect(text):
    content = read(lines(text)).content
    assert content.position.rows == VIEW
    assert not content.mines_known


@pytest.mark.parametrize("remark", ["2 mines", "Mines: 2", "4x3x2", "4 3 2", "Puzzle (4x3, 2 bombs)"])
def test_a_mine_count_is_taken_from_the_lines_around_a_position(remark):
    assert read("\n".join([remark, *VIEW])).content == BarePosition(StaticPosition(VIEW, 2))


@pytest.mark.parametrize("remark", ["1 mine left", "Mines left: 1", "Remaining mines: 1"])
def test_the_mines_left_are_not_taken_for_the_total(remark):
    assert not read("\n".join([*VIEW, remark])).content.mines_known


@pytest.mark.parametrize(
    "title",
    [
        "Expert",
        "Easy",
        "Fun",
        "Game 12",
        "# My board",
        "# 4x3",
        "2024-05-17",
        "Board\n-----",
        "扫雷题目",
        "Hmm, help?",
    ],
)
def test_a_title_is_left_out_and_reported(title):
    reading = read("\n".join([title, *LAYOUT, title]))
    assert reading.content == BoardFile(LAYOUT)
    assert reading.skipped[0] == title.split("\n")[0]


@pytest.mark.parametrize("dialect", ["U0F", "H0F", "x.*", "#0*", "#.X", ".0m", "-0#", "?0*"])
def test_positions_from_real_games_are_not_misread(dialect):
    """A dialect is named by its characters for a covered cell, a zero and a flag."""
    rng = random.Random(dialect)
    for seed in range(60):
        width, height = rng.choice([(4, 4), (5, 3), (8, 8), (2, 9), (12, 1), (1, 12)])
        state = open_cell(new_game(width, height, width * height // 6, seed), 0, 0)
        for _ in range(rng.randrange(8)):
            row, col = rng.randrange(height), rng.randrange(width)
            is_mine = state.layout()[row][col] == "*"
            state = cycle_mark(state, row, col, questions=False) if is_mine else open_cell(state, row, col)
        if not state.phase.is_over:
            text = "\n".join(state.view()).translate(str.maketrans("U0F", dialect))
            assert list(read(text).content.position.rows) == state.view()


def test_the_legend_says_how_each_character_was_read():
    reading = read(lines("1*1./##21/####"))
    assert reading.format is Format.TEXT
    assert dict(reading.legend) == {"#": Meaning.COVERED, "*": Meaning.MINE, ".": Meaning.EMPTY}


def test_holes_are_read_in_our_own_layouts_and_views():
    assert read(lines("-.*/..-")).content == BoardFile(("-.*", "..-"))
    assert read(lines("-1U/0?-")).content.position.rows == ("-1U", "0?-")


def test_the_view_of_a_lost_game_gives_its_layout():
    assert read(lines("1X10/U#21/UUU@")).content == BoardFile(LAYOUT, ("1X10", "U#21", "UUU@"))


@pytest.mark.parametrize(
    ("text", "rows"), [("2 2/U U/U U", ("22", "UU", "UU")), ("1x2x1/xxxxx", ("1U2U1", "UUUUU"))]
)
def test_a_first_row_that_resembles_a_size_stays_a_row(text, rows):
    assert read(lines(text)).content.position.rows == rows


def test_one_number_may_give_the_size_of_a_square():
    assert read(lines("3/..*/.../*..")).content == BoardFile(("..*", "...", "*.."))


def test_a_size_line_is_found_above_a_grid_two_cells_wide():
    assert read(lines("2 2/0 1/0 0")).content == BoardFile((".*", ".."))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (".#../..../...#", "“#” can be read in more than one way"),
        (".X../..../...X", "“X” can be read in more than one way"),
        (".*../.../...*", "Line 2 has 3 cells, but the board is 4 wide"),
        (".*./..../...*", "Line 1 has 3 cells"),
        (".*../..../..", "Line 3 has 2 cells"),
        (".*../..z./...*", "Line 2 holds “z”"),
        ("z*../..../...*", "Line 1 holds “z”"),
        (".*../..../$$$*", "Line 3 holds “\\$”"),
        (".*../..../...* is the last row", "Line 3 cannot be split"),
        (".*../and then/...*", "Line 2 cannot be split"),
        ("NaN,11,1,0/10,10,2,1/10,10,10,10", "Line 1 cannot be split"),
        ("[[null, null], [1, 10]]", "Line 1 cannot be split"),
        ("1,F,1,0/U,,2,1/U,U,U,U", "Line 2 has a blank cell"),
        ("4 3/.*../....", "gives the size as 4 3, but the grid is 4×2"),
        ("3 mines/.*../..../...*", "given as 3, but the board holds 2"),
        ("3 mines/1F10/UU21/UUUU/Mines: 2", "two mine counts"),
        ("9 mines/1F10/UU21/UUUU", "only 7 cells are covered"),
        ("1*10/1131/001*", "The 3 in row 2, column 3"),
        (".*../..../...*//*.../..../....", "may part two boards"),
        ("[[1, -1], [1, 1", "brackets do not match"),
        ("1U/H1", "No known kind of board"),
        ("Dear diary,/nothing happened.", "not a board or a replay"),
        ("hmm", "not a board or a replay"),
        ("." * 1001, "width must be from 1 to 1000"),
        ("*./" * 1001, "height must be from 1 to 1000"),
    ],
    ids=lambda value: value[:30],
)
def test_doubtful_text_is_refused_with_the_cause(text, cause):
    with pytest.raises(ProblemError, match=cause):
        read(lines(text))
