"""How lucky a game was, in its result's details."""

import pytest

from minesweeper_qt.features.measures.luck import LuckLabel

TOSS = [".....*", "......"]
ODDS = "The chance of getting through this game’s one guess was"


@pytest.mark.parametrize(
    ("layout", "cell", "words"),
    [
        (TOSS, (1, 5), f"Lucky. {ODDS} 50 %."),
        (TOSS, (0, 5), f"The odds were not with you. {ODDS} 50 %."),
        (["..*...", "......", "......", ".*...*"], (3, 5), f"Not bad luck: another cell was safe. {ODDS}"),
        ([".*...", ".....", "....*"], (0, 1), f"Unlucky. {ODDS} 67 %."),
        ([".....", ".....", ".....", ".*.*."], (3, 1), "Luck played no part: there was no guess."),
    ],
)
def test_the_details_say_how_lucky_the_game_was(launch, layout, cell, words):
    player = launch()
    player.deal(layout, 0, 0)
    player.click(*cell)
    player.keys("Ctrl+I")
    label = player.dialog().findChild(LuckLabel)
    player.qtbot.waitUntil(lambda: not label.text().endswith("…"))
    assert label.text().replace("\N{NO-BREAK SPACE}", " ").startswith(words)
    player.qtbot.waitUntil(lambda: label.height() >= label.heightForWidth(label.width()))
    player.answer("Close")
