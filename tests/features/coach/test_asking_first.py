"""No single key or click costs a game its rank before the player has agreed to that."""

import pytest

from minesweeper_qt.commands import COMMANDS
from minesweeper_qt.records.record import Kind
from tests.player import press_button
from tests.standings import is_assisted

from .coaching import BOARD, ask, finish, page, spoken

NEWCOMER = {"hint_warned": False, "odds_warned": False, "restart_warned": False}
QUESTIONS = [
    ("O", "Show the probabilities?", "Show Anyway"),
    ("H", "Take a hint?", "Hint Anyway"),
    ("Shift+F2", "Restart this board?", "Restart Anyway"),
]


@pytest.fixture
def player(launch):
    player = launch(**NEWCOMER)
    player.deal(BOARD, 0, 0)
    return player


def is_on(player):
    return player.context.actions["probabilities"].isChecked()


@pytest.mark.parametrize("by_button", [True, False])
@pytest.mark.parametrize(("key", "title", "button"), QUESTIONS)
def test_it_asks_until_the_player_has_once_gone_on(player, key, title, button, by_button):
    game = player.session.game
    for _ in range(2):
        ask(player, key)
        assert (player.banner.title, is_assisted(game), is_on(player)) == (title, False, False)
        assert player.announced[-1].startswith(title)
        player.flag(2, 0)
        assert player.banner.title != title
    ask(player, key)
    press_button(player.context.banner, button) if by_button else player.keys(key)
    finish(player)
    assert (is_assisted(game), player.banner.title != title) == (True, True)
    player.deal(BOARD, 0, 0)
    game = player.session.game
    ask(player, key)
    assert is_assisted(game)


def test_a_yes_to_one_is_no_yes_to_another(player):
    ask(player, "O", "H", "O")
    assert (player.banner.title, is_assisted(player.session.game)) == ("Show the probabilities?", False)
    ask(player, "H", "H")
    player.deal(BOARD, 0, 0)
    ask(player, "O")
    assert not is_assisted(player.session.game)


def test_a_game_with_no_rank_to_lose_is_not_asked_about(player):
    ask(player, "H", "H", "O")
    assert spoken(player.board, 2, 0).endswith("certainly a mine")
    player.deal(BOARD, 0, 0)
    player.lose()
    ask(player, "Shift+F2")
    assert player.view() == ["UUUUU"] * 4


def test_the_coach_pages_switch_asks_too(player):
    press_button(page(player), "Probabilities (O)")
    finish(player)
    assert (player.banner.title, is_assisted(player.session.game)) == ("Show the probabilities?", False)


def test_o_in_place_of_p_does_not_cost_a_paused_game_its_rank(player):
    ask(player, "P", "O")
    assert player.banner.title == "Show the probabilities?"
    ask(player, "P")
    assert (is_on(player), is_assisted(player.session.game)) == (False, False)


def test_no_plain_key_costs_the_rank(player):
    keys = [key for spec in COMMANDS.commands.values() for key in spec.keys.split() if "+" not in key]
    for key in keys:
        player.deal(BOARD, 0, 0)
        game = player.session.game
        ask(player, key)
        while player.dialogs():
            player.dialog().reject()
            finish(player)
        player.activate()
        assert not is_assisted(game), key


@pytest.mark.parametrize("first", ["F2", "P"])
def test_probabilities_that_wait_for_play_say_so_and_can_be_switched_off(launch, first):
    player = launch()
    player.deal(BOARD, 0, 0)
    ask(player, first, "O")
    assert player.banner.title == "The probabilities are on"
    assert "make this game assisted" in player.announced[-1]
    press_button(player.context.banner, "Switch Off")
    assert player.banner.title != "The probabilities are on"
    ask(player, "Space" if first == "P" else "Return")
    assert not is_assisted(player.session.game)


@pytest.mark.parametrize("keys", [["F2"], ["Ctrl+2"], ["F2", "O", "F2"], ["F2", "O", "Ctrl+Z", "P"]])
@pytest.mark.parametrize("is_lost", [True, False])
def test_probabilities_left_on_never_reach_another_game(launch, keys, is_lost):
    player = launch()
    player.deal(BOARD, 0, 0)
    if is_lost:
        player.lose()
    if "O" not in keys:
        ask(player, "O")
    ask(player, *keys, "Return")
    assert (is_on(player), player.session.game.counts.first_help is Kind.ODDS) == (False, False)


@pytest.mark.parametrize("by_button", [True, False])
@pytest.mark.parametrize(("key", "title"), [question[:2] for question in QUESTIONS])
def test_cancel_or_esc_is_a_no(player, key, title, by_button):
    ask(player, key)
    press_button(player.context.banner, "Cancel") if by_button else player.keys("Esc")
    assert player.banner.title != title
    ask(player, key)
    assert (player.banner.title, is_assisted(player.session.game)) == (title, False)


def test_esc_closes_a_hint_and_its_panel(player):
    ask(player, "H", "H")
    press_button(player.context.banner, "Legend")
    player.keys("Esc")
    assert (player.app.parts.coach.hints.stage, player.context.side_panel.showing) == (None, None)


def test_after_a_loss_the_odds_show_as_they_stood_and_cost_nothing(player):
    player.click(2, 0)
    ask(player, "O")
    assert spoken(player.board, 2, 0).endswith("certainly a mine")
    assert player.banner.detail == "The probabilities as they stood before the last move."
    assert not is_assisted(player.session.game)
