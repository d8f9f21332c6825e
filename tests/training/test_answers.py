import pytest

from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.solver import find_patterns, probabilities, win_chances
from minesweeper_qt.training.answers import judge_answer
from minesweeper_qt.training.course.demonstrations import DEMONSTRATIONS
from minesweeper_qt.training.course.lessons import (
    FIFTY_FIRST,
    GUESSING,
    LESSONS,
    ODDS,
    REDUCTION,
    TELLING,
    next_lesson,
)
from minesweeper_qt.training.exercise import ORIENTATIONS, Exercise, Goal
from minesweeper_qt.training.guesses import GuessFigure

POSITION = StaticPosition(("UUUUUUU", "UFUUUUU", "1111221", "0000000"), 5)


def fits(position, mines):
    return len(mines) == position.mines and all(
        len(mines.intersection(neighbours(r, c, position.width, position.height))) == int(symbol)
        for r, row in enumerate(position.rows)
        for c, symbol in enumerate(row)
        if symbol.isdigit()
    )


@pytest.mark.parametrize("goal", [Goal.OPEN_SAFE, Goal.FLAG_MINE])
def test_only_a_proved_cell_is_right_and_a_guess_gets_a_layout_in_which_it_fails(goal):
    chances, wanted = probabilities(*POSITION), goal is Goal.FLAG_MINE
    for cell in [(row, col) for row in (0, 1) for col in range(7)]:
        found, chance = judge_answer(Exercise(POSITION, goal), [cell]), chances[cell[0]][cell[1]]
        assert found.is_right == (chance == wanted)
        assert chances[found.solution.cell[0]][found.solution.cell[1]] == wanted
        if 0 < chance < 1:
            rows = found.counterexample
            mines = {(r, c) for r, row in enumerate(rows) for c, each in enumerate(row) if each == "*"}
            assert fits(POSITION, mines)
            assert (cell in mines) != wanted


def test_finding_no_cell_is_right_only_where_that_is_asked_and_true():
    pair = StaticPosition(("U10", "U31", "FF1", "221"), 3)
    assert judge_answer(Exercise(pair, Goal.OPEN_OR_GUESS), []).is_right
    assert not judge_answer(Exercise(pair), []).is_right
    assert not judge_answer(Exercise(POSITION, Goal.OPEN_OR_GUESS), []).is_right


def test_the_focus_turns_with_the_position():
    turned = [Exercise(POSITION, focus=(1, 1)).turned(each) for each in range(ORIENTATIONS)]
    assert len({each.position for each in turned}) == ORIENTATIONS
    assert {each.position.rows[each.focus[0]][each.focus[1]] for each in turned} == {"F"}
    assert [each.position.width for each in turned] == [7] * 4 + [4] * 4


@pytest.mark.parametrize("lesson", LESSONS)
def test_the_solver_confirms_what_a_lesson_shows(lesson):
    for step in DEMONSTRATIONS[lesson]:
        diagram, position = step.diagram, step.diagram.position
        chances = probabilities(*position)
        assert all(chances[r][c] == 0 for r, c in diagram.cells(step.safe))
        assert all(chances[r][c] == 1 for r, c in diagram.cells(step.mines))
        assert all(position.rows[r][c] in "12345" for r, c in diagram.cells(step.ringed))
        if step.supposed:
            flags = {
                (r, c) for r, row in enumerate(position.rows) for c, each in enumerate(row) if each == "F"
            }
            mines = flags.union(diagram.cells(step.supposed))
            assert fits(position._replace(mines=len(mines)), mines)
        if step.best:
            worth = chances if step.figure is GuessFigure.RISK else win_chances(*position)
            covered = [
                (r, c) for r, row in enumerate(position.rows) for c in range(len(row)) if row[c] == "U"
            ]
            best = (min if step.figure is GuessFigure.RISK else max)(worth[r][c] for r, c in covered)
            assert diagram.cells(step.best) == [(r, c) for r, c in covered if worth[r][c] == best]
    assert step.safe or step.mines or step.best


def test_the_figures_that_the_lessons_on_guessing_quote_are_true():
    def figures(solve, lesson, step, *cells):
        rows = solve(*DEMONSTRATIONS[lesson][step].diagram.position)
        return [round(100 * rows[row][col], 1) for row, col in cells]

    assert figures(probabilities, ODDS, 2, (0, 2), (2, 4), (0, 6)) == [50, 12.5, 29.4]
    assert figures(probabilities, ODDS, 3, (2, 4), (0, 6)) == [25, 11.8]
    assert figures(probabilities, TELLING, 0, *[(row, 0) for row in range(4)]) == [33.3] * 4
    assert figures(win_chances, TELLING, 3, (0, 0), (1, 0)) == [66.7, 33.3]
    assert figures(probabilities, FIFTY_FIRST, 1, (0, 0), (2, 0)) == [20, 50]
    assert figures(win_chances, FIFTY_FIRST, 3, (0, 0), (2, 0)) == [40, 50]
    real, false = (find_patterns(*DEMONSTRATIONS[FIFTY_FIRST][at].diagram.position) for at in (0, -1))
    assert ["50/50" in {each.name for each in found} for found in (real, false)] == [True, False]


def test_the_fifty_fifties_that_are_shown_are_real_and_false_as_said():
    names = [
        {each.name for each in find_patterns(*step.diagram.position)} for step in DEMONSTRATIONS["50/50"]
    ]
    assert ["50/50" in each for each in names] == [True, True, True, False, False]


def test_the_next_lesson_skips_those_that_are_passed_and_goes_round():
    assert next_lesson({"1-2-1", "1-2-2-1"}, after="1-2") == REDUCTION
    assert next_lesson({"full", "50/50", *GUESSING}, after="mine-count") == "satisfied"
    assert next_lesson(LESSONS) is None
