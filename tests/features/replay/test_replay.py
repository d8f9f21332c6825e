"""Watching games again, through the real windows."""

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from minesweeper_qt.core import Phase
from minesweeper_qt.modes.knowledge_map import setup_of
from minesweeper_qt.records.record import Kind
from minesweeper_qt.ui.text import moment
from tests.features.statistics.visitor import click_row, open_history
from tests.formats import samples
from tests.knowledge.playing import study_on
from tests.player import LEFT, press_button, settle
from tests.standings import is_assisted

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
    player.menu("Learn", "Review")
    if player.dialogs():
        press_button(player.dialog(), "Review Anyway")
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
    assert (viewer.view()[3], viewer.heading()) == ("UFUUU", "Placed a flag")
    assert viewer.announced[-1] == "Flag row 4, column 2"
    assert viewer.window.board.move_ring.ring == ((3, 1), False)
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


def test_it_gives_the_result_the_total_time_and_the_date(player):
    player.wait(1.5)
    player.win()
    started, player.time.wall = moment(player.time.wall), player.time.wall + 86_400
    header = watch(player).window.header
    assert (header.result.text(), header.origin.text()) == ("Cleared in 4.50 s", started)


@pytest.mark.parametrize("level", ["beginner", "intermediate"])
def test_the_window_wraps_the_board_whatever_the_main_windows_size(launch, level):
    player = launch("--level", level)
    player.window.resize(2000, 500)
    player.click(4, 4)
    window = watch(player).window
    view = window.board.view
    assert view.width() > window.width() / 2
    assert view.width() > 0.85 * window.board.width()
    assert window.screen().availableGeometry().size().expandedTo(window.size()) == window.screen().size()


def test_the_pace_graph_rises_with_each_solved_3bv_and_says_so(player):
    player.wait(1)
    player.click(3, 2)
    viewer = watch(player)
    viewer.items()
    graph = viewer.window.timeline
    corners = [point.toTuple() for point in graph.curve.points(QRectF(0, 0, 44, 3))]  # a pixel is 0.1 s
    assert corners == [(0, 3), (4, 3), (4, 2), (34, 2), (34, 1), (44, 1), (44, 0)]
    assert graph.accessibleName() == "Timeline and pace graph"
    assert graph.accessibleDescription() == "Solved 3BV over time: 1 at half time, and 3 of 4 after 4.00 s."


def test_the_probabilities_follow_the_moment_on_show(player):
    viewer = watch(player)
    viewer.keys("O")
    assert viewer.box("Probabilities").isChecked()
    assert viewer.announced[-1] == "The probabilities show between the first move and the last."
    viewer.keys("Right")
    assert viewer.chances(3) == [0, 1, 0, 1, 0]
    viewer.keys("End")
    assert viewer.chances(3) == [None, 1, 0, 1, 0]
    viewer.keys("Home")
    assert viewer.window.odds.overlay.sheet is None
    viewer.keys("End")
    viewer.press("Probabilities (O)")
    assert viewer.window.odds.overlay.sheet is None


def test_the_probabilities_are_ready_before_their_move_is_played(player):
    viewer = watch(player)
    viewer.keys("O")
    odds = viewer.window.odds
    player.qtbot.waitUntil(lambda: not player.context.jobs.is_busy(odds))
    shown = []
    viewer.playback.moved.connect(lambda: shown.append(odds.overlay.sheet))
    viewer.keys("Right", "Space")
    viewer.wait(2.5)
    viewer.wait(1)
    assert None not in shown
    assert shown[-1].chance(3, 0) is None


def test_tab_reaches_every_control_in_order_and_enter_presses_it(player):
    viewer = watch(player)
    viewer.items()
    viewer.keys("PgDown")
    names = []
    for _ in range(15):
        viewer.keys("Tab")
        focus = QApplication.focusWidget()
        names.append(focus.accessibleName() or focus.text())
    assert names == [
        *("Timeline and pace graph", "Previous move", "Play", "Next move", "Speed", "Probabilities (O)"),
        "Fewest clicks (C)",
        "Show meas&ures",
        *("Moments to review", "Next", "Verdict and reason", "Lesson"),
        *("&Export…", "Try Again from &Here", "Minefield"),
    ]
    viewer.keys(*["Tab"] * 6, "Return")
    assert viewer.box("Probabilities").isChecked()


def test_undo_and_redo_are_replayed(player):
    player.keys("Ctrl+Z", "Ctrl+Y")
    viewer = watch(player)
    viewer.keys("End", "Left")
    assert (viewer.view()[3], viewer.heading()) == ("UFUUU", "Undo")


@pytest.mark.parametrize("key", ["Return", "Esc"])
def test_a_ranked_game_is_replayed_only_by_choice(player, key):
    player.keys("F7")
    assert "makes that game assisted" in player.dialog().text()
    QTest.keySequence(player.dialog().windowHandle(), QKeySequence(key))
    settle()
    player.activate()
    assert (replays(player), player.phase, is_assisted(player.session.game)) == ([], Phase.PAUSED, False)
    player.keys("P")
    player.win()
    assert player.banner.badge == "Personal best"


def test_a_game_that_is_open_in_another_window_becomes_assisted_there(launch, player):
    player.keys("P")
    other = launch()
    other.context.requests.replay_game.emit(player.session.game.id)
    press_button(other.dialog(), "Review Anyway")
    Viewer(other)
    player.activate()
    assert (player.banner.badge, player.session.game.counts.first_help) == ("Assisted", Kind.SHOWN)


def test_replaying_a_ranked_game_anyway_makes_it_assisted_and_says_why(player):
    viewer = watch(player)
    assert player.banner.badge == "Assisted"
    assert "shown with the clock held" in player.banner.detail
    assert viewer.items() == [
        "2.00 s  ·  Hesitated for 2.00 s  ·  1-2-1",
        "3.00 s  ·  Hesitated for 1.00 s  ·  Satisfied number",
    ]
    viewer.keys("End")
    assert (viewer.figures()["3BV"], viewer.figures()["3BV/s"]) == ("2/4", "0.67")


def test_play_from_here_is_a_practice_copy_and_marks_the_original(player):
    original = player.session.game
    viewer = watch(player)
    viewer.keys("Right")
    viewer.press("Play from Here")
    assert (player.view(), player.phase, player.banner.badge) == (OPENED, Phase.PLAYING, "Practice")
    assert player.session.game.id != original.id
    assert is_assisted(original)
    assert not replays(player)


def test_a_game_from_the_history_is_replayed_without_touching_the_library(player):
    player.win()
    won = player.session.game.id
    player.keys("F2")
    stored, current = player.context.games.library.load(won), player.session.game
    player.keys("F9")
    click_row(open_history(player.dialog()), 0)
    player.answer("Review")
    viewer = Viewer(player)
    viewer.keys("End")
    assert viewer.view()[3] == "1F2F1"
    assert (player.context.games.library.load(won), player.session.game) == (stored, current)


def test_a_recording_shows_its_player_as_plain_text_and_its_pointer(launch, tmp_path):
    file = tmp_path / "game.rawvf"
    file.write_text(samples.RAWVF.replace("Sample", "<b>Sample</b>"))
    viewer = Viewer(launch(file))
    assert "<b>Sample</b>" in viewer.window.header.origin.text()
    assert viewer.window.header.origin.text().startswith("<b>")  # its date is not known
    viewer.keys("Home", "Right", "Space")
    viewer.wait(0.1)
    before = viewer.window.board.grab().toImage()
    viewer.wait(0.2)
    assert viewer.window.board.pointer.trail()[-1][1:3] == (30 / 16, 6 / 16)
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
    assert viewer.heading() == "第一步之前"
    assert viewer.window.windowTitle().startswith("复盘 – ")


def test_a_knowledge_map_has_no_review(launch):
    player = launch()
    player.context.games.start(setup_of(study_on("Abc", "deF")))
    player.click(0, 1)
    assert player.session.game.steps
    assert not player.context.actions["review"].isEnabled()
    player.context.requests.replay_game.emit(player.session.game.id)
    assert "no review" in player.message()


def test_an_unfinished_games_time_runs_on_after_its_last_move(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.wait(3)
    assert watch(player).window.header.result.text() == "Unfinished after 3.00 s"


def test_a_game_that_was_left_has_the_time_that_the_history_gives(player):
    player.wait(20)
    player.keys("F2")
    player.menu("View", "Statistics")
    click_row(open_history(player.dialog()), 0)
    press_button(player.dialog(), "Review")
    player.answer("Review Anyway")
    assert Viewer(player).window.header.result.text() == "Unfinished after 23.00 s"


def test_a_moment_that_is_cut_short_in_the_list_has_its_whole_text_as_a_tooltip(player):
    viewer = watch(player)
    viewer.items()
    assert "Satisfied number" in viewer.panel.model.index(1).data(Qt.ItemDataRole.ToolTipRole)
