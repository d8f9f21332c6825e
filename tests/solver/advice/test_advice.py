import pickle

import pytest
from hypothesis import given

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.solver import hint, probabilities
from minesweeper_qt.solver.advice.next_move import Advice, CellVerdict, advise, judge
from minesweeper_qt.solver.budget import SolverFault
from minesweeper_qt.solver.counting.heat_sheet import heat_map
from minesweeper_qt.solver.deduction import Deduction, PatternName, Rule
from tests.shared_data import needs_data, rows_of
from tests.solver.positions import (
    lattice,
    mostly_open,
    positions_in_play,
    seeded,
    small_positions,
    static_position,
)
from tests.solver.reference import brute_chances, cells_with, covered, demand, is_forced


def check_explanation(view, mines, advice, is_proved_mine):
    """Each step must follow from its own clues, earlier steps and proved flags; the last concludes."""
    safe, mined = set(), set()
    for step in advice.steps:
        assert {*step.known_safe} <= safe
        for row, col in {*step.known_mines} - mined:
            assert view[row][col] == "F"
            assert is_proved_mine((row, col))
        assert is_forced(view, mines, step), step
        check_numbers(view, mines, step)
        safe.update(step.safe)
        mined.update(step.mines)
    last = advice.steps[-1]
    assert advice.cell in (last.mines if advice.verdict is CellVerdict.MINE else last.safe)


def check_numbers(view, mines, step):
    demands = [demand(view, clue) for clue in step.clues]
    assert step.numbers == tuple(number for _, number in demands)
    assert step.needs == tuple(number - len(cells & {*step.known_mines}) for cells, number in demands)
    if step.rule is Rule.ONE_CLUE:
        assert step.needs == (len(step.mines),)
    elif step.pattern in (PatternName.ONE_TWO_ONE, PatternName.ONE_TWO_TWO_ONE):
        assert "-".join(map(str, step.needs)) == step.pattern
    elif step.rule is Rule.TWO_CLUES:
        assert step.needs[0] - step.needs[1] == len(step.mines)
        assert {*step.shared} == demands[0][0] & demands[1][0] - {*step.known_mines, *step.known_safe}
    elif step.rule is Rule.MINES_LEFT:
        assert step.mines_left == mines - len(step.known_mines)
        assert step.cells_left == len(covered(view)) - len(step.known_mines) - len(step.known_safe)


def rules(advice):
    return [step.rule for step in advice.steps]


@seeded
@given(small_positions())
def test_advice_is_safe_whenever_a_cell_is_and_its_reasons_are_sound(position):
    view, mines = position
    chances = brute_chances(view, mines)
    if all(chance == 1 for chance in chances.values()):
        with pytest.raises(ProblemError) as caught:
            advise(static_position(view, mines))
        assert caught.value.reason is SolverFault.FINISHED
        return
    advice, plain = advise(static_position(view, mines)), hint(view, mines)
    assert advice.mine_chance == pytest.approx(chances[advice.cell])
    assert plain.mine_chance == pytest.approx(chances[plain.row, plain.col])
    assert (plain.mine_chance == 0) == (0 in chances.values())
    if any(chances[flag] == 0 for flag in cells_with(view, "F")):
        assert advice.verdict is CellVerdict.WRONG_FLAG
        assert advice.cell in cells_with(view, "F")
    else:
        assert advice.verdict is (CellVerdict.SAFE if 0 in chances.values() else CellVerdict.GUESS)
    if advice.verdict is CellVerdict.GUESS:
        assert 0 < advice.mine_chance < 1
    else:
        check_explanation(view, mines, advice, lambda cell: chances[cell] == 1)


@seeded
@given(small_positions())
def test_every_cell_is_judged_as_brute_force_does_with_sound_reasons(position):
    view, mines = position
    chances = brute_chances(view, mines)
    for cell, chance in chances.items():
        advice = judge(static_position(view, mines), cell)
        assert advice.verdict is {0: CellVerdict.SAFE, 1: CellVerdict.MINE}.get(chance, CellVerdict.GUESS)
        assert advice.mine_chance == pytest.approx(chance)
        if chance in (0, 1):
            check_explanation(view, mines, advice, lambda cell: chances[cell] == 1)


def test_the_reasons_in_real_games_are_sound_and_cite_no_spare_clue():
    seen = set()
    for seed in range(25):
        for state in positions_in_play(9, 9, 20, seed):
            advice = advise(state)
            seen.update(rules(advice))
            if advice.steps:
                check_explanation(state.view(), 20, advice, is_proved_mine=None)
            for step in advice.steps:
                if step.rule is Rule.MINES_LEFT:
                    for spare in step.clues:
                        assert not is_forced(state.view(), 20, step, {*step.clues} - {spare})
    assert seen == set(Rule)


@needs_data
def test_the_reasons_in_the_reference_positions_are_sound():
    for position in rows_of("positions.jsonl"):
        view, mines = position["view"], position["mines"]
        advice = advise(static_position(view, mines))
        assert bool(advice.steps) == any(0 in row for row in position["p"])
        if advice.steps:
            check_explanation(view, mines, advice, is_proved_mine=None)


def test_a_mine_that_is_not_flagged_is_shown_first():
    first, second = advise(static_position(["1U1UU"], 2)).steps
    assert (first.clues, first.mines) == (((0, 0),), ((0, 1),))
    assert second == Deduction(
        Rule.ONE_CLUE,
        PatternName.SATISFIED,
        ((0, 2),),
        ((0, 3),),
        (),
        numbers=(1,),
        needs=(0,),
        known_mines=((0, 1),),
        known_safe=(),
    )


def test_a_flagged_mine_that_is_proved_needs_no_step():
    (step,) = advise(static_position(["1F1UU"], 2)).steps
    assert (step.known_mines, step.safe) == (((0, 1),), ((0, 3),))


def test_a_flag_that_is_not_proved_proves_nothing():
    assert advise(static_position(["F1U"], 1)).verdict is CellVerdict.GUESS


def test_a_wrong_flag_comes_before_an_easier_safe_cell():
    advice = advise(static_position(["0U-1U1FU"], 2), near=(0, 0))
    assert (advice.verdict, advice.cell) == (CellVerdict.WRONG_FLAG, (0, 6))


def test_a_hint_ignores_marks():
    assert hint(["0U-1U1FU"], 2) == hint(["0U-1U1UU"], 2)


def test_two_overlapping_clues_are_cited_with_the_cells_that_they_share():
    (step,) = advise(static_position(["UUUU", "-12-"], 2)).steps
    assert (step.rule, step.clues, step.shared) == (Rule.TWO_CLUES, ((1, 2), (1, 1)), ((0, 1), (0, 2)))
    assert (step.mines, step.safe) == (((0, 3),), ((0, 0),))


def test_one_clue_far_away_comes_before_two_clues_nearby():
    view = ["UUUU-0U", "11UU---"]
    assert advise(static_position(view, 2), near=(0, 0)).cell == (0, 6)


def test_ties_go_to_the_players_neighbourhood():
    position = static_position(["U0-UU-0U"], 1)
    assert [advise(position, near=(0, col)).cell for col in (1, 6)] == [(0, 0), (0, 7)]
    tosses = static_position(["U1U-U1U"], 2)
    assert [advise(tosses, near=(0, col)).cell for col in (0, 6)] == [(0, 0), (0, 6)]


def test_the_count_of_mines_is_the_last_resort():
    advice = advise(static_position(["U1UUU"], 1))
    (step,) = advice.steps
    assert (step.rule, step.clues, step.mines_left, step.cells_left) == (Rule.MINES_LEFT, ((0, 1),), 1, 4)


def test_an_untouched_board_gets_a_corner():
    assert hint(["U" * 30] * 16, 99).mine_chance == pytest.approx(99 / 480)
    assert advise(static_position(["U" * 30] * 16, 99), near=(12, 25)).cell == (15, 29)


def test_an_open_cell_is_judged_safe_without_reasons():
    assert judge(static_position(["U1U"], 1), (0, 1)) == Advice(CellVerdict.SAFE, (0, 1), 0.0)


@pytest.mark.parametrize("ask", [advise, judge])
def test_a_cell_off_the_board_is_refused(ask):
    with pytest.raises(IndexError, match="off the 3×1 board"):
        ask(static_position(["U1U"], 1), (0, 3))


def test_advice_can_be_sent_between_processes():
    advice = advise(static_position(["1U1UU"], 2))
    assert pickle.loads(pickle.dumps(advice)) == advice


def test_a_guess_in_a_tangled_position_is_labelled_an_estimate():
    view, mines, _ = lattice(31)
    move = hint(view, mines)
    assert not move.exact
    assert 0 < move.mine_chance < 0.2


def test_a_small_set_of_clues_is_found_inside_a_tangle():
    view, mines, _ = lattice(31, corner=["...*...", "..*.*..", "...*..."])
    assert not heat_map(static_position(view, mines)).exact
    advice = advise(static_position(view, mines), near=(0, 0))
    assert [(step.rule, step.numbers) for step in advice.steps] == [(Rule.CLUE_SET, (1, 4, 1))]
    check_explanation(view, mines, advice, is_proved_mine=None)


def test_on_a_million_cells_the_advice_is_near_the_player():
    view = mostly_open(1000, 180_000)
    for near in (0, 0), (500, 700), (999, 999):
        advice = advise(static_position(view, 180_000), near)
        assert max(abs(advice.cell[0] - near[0]), abs(advice.cell[1] - near[1])) <= 16
        check_explanation(view, 180_000, advice, is_proved_mine=None)


def test_on_a_large_board_the_only_safe_cell_is_found_however_far_away():
    view = ["U" * 300] * 299 + ["U" * 296 + "-1U-"]
    view[298] = "U" * 295 + "---1U"
    view[297] = "U" * 295 + "-----"
    advice = advise(static_position(view, 9000), near=(0, 0))
    assert (advice.verdict, advice.cell) == (CellVerdict.SAFE, (298, 299))


def test_cropping_a_large_board_never_changes_a_verdict():
    view = mostly_open(70, 900)
    chances = probabilities(view, 900)
    for row, col in covered(view)[::37]:
        advice = judge(static_position(view, 900), (row, col))
        assert advice.mine_chance == pytest.approx(chances[row][col])
        assert bool(advice.steps) == (chances[row][col] in (0, 1))


def test_with_a_vast_frontier_and_no_proof_the_guess_is_an_estimate_near_the_player():
    view = ["U1U-" * 50, "-" * 200] * 100
    advice = advise(static_position(view, 5000), near=(100, 100))
    pair = (100, 100), (100, 102)
    assert advice == Advice(CellVerdict.GUESS, (100, 100), 0.5, exact=False, fifty_fifty=pair)
