from itertools import islice
from random import Random
from statistics import mean

import pytest

from minesweeper_qt.core.slices import finish
from minesweeper_qt.solver import find_patterns, probabilities
from minesweeper_qt.training.answers import judge_answer, solve
from minesweeper_qt.training.course.generator import lesson_searches
from minesweeper_qt.training.course.lessons import FIFTY_FIRST, GUESSING, ODDS, RUN_TO_PASS, TELLING
from tests.solver.reference import all_layouts, around, cells_with, wins_after_each_guess


def first_run(lesson, seed):
    return [finish(each) for each in islice(lesson_searches(lesson, Random(seed)), RUN_TO_PASS)]


def right_answers(exercise):
    right = {
        cell for cell in cells_with(exercise.position.rows, "U") if judge_answer(exercise, [cell]).is_right
    }
    assert solve(exercise).cell in right
    return right


def risks_of(exercise):
    chances = probabilities(*exercise.position)
    return {(row, col): chances[row][col] for row, col in cells_with(exercise.position.rows, "U")}


def brute_wins(position):
    """Return each cell's chance to win. The flags are all proved, so they are taken off the board first."""
    rows = position.rows

    def reduced(row, col):
        flags = sum(rows[r][c] == "F" for r, c in around(rows, row, col))
        return (
            str(int(rows[row][col]) - flags) if rows[row][col].isdigit() else rows[row][col].replace("F", "-")
        )

    view = ["".join(reduced(row, col) for col in range(len(rows[0]))) for row in range(len(rows))]
    mines = position.mines - len(cells_with(rows, "F"))
    count = len(all_layouts(view, mines))
    return {cell: wins / count for cell, wins in wins_after_each_guess(view, mines).items()}


@pytest.mark.parametrize("seed", range(2))
def test_the_safest_cells_lead_clearly_and_lie_as_often_in_the_field_as_at_the_edge(seed):
    at_the_edge = []
    for exercise in first_run(ODDS, seed):
        rows, risks, right = exercise.position.rows, risks_of(exercise), right_answers(exercise)
        least = min(risks.values())
        assert all(
            risk - least <= 0.03 if cell in right else risk - least >= 0.07 for cell, risk in risks.items()
        )
        (is_edge,) = {any(rows[r][c].isdigit() for r, c in around(rows, *cell)) for cell in right}
        at_the_edge.append(is_edge)
    assert sorted(at_the_edge) == [False, False, True, True]


@pytest.mark.parametrize("lesson", [TELLING, FIFTY_FIRST])
def test_by_brute_force_the_right_guesses_clearly_win_most(lesson):
    for exercise in first_run(lesson, 1):
        wins, right = brute_wins(exercise.position), right_answers(exercise)
        best = max(wins.values())
        assert all(
            best - each <= 0.03 if cell in right else best - each >= 0.07 for cell, each in wins.items()
        )


def test_risk_alone_does_not_find_the_telling_guess():
    for exercise in first_run(TELLING, 2):
        risks = risks_of(exercise)
        safest = {cell for cell, risk in risks.items() if risk == pytest.approx(min(risks.values()))}
        assert right_answers(exercise) < safest


def test_half_of_the_even_pairs_are_real_and_those_beat_a_safer_cell():
    real = []
    for exercise in first_run(FIFTY_FIRST, 2):
        risks = risks_of(exercise)
        real.append(any(each.name == "50/50" for each in find_patterns(*exercise.position)))
        assert min(risks.values()) < 0.5
        assert {risks[cell] == pytest.approx(0.5) for cell in right_answers(exercise)} == {real[-1]}
    assert sorted(real) == [False, False, True, True]


@pytest.mark.parametrize("lesson", GUESSING)
def test_a_lessons_first_position_is_found_among_few_boards(lesson):
    turned_down = [sum(1 for _ in next(lesson_searches(lesson, Random(seed)))) for seed in range(10)]
    assert mean(turned_down) < 60
