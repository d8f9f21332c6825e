"""Rough chances for clues that are too tangled to count, by belief propagation.

Each clue tells each of its cells how much more likely a mine is there, taking the other cells to be
independent and as likely to be mines as their other clues say. That is repeated until it settles.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import exp, sqrt
from operator import mul

from ..clues import Clue
from .sweep import unproved

_MOST_ROUNDS = 30
_EXTREME = 1e4  # no clue's message is stronger than these odds, so nothing overflows
_COST_OF_A_CLUE = 25


def estimate(clues: Sequence[Clue], rest: int, density: float, units: int) -> tuple[dict[int, float], float]:
    """Return a chance for each cell of the clues, and one for the others of `rest` cells of this density.

    If `units` of work do not pay for one round, each cell gets the mean density of its clues.
    """
    rounds = min(units // (_COST_OF_A_CLUE * len(clues)), _MOST_ROUNDS)
    if not rounds:
        return _mean_densities(clues), density
    prior = _bounded(density / (1 - density))
    evidence = {cell: 1.0 for clue in clues for cell in clue.cells}  # the product of a cell's messages
    messages = [[1.0] * len(clue.cells) for clue in clues]
    others = rest - len(evidence)
    for done in range(rounds):
        for (_, need, cells), sent in zip(clues, messages, strict=True):
            heard = [prior * evidence[cell] / old for cell, old in zip(cells, sent, strict=True)]
            for at, new in enumerate(_messages(heard, need)):
                new = sqrt(new * sent[at]) if done else new  # damped, or loops of clues would oscillate
                evidence[cells[at]] *= new / sent[at]
                sent[at] = new
        chances = [_chance(prior * product) for product in evidence.values()]
        shortfall = rest * density - sum(chances) - others * _chance(prior)
        spread = sum(p * (1 - p) for p in chances) / 4 + others * _chance(prior) * (1 - _chance(prior))
        if done < rounds - 1:  # steer the prior towards the number of mines that is left
            prior = _bounded(prior * exp(min(max(shortfall / (spread + 1), -1), 1)))
    return dict(zip(evidence, map(unproved, chances), strict=True)), _chance(prior)


def _messages(odds: list[float], need: int) -> list[float]:
    """Return, for each cell, the weight of the others holding `need - 1` mines against `need`."""
    weights = [[1.0] + [0.0] * need]  # of each number of mines in the cells before this one
    for value in odds[:-1]:
        weights.append(_with_cell(weights[-1], value))
    messages, after = [], weights[0]
    for value, before in zip(reversed(odds), reversed(weights), strict=True):
        if_mine = sum(map(mul, before, reversed(after[:-1])))
        if_safe = sum(map(mul, before, reversed(after)))
        messages.append(_bounded(if_mine / if_safe) if if_safe else _EXTREME)
        after = _with_cell(after, value)
    return messages[::-1]


def _with_cell(weights: list[float], odds: float) -> list[float]:
    return [weights[0], *[same + odds * fewer for fewer, same in pairwise(weights)]]


def _mean_densities(clues: Sequence[Clue]) -> dict[int, float]:
    sums: dict[int, float] = {}
    for _, need, cells in clues:
        density = need / len(cells)
        for cell in cells:
            sums[cell] = sums.get(cell, 0) + density
    counts = Counter(cell for clue in clues for cell in clue.cells)
    return {cell: unproved(total / counts[cell]) for cell, total in sums.items()}


def _bounded(odds: float) -> float:
    return min(max(odds, 1 / _EXTREME), _EXTREME)


def _chance(odds: float) -> float:
    return odds / (1 + odds)
