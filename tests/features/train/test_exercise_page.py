import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.training.exercise import Exercise, Goal
from minesweeper_qt.ui.proofs.marks import Mark
from tests.player import RIGHT, settle

from .trainee import Trainee

WALL = ["UUUUUUUUU", "UUUUUUUUU", "111121111", "000000000"]
BOX = ["01110", "01F21", "012UU", "001UU"]


def asked(launch, rows, mines, goal=Goal.OPEN_SAFE, focus=None):
    trainee = Trainee(launch(), "1-2-1")
    trainee.page.show_exercise(Exercise(StaticPosition(tuple(rows), mines), goal, focus))
    return trainee


def marked(trainee, mark):
    return sorted(cell for cell, each in trainee.marks.items() if each is mark)


def test_a_right_answer_shows_the_pattern_even_if_the_cell_only_follows_from_it(launch):
    trainee = asked(launch, WALL, 6)
    trainee.click(1, 1)
    assert trainee.heading == "Right!"
    assert marked(trainee, Mark.CLUE) == [(2, 3), (2, 4), (2, 5)]
    assert (1, 1) in marked(trainee, Mark.SAFE)
    assert trainee.player.speaker.played == ["chord"]


def test_a_certain_mine_is_answered_with_its_proof(launch):
    trainee = asked(launch, WALL, 6)
    trainee.click(1, 3)
    assert (trainee.heading, trainee.view()[1]) == ("That cell is a mine.", "UUUXUUUUU")
    assert marked(trainee, Mark.CLUE) == [(2, 3), (2, 4), (2, 5)]


def test_a_guess_is_answered_with_a_layout_that_fits_and_then_the_safe_cell(launch):
    trainee = asked(launch, WALL, 5)
    trainee.click(0, 2)
    assert (trainee.heading, trainee.view()) == ("That was a guess.", ["UUXUUUUUU", "@UU@U@UU@", *WALL[2:]])
    trainee.keys("Return")
    assert trainee.view() == WALL
    assert (1, 4) in marked(trainee, Mark.SAFE)
    trainee.keys("Backspace")
    assert trainee.heading == "That was a guess."


def test_undo_takes_back_flags_and_answers_but_the_first_answer_stands(launch):
    trainee = asked(launch, WALL, 6)
    trainee.click(1, 3, RIGHT)
    trainee.click(0, 0)
    trainee.keys("Ctrl+Z")
    assert (trainee.heading, trainee.view()[1]) == ("Open a safe cell.", "UUUFUUUUU")
    trainee.keys("Ctrl+Z")
    assert (trainee.view(), trainee.page.mines_left.text()) == (WALL, "6")
    trainee.keys("Ctrl+Y")
    trainee.click(1, 4)
    assert (trainee.heading, trainee.page.run) == ("Right!", 0)


def test_a_chord_is_right_only_if_all_its_cells_are_proved(launch):
    trainee = asked(launch, WALL, 6)
    trainee.click(1, 2, RIGHT)
    trainee.click(2, 3)
    assert trainee.heading == "That cell is a mine."
    trainee.keys("Ctrl+Z", "Ctrl+Z")
    trainee.click(1, 3, RIGHT)
    trainee.click(2, 3)
    assert trainee.heading == "Right!"


def test_opening_a_cell_when_a_flag_is_asked_for_costs_nothing(launch):
    trainee = asked(launch, WALL, 6, Goal.FLAG_MINE)
    trainee.click(1, 3)
    assert trainee.page.panel.remark.text() == "This time, flag a mine: right-click it, or press F."
    trainee.click(1, 3, RIGHT)
    assert (trainee.heading, trainee.page.run) == ("Right!", 1)


def test_flagging_a_cell_when_an_open_is_asked_for_says_that_it_is_no_answer(launch):
    trainee = asked(launch, WALL, 6)
    trainee.click(1, 3, RIGHT)
    assert trainee.page.panel.remark.text() == "Flags are only notes here. Open a cell to answer."
    trainee.click(1, 4)
    assert (trainee.heading, trainee.page.panel.remark.isHidden()) == ("Right!", True)


def test_a_flag_on_a_safe_cell_is_crossed(launch):
    trainee = asked(launch, WALL, 6, Goal.FLAG_MINE)
    trainee.click(1, 4, RIGHT)
    assert (trainee.heading, marked(trainee, Mark.WRONG_FLAG)) == ("That cell is safe, not a mine.", [(1, 4)])


@pytest.mark.parametrize(
    ("mines", "cell", "reason", "mark"),
    [
        (2, (3, 4), "None is left for the other cells", Mark.SAFE),
        (4, (2, 3), "That leaves 2 for just as many", Mark.MINE),
    ],
)
def test_a_count_says_which_limit_it_meets_and_shows_all_that_follows(launch, mines, cell, reason, mark):
    trainee = asked(launch, BOX, mines)
    trainee.click(*cell)
    assert reason in trainee.page.panel.words.text()
    assert (marked(trainee, mark), marked(trainee, Mark.CLUE)) == ([(2, 4), (3, 4)], [(2, 2)])


def test_a_chain_is_walked_through_to_the_number_that_breaks(launch):
    trainee = asked(launch, ["UUUUUUU", "UUUUUUU", "12UUU21", "01U2U10"], 6)
    trainee.click(2, 3)
    trainee.keys("Return", "Return")
    assert [marked(trainee, mark) for mark in (Mark.IF_MINE, Mark.SHARED, Mark.THEN_SAFE)] == [
        [(2, 3)],
        [(2, 2), (3, 2)],
        [(2, 4), (3, 4)],
    ]
    trainee.keys("Return")
    assert marked(trainee, Mark.BROKEN) == [(3, 5)]


def test_a_real_fifty_fifty_is_shown_both_ways(launch):
    trainee = asked(launch, BOX, 3, Goal.OPEN_OR_GUESS)
    trainee.press("It Is a Real 50/50")
    one = trainee.view()[2:]
    trainee.keys("Return")
    assert trainee.heading == "Right: it is a real 50/50."
    assert sorted([one, trainee.view()[2:]]) == [["012@U", "001U@"], ["012U@", "001@U"]]


def test_a_box_that_the_counter_decides_is_no_fifty_fifty(launch):
    trainee = asked(launch, BOX, 2, Goal.OPEN_OR_GUESS)
    trainee.keys("5")
    assert trainee.heading == "It only looks like a 50/50."
    trainee.keys("Return")
    assert marked(trainee, Mark.SAFE)


def test_a_double_click_neither_hides_a_verdict_nor_answers_the_next_position(launch, monkeypatch):
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 10**9)  # so it ends only when told
    trainee = asked(launch, WALL, 6)
    trainee.click(1, 4)
    trainee.click(1, 4)
    assert trainee.heading == "Right!"
    for timer in trainee.page.findChildren(QTimer):
        timer.stop()
    trainee.click(1, 4)
    trainee.click(*trainee.cells(lambda chance: chance > 0)[0])
    assert (trainee.page.panel.caption.text(), trainee.page.run) == ("Your turn", 1)
    assert trainee.page.panel.remark.isHidden()


def test_an_intermediate_board_is_whole_in_the_smallest_window(launch):
    trainee = asked(launch, ["U" * 16] * 15 + ["1" * 16], 40)
    trainee.window.resize(1, 1)
    settle()
    assert trainee.window.height() < 400
    assert trainee.page.board.is_whole


def test_the_words_grow_in_a_large_window_and_shrink_again(launch):
    trainee, heights = asked(launch, WALL, 6), []
    for size in (960, 620), (1900, 1040), (960, 620):
        trainee.window.resize(*size)
        settle()
        heights.append(trainee.page.panel.words.fontMetrics().height())
    assert heights[0] == heights[2] < heights[1]


def test_a_large_board_opens_at_its_focus_and_is_judged_in_another_process(launch):
    rows = ["U" * 120] * 99 + ["1" * 120]
    trainee = asked(launch, rows, 900, focus=(98, 110))
    assert not trainee.page.board.is_whole
    trainee.click(98, 110)
    assert trainee.page.panel.remark.text() == "Working it out…"
    trainee.player.qtbot.waitUntil(lambda: trainee.heading == "Right!")
