"""Challenging a friend, from one window to another."""

import pytest
from PySide6.QtWidgets import QApplication

from ..player import Player
from ..ui.boards import BOARD
from .coach.coaching import spoken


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


def test_a_damaged_code_says_so_and_leaves_the_game(launch):
    player = launch()
    game = player.session.game
    QApplication.clipboard().setText("7x5n6:4,4,m43cceb011".replace("43", "44"))
    player.keys("Ctrl+V")
    assert ("The code is damaged" in player.message(), player.session.game) == (True, game)


def test_a_win_on_mines_that_were_seen_is_called_practice(launch):
    def lose_then_win(player):
        player.lose()
        player.keys("Shift+F2")
        player.click(0, 0)
        player.win()

    assert "in practice" in challenge(launch, lose_then_win)


def test_a_game_whose_mines_moved_is_refused_by_name(launch):
    player = launch("--mode", "strict", "--level", "expert", "--seed", 1)
    player.click(8, 15)
    layout, view = player.session.state.layout(), player.view()
    player.click(*next((0, col) for col in range(30) if (layout[0][col], view[0][col]) == (".", "U")))
    assert player.session.state.layout() != layout
    player.keys("Ctrl+Shift+C")
    assert "the mines moved" in player.message()
