"""Recording the pointer through the real window, and watching it in a replay."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication, QCheckBox

from minesweeper_qt.core import Phase
from minesweeper_qt.features.replay.window import ReplayWindow
from minesweeper_qt.formats import save
from minesweeper_qt.modes import follow
from minesweeper_qt.records.pointer import path as pointer_path
from minesweeper_qt.records.pointer.path import PointerPath
from minesweeper_qt.records.pointer.recording import Recording
from tests.features.replay.viewer import WALL, Viewer
from tests.player import RIGHT, press_button, settle

LEFT_BIT, RIGHT_BIT = pointer_path.LEFT, pointer_path.RIGHT


def glide(player, *cells):
    for cell in cells:
        player.time.advance(0.05)
        player.hover(*cell)


def visits(record):
    """Return the times, the cells and the buttons of a path, where any of the last two changes."""
    found = []
    for time_ms, x, y, buttons, _ in PointerPath(record.path).points:
        if not found or found[-1][1:] != ((y // 1, x // 1), buttons):
            found.append((time_ms, (y // 1, x // 1), buttons))
    return found


def stored(player):
    return player.context.games.library.load(player.session.game.id)


@pytest.fixture
def player(launch):
    player = launch(layout=WALL)
    player.click(0, 0)
    return player


def test_the_path_and_buttons_of_a_whole_game_reach_the_library_and_a_save(player, tmp_path):
    glide(player, (1, 1), (3, 1))
    player.flag(3, 1)
    glide(player, (3, 0))
    player.win()
    glide(player, (0, 4))  # the game is over
    assert visits(stored(player))[1:8] == [
        (0, (0, 0), LEFT_BIT),
        (0, (0, 0), 0),
        (50, (1, 1), 0),
        (100, (3, 1), 0),
        (100, (3, 1), RIGHT_BIT),
        (100, (3, 1), 0),
        (150, (3, 0), 0),
    ]
    assert visits(stored(player))[-1] == (150, (3, 4), 0)
    player.keys("Ctrl+S")
    player.choose_file(file := tmp_path / "game.msqt")
    assert save.decode(file.read_bytes()) == stored(player)


def test_the_path_is_in_cells_whatever_the_zoom_and_the_scrolling(launch):
    player = launch("--size", "200x200", "--mines", "8000", "--seed", "1")
    player.click(1, 1)
    player.keys("Ctrl++", "Ctrl++")
    player.board.centre_on(150, 120)
    settle()
    glide(player, (150, 120))
    player.board.verticalScrollBar().setValue(player.board.offset().y() + 3 * player.board.cell_size)
    player.wait(0.1)  # the pointer lies still, over another cell
    player.keys("P")
    assert [cell for _, cell, _ in visits(stored(player))[-2:]] == [(150, 120), (153, 120)]


def test_it_goes_on_across_a_pause_an_undo_and_a_new_start(launch, player):
    glide(player, (3, 1))
    player.keys("P")
    glide(player, (2, 2))
    player.keys("P")
    player.click(3, 1)
    glide(player, (2, 3))
    assert player.phase is Phase.DEFEAT
    player.keys("Ctrl+Z")
    glide(player, (1, 4))
    player.quit()
    player = launch()
    player.keys("P")
    glide(player, (0, 2))
    player.keys("P")
    path = PointerPath(stored(player).path)
    assert visits(stored(player))[3:] == [
        (50, (3, 1), 0),
        (50, (3, 1), LEFT_BIT),
        (50, (3, 1), 0),
        (100, (1, 4), 0),
        (150, (0, 2), 0),
    ]
    assert path.is_whole


def test_a_crash_loses_only_the_last_seconds_and_no_move_waits_for_a_piece(player):
    glide(player, (1, 1))
    player.flag(3, 1)
    assert stored(player).path == ()
    player.wait(5)
    assert visits(stored(player))[-1] == (50, (3, 1), 0)


def test_a_game_that_is_left_keeps_its_own_path(player):
    glide(player, (2, 2))
    left = player.session.game
    player.keys("F2")
    player.click(4, 4)
    player.keys("P")
    assert visits(player.context.games.library.load(left.id))[-1] == (50, (2, 2), 0)
    assert {cell for _, cell, _ in visits(stored(player))} == {(4, 4)}


def test_leaving_the_board_and_sleeping_add_nothing_to_the_path(player):
    QApplication.sendEvent(player.board.viewport(), QEvent(QEvent.Type.Leave))
    glide(player, (0, 1))
    player.time.suspend(3600)
    player.time.advance(6)
    player.hover(2, 2)
    assert (player.phase, visits(stored(player))[3:]) == (Phase.PAUSED, [(0, (-1, -1), 0), (50, (0, 1), 0)])


def test_a_setting_turns_it_off(launch):
    player = launch(layout=WALL)
    player.menu("Edit", "Preferences")
    player.dialog().findChild(QCheckBox, "record_pointer").click()
    player.answer("Close")
    player.click(0, 0)
    glide(player, (1, 1))
    player.win()
    assert (follow(stored(player)).outcome.won, stored(player).path) == (True, ())


def test_a_path_changes_no_verdict(launch, tmp_path):
    verdicts = []
    for recorded in True, False:
        player = launch(layout=WALL, record_pointer=recorded, folder=tmp_path / str(recorded))
        player.click(0, 0)
        player.click(3, 1)
        player.keys("F7")
        window = Viewer(player).window
        player.qtbot.waitUntil(lambda window=window: window.review_job.review is not None)
        assert bool(window.board.pointer.path) is recorded
        verdicts.append(window.review_job.review.judgements)
        player.quit()
    assert verdicts[0] == verdicts[1]


def test_a_replay_shows_the_buttons_and_rings_only_moves_that_the_pointer_did_not_make(player):
    glide(player, (3, 1))
    player.press(3, 1, RIGHT)
    player.time.advance(0.1)
    player.release(3, 1, RIGHT)
    player.time.advance(0.1)
    player.keys("Left", "Return")
    player.time.advance(1)
    player.win()
    player.keys("F7")
    viewer = Viewer(player)
    board, seen = viewer.window.board, []
    for time_ms in 100, 200, 300:
        viewer.playback.seek(time_ms)
        ring = board.move_ring.ring
        _, x, y, *_ = board.pointer.trail()[-1]
        right_half = round(x * board.view.cell_size) + 4, round(y * board.view.cell_size)
        colour = board.view.viewport().grab().toImage().pixelColor(*right_half).name()
        seen.append((colour, ring and ring.cell))
    theme = player.context.appearance.theme
    down, up = QColor(theme.text).name(), QColor(theme.window).name()
    assert seen == [(down, None), (up, None), (up, (3, 0))]


def test_playing_on_from_a_replay_keeps_the_path_so_far(player):
    glide(player, (1, 1), (2, 2))
    player.win()
    player.keys("F7")
    viewer = Viewer(player)
    viewer.playback.pause()
    viewer.playback.seek(70)
    press_button(viewer.window, "Play from Here")
    player.qtbot.waitUntil(lambda: player.session.game.is_copy)
    assert visits(stored(player))[-1] == (50, (1, 1), 0)


def test_a_replay_opens_without_waiting_for_its_path_to_be_unpacked(player):
    player.win()
    path = pointer_path.pack([pointer_path.Point(0, 1, 1)]) * 50
    player.time.per_reading = 1  # so that a job does one step at a time
    player.context.requests.replay_recording.emit(Recording(replace(stored(player), path=path)))
    unpacked = player.window.findChild(ReplayWindow).board.pointer.path
    assert not unpacked
    player.time.per_reading = 0
    player.qtbot.waitUntil(lambda: len(unpacked.points) == 50)
