import sqlite3

import pytest
from PySide6.QtGui import QColor

from minesweeper_qt.core import Phase
from minesweeper_qt.features.train.course.emblems import Emblem
from minesweeper_qt.features.train.course.lesson_page import LessonPage
from minesweeper_qt.solver.deduction import PatternName
from minesweeper_qt.storage.queries import history
from minesweeper_qt.storage.training.progress import LessonProgress, course_progress
from minesweeper_qt.training.course.lessons import GUESSING, LESSONS, RUN_TO_PASS
from minesweeper_qt.ui.actions.key_bindings import key_label
from minesweeper_qt.ui.proofs.drawing import proof_colours
from minesweeper_qt.ui.proofs.marks import Mark
from tests.player import settle

from .trainee import Trainee


def progress(player):
    return player.context.database.read(course_progress)


def practising(player, lesson):
    trainee = Trainee(player, lesson)
    trainee.read_on()
    return trainee


def test_the_whole_course_is_finished_by_keyboard(launch):
    player = launch()
    trainee, positions = Trainee(player), set()
    trainee.keys("Return")
    for number in range(1, len(LESSONS) + 1):
        assert trainee.page.title().startswith(f"Lesson {number}: ")
        assert trainee.page.panel.caption.text() in ("Step 1 of 3", "Step 1 of 4", "Step 1 of 5")
        for _ in range(RUN_TO_PASS):
            trainee.read_on()
            positions.add(tuple(trainee.view()))
            trainee.answer()
            assert trainee.heading.startswith("Right")
        assert trainee.heading == "Right! You have passed this lesson."
        trainee.read_on()
    assert trainee.heading == "You have finished the course!"
    assert len(positions) == len(LESSONS) * RUN_TO_PASS
    trainee.keys("Return")
    assert trainee.window.home.course.status.text() == "Every lesson is passed"
    assert progress(player) == dict.fromkeys(LESSONS, LessonProgress(RUN_TO_PASS, 0, RUN_TO_PASS, True))
    assert player.context.database.read(history.everything) == []


def test_every_pattern_leads_to_its_own_lesson_in_the_one_window(launch):
    player = launch()
    trainees = [(trainee := Trainee(player, name.value), trainee.page.lesson) for name in PatternName]
    assert [lesson for _, lesson in trainees] == list(PatternName)
    assert len({trainee.window for trainee, _ in trainees}) == 1


def test_a_guess_starts_the_run_again_and_a_run_outlasts_the_program(launch):
    player = launch()
    trainee = practising(player, "1-2-1")
    for rightly in True, False, True, True:
        trainee.answer(rightly)
        trainee.read_on()
    assert progress(player) == {"1-2-1": LessonProgress(3, 1, 2, False)}
    player.quit()
    trainee = practising(launch(), "1-2-1")
    assert trainee.page.badges.accessibleName() == "Right in a row: 2 of 4"
    for _ in range(2):
        trainee.answer()
        trainee.read_on()
    trainee.keys("Esc")
    assert trainee.window.home.lessons["1-2-1"].accessibleName() == "1-2-1, passed"
    assert trainee.window.home.course.status.text() == "Next: Full number"


def test_a_right_answer_after_a_hint_does_not_count_and_asking_for_the_answer_is_wrong(launch):
    player = launch()
    trainee = practising(player, "1-1")
    trainee.answer()
    trainee.read_on()
    trainee.keys("H")
    assert list(trainee.marks.values()) == [Mark.CLUE] * 2
    trainee.answer()
    assert (trainee.heading, trainee.page.run) == ("Right!", 1)
    trainee.read_on()
    trainee.keys("H", "H")
    assert Mark.SAFE in trainee.marks.values()
    assert progress(player) == {"1-1": LessonProgress(1, 1, 0, False)}


def test_seeing_the_idea_again_keeps_the_position(launch):
    trainee = practising(launch(), "hole")
    position = trainee.view()
    trainee.press("The Idea Again")
    assert (trainee.heading, trainee.page.badges.isVisible()) == ("One cell is open in the wall.", False)
    trainee.press("Skip")
    assert (trainee.view(), trainee.page.badges.isVisible()) == (position, True)


def test_the_picture_of_each_lesson_that_proves_a_cell_safe_ticks_it(launch):
    trainee = Trainee(launch())
    green, _ = proof_colours(False, trainee.player.context.appearance.theme)
    unticked = []
    for lesson, card in trainee.window.home.lessons.items():
        image = card.findChild(Emblem).grab().toImage()
        pixels = (
            image.pixelColor(x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2)
        )
        if QColor(green) not in pixels:
            unticked.append(lesson)
    assert unticked == ["full", "50/50", *GUESSING]


def test_training_leaves_the_game_in_progress_as_it_was_but_paused(launch):
    player = launch()
    player.deal(["....*", ".....", "*....", "..*.*"], 0, 1)
    view, steps = player.view(), len(player.session.game.steps)
    trainee = practising(player, "full")
    trainee.answer()
    trainee.keys("Ctrl+Z", "Ctrl+Z", "H", "R", "P", "O")
    assert (player.phase, len(player.session.game.steps)) == (Phase.PAUSED, steps)
    trainee.keys("Esc", "Esc")
    player.activate()
    player.keys("P")
    assert (player.view(), player.banner.badge) == (view, "")


def test_the_lesson_goes_on_when_progress_cannot_be_stored(launch):
    player = launch()
    trainee = practising(player, "satisfied")
    player.context.database.write(course_progress)
    other = sqlite3.connect(player.context.database.path, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    trainee.answer()
    other.close()
    assert trainee.page.panel.problem.text().startswith("Your progress could not be stored. ")
    assert (trainee.heading, trainee.page.run) == ("Right!", 1)


def test_a_screen_reader_hears_where_the_marks_are(launch):
    trainee, heard = Trainee(launch(), "full"), []
    trainee.page.board.view.announced.connect(heard.append)
    trainee.keys("Return", "T", "Ctrl+Home", "N")
    assert heard[0].startswith("Step 2 of ")
    assert heard[0].endswith(
        f"Ringed: row 2, column 3. Mines: row 3, column 4. Press {key_label('Return')} to go on."
    )
    assert heard[1:] == [
        "Mines left: 6. Right in a row: 0 of 4",
        "right: empty; below right: empty; below: empty",
    ]


@pytest.mark.parametrize(
    ("keys", "lesson"), [("Down", "full"), ("Down Down Right", "triangle"), ("Down Down Down", "odds")]
)
def test_the_arrow_keys_move_among_the_cards(launch, keys, lesson):
    trainee = Trainee(launch())
    trainee.window.resize(1100, 620)
    settle()
    trainee.keys(*keys.split(), "Return")
    assert trainee.page.lesson == lesson


def test_an_open_lesson_follows_a_change_of_language(launch):
    player = launch()
    trainee = Trainee(player, "1-2-1")
    trainee.keys("Return")
    player.context.preferences.change(language="zh_CN")
    settle()
    assert (trainee.heading, trainee.page.title()) == ("从右边看：又是一个 1-2。", "第 5 课：1-2-1")
    player.context.preferences.change(language="en")


def test_a_screen_reader_hears_a_lessons_title_once_and_the_cell_of_a_wrong_answer(launch):
    player = launch()
    trainee, heard = Trainee(player), []
    page = LessonPage("1-1", player.context, trainee.window)
    page.board.view.announced.connect(heard.append)
    trainee.window.show_page(page)
    page.show_idea()
    trainee.read_on()
    assert heard[0].startswith("Lesson 3: 1-1. Step 1 of ")
    assert not any("Lesson 3" in text for text in heard[1:])
    assert heard[-1].startswith("Your turn. Open a safe cell.")
    trainee.answer(rightly=False)
    row, col = page.board.view.cursor_cell
    assert f"The cell at row {row + 1}, column {col + 1} " in heard[-1]
