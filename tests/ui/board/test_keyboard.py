import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest

from minesweeper_qt.commands import COMMANDS
from minesweeper_qt.core import Phase
from tests.ui.boards import BOARD, OPENED, started


def test_a_game_is_won_by_keyboard_alone_and_the_focus_survives(launch):
    player = launch(layout=BOARD)
    player.keys(
        "Return", "End", "F", "A", "Space", "Ctrl+End", "Enter", "Left", "Space", "Shift+Tab", "Shift+Tab"
    )
    assert player.board.cursor_cell == (3, 1)
    player.keys("Space")
    assert (player.phase, player.board.hasFocus()) == (Phase.VICTORY, True)
    player.keys("R", "Return")
    assert player.phase is not Phase.IDLE


@pytest.mark.parametrize(
    "keys", [("Down", "Right", "Right", "Up", "Up", "Left"), ("S", "D", "D", "W", "W", "A")]
)
def test_arrows_and_wasd_move_a_visible_cursor_that_stops_at_the_edge(launch, keys):
    player = launch(layout=BOARD)
    plain = player.picture(0, 1)
    player.keys(*keys)
    assert player.board.cursor_cell == (0, 1)
    assert player.picture(0, 1) != plain == player.picture(0, 2)


def test_home_end_and_the_page_keys_move_and_scroll_a_large_board(launch):
    player = launch("--size", "200x200", "--mines", "10")
    page = player.board.viewport().height() // player.board.cell_size - 1
    for key, cell in (
        ("End", (0, 199)),
        ("PgDown", (page, 199)),
        ("Ctrl+End", (199, 199)),
        ("Home", (199, 0)),
        ("PgUp", (199 - page, 0)),
        ("Ctrl+Home", (0, 0)),
    ):
        player.keys(key)
        assert player.board.cursor_cell == cell
        assert player.board.viewport().rect().contains(player.rect(*cell))


def test_tab_goes_round_the_covered_cells_that_border_a_number(launch):
    player, visited = started(launch), []
    player.flag(2, 4)
    player.click(0, 0)
    for key in ["Tab"] * 9 + ["Shift+Tab"] * 2:
        player.keys(key)
        visited.append(player.board.cursor_cell)
    assert visited == [(0, 4), (1, 4), (2, 0), *((3, col) for col in range(5)), (0, 4), (3, 4), (3, 3)]


def test_space_pauses_for_a_mouse_player_and_opens_for_a_keyboard_player(launch):
    player = started(launch)
    player.keys("Space")
    assert player.phase is Phase.PAUSED
    player.keys("Space", "Down", "End", "Space")
    assert player.view()[1] == "11022"
    player.keys("P", "Space")
    assert player.phase is Phase.PLAYING
    player.click(0, 0)
    player.keys("Space")
    assert player.phase is Phase.PAUSED


def test_f6_leaves_the_board_and_comes_back(launch):
    player = started(launch)
    player.keys("F8", "F6")
    assert player.context.side_panel.dock.isAncestorOf(player.window.focusWidget())
    player.keys("F6")
    assert player.context.banner.isAncestorOf(player.window.focusWidget())
    player.keys("F6")
    assert player.app.bar.isAncestorOf(player.window.focusWidget())
    player.keys("F6")
    assert player.app.bar.level.hasFocus()
    player.keys("F6")
    assert player.board.hasFocus()


@pytest.mark.parametrize("key", ["Return", "Enter", "Space"])
@pytest.mark.parametrize("keys", ["", "pause Return Enter"])
def test_enter_and_space_press_a_focused_button_of_the_bar(launch, key, keys):
    player = started(launch, keys=keys)
    player.keys("F6", "F6", key)
    assert player.phase is Phase.IDLE  # the first button is Undo


def test_keys_act_on_the_cursor_wherever_the_pointer_is(launch):
    player = started(launch)
    player.hover(3, 1)
    player.keys("F")
    assert player.view() == OPENED


def test_keys_can_act_on_the_cell_under_the_pointer(launch):
    player = started(launch, keys_follow_pointer=True)
    for cell, key in ((0, 4), "F"), ((0, 3), "Return"), ((3, 1), "Space"):
        player.hover(*cell)
        player.keys(key)
    assert (player.view(), player.board.cursor_shown) == (["0001F", "11022", "U312U", "U3UUU"], False)
    player.hover(4, 1)
    player.keys("Space")
    assert player.phase is Phase.PAUSED


def test_an_arrow_takes_the_keys_from_the_pointer_until_it_moves_to_another_cell(launch):
    player = started(launch, keys_follow_pointer=True)
    player.hover(3, 0)
    player.keys("End")
    QTest.mouseMove(player.window.windowHandle(), player.point(3, 0) + QPoint(2, 2))
    player.keys("F")
    player.hover(3, 2)
    player.keys("F")
    assert player.view() == ["0001F", "1102U", "U312U", "UUFUU"]


def test_keys_follow_a_board_that_scrolls_under_the_pointer(launch):
    player = launch(layout=["*" * 200] * 199 + ["." * 200], keys_follow_pointer=True)
    player.hover(2, 2)
    player.board.scroll_to(QPoint(0, 5 * player.board.cell_size))
    player.keys("F")
    assert player.session.state.cells[7][2] == "F"


def test_typing_a_digit_moves_nothing(launch):
    player = started(launch)
    player.keys("3")
    assert (player.board.cursor_cell, player.view()) == ((0, 0), OPENED)


def test_no_key_does_two_things_and_each_move_has_one_that_is_no_letter():
    specs = COMMANDS.commands
    keys = [QKeySequence(key).toString() for spec in specs.values() for key in spec.keys.split()]
    assert all(keys)
    assert len(keys) == len(set(keys))
    for name in *(command.name for command in COMMANDS.on_board), "new", "pause", "hint", "undo", "redo":
        assert any(len(key.rpartition("+")[2]) > 1 for key in specs[name].keys.split())


def test_every_action_in_the_table_is_bound(launch):
    player = launch()
    assert {action.objectName() for action in player.window.findChildren(QAction)} >= {*COMMANDS.commands}
