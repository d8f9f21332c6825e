"""The gesture state machine, without a window."""

import pytest

from minesweeper_qt.records.gestures import Button, ClickChord, GestureOptions, Gestures, Pressed, Questions
from minesweeper_qt.records.pointer.replayer import Habits

CELLS = {"c": (0, 0), "d": (0, 1), "n": (1, 1), "_": None}  # two covered cells, a number, and off the board
BUTTONS = {"L": Button.LEFT, "R": Button.RIGHT, "M": Button.MIDDLE}


def moves(script, gestures=None, start_ms=0, **options):
    """Run steps such as `L+c` (press on c) and `L-n` (release on n); `*` presses again, `^` with Shift."""
    gestures = gestures or Gestures(CELLS["n"].__eq__, GestureOptions(**options))
    made = []
    for time, (button, what, place) in enumerate(script.split(), start_ms):
        if what == "-":
            move = gestures.release(BUTTONS[button], CELLS[place], time)
        else:
            move = gestures.press(BUTTONS[button], CELLS[place], time, shift=what == "^", double=what == "*")
        if move:
            made.append(f"{move.kind.value} {place}")
    return ", ".join(made)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("L+c", ""),
        ("L+c L-c", "open c"),
        ("L+c L-d", "open d"),
        ("L+c L-_", "miss _"),
        ("R+c", "mark c"),
        ("R+c R-d", "mark c"),
        ("L+c R+c", ""),
        ("L+n R+n L-n R-c", "chord n"),
        ("L+n R+n R-n L-c", "chord n"),
        ("R+n L+n L-n R-c", "chord n"),
        ("R+n L+n R-n L-c", "chord n"),
        ("L+n R+n L-n L+n L-n R-n", "chord n, chord n"),
        ("L+n R+n R-n R+c R-n L-c", "chord n, chord n"),
        ("L+n R+n L-_ R-c", ""),
        ("M+c M-n", "chord n"),
        ("R+c L+n L-n R-n", "mark c, chord n"),
        ("L+n L-n", "chord n"),
        ("L^c L-c", "chord c"),
        ("R+c R-c R*c R-c", "mark c, mark c"),
        ("R+n R-n", "flag n"),  # a wasted click, counted only once it has not become a chord
        ("L-c", ""),
    ],
)
def test_a_gesture_makes_its_moves(script, expected):
    assert moves(script) == expected


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        (ClickChord.SINGLE, "chord n, chord n"),
        (ClickChord.DOUBLE, "open n, chord n"),
        (ClickChord.OFF, "open n, open n"),
    ],
)
def test_the_setting_says_which_left_click_chords_but_shift_always_does(setting, expected):
    assert moves("L+n L-n L*n L-n", click_chord=setting) == expected
    assert moves("L^n L-n", click_chord=setting) == "chord n"


def after_opening(options):
    """Return gestures whose last click, released at 1 ms, opened c."""
    opened = set()
    gestures = Gestures(opened.__contains__, options)
    assert moves("L+c L-c", gestures) == "open c"
    opened.add(CELLS["c"])
    return gestures


@pytest.mark.parametrize("setting", [ClickChord.DOUBLE, ClickChord.OFF])
def test_without_single_click_chords_a_double_click_on_a_covered_cell_only_opens_it(setting):
    assert moves("L*c L-c", after_opening(GestureOptions(click_chord=setting)), 200) == "open c"


@pytest.mark.parametrize("second", ["L*c L-c", "L+c L-c"])
@pytest.mark.parametrize(("gap_ms", "expected"), [(0, "open c"), (60, "open c"), (61, "chord c")])
def test_a_second_click_on_a_number_just_opened_chords_unless_it_is_a_bounce(second, gap_ms, expected):
    assert moves(second, after_opening(GestureOptions()), 1 + gap_ms) == expected


def test_a_switch_may_bounce_several_times_and_the_next_real_click_chords():
    gestures = after_opening(GestureOptions())
    assert moves("L*c L-c L+c L-c", gestures, 10) == "open c, open c"
    assert moves("L*c L-c", gestures, 200) == "chord c"


def test_no_click_of_a_recording_is_taken_for_a_bounce():
    assert moves("L+c L-c", after_opening(Habits(click_chords=True).gesture_options()), 2) == "chord c"


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("R+n", ""),
        ("R+n R-n", "flag-around n"),
        ("R+c R-c", "mark c"),
        ("R+n L+n L-n R-n", "chord n"),
        ("L+n R+n R-n L-n", "chord n"),
    ],
)
def test_a_right_click_flags_around_a_number_unless_it_becomes_a_chord(script, expected):
    assert moves(script, flag_around=True) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("L+c L-c", "open c"),
        ("L+c L-d", "miss d"),
        ("L+c L-n", "miss n"),
        ("M+c M-n", ""),
        ("L+n R+n L-c R-c", ""),
        ("R+c L+n L-n R-n", "mark c, chord n"),
        ("R+n R-c", "flag c"),  # wasted on the number
    ],
)
def test_a_click_that_slips_can_be_cancelled(script, expected):
    assert moves(script, cancel_slips=True, flag_around=True) == expected


def test_the_pressed_cell_follows_the_pointer_until_the_focus_is_lost():
    gestures = Gestures(CELLS["n"].__eq__, GestureOptions())
    moves("L+c", gestures)
    gestures.move(CELLS["d"])
    assert gestures.pressed == Pressed(CELLS["d"], area=False)
    moves("R+d", gestures)
    assert gestures.pressed == Pressed(CELLS["d"], area=True)
    gestures.cancel()
    assert (gestures.pressed, moves("R-d L-d", gestures)) == (None, "")


def test_quick_question_marks_need_a_prompt_second_click_on_the_same_cell():
    gestures = Gestures(CELLS["n"].__eq__, GestureOptions(questions=Questions.QUICK))
    clicks = [("c", 0), ("c", 300), ("c", 601), ("d", 700), ("c", 750)]
    kinds = [gestures.mark(CELLS[place], time).kind.value for place, time in clicks]
    assert kinds == ["flag", "mark", "flag", "flag", "flag"]


def test_question_marks_can_be_off():
    assert moves("R+c R-c R*c R-c", questions=Questions.OFF) == "flag c, flag c"
