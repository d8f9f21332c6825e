import pytest

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.reader import read
from minesweeper_qt.modes import follow
from tests.formats.samples import RAWVF, RAWVF_BOARD, RAWVF_TOP


def played(events, header=""):
    return follow(read(RAWVF_TOP + header + RAWVF_BOARD + events).content.record)


def test_a_replay_gives_its_result_time_clicks_and_player():
    recording = read(RAWVF).content
    outcome = follow(recording.record).outcome
    assert (outcome.won, outcome.time_ms, outcome.clicks, recording.player) == (
        True,
        1000,
        (3, 1, 0),
        "Sample",
    )


def test_cells_come_from_the_pixels_and_not_from_the_stated_column():
    game = played("0.00 lc 9 9 (200 10) (l)\n0.00 lr 9 9 (200 10) ()", "SquareSize: 64\n")
    assert game.state.view() == ["UU10", "UU21", "UUUU"]


def test_lines_that_are_no_mouse_events_are_skipped():
    game = played("0.000 start\n0.000 lc (2 2)\n0.000 lr (2 2)\nnumber1 1 1\n0.500 sx 3\n1.000 boom")
    assert game.state.view() == ["1UUU", "UUUU", "UUUU"]


@pytest.mark.parametrize(("header", "mark"), [("", "U"), ("marks: ON\n", "?")])
def test_question_marks_follow_the_header(header, mark):
    game = played("0 lc (2 2)\n0 lr (2 2)\n" + "1 rc (20 2)\n1 rr (20 2)\n" * 2, header)
    assert game.state.view()[0] == f"1{mark}UU"


@pytest.mark.parametrize(("header", "row"), [("", "UUUU"), ("SuperClick: On\n", "11UU")])
def test_left_click_chording_follows_the_header(header, row):
    click = "0 lc (2 2)\n0 lr (2 2)\n"
    assert played(click + "0 rc (20 2)\n0 rr (20 2)\n" + click, header).state.view()[1] == row


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Autoflag: On\n" + RAWVF, "“Autoflag”, which changes the rules"),
        ("Scenario: corner\n" + RAWVF, "“Scenario”"),
        ("Lives: 3\n" + RAWVF, "“Lives”"),
        ("Marks: perhaps\n" + RAWVF, "should be On or Off"),
        ("SquareSize: 0\n" + RAWVF, "0 pixels wide"),
        ("Width: 5\n" + RAWVF, "second, different value"),
        (RAWVF.replace("Height: 3\n", ""), "no “Height” line"),
        (RAWVF_TOP, "no “Board” line"),
        (RAWVF.replace("0000\n", "000\n"), "Line 8 has 3 cells"),
        (RAWVF[:-4], "Line 19 is a damaged mouse event"),
        (RAWVF.replace("0.400 rc", "0.4o0 rc"), "Line 14 is a damaged mouse event"),
        (RAWVF * 2, "second replay"),
    ],
    ids=lambda value: value[:20],
)
def test_a_replay_that_cannot_be_followed_is_refused(text, cause):
    with pytest.raises(ProblemError, match=cause):
        read(text)
