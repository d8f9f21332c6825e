"""Whole games through the real window."""

import pytest
from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QColor, QUndoStack
from PySide6.QtWidgets import QApplication, QLabel, QTableView

from minesweeper_qt.app import create_window
from minesweeper_qt.core import Phase
from minesweeper_qt.ui.board.overlay import Overlay
from tests.player import LEFT, RIGHT, press_button, settle
from tests.ui.boards import BOARD


def colours(widget):
    image = widget.grab().toImage()
    return {image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())}


def test_the_public_window_has_a_table_of_view_characters(qtbot, tmp_path):
    window = create_window(["--level", "expert", "--seed", "1", "--data-dir", str(tmp_path)])
    qtbot.addWidget(window)
    window.show()
    board = window.findChild(QTableView, "board")
    model = board.model()
    assert (model.rowCount(), model.columnCount(), model.index(8, 15).data()) == (16, 30, "U")
    qtbot.mouseClick(board.viewport(), LEFT, pos=board.visualRect(model.index(8, 15)).center())
    assert model.index(8, 15).data() == "0"


def test_an_expert_game_is_won_with_the_mouse(launch):
    player = launch("--level", "expert")
    player.click(8, 15)
    player.wait(61.237)
    player.win()
    assert player.phase is Phase.VICTORY
    assert "".join(player.view()).count("F") == 99
    assert (player.banner.title, player.banner.icon) == ("Cleared in 61.23 s", "party")
    assert player.app.bar.mines_left.text() == "0"
    assert not player.dialogs()


def test_a_loss_shows_the_hit_the_other_mines_and_the_wrong_flags(launch):
    player = launch(layout=BOARD)
    player.click(0, 0)
    player.flag(3, 1)
    player.flag(2, 0)
    player.click(0, 4)
    assert player.view() == ["0001X", "1102U", "F312@", "@#@UU"]
    assert player.banner.title.startswith("Mine hit")
    player.click(3, 4)
    assert player.view()[3] == "@#@UU"


def test_a_loss_by_chord_blames_the_wrong_flag(launch):
    player = launch(layout=BOARD)
    player.click(0, 0)
    player.flag(1, 4)
    player.click(0, 3)
    assert player.view()[:2] == ["0001X", "1102#"]
    assert player.banner.title.startswith("A wrong flag lost it")


def test_a_victory_turns_the_cells_green(launch):
    player = launch(layout=BOARD)
    player.win()
    for cell in (0, 0), (0, 4):
        picture = player.picture(*cell)
        colour = picture.pixelColor(picture.width() // 6, picture.height() // 2)
        assert colour.green() > max(colour.red(), colour.blue()) + 10


def test_a_paused_board_is_drawn_all_covered_under_a_veil(launch):
    player = launch(layout=BOARD)
    covered = player.picture(0, 3)
    player.click(0, 0)
    player.keys("P")
    assert player.view() == ["UUUUU"] * 4
    assert player.picture(0, 3) == covered
    assert player.context.board.veil.isVisible()


def test_a_click_or_double_click_on_the_veil_only_resumes(launch):
    player = launch(layout=BOARD)
    player.click(0, 0)
    for click in player.click, player.double_click:
        press_button(player.app.bar, "Pause")
        click(0, 4)
        assert player.phase is Phase.PLAYING


@pytest.mark.parametrize("buttons", [(LEFT, RIGHT), (RIGHT, LEFT)])
def test_both_buttons_or_a_run_of_clicks_on_the_veil_only_resume(launch, buttons):
    player = launch(layout=BOARD)
    player.click(0, 0)
    player.keys("P")
    for act in player.press, player.release:
        for button in buttons:
            act(0, 4, button)
    player.keys("P")
    for _ in range(3):
        player.click(0, 4, after_ms=60)
    assert (player.phase, player.session.stack.count()) == (Phase.PLAYING, 1)
    player.click(1, 4, after_ms=60)
    assert player.session.stack.count() == 2


def test_the_time_of_a_loss_is_never_cut_off_in_the_smallest_window(launch):
    player = launch(layout=BOARD)
    player.window.resize(1, 1)
    player.click(0, 0)
    player.flag(1, 4)
    player.wait(123)
    player.click(0, 3)
    (title,) = [label for label in player.window.findChildren(QLabel) if label.text().endswith("123.00 s")]
    assert title.width() >= title.sizeHint().width()


def test_mines_left_turns_red_below_zero(launch):
    player = launch(layout=["*..", "..."])
    counter, red = player.app.bar.mines_left, QColor(player.context.appearance.theme.warning).name()
    player.flag(0, 0)
    assert (counter.text(), red in colours(counter)) == ("0", False)
    player.flag(0, 1)
    assert (counter.text(), red in colours(counter)) == ("-1", True)


@pytest.mark.parametrize("key", ["F2", "Ctrl+N", "R"])
def test_each_new_game_key_deals_again(launch, key):
    player = launch("--level", "expert")
    player.click(0, 0)
    player.keys(key)
    assert player.view() == ["U" * 30] * 16
    assert player.session.state.layout() is None


def test_the_face_deals_again(launch):
    player = launch("--level", "expert")
    player.click(0, 0)
    press_button(player.app.bar, "New")
    assert player.phase is Phase.IDLE
    assert player.board.hasFocus()


def test_restart_keeps_the_mines_and_is_practice(launch):
    player = launch("--level", "expert")
    player.click(0, 0)
    layout = player.session.state.layout()
    player.menu("Game", "Restart")
    assert (player.phase, player.session.state.layout()) == (Phase.IDLE, layout)
    assert player.banner.badge == "Practice"


@pytest.mark.parametrize(
    ("entry", "size"),
    [("Beginner", (8, 8, 10)), ("Inter", (16, 16, 40)), ("Expert", (30, 16, 99))],
)
def test_a_level_is_dealt_and_remembered(launch, entry, size):
    player = launch("--size", "12x5", "--mines", "6")
    player.menu("Game", entry)
    player.quit()
    state = launch().session.state
    assert (state.width, state.height, state.mines) == size


def test_only_the_cells_that_changed_are_repainted(launch):
    class Spy(Overlay):
        def paint(self, painter, area, theme):
            painted.update((row, col) for row in area.block.rows for col in area.block.cols)

    player, painted = launch(layout=BOARD), set()
    player.click(0, 0)
    player.click(3, 1)
    player.board.add_overlay(Spy())
    player.keys("Ctrl+Z")
    assert painted == {(3, 1)}


@pytest.mark.parametrize("size", [(420, 420), (1000, 500), (700, 1000)])
def test_cells_are_square_and_the_board_is_centred_and_as_large_as_fits(launch, size):
    player = launch("--level", "expert")
    player.window.resize(*size)
    settle()
    first, last, frame = player.rect(0, 0), player.rect(15, 29), player.context.board
    assert first.width() == first.height() == last.width()
    assert first.united(last) == player.board.viewport().rect()
    assert (player.board.geometry().center() - frame.rect().center()).manhattanLength() <= 2
    assert min(frame.width() - player.board.width(), frame.height() - player.board.height()) < 54 + 30


def test_the_banner_never_moves_or_covers_the_board(launch):
    player = launch(layout=BOARD)
    place = player.board.geometry()
    player.win()
    assert player.board.geometry() == place
    assert not player.context.banner.geometry().intersects(player.context.board.geometry())


def test_minimising_pauses(launch):
    player = launch(layout=BOARD)
    player.click(0, 0)
    player.window.showMinimized()
    assert player.phase is Phase.PAUSED


@pytest.mark.parametrize("key", ["Ctrl+5", "Ctrl+O", "Ctrl+Shift+S", "Ctrl+,", "F1", "F9"])
def test_a_modal_dialog_pauses(launch, key):
    player = launch(layout=BOARD)
    player.click(0, 0)
    player.keys(key)
    assert player.phase is Phase.PAUSED
    player.dialog().reject()


def test_a_hundred_restarts_leave_one_timer_at_the_same_speed_and_no_objects(launch):
    player = launch("--level", "expert")

    def play_and_restart():
        player.click(5, 5)
        player.wait(3)
        shown = player.app.bar.clock.text()
        player.keys("F2")
        return shown, len(player.window.findChildren(QObject)), len(QApplication.allWidgets())

    first = play_and_restart()
    assert first[0] == "3"
    assert {play_and_restart() for _ in range(100)} == {first}
    (timer,) = player.window.findChildren(QTimer, "clock_timer")
    assert len(player.window.findChildren(QUndoStack)) == 1

    player.click(5, 5)
    player.time.advance(7)
    ticks = []
    player.session.clock.ticked.connect(lambda: ticks.append("tick"))
    timer.timeout.connect(lambda: ticks.append("timeout"))
    player.qtbot.waitUntil(lambda: ticks.count("timeout") >= 2)
    assert (timer.interval(), ticks[:4]) == (100, ["tick", "timeout"] * 2)
    assert player.app.bar.clock.text() == "7"


def test_quit_closes_the_window(launch):
    player = launch()
    player.keys("Ctrl+Q")
    assert not player.window.isVisible()


def test_a_practice_game_is_never_said_to_count_as_a_loss(launch):
    player = launch(layout=["..*", "...", "*.."])
    player.click(0, 0)
    player.lose()
    player.keys("Ctrl+Z")
    assert "loss" not in player.banner.detail
    player.win()
    assert "loss" not in player.banner.detail
