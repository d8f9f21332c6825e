"""The window wraps the board, at a cell size that is the player's."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QToolButton

from minesweeper_qt.features.new_game.chooser.card import BoardCard
from minesweeper_qt.storage.tables.deletion import delete
from tests.player import press_button, settle


def spare(player):
    """Return the room round the board, across and down."""
    return (player.context.board.size() - player.board.size()).toTuple()


def drag_to(player, width, height):
    player.window.resize(width, height)
    settle()
    timer = player.window.findChild(QTimer, "settling_timer")
    player.qtbot.waitUntil(lambda: not timer.isActive())


def test_each_level_is_wrapped_at_the_same_cell_size(launch):
    player = launch(cell_size=22)
    for key in "Ctrl+4", "Ctrl+3", "Ctrl+1", "Ctrl+4":
        player.keys(key)
        assert (player.board.cell_size, spare(player)[1]) == (22, 20)
    assert spare(player)[0] == 32


def test_a_first_beginner_fills_its_window(launch):
    player = launch()
    assert player.board.cell_size == 44
    assert max(spare(player)) <= 60


def test_a_screen_that_is_too_small_shrinks_the_cells_for_that_level_only(launch):
    player = launch()
    player.keys("Ctrl+4")
    assert player.window.screen().availableGeometry().contains(player.window.geometry())
    assert (player.board.cell_size < 44, player.context.board.is_whole) == (True, True)
    player.keys("Ctrl+1")
    assert player.board.cell_size == 44


@pytest.mark.parametrize("how", ["zoom", "drag"])
def test_the_size_that_the_player_sets_is_kept_across_levels_and_launches(launch, how):
    player = launch()
    player.keys("Ctrl++") if how == "zoom" else drag_to(player, 600, 640)
    size = player.board.cell_size
    assert (size > 44, player.context.board.is_whole) == (True, True)
    player.keys("Ctrl+2")
    assert player.board.cell_size == size
    player.quit()
    again = launch()
    assert (again.board.cell_size, spare(again)[1]) == (size, 20)


def test_new_games_results_and_notices_move_nothing(launch):
    player = launch()
    drag_to(player, 700, 500)
    before = player.window.geometry(), player.board.geometry()
    player.click(0, 0)
    player.lose()
    player.context.banner.notify("A very long notice. " * 40)
    settle()
    assert (player.window.geometry(), player.board.geometry()) == before
    press_button(player.context.banner, "Read All")
    assert player.message() == "A very long notice. " * 40
    player.keys("F2")
    assert (player.window.geometry(), player.board.geometry()) == before


def test_a_maximised_window_is_left_alone_and_its_size_is_not_kept(launch):
    player = launch()
    player.window.showMaximized()
    settle()
    size = player.window.size()
    player.keys("Ctrl+2")
    assert (player.window.size(), player.board.cell_size > 44) == (size, True)
    player.window.showNormal()
    player.qtbot.waitUntil(lambda: (player.board.cell_size, spare(player)[1]) == (44, 20))


def test_the_side_panel_widens_the_window_and_the_board_stays_put(launch):
    player = launch()
    width, place = player.window.width(), player.board.geometry()
    player.keys("F8")
    assert (player.window.width(), player.board.geometry()) == (width + 271, place)
    player.keys("F8")
    assert (player.window.width(), player.board.geometry()) == (width, place)


def test_the_counters_grow_with_the_cells(launch):
    player = launch()
    before = player.app.bar.clock.height(), player.app.bar.face.height()
    player.keys("Ctrl++", "Ctrl++")
    assert player.app.bar.clock.height() > before[0]
    assert player.app.bar.face.height() > before[1]


def test_the_level_button_opens_a_chooser_with_best_times_modes_and_custom(launch):
    player = launch()
    player.deal(["........"] * 5 + ["*.*.*.*.", ".*.*.*.*", "*......*"], 0, 0)
    player.wait(9)
    player.win()
    press_button(player.window, "Beginner")
    cards = {card.text(): card.accessibleDescription() for card in player.dialog().findChildren(BoardCard)}
    assert (cards["Beginner"], cards["Expert"]) == (
        "8×8, 10 mines. Best 9.00 s",
        "30×16, 99 mines. No best time yet",
    )
    press_button(player.dialog(), "No-guess")
    press_button(player.dialog(), "Intermediate")
    player.answer("Play")
    assert (player.level, player.session.game.setup.mode) == ("Intermediate, no-guess", "no-guess")
    player.keys("Ctrl+L")
    press_button(player.dialog(), "Custom")
    player.answer("Set the Size")
    assert player.dialog().windowTitle() == "Custom Board"
    player.dialog().reject()


def test_the_level_button_never_pushes_a_menu_out_of_the_bar(launch):
    player = launch("--size", "9x9", "--mines", "11", "--no-guess")
    menus = player.window.menuBar()
    assert menus.actionGeometry(menus.actions()[-1]).right() < player.app.bar.level.x()
    assert not menus.findChild(QToolButton, "qt_menubar_ext_button").isVisible()


def test_a_panel_that_the_screen_has_no_room_for_gives_the_board_back_whole(launch):
    player = launch("--level", "expert")
    before = player.window.size(), player.board.cell_size
    player.keys("F8")
    assert player.window.width() < before[0].width() + 271
    player.keys("F8")
    assert (player.window.size(), player.board.cell_size) == before


@pytest.mark.parametrize(("answer", "mode"), [("Cancel", "classic"), ("OK", "no-guess")])
def test_the_choosers_mode_is_taken_only_with_a_custom_board(launch, answer, mode):
    player = launch()
    player.choose("Custom", "No-guess", then="Set the Size")
    player.answer(answer)
    assert player.context.preferences.settings.mode == player.session.game.setup.mode == mode


def test_a_best_time_that_was_deleted_leaves_the_banner(launch):
    player = launch()
    player.deal(["........"] * 5 + ["*.*.*.*.", ".*.*.*.*", "*......*"], 0, 0)
    player.wait(9)
    player.win()
    player.keys("F2")
    assert player.banner.title == "Best time 9.00 s"
    player.context.database.write(
        lambda db: delete(db, [key for (key,) in db.execute("SELECT id FROM games")], set())
    )
    player.window.activated.emit()
    assert player.banner.title == "No best time yet"


def test_a_window_that_grows_at_launch_stays_on_the_screen(launch):
    player = launch()
    player.window.move(300, 100)
    player.quit()
    window = launch("--level", "expert").window
    assert window.screen().availableGeometry().contains(window.geometry())


def test_zooming_far_out_keeps_the_smallest_cell_size(launch):
    player = launch()
    player.keys(*["Ctrl+-"] * 8, "Ctrl+3")
    assert player.board.cell_size == 16


def test_a_drag_back_to_the_first_size_is_kept_too(launch):
    player = launch("--level", "expert")
    size, cell = player.window.size(), player.board.cell_size
    drag_to(player, 520, 460)
    drag_to(player, *size.toTuple())
    player.choose("Fair")
    assert (player.window.size(), player.board.cell_size) == (size, cell)
