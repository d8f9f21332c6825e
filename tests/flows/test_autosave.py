"""No game is lost: not to a quit, a new game, a second window or a failing disk."""

import logging
import sqlite3
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMessageBox

from minesweeper_qt.core import Phase
from minesweeper_qt.formats import save
from minesweeper_qt.modes import follow
from minesweeper_qt.storage.queries import history
from minesweeper_qt.ui.shell.faults import FaultReporter
from minesweeper_qt.ui.shell.game_menu import resume_game
from tests.player import press_button, settle
from tests.ui.boards import BOARD, OPENED, started


def test_launch_returns_to_the_game_after_lose_undo_quit(launch):
    player = launch()
    player.deal(BOARD, 0, 0)
    player.wait(7)
    player.lose()
    lost = player.view()
    player.keys("Ctrl+Z")
    player.wait(1.5)
    player.quit()
    player = launch()
    assert (player.phase, player.session.clock_ms()) == (Phase.PAUSED, 8500)
    player.keys("Space")
    assert player.view() == OPENED
    player.keys("Ctrl+Y")
    assert player.view() == lost


def test_a_finished_game_reopens_as_it_was_and_an_untouched_board_as_a_new_one(launch):
    player = started(launch)
    player.win()
    banner = player.banner[:4]
    player.quit()
    player = launch()
    assert (player.phase, player.banner[:4]) == (Phase.VICTORY, banner)
    player.keys("F2")
    player.quit()
    assert launch().phase is Phase.IDLE


def test_the_clock_is_stored_while_the_player_thinks(launch):
    player = started(launch)
    player.wait(42)
    assert player.context.games.library.load(player.session.game.id).elapsed_ms == 42_000


def test_new_game_never_asks_and_the_latest_few_wait_under_resume(launch):
    player, views = launch("--level", "expert"), []
    for _ in range(10):
        player.click(8, 15)
        player.wait(11)
        views.append(player.view())
        player.keys("F2")
    player.quit()
    player = launch("--level", "beginner")
    player.menu("Game", "Resume", "Expert")
    player.keys("P")
    assert player.view() == views[-1]
    assert len(player.context.actions.submenu("resume").actions()) == 8


def test_a_second_window_gets_a_game_of_its_own_and_cannot_take_the_firsts(launch):
    first = started(launch)
    first.wait(11)
    second = launch()
    assert second.phase is Phase.IDLE
    second.menu("Game", "Resume", "5×4")
    assert "open in another window" in second.message()
    first.quit()
    second.activate()
    second.menu("Game", "Resume", "5×4")
    assert second.phase is Phase.PAUSED


def test_two_windows_without_locks_keep_both_lines_of_play(launch, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "in-use").touch()  # so that no claim can be made
    first = started(launch)
    second = launch()
    second.keys("P")
    second.flag(3, 0)
    first.flag(0, 4)
    for player in first, second:
        assert follow(player.context.games.library.load(player.session.game.id)).state.view() == player.view()


def test_a_full_disk_is_mentioned_once_and_saving_catches_up(launch):
    def limit_pages(count):
        player.context.games.library.database.run(lambda db: db.execute(f"PRAGMA max_page_count = {count}"))

    player = launch("--size", "300x300", "--mines", "20000")
    limit_pages(1)
    player.click(5, 5)
    unsaved = player.session.game
    player.keys("F2")
    player.click(5, 5)
    assert [("disk is full" in text) for text in player.context.banner.notices] == [True]
    press_button(player.context.banner, "OK")
    player.keys("Ctrl+Z", "Ctrl+Y")
    assert (player.context.banner.notices, player.context.database.read(history.everything)) == ([], [])
    limit_pages(10**6)
    player.keys("P")
    for game in unsaved, player.session.game:
        assert player.context.games.library.load(game.id) == game.record()


def test_a_folder_that_cannot_be_made_leaves_the_game_playable_until_it_can(launch, tmp_path):
    blocker = tmp_path / "blocked"
    blocker.touch()
    player = launch(layout=BOARD, folder=blocker / "data", theme="dark")
    player.click(0, 0)
    assert (player.view(), len(player.context.banner.notices)) == (OPENED, 1)
    blocker.unlink()
    player.quit()
    again = launch(folder=blocker / "data")
    assert (again.phase, again.context.preferences.settings.theme) == (Phase.PAUSED, "dark")


@pytest.mark.parametrize("name", ["library.sqlite3", "settings.json"])
def test_a_damaged_file_is_mentioned_once_and_the_game_starts(launch, tmp_path, name):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / name).write_bytes(b"garbage" * 99)
    player = started(launch)
    (aside,) = (tmp_path / "data").glob("*-damaged-*")
    assert [str(aside) in text for text in player.context.banner.notices] == [True]
    player.quit()
    again = launch()
    assert (again.phase, again.context.banner.notices) == (Phase.PAUSED, [])


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("can_log", [True, False])
def test_an_unexpected_exception_is_logged_and_shown_and_the_game_survives(launch, monkeypatch, can_log):
    def fail():
        raise RuntimeError("<b>boom</b>")

    player = started(launch)
    for owner, name in (sys, "excepthook"), (threading, "excepthook"):
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(logging.getLogger("minesweeper_qt"), "handlers", [])
    if not can_log:
        (player.app.folders.logs / "errors.log").mkdir(parents=True)
    FaultReporter(player.window, player.app.folders.logs).install()
    QTimer.singleShot(0, fail)
    assert "<b>boom</b>" in player.dialog(QMessageBox).detailedText()
    assert ("errors.log" in player.message()) == can_log
    assert not can_log or "RuntimeError: <b>boom</b>" in (player.app.folders.logs / "errors.log").read_text(
        "utf-8"
    )
    player.keys("P")
    player.win()
    assert player.phase is Phase.VICTORY


def test_the_game_on_screen_moves_to_the_new_library_when_damage_is_found(launch):
    player = started(launch)
    player.context.games.library.database.write(lambda db: db.execute("UPDATE games SET mode = 'nonsense'"))
    player.keys("F9")
    player.answer("Close")
    assert player.context.games.library.current() == player.session.game.id


def test_a_blank_second_window_does_not_become_the_game_to_return_to(launch):
    first = started(launch)
    launch().quit()
    assert first.context.games.library.current() == first.session.game.id


def test_a_game_is_free_for_another_window_once_it_cannot_be_taken_back(launch):
    first = started(launch)
    game_id = first.session.game.id
    first.keys("F2")
    first.click(0, 0)
    second = launch()
    resume_game(second.context, game_id)
    assert second.session.game.id == game_id


def test_a_window_that_is_deleted_without_being_closed_lets_go_of_its_game(launch):
    started(launch).window.deleteLater()
    settle()
    assert launch().phase is Phase.PAUSED


def shown(player):
    return player.context.banner.shown


def test_a_warning_stays_in_view_over_a_result_until_saving_has_caught_up(launch, tmp_path):
    (tmp_path / "blocked").touch()
    player = launch(folder=tmp_path / "blocked" / "data")
    player.deal(BOARD, 0, 0)
    player.win()
    assert (shown(player).title, "Cannot save" in shown(player).detail) == ("Cleared in 0.00 s", True)
    press_button(player.context.banner, "OK")
    assert (shown(player).badge, "Cannot save" in shown(player).why) == ("Not saved", True)
    (tmp_path / "blocked").unlink()
    player.app.autosave.flush()
    assert (player.context.banner.notices, player.banner.badge) == ([], "Personal best")


def test_quitting_with_unsaved_games_asks_and_can_try_again(launch, tmp_path):
    (tmp_path / "blocked").touch()
    player = launch(folder=tmp_path / "blocked" / "data")
    for _ in range(2):
        player.deal(BOARD, 0, 0)
    player.keys("Ctrl+Q")
    assert player.dialog().text().startswith("2 games could not be saved")
    player.answer("Cancel")
    assert player.window.isVisible()
    player.keys("Ctrl+Q")
    (tmp_path / "blocked").unlink()
    press_button(player.dialog(), "Try Again")
    assert not player.window.isVisible()
    assert launch(folder=tmp_path / "blocked" / "data").session.game.id == player.session.game.id


def test_a_locked_library_holds_up_no_move_and_is_mentioned_only_if_it_lasts(launch, tmp_path):
    player = started(launch)
    with closing(sqlite3.connect(tmp_path / "data" / "library.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        player.flag(0, 4)
        assert (player.view()[0][4], player.context.banner.notices) == ("F", [])
        assert player.context.database.read(lambda db: db.execute("PRAGMA busy_timeout").fetchone()) == (0,)
        player.wait(4)
        assert "Another program" in player.context.banner.notices[0]
    player.qtbot.waitUntil(lambda: not player.app.autosave.unsaved)
    assert (player.context.banner.notices, player.banner.badge) == ([], "Practice")


def test_fifty_restarts_leave_a_long_game_under_resume_with_its_picture_progress_and_time(launch):
    player = launch()
    player.deal(BOARD, 0, 0)
    player.wait(75)
    game_id = player.session.game.id
    player.keys("Ctrl+4")
    for _ in range(50):
        player.click(8, 15)
        player.keys("F2")
    player.menu("Game", "Resume", "5×4")
    (action,) = player.context.actions.submenu("resume").actions()
    picture = action.icon().pixmap(48).toImage()
    assert action.text().startswith("5×4, 5 mines: 73 % open in 1:15")
    assert picture.pixel(4, 10) != picture.pixel(4, 36)
    assert player.session.game.id == game_id


def test_resume_rounds_progress_down_as_the_banner_and_the_history_do(launch):
    player = launch()
    player.deal([*["." * 20] * 18, "." * 18 + "**", "." * 18 + "*."], 0, 0)
    player.wait(75)
    player.keys("F2")
    player.menu("Game", "Resume", "20×20")
    (action,) = player.context.actions.submenu("resume").actions()
    assert "99 % open" in action.text()  # 396 of 397 cells


def test_the_games_that_quitting_would_lose_can_be_saved_elsewhere(launch, tmp_path):
    (tmp_path / "blocked").touch()
    (tmp_path / "stick").mkdir()
    player = launch(folder=tmp_path / "blocked" / "data")
    for finish in player.win, player.lose:
        player.deal(BOARD, 0, 0)
        finish()
    player.keys("F2", "Ctrl+Q")
    press_button(player.dialog(), "Save Elsewhere and Quit")
    player.dialog(QFileDialog).findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "stick"))
    press_button(player.dialog(), "Choose")
    games = [follow(save.decode(path.read_bytes())) for path in (tmp_path / "stick").iterdir()]
    assert (sorted(game.outcome.won for game in games), player.window.isVisible()) == ([False, True], False)


def test_a_loss_under_a_lock_is_kept_through_a_quit_that_asks_nothing(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("minesweeper_qt.session.autosave.PATIENCE_S", 0)
    player = launch()
    player.deal(BOARD, 0, 0)
    with closing(sqlite3.connect(tmp_path / "data" / "library.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        player.lose()
        assert player.window.close()
    assert launch().phase is Phase.DEFEAT


def test_quitting_asks_about_games_played_beside_a_newer_library(launch, tmp_path):
    started(launch).quit()
    with closing(sqlite3.connect(tmp_path / "data" / "library.sqlite3")) as other:
        other.execute("PRAGMA user_version = 99")
    player = started(launch)
    player.win()
    assert (player.banner.badge, player.window.close()) == ("Not saved", False)
    assert player.dialog().text().startswith("1 game could not be saved")
    player.answer("Cancel")
