import pickle
from hashlib import sha256
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_qt.core import Phase, new_game, open_cell
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind
from minesweeper_qt.solver import NoBoardFoundError, hint, no_guess_layout
from minesweeper_qt.solver.dealing.no_guess import deal_no_guess, no_guess_limit
from tests.solver.positions import seeded
from tests.solver.reference import around, clears_by_logic


def check_board(width, height, mines, row, col, seed):
    layout = no_guess_layout(width, height, mines, row, col, seed)
    assert [len(text) for text in layout] == [width] * height
    assert "".join(layout).count("*") == mines
    assert all(layout[r][c] == "." for r, c in [(row, col), *around(layout, row, col)])
    assert clears_by_logic(layout, (row, col))


def test_the_independent_checker_rejects_a_coin_toss():
    assert clears_by_logic(["...*", "...*"], (0, 0))
    assert not clears_by_logic(["...*", "...."], (0, 0))


@seeded
@given(st.integers(3, 14), st.integers(4, 14), st.data())
def test_any_board_within_the_limits_is_dealt_and_needs_no_guess(width, height, data):
    limit = no_guess_limit(width, height)
    mines = data.draw(st.integers(1, limit) | st.just(limit))
    row, col = data.draw(st.integers(0, height - 1)), data.draw(st.integers(0, width - 1))
    check_board(width, height, mines, row, col, data.draw(st.integers()))


@pytest.mark.parametrize(
    ("width", "height", "mines", "boards"),
    [(30, 16, 99, 20), (30, 16, 170, 10), (60, 60, 720, 1), (3, 100, 90, 2), (40, 1, 9, 5), (9, 9, 72, 1)],
)
def test_large_dense_and_narrow_boards_need_no_guess(width, height, mines, boards):
    for seed in range(boards):
        check_board(width, height, mines, height // 2, width // 2, seed)


def test_the_hints_win_a_no_guess_board_without_a_risk():
    state = open_cell(new_game(16, 16, 70), 0, 0, layout=no_guess_layout(16, 16, 70, 0, 0, 1))
    while state.phase is Phase.PLAYING:
        move = hint(state.view(), 70)
        assert move.mine_chance == 0
        state = open_cell(state, move.row, move.col)
    assert state.phase is Phase.VICTORY


def test_a_seed_always_gives_the_same_small_board():
    assert no_guess_layout(8, 5, 14, 2, 1, 7) == [
        "*.....**",
        "...**.**",
        "....**.*",
        "...*..**",
        ".......*",
    ]


@pytest.mark.parametrize(
    ("arguments", "digest"),
    [
        ((30, 16, 99, 3, 3, 1), "57a25ca54ccc2032"),
        ((30, 16, 170, 0, 0, 140737488355328), "48060a1b293e0634"),
        ((100, 100, 2000, 50, 50, -3), "d8dc82cb3733a767"),
        ((3, 100, 90, 0, 0, 4), "67fedaf0bcad6768"),
    ],
)
def test_a_seed_always_gives_the_same_large_board(arguments, digest):
    assert sha256("\n".join(no_guess_layout(*arguments)).encode()).hexdigest()[:16] == digest


def test_different_seeds_give_different_boards():
    assert len({tuple(no_guess_layout(9, 9, 10, 4, 4, seed)) for seed in range(-10, 10)}) == 20


def test_a_time_limit_decides_only_whether_the_search_fails():
    arguments = 30, 16, 170, 3, 3, 1
    assert deal_no_guess(*arguments, seconds=1000, clock=count().__next__) == no_guess_layout(*arguments)
    with pytest.raises(NoBoardFoundError, match="30×16 no-guess board with 170 mines"):
        deal_no_guess(*arguments, seconds=0.5, clock=count().__next__)


def test_a_board_that_cannot_exist_is_an_error_and_never_an_ordinary_board():
    assert no_guess_limit(6, 2) == 0
    with pytest.raises(NoBoardFoundError) as caught:
        no_guess_layout(6, 2, 1, 0, 0, 1)
    assert pickle.loads(pickle.dumps(caught.value)).details == {"width": 6, "height": 2, "mines": 1}


def test_progress_rises_to_the_end():
    shares = []
    deal_no_guess(100, 100, 2000, 3, 3, 1, progress=shares.append)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.01
    assert shares[-1] == 1
    assert len(shares) > 3


def test_the_progress_callback_can_cancel():
    def cancel(share):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        deal_no_guess(30, 16, 99, 3, 3, 1, progress=cancel)


@pytest.mark.parametrize(
    ("width", "height", "limit"),
    [(30, 16, 192), (3, 4, 3), (100, 100, 4000), (1000, 1000, 220_000), (2, 50, 0)],
)
def test_the_limits_are_known_beforehand(width, height, limit):
    assert no_guess_limit(width, height) == limit
    if limit < width * height - 9:
        assert (
            mode_named("no-guess").mines_for(new_game(width, height, limit + 1), Move(Kind.OPEN, 0, 0)).doubt
        )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((9, 9, 73, 0, 0), "1 to 72 mines"),
        ((0, 9, 1, 0, 0), "width"),
        ((9, 9, 10, 9, 0), "off the 9×9 board"),
    ],
)
def test_an_impossible_request_is_refused(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        no_guess_layout(*arguments, 1)
