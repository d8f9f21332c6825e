"""How often the hints win on Expert. It takes some minutes, on all cores."""

from minesweeper_qt.cli._dealing import Dealing
from minesweeper_qt.cli.autoplay import outcomes, wilson_interval
from minesweeper_qt.core.limits import LEVELS

from .harness import Result

GAMES = 10_000
FIRST_SEED = 7_000_000  # tune the guesses on other seeds, so that these stay a fair test


def run():
    won = sum(outcomes(Dealing(LEVELS["expert"], (3, 3), FIRST_SEED, no_guess=False), GAMES))
    low, high = wilson_interval(won, GAMES)
    yield Result(
        f"Win rate by hints on Expert from row 3, column 3, over {GAMES:,} games",
        f"{won / GAMES:.2%} (95% interval {low:.1%} to {high:.1%})",
        "at least 53%",
        won / GAMES >= 0.53,
    )
