"""The loss banner's verdict, and the review that it leads to."""

import pytest
from PySide6.QtWidgets import QLabel

from minesweeper_qt.core import Phase
from minesweeper_qt.ui.proofs.marks import Mark

from ...player import press_button, settle
from .viewer import COIN_TOSS, PATIENCE_MS, WALL, Viewer

# Below the wall, whose safe cells can be proved, are two rows that no number touches.
DEEP = [*WALL, ".....", "*...."]


def verdict(player):
    player.qtbot.waitUntil(lambda: "\n" in player.banner.detail, timeout=PATIENCE_MS)
    sentence, figures = player.banner.detail.split("\n")
    assert "%" in figures
    assert sentence in player.announced
    return sentence


def guess_needlessly(player):
    player.deal(DEEP, 0, 0)
    player.wait(4)
    player.click(5, 0)
    return player


def test_a_forced_guess_is_told_with_its_odds_and_the_best(launch):
    player = launch(layout=COIN_TOSS)
    player.click(0, 0)
    player.click(0, 2)
    assert verdict(player) == "A forced guess with a risk of 50 %; the lowest on offer was 25 %."


def test_a_needless_guess_is_told_with_the_safe_cell(launch):
    sentence = verdict(guess_needlessly(launch()))
    assert sentence == "A needless guess with a risk of 10 %: row 4, column 1 was provably safe."


def test_no_safe_cell_is_given_away_when_only_the_hit_mine_shows(launch):
    sentence = verdict(guess_needlessly(launch(only_hit_mine=True)))
    assert sentence == "A needless guess with a risk of 10 %: another cell was provably safe."


def test_a_chord_on_a_wrong_flag_is_told_as_one(launch):
    player = launch()
    player.deal(WALL, 0, 0)
    player.flag(3, 0)
    player.click(2, 0)
    assert verdict(player) == "A chord on the wrong flag at row 4, column 1, with a risk of 100 %."
    assert player.banner.title.startswith("A wrong flag")


def test_a_large_board_gets_its_verdict_from_the_background(launch):
    player = launch(layout=[".*" + "." * 68] + ["." * 70] * 69)
    player.click(5, 5)
    player.click(0, 1)
    assert verdict(player) == "That cell could be proved to be a mine."


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_banner_is_never_clipped(launch, language):
    player = guess_needlessly(launch(language=language))
    verdict(player)
    for width in range(1200, 440, -40):
        player.window.resize(width, 500)
        settle()
        (label,) = [each for each in player.context.banner.findChildren(QLabel) if each.wordWrap()]
        assert label.heightForWidth(label.width()) <= label.height(), width


def test_the_banner_leads_to_the_fatal_move_with_its_reason_and_a_second_try(launch):
    player = guess_needlessly(launch())
    press_button(player.context.banner, "Review")
    viewer = Viewer(player)
    assert viewer.items() == ["4.00 s  ·  Hesitated for 4.00 s", "4.00 s  ·  Needless guess"]
    assert viewer.panel.status.text() == "1 safe move, 0 forced guesses, 1 mistake"
    assert viewer.view()[3:] == ["UUUUU"] * 3
    assert viewer.window.board.rings.rings == ((5, 0), True, (3, 0))
    assert viewer.window.board.proof.marks[3, 0] is Mark.SAFE
    assert "Safe: row 4, column 1" in viewer.words()
    viewer.press("Try Again from Here")
    assert (player.view()[3:], player.phase) == (["UUUUU"] * 3, Phase.PLAYING)
    assert (player.banner.badge, player.session.clock_ms()) == ("Practice", 4000)


def test_markers_and_keys_go_to_the_review_items_even_of_a_loss_that_was_undone(launch):
    player = guess_needlessly(launch())
    player.keys("Ctrl+Z")
    player.win()
    player.keys("F7")
    viewer = Viewer(player)
    viewer.items()
    viewer.click_marker(1)
    assert viewer.words().startswith("Needless guess: ")
    viewer.keys("PgUp")
    assert viewer.words().startswith("Hesitated for 4.00 s: ")
    viewer.keys("Right")
    assert (viewer.view()[5][0], viewer.window.board.proof.marks) == ("X", {})
    viewer.keys("End")
    assert viewer.words().endswith("cleared!: This move was sure to be safe.")
