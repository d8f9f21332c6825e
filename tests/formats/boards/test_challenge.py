"""Tatham game IDs, and challenges as chats deliver them."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_qt.core import new_game, open_cell
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.boards import tatham
from minesweeper_qt.formats.content import BoardFile
from minesweeper_qt.formats.reader import read

SMALL = ("*.*..**", ".*.*...", ".......", ".......", ".......")
EXPERT = tuple(open_cell(new_game(30, 16, 99, seed=1), 8, 15).layout())
CODE = tatham.encode(EXPERT, (8, 15))
TEXT = f"Minesweeper Qt challenge: Expert\nI cleared it in 83.41 s. Can you beat that?\n{CODE}\n"


@pytest.mark.parametrize("code", ["7x5:4,4,m43cceb010", "7x5:4,4,ua6a000000", "7x5n6a:4,4,a6a000000"])
def test_an_id_from_tathams_own_program_is_read(code):
    assert read(code).content == BoardFile(SMALL, None, (4, 4))
    assert tatham.encode(SMALL, (4, 4)) == "7x5n6:4,4,m43cceb010"


@given(st.integers(1, 40), st.integers(1, 12), st.randoms(use_true_random=False))
def test_any_board_comes_back_from_its_code(width, height, dice):
    cells = "." + "".join(dice.choices("*..", k=width * height - 1))
    layout = tuple(cells[at : at + width] for at in range(0, len(cells), width))
    assert read(tatham.encode(layout, (0, 0))).content == BoardFile(layout, None, (0, 0))


@pytest.mark.parametrize(
    "text",
    [
        TEXT,
        TEXT.replace("\n", "\r\n\r\n"),
        TEXT.replace("\n", " "),
        f"[12:30] Ann: I did 9.99 s on Beginner\n[12:31] Ann: {TEXT}[12:32] Bo: ace, 1.00 s for me\n",
        "> " + "\n> ".join(textwrap.wrap(TEXT, 50)),
        f"```\n{TEXT}```",
        TEXT.replace(CODE, "\u200b".join(textwrap.wrap(CODE, 30))),
        TEXT.replace(":", "：").replace(",", "，"),
        TEXT + "Quoting you:\n" + TEXT,
        f"扫雷 Minesweeper Qt 挑战：高级\n我用了 83.41 秒。\n{CODE}",
    ],
)
def test_a_challenge_is_found_in_any_chat(text):
    assert (
        read(text).content == read(text.encode("utf-16")).content == BoardFile(EXPERT, None, (8, 15), 83410)
    )


def test_a_time_in_other_chat_is_no_time_to_beat_and_a_link_is_read():
    link = "https://example.org/mines.html#" + CODE.replace(",", "%2C").replace(":", "%3A")
    assert read(f"that took 12.34 s\n{link}").content == BoardFile(EXPERT, None, (8, 15))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TEXT.replace(CODE, CODE[:-7]), "needs 120 digits after its last comma, and it has 113"),
        (CODE + "0", "it has 121"),
        (CODE[:40] + "z" + CODE[41:], "The code is damaged"),
        (CODE.replace(":15,8,", ":15,80,"), "were changed"),
        ("9x9:r10,u,0123abc", "not dealt yet"),
        ("9x9n10#123456789012345", "not dealt yet"),
        (f"{CODE} or 7x5:4,4,m43cceb010", "more than one code"),
        ("2000x5:4,4,m43", "width must be from 1 to 1000"),
    ],
)
def test_a_damaged_code_says_so(text, cause):
    with pytest.raises(ProblemError, match=cause):
        read(text)


def test_every_changed_digit_is_noticed():
    for at in range(CODE.index("m") + 1, len(CODE)):
        with pytest.raises(ProblemError, match="were changed"):
            read(CODE[:at] + ("0" if CODE[at] != "0" else "1") + CODE[at + 1 :])


def test_a_grid_with_a_time_or_a_size_above_it_is_still_a_grid():
    assert read("Sent at 12:30, 3x3:2 mines\n..*\n...\n*..").content == BoardFile(("..*", "...", "*.."))
