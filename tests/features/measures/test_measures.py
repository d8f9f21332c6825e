"""The further measures in a result's details and in its replay."""

import pytest
from PySide6.QtWidgets import QLabel

from minesweeper_qt.ui.measure_text import FURTHER_MEASURES, measure_meaning
from tests.features.replay.viewer import WALL, Viewer
from tests.player import press_button


@pytest.fixture
def loser(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    for seconds, act, cell in (1, player.click, (3, 0)), (1, player.flag, (3, 1)), (2, player.click, (3, 3)):
        player.wait(seconds)
        act(*cell)
    return player


def shown(dialog):
    labels = [label for label in dialog.findChildren(QLabel) if label.isVisible()]
    return dict(label.accessibleName().split(": ") for label in labels if label.accessibleName())


def test_the_details_keep_the_jargon_until_it_is_asked_for_and_then_explain_it(loser):
    loser.keys("Ctrl+I")
    dialog = loser.dialog()
    usual = shown(dialog)
    assert list(usual) == ["Time", "3BV", "3BV/s", "Clicks", "Efficiency", "No flags"]
    press_button(dialog, "Show measures")
    further = {name: value for name, value in shown(dialog).items() if name not in (*usual, "Path")}
    assert further == {
        "Effective": "3",
        "ThrP": "67 %",
        "Correctness": "75 %",
        "RQP": "8.00",
        "STNB": "–",
        "Openings": "1",
        "Islands": "3",
        "ZiNi": "4",
        "Human ZiNi": "4",
        "Estimated time": "8.00 s",
    }
    texts = {label.text(): label for label in dialog.findChildren(QLabel) if label.isVisible()}
    for label in (texts[measure_meaning(key)] for key in FURTHER_MEASURES[3:]):
        assert label.height() >= label.heightForWidth(label.width())
    loser.answer("Close")


def test_the_choice_is_remembered_and_a_win_has_no_estimated_time(launch):
    player = launch(show_measures=True)
    player.deal(WALL, 0, 0)
    player.win()
    player.keys("Ctrl+I")
    names = shown(player.dialog())
    player.answer("Close")
    assert ("ZiNi" in names, "Estimated time" in names) == (True, False)


def test_the_path_is_that_of_the_real_pointer(launch):
    player = launch(layout=WALL, show_measures=True)
    for cell in (0, 0), (3, 0), (3, 1):
        player.click(*cell)
        player.wait(1)
    player.keys("Ctrl+I")
    path = shown(player.dialog())["Path"]
    player.answer("Close")
    assert path == str(4 * 16)


def test_a_replay_gives_the_further_measures_of_each_moment(loser):
    loser.context.actions["review"].trigger()
    viewer = Viewer(loser)
    viewer.items()
    assert "ZiNi" not in viewer.figures()
    viewer.press("Show measures")
    viewer.keys("End")
    loser.qtbot.waitUntil(lambda: viewer.figures()["ZiNi"] == "4")
    names = "Left clicks", "Right clicks", "Effective", "Estimated time"
    assert [viewer.figures()[name] for name in names] == ["3", "1", "3", "8.00 s"]
    viewer.keys("Home", "Right", "Right")
    assert [viewer.figures()[name] for name in names] == ["2", "0", "2", "2.00 s"]
    assert measure_meaning("rqp") in viewer.window.figures.further.values["rqp"].toolTip()
