from collections import Counter
from hashlib import sha256
from math import comb, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_qt.core import new_game, open_cell


def dealt(width, height, mines, seed, row, col):
    return open_cell(new_game(width, height, mines, seed), row, col).layout()


def is_plausible(chi_square, freedom):
    """Within four standard deviations on either side: too even is as suspect as too uneven."""
    return abs(chi_square - freedom) < 4 * sqrt(2 * freedom)


@given(st.data(), st.integers(1, 40), st.integers(10, 20), st.integers())
def test_the_count_is_exact_and_the_first_cell_and_its_neighbours_are_safe(data, width, height, seed):
    mines = data.draw(st.integers(1, width * height - 9))
    row, col = data.draw(st.integers(0, height - 1)), data.draw(st.integers(0, width - 1))
    state = open_cell(new_game(width, height, mines, seed), row, col)
    assert "".join(state.layout()).count("*") == mines
    assert state.view()[row][col] == "0"


@pytest.mark.parametrize("mines", [2, 3])
def test_every_layout_of_a_small_board_is_equally_likely(mines):
    kinds = comb(8, mines)  # a corner start on 4×3 leaves eight places
    seen = Counter(tuple(dealt(4, 3, mines, seed, 0, 0)) for seed in range(kinds * 60))
    assert len(seen) == kinds
    assert is_plausible(sum((count - 60) ** 2 / 60 for count in seen.values()), kinds - 1)


@pytest.mark.parametrize("mines", [99, 380])
def test_every_cell_of_a_large_board_is_equally_likely_to_hold_a_mine(mines):
    deals, places = 1500, 30 * 16 - 9
    boards = ["".join(dealt(30, 16, mines, seed, 8, 15)) for seed in range(deals)]
    counts = [count for column in zip(*boards, strict=True) if (count := column.count("*"))]
    share = mines / places
    assert len(counts) == places
    assert is_plausible(
        sum((n - deals * share) ** 2 for n in counts) / (deals * share * (1 - share)), places - 1
    )


def test_a_golden_seed_gives_its_board():
    assert dealt(8, 8, 10, 1, 3, 3) == [
        "..*.....",
        ".*...*..",
        "......*.",
        ".*....*.",
        "........",
        "..*.....",
        ".*......",
        ".*...*..",
    ]


@pytest.mark.parametrize(
    ("arguments", "digest"),
    [
        ((30, 16, 99, 1, 8, 15), "a73185b9b502cbc7"),
        ((30, 16, 400, -7, 0, 0), "84d01b5f407d38c5"),
        ((1000, 1000, 150000, 4611686018427387904, 999, 500), "8ce9736dfcfcd66b"),
    ],
)
def test_golden_seeds_give_their_large_boards(arguments, digest):
    assert sha256("".join(dealt(*arguments)).encode()).hexdigest().startswith(digest)
