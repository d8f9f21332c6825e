from itertools import islice
from random import Random

import pytest

from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.slices import finish
from minesweeper_qt.solver import find_patterns, probabilities
from minesweeper_qt.training.course.drills import DRILLS
from minesweeper_qt.training.course.generator import USUAL_SHAPE, lesson_searches, rush_searches, search
from minesweeper_qt.training.course.lessons import LESSONS, REDUCTION, RUN_TO_PASS
from minesweeper_qt.training.exercise import Goal, with_symbols


def exercises(lesson, count, seed=1):
    return [finish(each) for each in islice(lesson_searches(lesson, Random(seed)), count)]


def cells_of(position, symbol):
    return [(r, c) for r, row in enumerate(position.rows) for c, each in enumerate(row) if each == symbol]


def answers(position, goal):
    chances = probabilities(*position)
    return [(r, c) for r, c in cells_of(position, "U") if chances[r][c] == (goal is Goal.FLAG_MINE)]


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_sketch_gives_a_position_that_a_game_could_reach(lesson):
    for drill in dict.fromkeys(DRILLS[lesson]):
        for sketch in drill.sketches:
            found = search(lesson, drill._replace(sketches=(sketch,)), USUAL_SHAPE, Random(sketch))
            position = finish(found).position
            chances = probabilities(*position)
            assert all(chances[r][c] == 1 for r, c in cells_of(position, "F"))
            beside_zeros = {
                each for cell in cells_of(position, "0") for each in neighbours(*cell, *USUAL_SHAPE)
            }
            assert beside_zeros.isdisjoint(cells_of(position, "U"))
            assert bool(answers(position, drill.goal)) != drill.is_forced


@pytest.mark.parametrize("lesson", LESSONS[2 : LESSONS.index("mine-count")])
def test_without_the_numbers_of_its_pattern_a_position_has_no_answer(lesson):
    for exercise in exercises(lesson, 4):
        position, found = exercise.position, find_patterns(*exercise.position)
        taught = [each for each in found if (each.reduced if lesson == REDUCTION else each.name == lesson)]
        assert taught[0] == found[0]
        hidden = with_symbols(position, {clue: "-" for each in taught for clue in each.clues})
        assert not answers(hidden, exercise.goal)


def test_always_opening_the_corner_does_not_pass_the_lesson_on_counting():
    corners = {(0, 0), (0, 7), (7, 0), (7, 7)}
    safe = [set(answers(each.position, each.goal)) for each in exercises("mine-count", 4)]
    assert not all(cells & corners for cells in safe)


def test_counting_is_needed_in_its_lesson():
    for exercise in exercises("mine-count", 6):
        assert find_patterns(*exercise.position)[0].name == "mine-count"


def test_the_first_run_of_the_lesson_on_fifty_fifties_has_real_and_false_ones():
    for seed in range(5):
        run = exercises("50/50", RUN_TO_PASS, seed)
        real = [not answers(each.position, each.goal) for each in run]
        assert sorted(real) == [False, False, True, True]
        assert real == [any(p.name == "50/50" for p in find_patterns(*each.position)) for each in run]


def test_a_seed_gives_its_own_positions_and_they_vary():
    first = exercises("1-2-1", 12)
    assert first[:2] == exercises("1-2-1", 2) != exercises("1-2-1", 2, seed=2)
    places = {find_patterns(*each.position)[0].clues for each in first}
    assert len(set(first)) == 12
    assert len(places) >= 8
    assert {one[0] == other[0] for one, other, _ in places} == {True, False}  # across, and down


def test_the_rush_gets_harder():
    found = [finish(each) for each in islice(rush_searches(Random(1)), 26)]
    ranks = [find_patterns(*each.position)[0].name.rank for each in found]
    assert sum(ranks[:8]) < sum(ranks[8:16]) < sum(ranks[16:24])
    assert [each.position.width for each in found[23:25]] == [8, 10]
    assert all(each.goal is Goal.OPEN_SAFE and answers(each.position, each.goal) for each in found)
