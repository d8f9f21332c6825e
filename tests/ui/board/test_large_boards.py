"""Getting around a board that does not fit."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressBar

from minesweeper_qt.core import Phase
from minesweeper_qt.formats import save
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.session.jobs import Job
from tests.player import CONTROL, LEFT, PLAIN, SHIFT, settle
from tests.ui.boards import BOARD, OPENED, started


@pytest.fixture
def giant(launch):
    return launch("--size", "1000x1000", "--mines", "150000", "--seed", "1")


def wheel(player, at, angle=(0, 0), pixels=(0, 0), keys=PLAIN):
    phase = Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(at, at, QPoint(*pixels), QPoint(*angle), Qt.MouseButton.NoButton, keys, phase, False)
    QApplication.sendEvent(player.board.viewport(), event)
    settle()


def colour_count(widget):
    image = widget.grab().toImage()
    return len({image.pixel(x, y) for x in range(3, image.width() - 3) for y in range(3, image.height() - 3)})


def test_ctrl_wheel_zooms_about_the_pointer(giant):
    giant.board.scroll_to(QPoint(9000, 9000))
    at = QPointF(giant.rect(385, 390).center())
    for turn, size in (240, 35), (-600, 14):
        wheel(giant, at, (0, turn), keys=CONTROL)
        assert (giant.board.cell_size, giant.board.cell_at(at)) == (size, (385, 390))


def test_a_trackpad_pinch_zooms(giant):
    at, kind = QPointF(50, 50), Qt.NativeGestureType.ZoomNativeGesture
    event = QNativeGestureEvent(kind, QPointingDevice.primaryPointingDevice(), 2, at, at, at, 0.5, QPointF())
    QApplication.sendEvent(giant.board.viewport(), event)
    assert giant.board.cell_size == 36


def test_the_keys_zoom_down_to_four_pixels_and_back(giant):
    giant.keys(*["Ctrl+-"] * 12)
    assert giant.rect(0, 0).width() == 4
    giant.keys("Ctrl+=")
    assert giant.rect(0, 0).width() == 6


def test_fit_shows_the_whole_board_and_hides_the_minimap(launch):
    player = launch("--size", "80x60", "--mines", "10")
    assert player.context.board.minimap.isVisible()
    player.keys("Ctrl+0")
    assert player.board.viewport().rect().contains(player.rect(59, 79))
    assert not player.context.board.minimap.isVisible()


def test_a_wheel_and_a_trackpad_scroll_by_pixels(giant):
    at = QPointF(50, 50)
    wheel(giant, at, (0, -120))
    wheel(giant, at, (0, -120), keys=SHIFT)
    wheel(giant, at, (-6, -14), pixels=(-3, -7))
    assert giant.board.offset() == QPoint(99, 103)


def test_with_motion_a_wheel_glides_and_quick_turns_add_up(giant, qtbot):
    giant.context.preferences.change(motion=True)
    for _ in range(2):
        wheel(giant, QPointF(50, 50), (0, -120))
    qtbot.waitUntil(lambda: giant.board.offset() == QPoint(0, 192))


def test_ctrl_drag_pans_and_opens_nothing(giant):
    giant.press(10, 10, keys=CONTROL)
    giant.hover(7, 5)
    giant.release(10, 10, keys=CONTROL)
    assert (giant.board.offset(), giant.phase) == (QPoint(5 * 24, 3 * 24), Phase.IDLE)


def test_the_minimap_navigates_hides_no_cell_and_is_blank_while_paused(giant):
    minimap = giant.context.board.minimap
    QTest.mouseClick(minimap, LEFT, pos=minimap.rect().center())
    row, col = giant.board.cell_at(QPointF(giant.board.viewport().rect().center()))
    assert abs(row - 500) + abs(col - 500) < 20
    assert not minimap.geometry().intersects(giant.board.geometry())
    giant.click(row, col)
    assert colour_count(minimap) > 1
    giant.keys("P")
    assert colour_count(minimap) == 1


def test_undo_and_redo_bring_the_changed_cells_into_view(giant):
    giant.click(3, 3)
    giant.keys("Ctrl+End", "F")
    for key in "Ctrl+Z", "Ctrl+Y":
        giant.board.scroll_to(QPoint())
        giant.keys(key)
        assert giant.board.viewport().rect().contains(giant.rect(999, 999))


def test_a_slow_load_shows_progress_and_can_be_cancelled(launch, tmp_path):
    def cancel_halfway(share):
        if share == 0.5:
            seen.append(player.dialogs()[0].findChild(QProgressBar).value())
            QTest.keyClick(player.dialogs()[0], Qt.Key.Key_Escape)

    path, seen = tmp_path / "long.msqt", []
    path.write_bytes(save.encode(Record(Setup.fixed(BOARD), (Event(0, Kind.FLAG, 0, 0),) * 20)))
    player = started(launch)
    player.time.per_reading = 1
    player.context.requests.open_file.emit(path)
    (job,) = player.window.findChildren(Job)
    assert player.dialogs()[0].isModal()  # before any event could make a move
    job.progressed.connect(cancel_halfway)
    player.qtbot.waitUntil(lambda: job.is_over)
    player.activate()
    player.keys("P")
    assert (seen, player.view(), player.dialogs()) == ([500], OPENED, [])


def test_a_file_on_the_command_line_waits_for_a_slow_last_game(launch, tmp_path):
    first = started(launch)
    for _ in range(6):
        first.flag(0, 4)
    first.quit()
    launch.time.per_reading = 0.5
    player = launch(tmp_path / "missing.msqt")
    assert "no such file" in player.message()
    assert player.session.game.id == first.session.game.id


def test_a_resumed_game_comes_back_where_the_player_left_off(launch, giant):
    giant.board.reveal(600, 700)
    giant.click(600, 700)
    giant.quit()
    player = launch()
    assert player.board.cursor_cell == (600, 700)
    assert (player.rect(600, 700).center() - player.board.viewport().rect().center()).manhattanLength() < 24
