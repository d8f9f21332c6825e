"""The lessons on guessing, as a player meets them."""

from functools import partial

import pytest

from minesweeper_qt.features.train.course import lesson_page
from minesweeper_qt.storage.training.progress import add_answer
from minesweeper_qt.training.course.generator import lesson_searches
from minesweeper_qt.training.course.lessons import FIFTY_FIRST, GUESSING, LESSONS, ODDS, TELLING
from minesweeper_qt.ui.proofs.marks import Mark
from tests.features.coach.coaching import spoken

from .trainee import Trainee


def practising(launch, lesson):
    trainee = Trainee(launch(), lesson)
    trainee.read_on()
    return trainee


@pytest.mark.parametrize(("lesson", "figure"), [(ODDS, "risk"), (TELLING, "chance to win")])
def test_a_poor_guess_is_shown_beside_the_best_with_every_figure(launch, lesson, figure):
    trainee = practising(launch, lesson)
    *others, worst = trainee.guesses()
    said = partial(spoken, trainee.page.board.view)
    assert "%" not in said(*worst)
    trainee.answer(rightly=False)
    assert trainee.heading == "There was a better guess."
    assert trainee.page.panel.words.text().startswith(f"Your cell’s {figure} is ")
    assert trainee.marks[worst] is Mark.GUESS
    assert all(figure in said(*cell) for cell in others)
    trainee.keys("Ctrl+Z")
    assert "%" not in said(*worst)


def test_a_right_guess_is_followed_through_each_number_that_it_could_show(launch):
    trainee = practising(launch, TELLING)
    row, col = trainee.guesses()[0]
    trainee.answer()
    assert (trainee.heading, trainee.page.run) == ("Right!", 1)
    trainee.keys("Return")
    assert trainee.heading == f"If the ringed cell shows {trainee.view()[row][col]}…"
    ticked = [cell for cell, mark in trainee.marks.items() if mark is Mark.SAFE]
    assert ticked == trainee.cells(lambda chance: chance == 0)


@pytest.mark.parametrize("lesson", [ODDS, FIFTY_FIRST])
def test_a_hint_gives_the_method_and_a_second_one_the_answer(launch, lesson):
    trainee = practising(launch, lesson)
    trainee.keys("H")
    assert "risks" in trainee.page.panel.words.text()
    assert not trainee.marks
    trainee.keys("H")
    assert trainee.heading == "The best guess is ringed."
    (ringed,) = trainee.marks
    trainee.keys("Ctrl+Z")
    trainee.walk_to(*ringed)
    trainee.keys("Return")
    assert (trainee.heading, trainee.page.run) == ("Right!", 0)


def test_a_player_who_passed_the_other_chapters_goes_on_with_guessing(launch):
    player = launch()
    for lesson in set(LESSONS) - set(GUESSING):
        player.context.database.write(partial(add_answer, lesson=lesson, is_right=True, needed=1))
    assert Trainee(player).window.home.course.status.text() == "Next: Edge or field"


def test_a_player_who_outruns_the_search_gets_the_position_turned_and_does_not_wait(launch, monkeypatch):
    def one_and_then_no_more(lesson, random):
        yield next(lesson_searches(lesson, random))
        yield (None for _ in range(1_000_000))

    monkeypatch.setattr(lesson_page, "lesson_searches", one_and_then_no_more)
    launch.time.per_reading = 0.02  # so that each slice of the search ends
    trainee = practising(launch, ODDS)
    first = trainee.view()
    trainee.answer(rightly=False)
    trainee.read_on()
    assert trainee.view() != first
    assert sorted("".join(trainee.view())) == sorted("".join(first))
    trainee.answer()
    assert trainee.heading == "Right!"
    trainee.keys("Esc")
