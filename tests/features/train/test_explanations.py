"""What is said after an answer, on the positions of the course."""

from itertools import islice
from random import Random

import pytest

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.slices import finish
from minesweeper_qt.features.train.slides.slides import answer_slides
from minesweeper_qt.solver import probabilities
from minesweeper_qt.training.answers import judge_answer, solve
from minesweeper_qt.training.course.generator import lesson_searches
from minesweeper_qt.training.exercise import Exercise, Goal
from minesweeper_qt.ui.proofs.marks import Mark

# Single numbers lead from the left edge all the way to the right.
LONG_WALL = "UUUUUUUUUUUU UUUUUUUUUUUU 221111111111 000000000000"


@pytest.fixture(autouse=True)
def english(launch):
    launch()


def explained(view, mines, cell, goal=Goal.OPEN_SAFE):
    exercise = Exercise(StaticPosition(tuple(view.split()), mines), goal)
    return [slide.stage for slide in answer_slides(exercise, judge_answer(exercise, [cell]))]


def exercises(lesson, count):
    return [finish(search) for search in islice(lesson_searches(lesson, Random(1)), count)]


def marked(stage, mark):
    return sorted(cell for cell, each in stage.marks.items() if each is mark)


def test_a_wrong_flag_far_from_the_clue_is_refuted_in_one_step_and_then_the_answer_is_shown():
    refutation, answer = explained(LONG_WALL, 8, (1, 11), Goal.FLAG_MINE)
    assert refutation.title == "That cell is safe, not a mine."
    assert refutation.text.startswith("Single numbers, one after another, settle the cells with small marks.")
    assert marked(refutation, Mark.KNOWN_MINE)
    assert answer.title == "What you could have flagged"


def test_no_answer_in_the_first_lesson_takes_more_than_five_steps_to_explain():
    for exercise in exercises("full", 3):
        for row, chances in enumerate(probabilities(*exercise.position)):
            for col, chance in enumerate(chances):
                if chance in (0, 1) and exercise.position.rows[row][col] == "U":
                    assert len(answer_slides(exercise, judge_answer(exercise, [(row, col)]))) <= 5


def test_a_wrong_flag_stays_crossed_while_the_headings_say_what_each_step_is_for():
    stages = explained(LONG_WALL, 8, (1, 2), Goal.FLAG_MINE)
    assert [stage.title for stage in stages] == [
        "That cell is safe, not a mine.",
        *["Why your cell is safe"] * 2,
    ]
    assert [marked(stage, Mark.WRONG_FLAG) for stage in stages] == [[(1, 2)]] * 3
    assert "Why your cell is safe: The cell at row 2, column 3 is safe." in stages[-1].speech()


def test_a_mine_on_the_way_to_the_answer_is_not_called_the_answer():
    _, mine, safe = explained(LONG_WALL, 8, (0, 0))
    assert (mine.title, safe.title) == ("On the way to a safe cell", "What you could have opened")
    assert (marked(mine, Mark.SAFE), marked(safe, Mark.SAFE)) == ([], [(1, 2), (1, 3)])


def test_a_right_answer_that_only_follows_from_the_pattern_is_followed_to_its_cell():
    first, *_, last = explained("UUUUUUUUU UUUUUUUUU 111121111 000000000", 6, (1, 1))
    assert first.text.endswith("Your cell follows from that.")
    assert (last.title, marked(last, Mark.CLUE)) == ("Why your cell is safe", [(2, 2)])


def test_a_pair_is_told_from_its_subtraction_to_its_safe_cell():
    (stage,) = explained("UUUU 22-- F1--", 3, (0, 2))
    assert stage.text == (
        "Less its known mines, 2-2 is 1-1. A needs one more mine, in the striped cells. That satisfies B. "
        "So B’s other cell is safe."
    )


def test_a_chain_is_walked_through_after_a_right_answer():
    stages = explained("UUUUUUU UUUUUUU 12UUU21 01U2U10", 7, (2, 3))
    assert [stage.text for stage in stages] == [
        "A mine in that cell leads to something impossible. The next steps show why.",
        "Suppose that the highlighted cell is a mine, and see what would follow.",
        "A needs one mine, in the striped cells. That satisfies B. So B’s 2 other cells would be safe.",
        "The ringed 1 would lack one mine, with no cell left for it.",
        "A mine in that cell leads to something impossible.",
    ]


def test_a_wrong_cell_is_seen_as_it_is_supposed_and_then_crossed_again():
    stages = explained("UUUUUUU UUUUUUU 12UUU21 01U2U10", 7, (2, 3), Goal.FLAG_MINE)
    first, *between, last = (stage.marks[2, 3] for stage in stages[:5])
    assert (first, set(between), last) == (Mark.WRONG_FLAG, {Mark.IF_MINE}, Mark.WRONG_FLAG)


def test_every_chain_of_the_course_is_walked_through():
    for exercise in exercises("chain", 6):
        slides = answer_slides(exercise, judge_answer(exercise, [solve(exercise).cell]))
        assert any(marked(slide.stage, Mark.BROKEN) for slide in slides)


def test_a_count_rings_the_numbers_that_need_every_mine():
    ending = "1F101UUU 11113UUU 0001FFF4 111235FF F12F22F4 112F322F 0012F111 00011100"
    (stage,) = explained(ending, 14, (0, 7))
    assert stage.text.replace("\N{NO-BREAK SPACE}", " ") == (
        "With 12 of 14 mines accounted for, 2 are left. The ringed numbers share no striped cell, so they "
        "still need 1 + 1 = 2. None is left for the other cells, so they are safe."
    )
    assert (marked(stage, Mark.CLUE), marked(stage, Mark.SAFE)) == ([(0, 4), (2, 7)], [(0, 6), (0, 7)])


def test_a_count_that_differs_from_the_counter_says_why():
    stage = explained("0001UUU 0013UUU 001UFF2 0012321", 5, (0, 6))[0]
    assert stage.text.startswith("With 3 of 5 mines accounted for, 2 are left.")
