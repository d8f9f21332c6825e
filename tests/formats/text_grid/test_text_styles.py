"""Spoilers, tables, boxes, squares and lettered grids."""

import json
import random
import string

import pytest

from minesweeper_qt.core import cycle_mark, new_game, open_cell
from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.content import BoardFile, Meaning
from minesweeper_qt.formats.decoding import detect_encoding
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.text_grid.dialects import AmbiguousError
from tests.formats.samples import LAYOUT
from tests.shared_data import DATA, needs_data

CORNER = ("001U", "012U", "01FU", "012U")


def lines(text):
    return text.replace("/", "\n")


def rows_of(reading):
    content = reading.content
    return content.layout if isinstance(content, BoardFile) else content.position.rows


@pytest.mark.parametrize(
    "text",
    [
        ">!1!< >!💣!< >!1!< >!0!</>!1!< >!1!< >!2!< >!1!</>!0!< >!0!< >!1!< >!💣!<",
        "Try it!//>!1️⃣!<>!B!<>!1️⃣!<>! !<//>!1️⃣!<>!1️⃣!<>!2️⃣!<>!1️⃣!<//>!⬜!<>!⬜!<>!1️⃣!<>!B!<",
        "&gt;!.!&lt; &gt;!\\*!&lt; &gt;!.!&lt; &gt;!.!&lt;/>!.!< >!.!< >!.!< >!.!</>!.!< >!.!< >!.!< >!*!<",
        "||||/|:-:|:-:|:-:|:-:|/|>!1!<|>!X!<|>!1!<|>!0!<|/|>!1!<|>!1!<|>!2!<|>!1!<|/|0|0|>!1!<|>!X!<|",
        "|.|*|.|.|/|-|-|-|-|/|.|.|.|.|/|.|.|.|*|",
        "A|B|C|D/:-:|:-:|:-:|:-:/.|*|.|./.|.|.|./.|.|.|*",
        "|1|2|3|4|/|--:|--:|--:|--:|/|.|`*`|.|.|/|.|.|.|.|/|.|.|.|`*`|",
        "| |A|B|C|D|/|-|-|-|-|-|/|**1**|1|*|1||/|**2**|1|1|2|1|/|**3**|||1|*|",
        "+---+---+---+---+/|   | * |   |   |/|   |   |   |   |/|   |   |   | * |/+---+---+---+---+",
        "||A|B|C|D||Notes|/|-|-|-|-|-|-|-|/|1|.|*|.|.|||/||||||||/|2|.|.|.|.|||/|3|.|.|.|*|||",
        "Stuck | help//|A|B|C|D|/|-|-|-|-|/|.|*|.|.|/|.|.|.|.|/|.|.|.|*|//Thanks - Ann",
        "   | * |   |/---+---+---+---/   |   |   |/---+---+---+---/   |   |   | *",
        "[[' ', '*', ' ', ' '],/ [' ', ' ', ' ', ' '],/ [' ', ' ', ' ', '*']]",
        "1 | . * . ./2 | . . . ./3 | . . . *",
        "+----+/| *  |/|    |/|   *|/+----+",
        "⬜💣⬜⬜/⬜⬜⬜⬜/⬜⬜⬜💣",
        "1️⃣💣1️⃣⬛/1️⃣1️⃣2️⃣1️⃣/⬛⬛1️⃣💣",
        "2 mines/□■□□/□□□□/□□□■",
        "Mines: 2/🟩🟥🟩🟩/🟩🟩🟩🟩/🟩🟩🟩🟥",
        "4x3x2/.#../..../...#",
    ],
)
def test_a_layout_reads_the_same_in_every_style(text):
    assert read(lines(text)).content == BoardFile(LAYOUT)


@pytest.mark.parametrize(
    "text",
    [
        "□□1■/□12■/□1⚑■/□12■",
        "■ ■ 1 □/■ 1 2 □/■ 1 F □/■ 1 2 □",
        "⬜⬜1️⃣🟦/⬜1️⃣2️⃣🟦/⬜1️⃣🟥🟦/⬜1️⃣2️⃣🟦",
        "0️⃣0️⃣1️⃣⬛/0️⃣1️⃣2️⃣⬛/0️⃣1️⃣🚩⬛/0️⃣1️⃣2️⃣⬛",
        ",0,0,1,U,/,0,1,2,U,/,,,,,/,0,1,F,U,/,0,1,2,U,",
        ";A;B;C;D/;:-;:-;:-;:-/1;0;0;1;?/2;0;1;2;?/3;0;1;F;?/4;0;1;2;?",
        "|Row|C1|C2|C3|C4|/|-|-|-|-|-|/|R1|0|0|1|-|/|R2|0|1|2|-|/|R3|0|1|F|-|/|R4|0|1|2|-|",
        "|||1|#|/|:-|:-|:-|:-|/|||||/||1|2|#|/|||||/||1|F|#|/|||||/||1|2|#|",
        "|.|.|1|#||/|:-|:-|:-|:-|:-|/|.|1|2|#||/|.|1|F|#||/|.|1|2|#||",
        "A | B | C | D/-- | -- | -- | --/  |   | 1 | #/  | 1 | 2 | #/  | 1 | F | #/  | 1 | 2 | #",
        "---------/|0|0|1|U|/---------/|0|1|2|U|/---------/|0|1|F|U|/---------/|0|1|2|U|/---------",
        "··1█/·12█/·1F█/·12█",
        "░░1#/░12#/░1F#/░12#",
        "[ ][ ][1][#]/[ ][1][2][#]/[ ][1][F][#]/[ ][1][2][#]",
        "┌─┬─┬─┬─┐/│0│0│1│ │/├─┼─┼─┼─┤/│0│1│2│ │/│0│1│F│ │/│0│1│2│ │/└─┴─┴─┴─┘",
        "    A   B   C   D/1 |   |   | 1 | ? |/2 |   | 1 | 2 | ? |/3 |   | 1 | F | ? |/4 |   | 1 | 2 | ? |",
        "    0 1 2 3/  +---------+/0 |     1 - |/1 |   1 2 - |/2 |   1 F - |/3 |   1 2 - |/  +---------+",
        "|r\\c|1|2|3|4|/|:-|:-|:-|:-|:-|/|a|||1|U|/|b||1|2|U|/|c||1|F|U|/|d||1|2|U|",
    ],
)
def test_a_position_reads_the_same_in_every_style(text):
    assert rows_of(read(lines(text))) == CORNER


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        (".1Hx/.1Ux/12Vx/xxxx", ("01UU", "01UU", "12UU", "UUUU")),
        (".1Ax/.1Bx/12Cx/GFEH", ("01UU", "01UU", "12UU", "UUUU")),
        (".1Ux/.1Fx/.1Ax", ("01UU", "01FU", "01UU")),
        ("1U/1x", ("1U", "1U")),
        ("HUAx/12Bx/.1Cx", ("UUUU", "12UU", "01UU")),
    ],
)
def test_any_letter_may_name_a_covered_cell(text, rows):
    assert rows_of(read(lines(text))) == rows


@pytest.mark.parametrize("around", ["{}", "My board/{}", "```/{}```", "sep=,/{}  /"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_spreadsheets_blank_cells_are_read(separator, around):
    text = lines(around.format(",1,#/,1,#/1,2,F/#,#,#/")).replace(",", separator)
    assert rows_of(read(text)) == ("01U", "01U", "12F", "UUU")


def test_the_legend_names_squares_and_blanks():
    legend = dict(read(lines("| |1|■|/| |1|F|/| |1|■|")).legend)
    assert legend == {"␣": Meaning.EMPTY, "■": Meaning.COVERED, "F": Meaning.FLAG}


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("□1■/□1■/□1■", [("01U",) * 3, ("U10",) * 3]),
        ("⬛⬜⬜/⬜⬜⬜", [("*..", "..."), (".**", "***")]),
        (".#./...", [(".*.", "...")]),
    ],
)
def test_what_the_numbers_leave_open_is_asked(text, choices):
    with pytest.raises(AmbiguousError, match="can be read in more than one way") as caught:
        read(lines(text))
    assert sorted(map(rows_of, caught.value.readings)) == sorted(choices)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("|0|1|U|/|0|1| |/|0|1|U|", "Line 2 has a blank cell"),
        ("|0|1|?|/|:-|:-|:-|/|0|1|/|0|1|?|", "Line 3 has 2 cells, but the board is 3 wide"),
        (",,1,#,/,1,2,#,/1,2,F,#,", "Line 1 has a blank cell"),
        ("My board,,/,1,#/,1,#/1,2,F", "Line 2 has a blank cell"),
        ("|0|1|U|Notes|/|:-|:-|:-|:-|/|0|1|U|stuck|/|0|1|U||", "column “Notes” is no part of a board"),
        ("| | |1|#| |/| |1|2|#| |/| |1|F|#| |", "could be open, covered or only spacing"),
        ("|0|1|U||/|:-|:-|:-|:-|/|0|7|U||/|0|1|U||", "The 7 in row 2, column 2"),
        ("□1■/□7■/□1■", "The 7 in row 2, column 2"),
        ("01🌲/01🌲/01🌲", "Line 1 holds “🌲”"),
        ("01🟦/01🟩/01🟨/01⬛", "No known kind of board uses these characters together"),
        (">!1!< >!💣!</>!1!< >!2!<", "The 2 in row 2, column 2"),
        ("3 mines/□■□/□□□", "given as 3, but the board holds 1"),
        ('{"size": 8, "mines": [[0, 1], [1, 0], [1, 1]]}', "a list of the mines’ coordinates"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ProblemError, match=cause):
        read(lines(text))


def test_a_frames_second_row_of_hyphens_is_no_markdown_rule():
    assert rows_of(read(lines("+---+/|---|/|---|/|111|/|000|/+---+"))) == ("UUU", "UUU", "111", "000")


@pytest.mark.parametrize("encoding", ["gbk", "big5", "shift_jis", "cp437"])
def test_a_grid_whose_encoding_was_guessed_wrongly_is_refused_by_that_cause(encoding):
    data = lines("┌─┬─┬─┐/│0│1│U│/│0│1│U│/└─┴─┴─┘").encode(encoding)
    with pytest.raises(ProblemError, match=f"not Unicode, and was read as {detect_encoding(data)}.*UTF-8"):
        read(data)


@pytest.mark.parametrize("data", ["01🌲\n01🌲".encode(), b"01U\n01", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"])
def test_the_encoding_is_not_blamed_for_other_faults(data):
    with pytest.raises(ProblemError) as caught:
        read(data)
    assert "Unicode" not in str(caught.value)


def played(rng):
    width, height = rng.choice([(5, 5), (8, 8), (9, 4), (4, 9), (12, 11)])
    state = new_game(width, height, width * height // 5, rng.randrange(10**6))
    state = open_cell(state, rng.randrange(height), rng.randrange(width))
    for _ in range(rng.randrange(8)):
        row, col = rng.randrange(height), rng.randrange(width)
        is_mine = state.layout()[row][col] == "*"
        state = cycle_mark(state, row, col, questions=False) if is_mine else open_cell(state, row, col)
    return state


def markdown(rows):
    heading = ["", *string.ascii_uppercase[: len(rows[0])]]
    table = [heading, [":-:"] * len(heading), *([str(n), *row] for n, row in enumerate(rows, 1))]
    return "\n".join(f"|{'|'.join(row)}|" for row in table)


def box(rows):
    rule = "+---" * len(rows[0]) + "+\n"
    return rule + "".join(f"| {' | '.join(row)} |\n{rule}" for row in rows)


def frame(rows):
    rule = f"+{'-' * (2 * len(rows[0]) + 1)}+\n"
    return rule + "".join(f"| {' '.join(row)} |\n" for row in rows) + rule


def lettered(rows):
    letters = iter("HUABCDGM")
    return "".join(next(letters, "x") if cell == "U" else cell for cell in "\n".join(rows))


@pytest.mark.parametrize(
    ("draw", "symbols"),
    [
        *((draw, symbols) for draw in (markdown, box, frame) for symbols in ("# F", " 0F", "? F", "■ ⚑")),
        *(("\n".join, symbols) for symbols in ("■□⚑", "□■F", "🟦⬜🟥", "⬜⬛🚩", "🟩0🚩")),
        (lettered, "U.F"),
    ],
    ids=lambda value: getattr(value, "__name__", None) or ascii(value),
)
def test_a_real_position_is_read_rightly_or_is_among_those_offered(draw, symbols):
    """The symbols are those for a covered cell, a zero and a flag."""
    rng, asked = random.Random(symbols), 0
    states = [state for _ in range(25) if "".join((state := played(rng)).view()).count("U") > 9]
    for state in states:
        text = draw([row.translate(str.maketrans("U0F", symbols)) for row in state.view()])
        try:
            readings = [read(text)]
        except AmbiguousError as error:
            readings, asked = error.readings, asked + 1
        assert tuple(state.view()) in map(rows_of, readings), text
    assert asked < len(states) / 4


def test_any_board_in_reddit_spoilers_gives_its_layout():
    rng = random.Random(1)
    for _ in range(30):
        layout, mine, gap = played(rng).layout(), rng.choice("💣💥X*B"), rng.choice(["", " "])
        cells = [
            [mine if cell == "*" else cell + "\ufe0f\u20e3" for cell in row]
            for row in Minefield.of(layout).rows
        ]
        text = "\n\n".join(gap.join(f">!{cell}!<" for cell in row) for row in cells)
        assert read(text).content == BoardFile(tuple(layout))


def test_a_damaged_table_is_read_or_refused_and_never_crashes():
    rng, refused = random.Random(2), 0
    for _ in range(400):
        text = list(rng.choice([markdown, box, frame])([row.replace("0", " ") for row in CORNER]))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text))
            text[at : at + rng.randrange(3)] = rng.choice(
                ["", "|", " ", "\n", "■", "-", ":", ">!", "!<", "[ ]"]
            )
        try:
            assert len(set(map(len, rows_of(read("".join(text)))))) == 1
        except ProblemError:
            refused += 1
    assert 0 < refused < 400


@needs_data
def test_the_reference_boards_and_grids_are_read():
    folder = DATA / "cases" / "boards"
    cases = json.loads((folder / "expected.json").read_text("utf-8"))
    wanted = {
        name: case.get("layout") or case.get("view") for name, case in cases.items() if "result" not in case
    }
    wanted = {name: tuple(rows) for name, rows in wanted.items() if rows}
    assert wanted
    assert {name: rows_of(read((folder / name).read_bytes())) for name in wanted} == wanted
