from collections import defaultdict

import pytest
from hypothesis import given

from minesweeper_qt.core import new_game, open_cell
from minesweeper_qt.solver import hint, probabilities
from minesweeper_qt.solver.advice.next_move import advise
from minesweeper_qt.solver.advice.selfplay import play_out
from tests.solver.positions import positions_in_play, seeded, small_positions, static_position
from tests.solver.reference import all_layouts, around, brute_chances, covered, wins_after_each_guess


@pytest.mark.parametrize(
    ("view", "mines"),
    [
        (["UUU", "UUU", "UUU"], 2),
        (["1UUU", "UUUU"], 3),
        (["U2U", "UUU", "UUU"], 3),
        (["UUUUUUU"], 2),
        (["2UU-", "UUUU", "-UU1"], 4),
    ],
)
def test_in_an_endgame_no_other_guess_wins_more_often(view, mines):
    wins, move = wins_after_each_guess(view, mines), hint(view, mines)
    assert wins[move.row, move.col] == max(wins.values())


@seeded
@given(small_positions())
def test_no_guess_on_a_small_board_wins_more_often(position):
    view, mines = position
    chances = brute_chances(view, mines).values()
    if 0 < min(chances, default=0) < 1 and len(all_layouts(view, mines)) <= 40:
        wins, move = wins_after_each_guess(view, mines), hint(view, mines)
        assert wins[move.row, move.col] == max(wins.values())


def test_of_equally_safe_cells_one_that_can_tell_nothing_is_passed_over():
    view = ["U-" + "U" * 18, "--" + "U" * 18] + ["U" * 20] * 8
    move = hint(view, 40)
    assert move.mine_chance == probabilities(view, 40)[0][0]
    assert (move.row, move.col) != (0, 0)


def test_a_real_fifty_fifty_is_taken_first_long_before_the_endgame():
    view = ["1----" + "U" * 7, *["UU-" + "U" * 9] * 2, *["U" * 12] * 5]
    move = hint(view, 12)
    assert (move.row, move.col, move.mine_chance) == (1, 0, 0.5)


def test_an_even_pair_that_a_number_could_decide_is_left_for_later():
    assert hint(["1----" + "U" * 7, *["U" * 12] * 7], 12).mine_chance < 0.2


def test_of_two_fifty_fifties_the_nearer_is_taken():
    position = static_position(["U1U---U1U", "-" * 9, *["U" * 9] * 6], 10)
    assert [advise(position, near).cell for near in [(5, 0), (5, 8)]] == [(0, 0), (0, 8)]


@pytest.mark.parametrize("seed", range(12))
def test_self_play_ends_as_following_single_hints_does(seed):
    end = play_out(new_game(9, 9, 18, seed), (4, 4))
    *_, last = positions_in_play(9, 9, 18, seed)
    move = hint(last.view(), 18)
    assert open_cell(last, move.row, move.col) == end


def brute_progress(view, mines, cell):
    """Return the share of layouts in which a cell is safe, and then gives a safe cell or the win."""
    layouts, by_number = all_layouts(view, mines), defaultdict(list)
    for layout in layouts:
        if cell not in layout:
            by_number[len(layout & {*around(view, *cell)})].append(layout)
    others = {*covered(view)} - {cell}
    good = [alike for alike in by_number.values() if others - set().union(*alike) or len(alike) == 1]
    return sum(map(len, good)) / len(layouts)


@seeded
@given(small_positions())
def test_a_guess_and_its_runners_up_have_the_chances_that_brute_force_gives(position):
    view, mines = position
    chances = brute_chances(view, mines)
    if 0 in chances.values() or all(chance == 1 for chance in chances.values()):
        return
    advice = advise(static_position(view, mines))
    guesses = [(advice.cell, advice.mine_chance, advice.progress), *(each[:3] for each in advice.runners_up)]
    undecided = sum(chance < 1 for chance in chances.values())
    assert len({cell for cell, _, _ in guesses}) == (1 if advice.is_fifty_fifty else min(undecided, 3))
    if len(layouts := all_layouts(view, mines)) <= 40:
        wins = wins_after_each_guess(view, mines)
        shown = [advice.win_chance, *(guess.win_chance for guess in advice.runners_up)]
        assert shown == [wins[cell] / len(layouts) for cell, _, _ in guesses]
        assert shown == [each / len(layouts) for each in sorted(wins.values(), reverse=True)[: len(shown)]]
    for cell, risk, progress in guesses:
        assert (risk, progress) == pytest.approx((chances[cell], brute_progress(view, mines, cell)))
