"""Logic puzzles: their grades, their starts, and the puzzles that seeds give."""

from functools import cache

import pytest

from minesweeper_qt.core.limits import PUZZLE_SIZES, Size
from minesweeper_qt.solver import logic_puzzle
from minesweeper_qt.solver.dealing.puzzle_depth import StepDepth, deepest_step

from .puzzle_checker import can_be_cleared, has_grade, round_depths

dealt = cache(logic_puzzle)

# Codes that people have passed on rest on these. Each is a layout and its start.
GOLDEN = {
    1: ("..*.*./*...*./.*...*/*...../**...*/...*..", "UUU3UU/UUU3UU/3UUUUU/U4UUUU/UUUUUU/UU2UUU"),
    2: (
        "*....*./*...*.*/......*/...***./*...***/..*.*../....*..",
        "UUUUUU2/UUUUUUU/UUUUUUU/11UUUU4/UUUUUUU/UUUUU5U/UU1UUUU",
    ),
    3: (
        "**.....*/..**..*./.......*/.*..***./*....***/**....*./....**../.*.....*",
        "UUUU1UUU/UUUUUUUU/UUUUUUUU/2UU1UUUU/UUU13UUU/UUUUUUUU/332UUUUU/UUUUUUUU",
    ),
    4: (
        "..*.....*/.*...*.**/.*.*...*./.*...*.**/...*...../..**.*.*./.*.*...*./...*....*/**...***.",
        "UUU1UU2UU/UU42UU3UU/UUUUUUUU5/UUUUUUUUU/UUUUU2UUU/UUUUUUUUU/1U5UUUUUU/UUUUUUUUU/UUU1UUUU2",
    ),
}
SOME = [(grade, seed) for grade, count in {1: 20, 2: 5, 3: 2, 4: 1}.items() for seed in range(count)]


@pytest.mark.parametrize("grade", GOLDEN)
def test_a_seed_gives_the_same_puzzle_for_ever(grade):
    puzzle = dealt(grade, 0)
    assert ("/".join(puzzle.layout), "/".join(puzzle.view)) == GOLDEN[grade]


@pytest.mark.parametrize(("grade", "seed"), [*SOME, (1, -5), (1, 2**70)])
def test_a_puzzle_needs_no_guess_and_has_its_grade_and_no_higher(grade, seed):
    depths = round_depths(*dealt(grade, seed))
    assert [higher for higher in range(grade, 5) if has_grade(depths, higher)] == [grade]


@pytest.mark.parametrize(("grade", "seed"), SOME)
def test_a_puzzle_starts_with_few_numbers_and_no_blank(grade, seed):
    layout, view = dealt(grade, seed)
    start = "".join(view)
    assert Size(len(layout[0]), len(layout), "".join(layout).count("*")) == PUZZLE_SIZES[grade]
    assert start.count("U") > 0.8 * len(start)
    assert "0" not in start


@pytest.mark.parametrize(
    ("layout", "view", "depths"),
    [
        (["*.", ".."], ["UU", "11"], None),
        ([".*.", "..."], ["UUU", "111"], [2]),
        (["..*"], ["U1U"], None),
        (["*.*."], ["U2UU"], [1, 4]),
    ],
)
def test_the_checker_knows_a_guess_a_pair_and_the_count(layout, view, depths):
    assert round_depths(layout, view) == depths


def deepest_of(layout, view):
    opened = [(row, col) for row, text in enumerate(view) for col, at in enumerate(text) if at != "U"]
    return deepest_step(layout, opened)


@pytest.mark.parametrize(("grade", "seed", "numbers"), [(1, 0, 2), (2, 0, 3), (3, 1, 4)])
def test_the_deepest_step_has_the_fewest_numbers_that_clear_the_puzzle(grade, seed, numbers):
    puzzle = dealt(grade, seed)
    assert deepest_of(*puzzle) == StepDepth(numbers)
    assert can_be_cleared(*puzzle, numbers, numbers - 2 if grade > 2 else -1)
    assert not can_be_cleared(*puzzle, numbers - 1, numbers - 2 if grade > 2 else -1)


def test_the_deepest_step_may_take_the_mine_count_and_some_numbers():
    puzzle = dealt(3, 0)
    assert deepest_of(*puzzle) == StepDepth(2, uses_count=True)
    assert can_be_cleared(*puzzle, 3, 2)
    assert not can_be_cleared(*puzzle, 3, 1)


def test_the_deepest_step_may_be_the_mine_count_alone():
    assert deepest_of([".*.", "**.", "..."], ["3UU", "UUU", "UUU"]) == StepDepth(0, uses_count=True)


def test_a_layout_that_needs_a_guess_has_the_depth_of_its_steps_before_that():
    assert deepest_of(["*.", ".."], ["UU", "11"]) == StepDepth(1)


@pytest.mark.parametrize("grade", [0, 5, "1"])
def test_another_grade_is_refused(grade):
    with pytest.raises(ValueError, match="1, 2, 3 or 4"):
        logic_puzzle(grade, 1)
