"""Challenging a friend, from one window to another."""

from datetime import date

import pytest
from PySide6.QtWidgets import QApplication

from minesweeper_qt.modes import follow
from minesweeper_qt.modes.challenge import challenge_setup
from minesweeper_qt.modes.daily import daily_setup, deal_daily
from minesweeper_qt.records.record import Event, Kind, Record
from tests.features.coach.coaching import ask, spoken
from tests.player import Player
from tests.ui.boards import BOARD


def challenge(launch, play, **settings):
    player = launch(**settings)
    player.deal(BOARD, 0, 0)
    player.wait(12.34)
    play(player)
    player.keys("Ctrl+Shift+C")
    return QApplication.clipboard().text()


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_a_pasted_challenge_marks_its_start_and_shows_the_time_to_beat(launch, tmp_path, language):
    text = challenge(launch, Player.win, language=language)
    assert "*" not in text
    friend = launch(folder=tmp_path / "friend")
    QApplication.clipboard().setText(f"Ann wrote:\n{text}Good luck!")
    friend.keys("Ctrl+V")
    assert (friend.session.state.layout(), friend.banner.title) == (BOARD, "Time to beat: 12.34 s")
    assert spoken(friend.board, 0, 0).endswith("safe to start from")
    assert friend.picture(0, 0) != friend.picture(0, 1)
    friend.keys("Return")
    friend.wait(10)
    friend.quit()
    friend = launch(folder=tmp_path / "friend")
    friend.keys("P")
    friend.win()
    assert "You were 2.34 s faster" in friend.banner.detail
    friend.keys("Shift+F2")
    assert spoken(friend.board, 0, 0).endswith("safe to start from")
    friend.keys("F2")
    assert friend.level == "Beginner"


def test_a_loss_and_help_are_told_honestly(launch):
    assert "I hit a mine with 73 % open" in challenge(launch, Player.lose)
    assert "12.34 s, with help" in challenge(
        launch, lambda player: (player.lose(), player.keys("Ctrl+Z"), player.win())
    )


def test_there_is_no_challenge_until_the_game_is_over(launch):
    player = launch()
    player.deal(BOARD, 0, 0)
    assert not player.context.actions["copy_challenge"].isEnabled()


@pytest.mark.parametrize(("layout", "cause"), [(["*..", "..."], "first was a mine"), ([".-*"], "holes")])
def test_a_board_that_no_code_can_hold_is_refused_with_its_cause(launch, layout, cause):
    player = launch(layout=layout)
    assert "the first click may be a mine" in player.banner.detail
    player.click(0, 0)
    player.keys("Ctrl+Shift+C")
    assert cause in player.message()


@pytest.mark.parametrize("code", ["7x5n6:4,4,m44cceb011", "7x5n6:4,4,", "7x5n6:4,4", "7x5n6:"])
def test_a_damaged_code_says_so_and_leaves_the_game(launch, code):
    player = launch()
    game = player.session.game
    QApplication.clipboard().setText(code)
    player.keys("Ctrl+V")
    assert ("The code is damaged" in player.message(), player.session.game) == (True, game)


def test_a_win_on_mines_that_were_seen_is_called_practice(launch):
    def lose_then_win(player):
        player.lose()
        player.keys("Shift+F2")
        player.click(0, 0)
        player.win()

    assert "in practice" in challenge(launch, lose_then_win)


def copied_after_a_win(player, *first):
    player.click(*first)
    player.win()
    player.keys("Ctrl+Shift+C")
    return QApplication.clipboard().text()


def test_only_the_first_try_at_a_challenge_is_answered_as_a_true_time(launch):
    player = launch()
    player.context.games.start(challenge_setup(tuple(BOARD), (0, 0), 5000))
    assert "in practice" not in copied_after_a_win(player, 0, 0)
    for _ in range(2):
        player.keys("Shift+F2")
        assert player.banner.title == "Time to beat: 5.00 s"
        assert "in practice" in copied_after_a_win(player, 0, 0)


def test_a_win_that_went_on_from_a_replay_is_called_practice(launch):
    def win_a_copy(player):
        list(player.context.games.play_on_from(player.session.game.record()))
        player.session.resume()
        player.win()

    assert "in practice" in challenge(launch, win_a_copy)


def test_the_heading_names_a_daily_board_and_no_mode_that_the_friend_will_not_play(launch):
    player, board = (
        launch("--mode", "fair", "--level", "beginner", "--seed", 5),
        deal_daily(date(2027, 1, 11)),
    )
    player.click(0, 0)
    player.win()
    player.keys("Ctrl+Shift+C")
    assert QApplication.clipboard().text().startswith("Minesweeper Qt challenge: Beginner\n")
    player.context.games.start(daily_setup(board, is_first=True))
    assert "challenge: Daily board of 2027-01-11\n" in copied_after_a_win(player, *board.start)


def test_the_coach_knows_the_marked_start_and_gives_it_for_nothing(launch):
    player, board = launch(hint_warned=False), deal_daily(date(2027, 1, 11))
    player.context.games.start(daily_setup(board, is_first=True))
    ask(player, "Ctrl+Home", "O", "H")
    assert "this board’s start" in player.banner.detail
    assert (player.board.cursor_cell, player.session.game.counts.first_help) == (board.start, None)
    player.keys("Return")
    player.qtbot.waitUntil(lambda: player.session.game.counts.first_help is Kind.ODDS)


def test_a_stored_game_that_began_with_a_guess_in_place_of_the_marked_start_is_told_so(launch):
    player = launch()
    record = Record(challenge_setup(("*...", "....", "...*"), (0, 3), None), (Event(0, Kind.OPEN, 0, 0),))
    player.session.begin(follow(record))
    player.qtbot.waitUntil(
        lambda: "needless guess with a risk of 17\N{NO-BREAK SPACE}%" in player.banner.detail
    )
    assert spoken(player.board, 0, 3).endswith("must be safe")


def test_a_game_whose_mines_moved_is_refused_by_name(launch):
    player = launch("--mode", "strict", "--level", "expert", "--seed", 1)
    player.click(8, 15)
    layout, view = player.session.state.layout(), player.view()
    player.click(*next((0, col) for col in range(30) if (layout[0][col], view[0][col]) == (".", "U")))
    assert player.session.state.layout() != layout
    player.keys("Ctrl+Shift+C")
    assert "the mines moved" in player.message()
