"""Watching games again, through the real windows."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from minesweeper_qt.core import Phase
from minesweeper_qt.modes.lesson import setup_of
from minesweeper_qt.records.record import Kind

from ...formats import samples
from ...knowledge.playing import lesson_on
from ...player import LEFT, press_button, settle
from .viewer import WALL, Viewer, replays

COVERED = ["UUUUU"] * 4
OPENED = ["00000", "00000", "11211", "UUUUU"]


@pytest.fixture
def player(launch):
    """A clean game with an open at 0 s, a flag at 2 s and an open at 3 s."""
    player = launch()
    player.deal(WALL, 0, 0)
    player.wait(2)
    player.flag(3, 1)
    player.wait(1)
    player.click(3, 0)
    return player


def watch(player):
    player.menu("Learn", "Replay")
    if player.dialogs():
        press_button(player.dialog(), "Replay Anyway")
    viewer = Viewer(player)
    viewer.keys("Home")
    return viewer


def test_an_untouched_board_has_nothing_to_replay(launch):
    assert not launch().context.actions["review"].isEnabled()


def test_keys_and_buttons_step_through_the_moves(player):
    viewer = watch(player)
    assert viewer.view() == COVERED
    viewer.keys("Right")
    assert viewer.view() == OPENED
    viewer.press("Next move")
    assert (viewer.view()[3], viewer.panel.heading.text()) == ("UFUUU", "Flag row 4, column 2")
    viewer.keys("End")
    assert viewer.view()[3] == "1FUUU"
    viewer.keys("Left")
    viewer.press("Previous move")
    assert viewer.view() == OPENED


def test_it_plays_in_time_at_the_chosen_speed_and_stops_at_the_end(player):
    viewer = watch(player)
    viewer.keys("Right", "Space")
    viewer.wait(1.5)
    assert (viewer.view(), viewer.figures()["Time"]) == (OPENED, "1.50 s")
    viewer.keys("+")
    viewer.wait(0.5)
    assert (viewer.figures()["Time"], viewer.figures()["Mines left"]) == ("2.50 s", "1")
    viewer.wait(60)
    assert (viewer.figures()["Time"], viewer.playback.playing) == ("3.00 s", False)
    viewer.press("Play")
    assert viewer.view() == COVERED


def test_dragging_the_scrub_bar_moves_through_the_game(player):
    viewer = watch(player)
    bar = viewer.window.timeline
    QTest.mousePress(bar, LEFT, pos=QPoint(bar.width() // 2, 30))
    assert viewer.view() == OPENED
    QTest.mouseMove(bar, QPoint(bar.width() + 50, 30))
    QTest.mouseRelease(bar, LEFT, pos=QPoint(bar.width() + 50, 30))
    assert viewer.view()[3] == "1FUUU"


def test_undo_and_redo_are_replayed(player):
    player.keys("Ctrl+Z", "Ctrl+Y")
    viewer = watch(player)
    viewer.keys("End", "Left")
    assert (viewer.view()[3], viewer.panel.heading.text()) == ("UFUUU", "Undo")


@pytest.mark.parametrize("key", ["Return", "Esc"])
def test_a_ranked_game_is_replayed_only_by_choice(player, key):
    player.keys("F7")
    assert "makes it assisted" in player.dialog().text()
    QTest.keySequence(player.dialog().windowHandle(), QKeySequence(key))
    settle()
    player.activate()
    assert (replays(player), player.phase, player.session.game.assisted) == ([], Phase.PAUSED, False)
    player.keys("P")
    player.win()
    assert player.banner.badge == "Personal best"


def test_a_game_that_is_open_in_another_window_becomes_assisted_there(launch, player):
    player.keys("P")
    other = launch()
    other.context.requests.replay_game.emit(player.session.game.id)
    press_button(other.dialog(), "Replay Anyway")
    Viewer(other)
    player.activate()
    assert (player.banner.badge, player.session.game.first_help) == ("Assisted", Kind.SHOWN)


def test_replaying_a_ranked_game_anyway_makes_it_assisted_and_says_why(player):
    viewer = watch(player)
    assert player.banner.badge == "Assisted"
    assert "shown with the clock held" in player.banner.detail
    assert viewer.items() == ["2.00 s  ·  Hesitated for 2.00 s", "3.00 s  ·  Hesitated for 1.00 s"]
    viewer.keys("End")
    assert (viewer.figures()["3BV"], viewer.figures()["3BV/s"]) == ("2/4", "0.67")


def test_play_from_here_is_a_practice_copy_and_marks_the_original(player):
    original = player.session.game
    viewer = watch(player)
    viewer.keys("Right")
    viewer.press("Play from Here")
    assert (player.view(), player.phase, player.banner.badge) == (OPENED, Phase.PLAYING, "Practice")
    assert player.session.game.id != original.id
    assert original.assisted
    assert not replays(player)


def test_a_game_from_the_history_is_replayed_without_touching_the_library(player):
    player.win()
    won = player.session.game.id
    player.keys("F2")
    stored, current = player.context.games.library.load(won), player.session.game
    player.keys("F9")
    statistics = player.dialog()
    tabs = statistics.history.parent().parent()
    tabs.setCurrentWidget(statistics.history)
    statistics.history.table.setCurrentIndex(statistics.history.model.index(0, 0))
    player.answer("Replay")
    viewer = Viewer(player)
    viewer.keys("End")
    assert viewer.view()[3] == "1F2F1"
    assert (player.context.games.library.load(won), player.session.game) == (stored, current)


def test_a_recording_shows_its_player_as_plain_text_and_its_pointer(launch, tmp_path):
    file = tmp_path / "game.rawvf"
    file.write_text(samples.RAWVF.replace("Sample", "<b>Sample</b>"))
    viewer = Viewer(launch(file))
    assert "<b>Sample</b>" in viewer.window.title.text()
    viewer.keys("Home", "Right", "Space")
    viewer.wait(0.1)
    before = viewer.window.board.grab().toImage()
    viewer.wait(0.2)
    assert viewer.window.board.pointer.trail()[-1][1:] == (30 / 16, 6 / 16)
    assert viewer.window.board.grab().toImage() != before


def test_a_large_board_scrolls_to_each_move(launch):
    player = launch(layout=[".*" * 100] * 200)
    player.click(0, 0)
    player.keys("Ctrl+End", "Left", "Return")
    viewer = watch(player)
    view = viewer.window.board.view
    viewer.keys("End")
    assert view.block_in(view.viewport().rect()).holds(199, 198)


def test_it_follows_a_change_of_language(player):
    viewer = watch(player)
    player.context.preferences.change(language="zh_CN")
    settle()
    assert viewer.panel.heading.text() == "第一步之前"
    assert viewer.window.windowTitle().startswith("回放与复盘")


def test_a_knowledge_map_has_no_replay(launch):
    player = launch()
    player.context.games.start(setup_of(lesson_on("Abc", "deF")))
    player.click(0, 1)
    assert player.session.game.steps
    assert not player.context.actions["review"].isEnabled()
    player.context.requests.replay_game.emit(player.session.game.id)
    assert "no replay" in player.message()
