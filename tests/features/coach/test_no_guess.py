"""No-guess boards, through the real window and a real worker."""

import pytest
from PySide6.QtWidgets import QMessageBox

from minesweeper_qt.core import Phase
from minesweeper_qt.session.worker import Worker
from minesweeper_qt.solver import no_guess_layout
from tests.standings import is_assisted

from .coaching import BOARD, finish, words

HOPELESS = "--size", "12x2", "--mines", 5, "--no-guess"  # two across, an odd count always needs a guess


def mode(player):
    return player.session.game.setup.mode


def test_a_seed_deals_the_solvers_board_for_the_cell_that_was_clicked(launch):
    player = launch("--level", "expert", "--no-guess", "--seed", 7)
    player.click(3, 20)
    finish(player)
    assert player.session.state.layout() == no_guess_layout(30, 16, 99, 3, 20, 7)
    assert (player.phase, player.level) == (Phase.PLAYING, "Expert, no-guess")


def test_the_worker_is_started_before_the_first_click_and_ends_with_the_window(launch):
    player = launch("--no-guess")
    process = player.process()
    player.click(3, 3)
    finish(player)
    assert player.process() is process
    assert not is_assisted(player.session.game)
    player.quit()
    assert not process.is_alive()


def test_the_switch_changes_an_untouched_board_at_once_and_is_remembered(launch):
    player = launch("--level", "intermediate")
    player.choose("No-guess")
    assert player.level == "Intermediate, no-guess"
    player.quit()
    player = launch()
    assert player.context.preferences.settings.mode == "no-guess"
    player.choose("Classic")
    assert mode(player) == "classic"


def test_the_switch_leaves_a_game_alone_and_applies_to_the_next(player):
    player.choose("No-guess", then="Use This Mode from the Next Game")
    assert player.session.state.layout() == BOARD
    player.keys("P")
    assert player.banner.detail == "The next new game will be a no-guess board."
    player.keys("F2")
    assert mode(player) == "no-guess"


def test_a_replaced_game_can_still_be_taken_back_after_the_switch(player):
    player.keys("F2")
    player.choose("Beginner", "No-guess")
    player.keys("Ctrl+Z")
    assert player.session.state.layout() == BOARD


@pytest.fixture
def dealing(launch):
    """Return a player who is waiting for a very large board."""
    player = launch("--size", "1000x1000", "--mines", 220_000, "--no-guess")
    player.click(3, 3)
    return player


def test_a_slow_deal_shows_progress_and_cancel_leaves_the_board_undealt(dealing):
    assert "Looking for a board" in words(dealing.dialog())
    process = dealing.process()
    dealing.answer("Cancel")
    assert not process.is_alive()
    assert (dealing.phase, mode(dealing)) == (Phase.IDLE, "no-guess")


def test_a_deal_is_dropped_when_another_game_comes_up(dealing):
    dealing.dialog()
    dealing.context.actions["beginner"].trigger()
    finish(dealing)
    assert (dealing.phase, dealing.dialogs()) == (Phase.IDLE, [])


def test_beyond_the_limits_the_player_is_told_them_and_may_try_anyway(launch):
    player = launch("--size", "10x10", "--mines", 41, "--no-guess", "--seed", 1)
    player.click(4, 4)
    assert "up to 40 mines. This has 41." in player.dialog(QMessageBox).text()
    player.answer("Try Anyway")
    finish(player)
    assert player.session.state.layout() == no_guess_layout(10, 10, 41, 4, 4, 1)


def test_a_failed_search_is_reported_and_tried_again_with_a_new_seed(launch):
    player = launch(*HOPELESS)
    seed = player.session.game.setup.seed
    player.click(0, 0)
    player.answer("Try Anyway")
    assert "No 12×2 no-guess board with 5 mines was found" in player.dialog(QMessageBox).text()
    player.answer("Try Again", QMessageBox)
    player.answer("Cancel", QMessageBox)
    assert player.session.game.setup.seed != seed
    assert (player.phase, mode(player)) == (Phase.IDLE, "no-guess")


def test_an_ordinary_board_is_dealt_only_by_choice_and_is_named_as_one(launch):
    player = launch(*HOPELESS)
    player.click(0, 0)
    assert player.phase is Phase.IDLE
    player.answer("Play an Ordinary Board")
    assert (player.view()[0][0], mode(player)) == ("0", "classic")
    assert player.context.preferences.settings.mode == "classic"


def test_a_board_that_arrives_while_the_window_is_minimised_waits_paused(launch, monkeypatch):
    monkeypatch.setattr(Worker, "wait", lambda *_: None)
    player = launch("--level", "expert", "--no-guess")
    player.context.board.controls.moved.emit(player.context.board.controls.open_or_chord((3, 3)))
    player.window.showMinimized()
    finish(player)
    assert player.phase is Phase.PAUSED
