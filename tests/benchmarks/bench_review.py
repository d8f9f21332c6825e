"""Reviewing whole games, beside the cost of working out the probabilities before each of their moves."""

import random
from functools import partial

from minesweeper_qt.core import Phase
from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.records.measures.pace import bbbv_trail
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import Event, Kind, Setup
from minesweeper_qt.solver import probabilities
from minesweeper_qt.solver.advice.review import review

from .harness import Result, ms, seconds, side_by_side

EXPERT_S = 1
LARGE_MOVES = 2000


def lucky_game(size, seed, most_moves=None):
    """Open safe cells beside the last ones opened, provable or not: far more guesses than a player makes."""
    chance, game = random.Random(seed), Playthrough("bench", Setup(size, seed=seed), standard_rules)
    waiting = [(size.height // 2, size.width // 2)]
    seen = set(waiting)
    while waiting and not game.state.phase.is_over and len(game.steps) != most_moves:
        row, col = waiting.pop(chance.randrange(min(len(waiting), 8)))
        if game.state.phase is Phase.IDLE or game.state.cells[row][col] == "U":
            game.apply(Event(400 * len(game.events), Kind.OPEN, row, col))
        around = set(neighbours(row, col, size.width, size.height)) - seen
        seen |= around
        waiting += sorted((r, c) for r, c in around if game.state.field.rows[r][c] != "*")
    return game


def study(record):
    bbbv_trail(record, standard_rules)
    review(record, standard_rules)


def all_probabilities(game):
    for step in game.steps[:-1]:
        probabilities(step.state.view(), step.state.mines)


def run():
    games = [lucky_game(LEVELS["expert"], seed) for seed in range(10)]
    times = [side_by_side(partial(study, g.record()), partial(all_probabilities, g), rounds=3) for g in games]
    slowest, counting = max(times)
    figure = f"{ms(slowest)}, {slowest / counting:.1f}× the probabilities before each move"
    yield Result("Review the slowest of 10 Expert games", figure, f"≤ {EXPERT_S} s", slowest <= EXPERT_S)
    large = lucky_game(Size(1000, 1000, 160_000), 1, LARGE_MOVES).record()
    yield Result(f"Review {LARGE_MOVES} moves on 1000×1000", ms(seconds(partial(study, large))))
