"""Flags written as `!`, positions without a mine count, and saves of Simon Tatham's Mines."""

import json
import random
from itertools import product

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.core import from_layout
from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.boards import tatham
from minesweeper_qt.formats.reader import read
from minesweeper_qt.modes import follow
from minesweeper_qt.solver.counting.odds import fitting_counts
from tests.formats.replays.marks import needs_toollib
from tests.shared_data import DATA, needs_data

LAYOUT = ("...*.", "...*.", ".....", "*....")
FIRST = ["002UU", "002UU", "111UU", "UUUUU"]


def tatham_save(*states, position=None, game="Mines", private=True):
    size, description = tatham.encode(LAYOUT, (0, 0)).split(":")
    entries = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", game), ("PARAMS", size)]
    entries += [("DESC", description), *[("PRIVDESC", description[4:])] * private]
    entries += [("NSTATES", len(states) + 1), ("STATEPOS", position or len(states) + 1)]
    entries += [state if isinstance(state, tuple) else ("MOVE", state) for state in states]
    return "".join(f"{key:8}:{len(str(value))}:{value}\n" for key, value in entries)


@pytest.mark.parametrize("covered", ".#?U_")
@pytest.mark.parametrize("between", ["", " ", ","])
def test_an_exclamation_mark_is_a_flag(covered, between):
    text = "\n".join(between.join(row.replace("U", covered)) for row in ["002!U", "002!U", "111UU", "!UUUU"])
    assert read(f"Help me!\n{text}").content.position.rows == ("002FU", "002FU", "111UU", "FUUUU")


def test_the_counts_that_fit_are_those_of_every_layout():
    dice = random.Random(1)
    for _ in range(60):
        field = from_layout(["".join(dice.choices("*..", k=4)) for _ in range(3)] + ["-.--"]).field
        view = [
            "".join(c if c == "-" or (c != "*" and dice.random() < 0.5) else "U" for c in row)
            for row in field.rows
        ]
        cells = [*product(range(4), range(4))]
        covered = [cell for cell in cells if view[cell[0]][cell[1]] == "U"]
        clues = [(set(neighbours(r, c, 4, 4)), int(view[r][c])) for r, c in cells if view[r][c].isdigit()]
        layouts = (
            {c for c, bit in zip(covered, bits, strict=True) if bit}
            for bits in product((0, 1), repeat=len(covered))
        )
        fitting = {len(mines) for mines in layouts if all(len(mines & near) == n for near, n in clues)}
        assert fitting_counts(view) == sorted(fitting)


@pytest.mark.parametrize(
    ("text", "is_known", "counts"),
    [("U5U\nU5U\nUUU", False, None), ("3U\nUU\n", True, (3, 3)), ("3UU\nUUU", False, (3, 5))],
)
def test_a_position_without_a_count_is_offered_one_that_fits(text, is_known, counts):
    if counts is None:
        with pytest.raises(ProblemError):
            read(text)
        return
    content = read(text).content
    assert (content.mines_known, content.mine_range, content.position.mines) == (is_known, counts, 3)


@pytest.mark.parametrize(
    ("save", "view"),
    [
        (tatham_save("O0,0"), FIRST),
        (tatham_save(private=False), FIRST),
        (tatham_save("O0,0").replace("\n", "\r"), FIRST),
        (tatham_save("O0,0").replace(" ", "\xa0"), FIRST),
        (
            tatham_save("O0,0", "F3,0", "F3,1", "C2,1").replace("\n", "\r\n"),
            ["002FU", "002FU", "1111U", "UUUUU"],
        ),
        (tatham_save("O0,0", "O4,0;O4,1", position=2), FIRST),
        (tatham_save("O0,0", "O4,0", ("RESTART", "")), FIRST),
    ],
)
def test_a_tatham_save_goes_on_from_its_position(save, view):
    board = read(save.encode()).content
    assert (board.layout, board.start, follow(board.record()).state.view()) == (LAYOUT, (0, 0), view)


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        (tatham_save(game="Net"), "Net, and not of his Mines"),
        (tatham_save("O0,0", "F3,0").rpartition("MOVE")[0], "cut short"),
        (tatham_save("O0,0", "O4,0;O4,1").removesuffix(";O4,1\n"), "cut short"),
        (tatham_save("O0,0", "Z"), "damaged"),
        (tatham_save().replace(":0,0,m", ":r3,u,"), "before its first click"),
    ],
)
def test_a_tatham_save_that_cannot_be_read_says_why(save, cause):
    with pytest.raises(ProblemError, match=cause):
        read(save)


@needs_data
@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("bang-flags.txt", "view"),
        ("puzzle-no-count.txt", "view mine_range mines=only_possible_mine_count"),
        ("tatham-save.sav", "layout start mines view=view_after_moves"),
        pytest.param("chord-finish.mvf", "result layout time_ms warning", marks=needs_toollib),
    ],
)
def test_the_reference_cases_are_read(name, keys, capsys):
    folder = DATA / "cases" / "more"
    expected = json.loads((folder / "expected.json").read_text("utf-8"))[name]
    assert main(["analyze", "--json", str(folder / name)]) == 0
    facts = json.loads(capsys.readouterr().out)
    pairs = [key.split("=") for key in keys.split()]
    assert [facts.get(pair[0]) for pair in pairs] == [expected[pair[-1]] for pair in pairs]
