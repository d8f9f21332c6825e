"""Walk-throughs, followed by a checker of their own."""

from dataclasses import replace

import pytest
from hypothesis import given

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.solver import find_patterns, logic_puzzle, probabilities
from minesweeper_qt.solver.advice.next_move import advise, advise_in_full, judge, walked
from minesweeper_qt.solver.deduction import PatternName, Rule, Turn
from minesweeper_qt.solver.proofs import walk_through
from minesweeper_qt.solver.proofs.walk_through import needs_walking
from tests.shared_data import needs_data, rows_of

from ..positions import seeded, small_positions
from .walk_checker import check, hints_through, is_walked
from .walks import CASES, CHAIN, COUNT, PAIR_INSIDE, TWINS


def followed(position, cell):
    advice = walked(judge(position, cell), position)
    assert advice.cell == cell
    assert not any(map(needs_walking, advice.steps))
    if is_walked(advice):
        check(position, advice)
    return advice


def turns(step):
    return [line.turn for line in step.walk]


@pytest.mark.parametrize("flags", [True, False])
@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_hints_lead_through_a_puzzle_and_each_line_follows_from_the_marks_before_it(grade, flags):
    walks = 0
    for seed in range(2):
        for position, advice in hints_through(logic_puzzle(grade, seed), advise_in_full, flags):
            assert not any(map(needs_walking, advice.steps))
            if is_walked(advice):
                check(position, advice)
                walks += 1
    assert (walks > 0) == (grade > 1)


@needs_data
def test_the_chains_and_counts_of_ordinary_games_are_walked_through():
    count = 0
    for row in rows_of("positions.jsonl"):
        position = StaticPosition(tuple(row["view"]), row["mines"])
        for pattern in find_patterns(*position):
            if pattern.name in (PatternName.CHAIN, PatternName.MINE_COUNT):
                count += sum(
                    is_walked(followed(position, cell)) for cell in pattern.safe[:2] + pattern.mines[:1]
                )
    assert count > 50


@seeded
@given(small_positions())
def test_any_proved_cell_is_walked_to_whatever_the_flags_and_holes(drawn):
    position = StaticPosition(tuple(drawn[0]), drawn[1])
    for row, chances in enumerate(probabilities(*position)):
        for col, chance in enumerate(chances):
            if chance in (0, 1) and "?" not in "".join(position.rows):
                followed(position, (row, col))


def test_two_numbers_are_read_together_before_any_cases():
    (step,) = followed(*PAIR_INSIDE).steps
    assert turns(step) == [Turn.SUPPOSE, Turn.FOLLOW, Turn.BREAK]
    assert step.walk[1].reading.rule is Rule.TWO_CLUES


def test_cases_are_split_where_nothing_else_works():
    assert Turn.REVERSE in turns(followed(*CASES).steps[0])


def test_one_walk_settles_every_cell_that_touches_the_same_numbers():
    assert followed(*TWINS).steps[0].safe == ((2, 6), (2, 7), (2, 8), (3, 6), (3, 8))


def test_a_line_that_the_next_one_makes_up_for_is_left_out():
    rows = "UUUUUUUUU UU1UUU4FF U2UUUU222 UUUUUU111 1U3UUU1UU U24UU3U5U UUUUU2UUU UU3UUU2UU 1UUUUU1UU"
    (step,) = followed(StaticPosition(tuple(rows.split()), 28), (4, 5)).steps
    assert [line.reading.clues for line in step.walk[1:]] == [((4, 6),), ((5, 7),), ((7, 6),), ((8, 6),)]


def test_a_count_that_adds_up_needs_no_supposition():
    (step,) = followed(*COUNT).steps
    assert (step.adds_up, step.needs, step.mines_left, step.walk) == (True, (1, 1), 2, ())


def test_a_chain_on_a_large_board_is_walked_where_it_lies():
    rows = ["U" * 300] * 196 + [row.rjust(300, "U").replace("U", "-", 293) for row in CHAIN[0].rows]
    assert followed(StaticPosition(tuple(rows), 9000), (198, 296)).steps[-1].walk


def test_plain_advice_has_no_walk_and_stays_where_a_walk_is_too_much_work(monkeypatch):
    plain = advise(TWINS[0])
    assert needs_walking(plain.steps[-1])
    for units in 100, 750:
        monkeypatch.setattr(walk_through, "QUICK", units)
        assert advise_in_full(TWINS[0]) == plain


def test_a_walk_too_long_to_follow_is_not_shown(monkeypatch):
    monkeypatch.setattr(walk_through, "_LONGEST", 4)
    assert advise_in_full(TWINS[0]) == advise(TWINS[0])


def test_the_checker_refuses_a_walk_with_any_line_missing():
    advice = followed(*TWINS)
    (step,) = advice.steps
    for at in range(1, len(step.walk)):
        with pytest.raises(AssertionError):
            check(
                TWINS[0], replace(advice, steps=(replace(step, walk=step.walk[:at] + step.walk[at + 1 :]),))
            )
