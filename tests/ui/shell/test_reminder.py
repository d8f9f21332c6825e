"""An untouched board offers what is due, and a feat offers a challenge."""

from PySide6.QtWidgets import QApplication

from minesweeper_qt.features.train.window import TrainWindow
from tests.features.daily.days import MONDAY, TUESDAY, deal, set_day
from tests.player import press_button, settle
from tests.training.games import FACING_A_ONE, START, WALL


def links(player):
    settle()
    return [link.text() for link in player.banner.links]


def test_todays_board_is_offered_until_it_is_cleared_and_then_with_its_streak(launch, qtbot):
    set_day(launch.time, MONDAY)
    player = launch()
    player.click(3, 3)
    assert links(player) == []
    player.keys("F2")
    press_button(player.context.banner, "Play today’s daily board")
    qtbot.waitUntil(lambda: player.session.mode.key == "daily" and not player.dialogs())
    deal(player)
    assert links(player) == []
    player.win()
    press_button(player.context.banner, "Challenge a friend")
    assert "Daily board of 2027-01-11" in QApplication.clipboard().text()
    player.keys("Ctrl+1")
    assert links(player) == []
    set_day(player.time, TUESDAY)
    player.keys("F2")
    assert links(player) == ["Play today’s board to keep your 1-day streak"]


def test_waiting_puzzles_are_offered(launch, qtbot):
    player = launch()
    player.deal(WALL, *START)
    player.click(*FACING_A_ONE)
    player.context.requests.practise_game.emit(player.session.game.id)
    settle()
    player.window.findChild(TrainWindow).close()
    player.activate()
    player.keys("F2")
    assert links(player) == ["Try 1 puzzle from your own games"]
    press_button(player.context.banner, *links(player))
    assert player.window.findChild(TrainWindow).page.exercise


def test_only_a_best_time_offers_a_challenge(launch):
    player = launch()
    for last_row, seconds, offered in ("*......*", 9, ["Challenge a friend"]), ("*.....*.", 12, []):
        player.deal(["........"] * 5 + ["*.*.*.*.", ".*.*.*.*", last_row], 0, 0)
        player.wait(seconds)
        player.win()
        assert links(player) == offered
