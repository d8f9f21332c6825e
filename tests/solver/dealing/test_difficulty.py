"""Easy and hard no-guess boards, held to their definitions by a checker that knows nothing of the dealer."""

from hashlib import sha256

import pytest

from minesweeper_qt.core import new_game
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind
from minesweeper_qt.solver import NoBoardFoundError, no_guess_layout
from tests.solver.clue_counter import steps_needed
from tests.solver.reference import around, clears_by_logic


def dealt(width, height, mines, seed, difficulty):
    first = seed * 5 % height, seed * 7 % width
    layout = no_guess_layout(width, height, mines, *first, seed, difficulty=difficulty)
    assert "".join(layout).count("*") == mines
    assert all(layout[r][c] == "." for r, c in [first, *around(layout, *first)])
    return layout, first


def test_the_checker_tells_one_clue_from_two_and_from_a_coin_toss():
    assert steps_needed(["..*", "..."], (0, 0)) is None
    assert steps_needed(["..*."], (0, 0)) is None
    assert steps_needed(["...", "...", "..*"], (0, 0)) == []
    assert steps_needed(["...", "...", "*.*"], (0, 0)) == [(2, 6 / 7)]


@pytest.mark.parametrize("size", [(9, 9, 10), (30, 16, 99), (30, 16, 144)])
def test_an_easy_board_needs_one_clue_at_a_time(size):
    assert all(steps_needed(*dealt(*size, seed, "easy")) == [] for seed in range(4))


@pytest.mark.parametrize("size", [(8, 8, 10), (9, 9, 10), (16, 16, 40), (30, 16, 99)])
@pytest.mark.parametrize("seed", range(3))
def test_a_hard_board_needs_no_guess_but_more_than_two_clues(size, seed):
    layout, first = dealt(*size, seed, "hard")
    deep = [share for count, share in steps_needed(layout, first) if count == 3]
    assert deep
    assert not clears_by_logic(layout, first)
    if size == (30, 16, 99):
        assert len(deep) >= 3
        assert deep[0] < 0.2 < 0.5 < deep[-1]


@pytest.mark.parametrize("size", [(8, 8, 8), (8, 8, 19), (8, 25, 60), (30, 16, 144), (40, 25, 120)])
def test_a_hard_board_is_found_at_the_limits(size):
    assert 3 in dict(steps_needed(*dealt(*size, 1, "hard")))


@pytest.mark.parametrize(
    ("arguments", "digest"),
    [
        ((30, 16, 99, 3, 3, 1, "easy"), "4e45649a0f53ec09"),
        ((9, 9, 10, 4, 4, 2, "easy"), "a099f77c8fc31823"),
        ((30, 16, 99, 3, 3, 1, "hard"), "0a101dfcd43fbbe3"),
        ((16, 16, 40, 0, 0, -5, "hard"), "c5421ed06f64edb6"),
        ((9, 9, 10, 4, 4, 2, "hard"), "f2fc5cce751bbd9d"),
    ],
)
def test_a_seed_always_gives_the_same_board_at_each_difficulty(arguments, digest):
    assert sha256("\n".join(no_guess_layout(*arguments)).encode()).hexdigest()[:16] == digest


def test_a_board_that_cannot_be_hard_is_an_error_and_so_is_an_unknown_difficulty():
    with pytest.raises(NoBoardFoundError):
        no_guess_layout(4, 4, 1, 0, 0, 1, "hard")
    with pytest.raises(ValueError, match="easy, normal, hard"):
        no_guess_layout(9, 9, 10, 0, 0, 1, "brutal")


@pytest.mark.parametrize(("size", "reason"), [((30, 16, 20), "SPARSE"), ((200, 200, 8000), "NOT_HARD")])
def test_the_player_is_warned_of_a_board_that_may_not_be_hard(size, reason):
    search = mode_named("no-guess-hard").mines_for(new_game(*size), Move(Kind.OPEN, 0, 0))
    assert search.doubt.reason.name == reason
