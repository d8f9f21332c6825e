import pytest
from hypothesis import given

from minesweeper_qt.solver import OverBudgetError, hint, win_chances
from minesweeper_qt.solver.advice.pricing import Reason, price
from minesweeper_qt.solver.board import FlatBoard
from minesweeper_qt.solver.budget import FULL, Budget
from minesweeper_qt.solver.counting.frontier import frontier_of
from minesweeper_qt.solver.counting.odds import odds_of
from tests.solver.positions import seeded, small_positions
from tests.solver.reference import all_layouts, wins_after_each_guess


def priced(view, mines, cell, pocket=()):
    board = FlatBoard.of_view(view, mines)
    odds = odds_of(frontier_of(board), Budget(FULL))
    return price(odds, board.place(cell), [board.place(each) for each in pocket])


def assert_as_brute_force(view, mines):
    count = len(all_layouts(view, mines))
    expected = {cell: wins / count for cell, wins in wins_after_each_guess(view, mines).items()}
    rows = [[expected.get((row, col)) for col in range(len(view[0]))] for row in range(len(view))]
    assert win_chances(view, mines) == rows
    for cell, chance in expected.items() if any(expected.values()) else ():
        cost = priced(view, mines, cell)
        assert (cost.win_chance, cost.best_win_chance) == (chance, max(expected.values()))
        assert expected[cost.best] == cost.best_win_chance
        assert (cost.reason is None) == (cost.given_away == 0) == (cost.best == cell)


@seeded
@given(small_positions())
def test_win_chances_and_prices_equal_brute_force(position):
    if 0 < len(all_layouts(*position)) <= 40:
        assert_as_brute_force(*position)


@pytest.mark.parametrize(
    ("view", "mines"),
    [
        (["UUU", "UUU", "UUU"], 2),
        (["2UU-", "UUUU", "-UU1"], 4),
        (["1UUU", "1UUU", "UUUU"], 3),  # with safe cells
        (["UUUU", "1UFU", "1U?U"], 4),
    ],
)
def test_win_chances_equal_brute_force_where_several_guesses_are_left(view, mines):
    assert_as_brute_force(view, mines)


def test_win_chances_are_known_up_to_a_thousand_layouts():
    assert win_chances(["U-" * 500, "-" * 1000, "U-" * 500], 1)[0][0] == 1 / 1000
    with pytest.raises(OverBudgetError, match="at most 1000 layouts"):
        win_chances(["U-" * 500, "-" * 1000, "U-" * 499 + "UU"], 1)


def test_a_search_too_deep_for_the_stack_is_over_budget():
    with pytest.raises(OverBudgetError):
        win_chances(["U" * 1000], 1)


def test_win_chances_of_an_impossible_position_are_refused():
    with pytest.raises(ValueError, match="impossible"):
        win_chances(["3U", "UU"], 1)


def test_a_finished_position_has_no_move_to_price():
    with pytest.raises(ValueError, match="No cell is left"):
        priced(["1U"], 1, (0, 1))


FIELD = ["U" * 12] * 8


def test_before_the_endgame_a_guess_is_priced_in_safety_against_the_hint():
    view = ["2" + "U" * 11, *FIELD]
    cost, move = priced(view, 12, (0, 1)), hint(view, 12)
    assert (cost.win_chance, cost.best_win_chance, cost.reason) == (None, None, Reason.OPEN_FIELD)
    assert cost.best_risk == move.mine_chance
    assert cost.given_away == pytest.approx(2 / 3 - 10 / 104)
    assert priced(view, 12, (move.row, move.col)).given_away == 0


def test_a_cell_beside_a_number_can_be_the_safer_one():
    view = [*FIELD[:2], "UUUUU1UUUUUU", *FIELD[:2]]
    assert priced(view, 20, (0, 0)).reason is Reason.SAFER


def test_a_guess_is_priced_against_a_safe_cell_unless_its_pocket_is_sealed():
    view = ["U1U-0" + "U" * 7, "----" + "U" * 8, *FIELD]
    assert priced(view, 20, (0, 0)).reason is Reason.SAFE
    assert priced(view, 20, (0, 0), pocket=[(0, 0), (0, 2)]).given_away == 0
    assert priced(view, 20, (0, 5)).given_away == 0


def test_of_equally_safe_cells_the_one_that_tells_more_is_better():
    assert priced(["UUU"], 1, (0, 1)).reason is Reason.TELLS_NOTHING
    assert priced(["UUU"] * 3, 2, (0, 2)).reason is Reason.TELLS_MORE
