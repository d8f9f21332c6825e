import pickle
from fractions import Fraction
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minesweeper_qt.core import from_layout, open_cell
from minesweeper_qt.solver import OverBudgetError, hint, probabilities
from minesweeper_qt.solver.budget import FULL, Budget, SolverFault
from minesweeper_qt.solver.clues import Clue
from minesweeper_qt.solver.counting.estimate import estimate
from minesweeper_qt.solver.counting.heat_sheet import heat_map
from minesweeper_qt.solver.counting.mine_count import share_mines
from minesweeper_qt.solver.counting.odds import group_chances
from minesweeper_qt.solver.counting.sweep import Tally
from tests.shared_data import needs_data, rows_of
from tests.solver.positions import lattice, seeded, small_positions, static_position
from tests.solver.reference import brute_chances, cells_with, covered, demand


@needs_data
def test_the_reference_positions_match():
    positions = rows_of("positions.jsonl")
    assert len(positions) == 120
    for position in positions:
        for found, expected in zip(
            probabilities(position["view"], position["mines"]), position["p"], strict=True
        ):
            assert found == pytest.approx(expected, abs=1e-6), position["id"]


@seeded
@given(small_positions(), st.sampled_from([0, 0, 0, -2, -1, 1, 2]))
def test_small_boards_match_brute_force_even_with_a_wrong_mine_count(position, error):
    view, mines = position[0], max(position[1] + error, 0)
    expected = brute_chances(view, mines)
    if expected is None:
        with pytest.raises(ValueError, match="impossible"):
            probabilities(view, mines)
        return
    for row, chances in enumerate(probabilities(view, mines)):
        for col, chance in enumerate(chances):
            truth = expected.get((row, col))
            assert chance == (truth if truth in (None, 0, 1) else pytest.approx(float(truth), abs=1e-12))


def test_an_untouched_board_is_even():
    assert probabilities(["UU-", "UUU"], 2) == [pytest.approx([0.4, 0.4, None]), pytest.approx([0.4] * 3)]


def test_flags_are_not_trusted():
    assert probabilities(["F1?"], 1) == [[0.5, None, 0.5]]


def test_a_lost_game_shows_the_odds_as_they_stood():
    lost = open_cell(open_cell(from_layout(["*..", "..*"]), 0, 1), 0, 0)
    assert probabilities(lost.view(), 2) == probabilities(["U2U", "UUU"], 2)


def test_the_mine_count_weighs_the_layouts():
    # One mine in the middle or one at each end, and what is left among five cells.
    assert probabilities(["U1U1UUUUUU"], 3)[0][2] == pytest.approx(comb(5, 2) / (comb(5, 2) + comb(5, 1)))


def test_thousands_of_components_share_the_mines_exactly():
    copies, rest, mines = 1500, 15_000, 5000
    view = ["U1U1U-" * 150, "-" * 900] * 10 + ["U" * 750 + "-" * 150] * 20
    layouts = [comb(copies, k) * comb(rest, mines - copies - k) for k in range(700)]
    at_the_ends = Fraction(sum(k * count for k, count in enumerate(layouts)), copies * sum(layouts))
    assert probabilities(view, mines)[0][0] == pytest.approx(float(at_the_ends), abs=1e-9)


def test_a_chance_that_would_round_to_certainty_is_still_not_a_proof():
    # A component can be filled in two ways, one with five mines more, which the vast rest all but rules out.
    tally = Tally([], totals=[1, 6], log_layouts=[0.0, 0.0], groups=[([7], [0.0, 1.0]), ([8], [1.0, 0.0])])
    sharing = share_mines([tally], rest=1_000_000, mines=6, budget=Budget(FULL))
    (_, unlikely), (_, likely) = group_chances([tally], sharing)
    assert 0 < unlikely < 1e-20
    assert 1 - 1e-12 < likely < 1


@pytest.mark.parametrize(
    ("view", "mines", "reason"),
    [
        ([], 1, SolverFault.NO_CELLS),
        ([""], 1, SolverFault.NO_CELLS),
        (["UU", "U"], 1, SolverFault.RAGGED),
        (["U9"], 1, SolverFault.SYMBOL),
        (["Ué"], 1, SolverFault.SYMBOL),
        (["U2"], 1, SolverFault.CLUES),
        (["1U0"], 1, SolverFault.CLUES),
        (["UUU", "131", "---"], 3, SolverFault.CLUES),
        (["U1U"], 2, SolverFault.MINES),
        (["UU"], 3, SolverFault.MINES),
        (["UU"], -1, SolverFault.MINES),
        (["UU"], 0.5, SolverFault.MINES),
    ],
)
@pytest.mark.parametrize("ask", [probabilities, hint])
def test_a_bad_view_is_refused_with_its_cause(ask, view, mines, reason):
    with pytest.raises(ValueError, match=r"position") as caught:
        ask(view, mines)
    assert caught.value.reason is reason


def test_a_single_string_is_not_taken_for_a_column():
    with pytest.raises(TypeError, match="list of strings"):
        probabilities("U1U", 1)


def test_a_tangled_position_is_refused():
    view, mines, _ = lattice(31)
    with pytest.raises(OverBudgetError, match="too tangled"):
        probabilities(view, mines)


def test_the_heat_map_of_a_tangled_position_is_an_estimate_that_fits_the_clues():
    view, mines, layout = lattice(31)
    heat = heat_map(static_position(view, mines))
    assert not heat.exact
    for clue in cells_with(view, "12345"):
        cells, number = demand(view, clue)
        assert sum(heat.chance(*cell) for cell in cells) == pytest.approx(number, abs=0.1)
    assert sum(heat.chance(*cell) for cell in covered(view)) == pytest.approx(mines, rel=0.02)
    for row, col in covered(view):
        assert heat.chance(row, col) != float(layout[row][col] != "*")


@pytest.mark.parametrize("units", [0, FULL])
def test_an_estimate_never_claims_proof(units):
    chances, elsewhere = estimate([Clue(0, 0, (1, 2)), Clue(3, 2, (4, 5))], 10, 0.2, units)
    assert all(0 < chance < 1 for chance in [*chances.values(), elsewhere])


@needs_data
def test_the_hard_positions_are_exact_or_labelled():
    labels = []
    for position in rows_of("hard-positions.jsonl"):
        heat = heat_map(static_position(position["view"], position["mines"]))
        total = sum(heat.chance(*cell) for cell in covered(position["view"]))
        assert total == pytest.approx(position["mines"], rel=1e-9 if heat.exact else 0.03)
        labels.append(heat.exact)
    assert labels == [True, True, False, False]


@seeded
@given(small_positions())
def test_the_heat_map_agrees_with_the_probabilities(position):
    view, mines = position
    heat = pickle.loads(pickle.dumps(heat_map(static_position(view, mines))))
    assert heat.exact
    found = [[heat.chance(row, col) for col in range(len(view[0]))] for row in range(len(view))]
    assert found == probabilities(view, mines)


def test_the_heat_map_of_a_million_cells_is_about_a_byte_a_cell():
    heat = heat_map(static_position(["1" + "U" * 999] + ["U" * 1000] * 999, 150_000))
    assert len(pickle.dumps(heat)) < 1_100_000
    assert heat.chance(1, 1) == pytest.approx(1 / 3)
    assert heat.chance(999, 999) == pytest.approx(149_999 / 999_996)
