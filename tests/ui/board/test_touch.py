from PySide6.QtCore import QPoint

from minesweeper_qt.core import Phase
from tests.player import press_button
from tests.ui.boards import BOARD, OPENED

from .fingers import hold, tap, touch


def test_a_game_is_won_by_touch_alone(launch):
    player = launch(layout=BOARD)
    tap(player, 0, 0)
    assert (player.view(), player.session.game.counts.clicks.total) == (OPENED, 1)
    hold(player, 0, 4)
    tap(player, 0, 3)
    assert player.view()[:2] == ["0001F", "11022"]
    for col in 1, 3, 4:
        tap(player, 3, col)
    assert player.phase is Phase.VICTORY


def test_a_long_press_on_a_number_flags_around_it_if_that_is_on(launch):
    player = launch(layout=["...*.", "...*.", "...*."], flag_around=True)
    tap(player, 0, 0)
    hold(player, 0, 2)
    assert player.view() == ["002FU", "003FU", "002UU"]


def test_flag_mode_swaps_the_tap_and_the_long_press(launch):
    player = launch(layout=BOARD)
    press_button(player.app.bar, "Flag Mode")
    tap(player, 0, 4)
    hold(player, 0, 0)
    assert player.view()[0] == "0001F"


def test_a_drag_pans_and_opens_nothing(launch):
    player = launch("--size", "200x200", "--mines", "10")
    start = player.point(10, 10)
    for what, point in (
        ("press", start),
        ("move", start - QPoint(70, 40)),
        ("release", start - QPoint(70, 40)),
    ):
        touch(player, what, point)
    assert (player.board.offset(), player.phase) == (QPoint(70, 40), Phase.IDLE)


def test_a_pinch_zooms_about_the_fingers(launch):
    player = launch("--size", "200x200", "--mines", "10")
    middle, size = player.point(10, 10), player.board.cell_size
    for what, reach in ("press", 40), ("move", 80), ("release", 80):
        touch(player, what, middle - QPoint(reach, 0), middle + QPoint(reach, 0))
    assert (player.board.cell_size, player.phase) == (2 * size, Phase.IDLE)
    assert (player.point(10, 10) - middle).manhattanLength() <= 2
