"""Every mouse gesture, through the real window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from minesweeper_qt.core import Phase
from minesweeper_qt.records.gestures import ClickChord, Questions
from tests.player import LEFT, MIDDLE, RIGHT, SHIFT, press_button, settle
from tests.ui.boards import BOARD, OPENED, started

CHORDED = ["0001F", "11022", "U312U", "UUUUU"]


def ready_to_chord(launch, **settings):
    player = started(launch, **settings)
    player.flag(0, 4)
    return player


def test_a_left_press_shows_the_cell_pressed_follows_the_pointer_and_opens_on_release(launch):
    player = started(launch)
    covered = player.picture(3, 0)
    player.press(3, 0)
    pressed = player.picture(3, 0)
    assert (pressed != covered, player.view(), player.app.bar.face.icon_name) == (
        True,
        OPENED,
        "face-worried",
    )
    player.hover(3, 1)
    assert (player.picture(3, 0), player.picture(3, 1)) == (covered, pressed)
    player.release(3, 1)
    assert player.view()[3] == "U3UUU"


@pytest.mark.parametrize("outside", [(4, 0), (3, -1)])
def test_a_release_off_the_board_cancels(launch, outside):
    player = started(launch)
    player.press(3, 0)
    player.release(*outside)
    assert (player.view(), player.session.stack.count()) == (OPENED, 1)


def test_a_right_press_marks_at_once_but_not_with_the_left_button_down(launch):
    player = started(launch)
    player.press(3, 0, RIGHT)
    assert player.view()[3] == "FUUUU"
    player.release(3, 0, RIGHT)
    player.press(3, 2)
    player.click(3, 2, RIGHT)
    player.release(3, 2)
    assert player.view()[3] == "FUUUU"


@pytest.mark.parametrize("presses", [(LEFT, RIGHT), (RIGHT, LEFT)])
@pytest.mark.parametrize("releases", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_both_buttons_chord_on_the_first_release_in_any_order(launch, presses, releases):
    player = ready_to_chord(launch, click_chord=ClickChord.OFF)
    covered = player.picture(1, 4)
    for button in presses:
        player.press(0, 3, button)
    assert player.picture(1, 4) != covered == player.picture(2, 4)
    player.release(0, 3, releases[0])
    assert player.view() == CHORDED
    player.release(3, 0, releases[1])
    assert (player.view(), player.session.game.counts.clicks) == (CHORDED, (1, 1, 1))


def test_pressing_again_rearms_the_chord(launch):
    player = ready_to_chord(launch, click_chord=ClickChord.OFF)
    player.press(1, 0, RIGHT)
    player.click(1, 0)
    player.click(0, 3)
    player.release(0, 3, RIGHT)
    assert player.view() == CHORDED


@pytest.mark.parametrize("how", [{"button": MIDDLE}, {"keys": SHIFT}])
def test_the_middle_button_and_shift_always_chord(launch, how):
    player = ready_to_chord(launch, click_chord=ClickChord.OFF)
    player.click(0, 3, **how)
    assert player.view() == CHORDED


def test_the_one_and_a_half_click_flags_and_chords(launch):
    player = started(launch, click_chord=ClickChord.OFF)
    player.press(0, 4, RIGHT)
    player.hover(0, 3)
    player.click(0, 3)
    player.release(0, 3, RIGHT)
    assert player.view() == CHORDED


@pytest.mark.parametrize(
    ("setting", "chords"),
    [(ClickChord.SINGLE, [True, True]), (ClickChord.DOUBLE, [False, True]), (ClickChord.OFF, [False, False])],
)
def test_the_setting_says_whether_a_click_or_a_double_click_chords(launch, setting, chords):
    player, seen = ready_to_chord(launch, click_chord=setting), []
    for click in player.click, player.double_click:
        click(0, 3)
        seen.append(player.view() == CHORDED)
    assert seen == chords


@pytest.mark.parametrize(
    ("setting", "gap_ms", "chords"),
    [(ClickChord.SINGLE, 20, False), (ClickChord.SINGLE, 100, True), (ClickChord.DOUBLE, 100, False)],
)
def test_a_second_click_on_a_number_just_opened_chords_unless_it_bounced(launch, setting, gap_ms, chords):
    player = launch(layout=["*...", "....", "...*"], click_chord=setting)
    player.flag(0, 0)
    player.click(0, 1)
    player.click(0, 1, after_ms=gap_ms)
    assert player.view() == (["F100", "1111", "UUUU"] if chords else ["F1UU", "UUUU", "UUUU"])


def test_a_click_that_slips_is_cancelled_unless_it_comes_back(launch):
    player = started(launch, cancel_slips=True)
    covered = player.picture(3, 0)
    player.press(3, 0)
    player.hover(3, 1)
    assert player.picture(3, 0) == player.picture(3, 1) == covered
    player.release(3, 1)
    assert player.view() == OPENED
    player.press(3, 1)
    player.hover(3, 0)
    player.hover(3, 1)
    player.release(3, 1)
    assert (player.view()[3], player.session.game.counts.clicks.left) == ("U3UUU", 3)


@pytest.mark.parametrize(
    ("setting", "slow", "fast"),
    [(Questions.CYCLE, "?", "?"), (Questions.QUICK, "U", "?"), (Questions.OFF, "U", "U")],
)
def test_no_second_right_click_is_dropped_in_any_question_setting(launch, setting, slow, fast):
    player = started(launch, questions=setting)
    player.flag(3, 0)
    player.flag(3, 0)
    player.double_click(3, 1, RIGHT)
    assert player.view()[3] == slow + fast + "UUU"


def test_losing_the_focus_mid_press_leaves_no_cell_pressed(launch, qtbot):
    player, other = started(launch), QWidget()
    qtbot.addWidget(other)
    covered = player.picture(3, 0)
    player.press(3, 0)
    other.show()
    other.activateWindow()
    qtbot.waitUntil(other.isActiveWindow)
    assert player.picture(3, 0) == covered
    player.release(3, 0)
    assert player.phase is Phase.PLAYING


def test_a_new_game_mid_press_makes_no_move_on_the_new_board(launch):
    player = started(launch)
    player.press(3, 4)
    player.keys("F2")
    player.release(3, 4)
    assert player.phase is Phase.IDLE


def test_a_click_in_any_corner_of_a_cell_hits_that_cell(launch):
    player = launch(layout=BOARD, questions=Questions.OFF)
    rect = player.rect(1, 2)
    for count, corner in enumerate(
        [rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()], 1
    ):
        QTest.mouseClick(player.board.viewport(), RIGHT, pos=corner)
        assert "".join(player.view()).find("F") == (7 if count % 2 else -1)
    QTest.mouseClick(player.board.viewport(), RIGHT, pos=rect.bottomRight() + QPoint(1, 1))
    assert player.view()[2] == "UUUFU"


def test_flag_mode_makes_the_left_button_mark_and_still_chords(launch):
    player = launch("--level", "expert")
    press_button(player.app.bar, "Flag Mode")
    player.click(0, 0)
    assert player.phase is Phase.PLAYING  # there was nothing to mark yet
    player.deal(BOARD, 0, 0)
    player.click(0, 4)
    player.click(0, 3)
    assert player.view() == CHORDED
    player.click(3, 1, RIGHT)
    settle()
    assert player.view()[3] == "U3UUU"
