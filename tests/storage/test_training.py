from minesweeper_qt.storage import training
from minesweeper_qt.storage.training import LessonProgress


def answer(shelf, lesson, answers):
    for letter in answers:
        shelf.database.write(lambda db, right=letter == "R": training.add_answer(db, lesson, right, 3))


def test_a_lesson_is_passed_for_good_by_enough_right_answers_in_a_row(shelf):
    answer(shelf, "hole", "RRWRR")
    answer(shelf, "1-2-1", "RRRW")
    assert shelf.database.read(training.course_progress) == {
        "hole": LessonProgress(4, 1, 2, passed=False),
        "1-2-1": LessonProgress(3, 1, 0, passed=True),
    }


def test_only_a_higher_score_is_a_new_best_rush(shelf):
    bests = [shelf.database.write(lambda db, n=n: training.add_rush(db, n, 1e9)) for n in (0, 7, 7, 3, 9)]
    assert (bests, shelf.database.read(training.best_rush)) == ([False, True, False, False, True], 9)
