"""Whether Insights names the weakness that a simulated player was given, from 30 games."""

from minesweeper_qt.core.limits import LEVELS
from tests.training.players import PLANTED, guesses_at_random, insights_into, perfect

from .harness import Result

GAMES = 30
CAREERS = {"intermediate": 4, "expert": 2}


def run():
    for level, careers in CAREERS.items():
        seeds = [range(1000 + GAMES * each, 1000 + GAMES * (each + 1)) for each in range(careers)]
        for player, weakness in PLANTED.items():
            right = sum(insights_into(player, LEVELS[level], each).weakest == weakness for each in seeds)
            work = f"{level.title()}: {weakness} is named, in careers of {GAMES} games"
            yield Result(work, f"{right} of {careers}", "all", right == careers)
        right = sum(
            insights_into(guesses_at_random, LEVELS[level], each).weakest == "poor-guess" for each in seeds
        )
        yield Result(
            f"{level.title()}: poor-guess is named for a player who guesses at random",
            f"{right} of {careers}",
        )
        blamed = sum(len(insights_into(perfect, LEVELS[level], each).missed) for each in seeds)
        work = f"{level.title()}: faults found in {careers * GAMES} games of a perfect player"
        yield Result(work, str(blamed), "none", not blamed)
