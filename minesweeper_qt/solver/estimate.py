"""Rough chances for clues that are too tangled to count."""

from collections.abc import Sequence
from math import exp

from .clues import Clue
from .tally import unproved

_MOST_ROUNDS = 40
_CLUES_IN_ALL_ROUNDS = 60_000


def estimate(clues: Sequence[Clue], rest: int, density: float) -> tuple[dict[int, float], float]:
    """Return a chance for each cell of the clues, and one for the others of `rest` cells in all.

    Cells are taken to be independent. Their odds are scaled, clue by clue and then all together, until
    every clue expects its need and the `rest` expect their `density`.
    """
    density = min(max(density, 0.001), 0.999)
    odds = {cell: density / (1 - density) for clue in clues for cell in clue.cells}
    others, other_odds = rest - len(odds), density / (1 - density)
    for _ in range(min(_CLUES_IN_ALL_ROUNDS // len(clues) + 1, _MOST_ROUNDS)):
        if others:
            wanted = rest * density - sum(value / (1 + value) for value in odds.values())
            wanted = min(max(wanted / others, 0.001), 0.999)
            factor = (wanted / (1 - wanted) / other_odds) ** (others / rest)
            other_odds *= factor
            odds = {cell: value * factor for cell, value in odds.items()}
        for _, need, cells in clues:
            chances = [odds[cell] / (1 + odds[cell]) for cell in cells]
            variance = sum([chance * (1 - chance) for chance in chances])
            factor = exp(min(max((need - sum(chances)) / (variance + 0.05), -1), 1))  # a damped Newton step
            for cell in cells:
                odds[cell] *= factor
    chances_by_cell = {cell: unproved(value / (1 + value)) for cell, value in odds.items()}
    return chances_by_cell, unproved(other_odds / (1 + other_odds))
