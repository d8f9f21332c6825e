"""Save files, through the menus, the command line and a drop."""

import errno
import os

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl, __version_info__
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from minesweeper_qt.core import Phase
from minesweeper_qt.formats import save
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.queries import history
from tests.player import LEFT, PLAIN, press_button, settle
from tests.standings import is_assisted
from tests.ui.boards import BOARD, OPENED


@pytest.fixture
def saved(launch, tmp_path):
    """A player who has saved a fair game with one move to redo, and the file."""
    player = launch()
    player.deal(BOARD, 0, 0)
    player.flag(0, 4)
    player.keys("Ctrl+Z")
    player.wait(12)
    player.menu("Game", "Save As")
    player.choose_file(tmp_path / "my game")
    return player, tmp_path / "my game.msqt"


def by_menu(launch, path, folder):
    player = launch(folder=folder)
    player.menu("Game", "Open")
    player.choose_file(path)
    return player


def by_command_line(launch, path, folder):
    return launch(path, folder=folder)


def by_drop(launch, path, folder):
    player, data = launch(folder=folder), QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    point = QPointF if __version_info__ >= (6, 12) else QPoint  # the new Qt warns of what the old needs
    for kind in QDragEnterEvent, QDropEvent:
        event = kind(point(200, 200), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(player.window.windowHandle(), event)
    settle()
    return player


def results(player):
    return [
        (e.summary.result.value, e.summary.ranked, e.summary.practice)
        for e in player.context.games.library.database.read(history.everything)
    ]


@pytest.mark.parametrize("way", [by_menu, by_command_line, by_drop])
def test_a_save_reopens_paused_with_its_clock_and_history_on_another_machine(launch, saved, tmp_path, way):
    player = way(launch, saved[1], tmp_path / "elsewhere")
    assert (player.phase, player.app.bar.clock.text()) == (Phase.PAUSED, "12")
    assert player.window.windowTitle().startswith("my game.msqt")
    player.keys("Space")
    assert player.view() == OPENED
    player.keys("Ctrl+Y")
    assert player.view()[0] == "0001F"
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.phase is Phase.IDLE


def test_save_writes_the_same_file_again_and_a_finished_game_reopens_as_it_was(launch, saved, tmp_path):
    player, path = saved
    player.keys("P")
    player.lose()
    player.keys("Ctrl+S")
    assert by_command_line(launch, path, tmp_path / "elsewhere").view() == player.view()


def test_a_new_game_is_not_saved_over_the_last_ones_file(saved):
    player, _ = saved
    player.keys("F2", "Ctrl+S")
    player.answer("Cancel")


def test_saving_quitting_and_resuming_keeps_a_game_clean(launch, saved):
    saved[0].quit()
    player = launch(saved[1])
    player.keys("P")
    player.win()
    assert (player.banner.badge, results(player)) == ("Personal best", [("won", True, False)])


def test_reloading_after_a_loss_earns_neither_a_second_result_nor_a_clean_record(saved):
    player, path = saved
    player.keys("P")
    player.lose()
    player.keys("Ctrl+O")
    player.choose_file(path)
    player.keys("P")
    assert (player.view(), player.banner.badge) == (OPENED, "Practice")
    player.win()
    assert results(player) == [("lost", False, False), ("won", False, True)]


@pytest.mark.parametrize("peek", ["older save", "restart"])
def test_peeking_at_the_mines_in_a_copy_makes_the_original_assisted(saved, peek):
    player, path = saved
    player.keys("P")
    player.flag(3, 0)
    if peek == "restart":
        player.menu("Game", "Restart")
    else:
        player.context.requests.open_file.emit(path)
        player.answer("Open Anyway")
    player.menu("Game", "Resume", "5×4")
    assert (player.session.game.id, player.banner.badge) == (save.decode(path.read_bytes()).id, "Assisted")


@pytest.mark.parametrize("back", [["Ctrl+Z"], ["F", "F"]], ids=["undone", "cycled off"])
def test_a_mark_that_came_and_went_since_the_save_keeps_the_game_clean(saved, back):
    player, path = saved
    game = player.session.game
    player.keys("P")
    player.flag(3, 0)
    player.keys(*back)
    player.context.requests.open_file.emit(path)
    player.keys("P")
    player.win()
    assert (player.session.game, results(player)) == (game, [("won", True, False)])


def test_a_clean_win_from_another_computer_was_played_elsewhere_and_the_badge_says_why(
    saved, launch, tmp_path
):
    player, path = saved
    player.keys("P")
    player.win()
    player.keys("Ctrl+S")
    other = launch(path, folder=tmp_path / "other")
    press_button(other.context.banner, "Played elsewhere")
    assert (
        other.banner.detail
        == other.announced[-1]
        == "This game came from a file, so it is no part of the statistics here."
    )


def test_a_finished_save_opened_again_is_the_same_single_result(saved):
    player, path = saved
    player.keys("P")
    player.win()
    player.keys("Ctrl+S", "F2")
    player.context.requests.open_file.emit(path)
    assert (player.phase, results(player)) == (Phase.VICTORY, [("won", True, False)])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:200], "cut short"),
        (lambda data: data.replace(b'"version": 3', b'"version": 9'), "newer version"),
        (lambda data: data.replace(b'"undo", 1', b'"undo", 7'), "contradicts itself"),
        (lambda data: data.ljust(save.MAX_BYTES + 1), "too large"),
    ],
)
def test_a_bad_file_gets_its_cause_and_leaves_the_game_alone(saved, spoil, cause):
    player, path = saved
    bad, game = path.with_name("b&d [x].msqt"), player.session.game
    bad.write_bytes(spoil(path.read_bytes()))
    player.keys("Ctrl+O")
    player.choose_file(bad)
    message = player.message()
    assert ("b&d [x].msqt" in message, cause in message, player.session.game) == (True, True, game)


def test_a_missing_file_on_the_command_line_is_reported(launch, tmp_path):
    assert "no such file" in launch(tmp_path / "absent.msqt").message()


def test_a_full_disk_gets_a_message_and_the_old_save_stays_whole(saved, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    player, path = saved
    before = path.read_bytes()
    player.keys("Ctrl+Y")
    monkeypatch.setattr(os, "fsync", full)
    player.keys("Ctrl+S")
    assert ("disk is full" in player.message(), path.read_bytes()) == (True, before)


def test_a_wasted_click_after_saving_does_not_make_the_save_a_copy(saved):
    player, path = saved
    player.keys("P")
    player.click(0, 0)
    player.context.requests.open_file.emit(path)
    assert (player.banner.badge, results(player)) == ("", [("unfinished", False, False)])


def test_a_save_opened_elsewhere_is_one_copy_and_leaves_room_for_the_original(launch, saved, tmp_path):
    player, path = saved
    player.keys("P")
    player.win()
    back_up(player.context.games.library.database, tmp_path / "backup")
    other = launch(path, folder=tmp_path / "elsewhere")
    other.context.requests.open_file.emit(path)
    restore(other.context.games.library.database, tmp_path / "backup", set())
    assert results(other) == [("won", True, False), ("unfinished", False, True)]


def test_a_sound_save_opens_although_the_librarys_record_of_it_is_damaged(launch, saved):
    player, path = saved
    player.keys("F2")
    player.context.games.library.database.write(lambda db: db.execute("UPDATE events SET kind = 'x'"))
    player.quit()
    player = launch(path)
    player.keys("P")
    assert player.view() == OPENED


def test_an_earlier_save_asks_before_it_costs_its_game_the_rank(launch, tmp_path):
    player = launch()
    player.deal(BOARD, 0, 0)
    player.keys("Ctrl+S")
    player.choose_file(tmp_path / "early.msqt")
    player.session.resume()
    player.flag(0, 4)
    game = player.session.game
    player.context.requests.open_file.emit(tmp_path / "early.msqt")
    player.answer("Keep It Ranked")
    assert (player.session.game, is_assisted(game)) == (game, False)
    player.context.requests.open_file.emit(tmp_path / "early.msqt")
    player.answer("Open Anyway")
    assert (player.banner.badge, is_assisted(game)) == ("Practice", True)
