"""The cells that clues force unaided: from all of them, or if those are too tangled, from small patches."""

from collections.abc import Sequence
from contextlib import suppress

from .budget import Budget
from .clues import Clue, by_cell
from .errors import OverBudgetError
from .tally import tally_of


def forced_by(clues: Sequence[Clue], budget: Budget) -> dict[int, bool]:
    """Return whether each cell that is alike in all layouts is a mine."""
    return {
        cell: chances[0] == 1
        for cells, chances in tally_of(clues, budget).groups
        if max(chances) == 0 or min(chances) == 1
        for cell in cells
    }


def forced_in_patches(clues: Sequence[Clue], budget: Budget) -> dict[int, bool]:
    """Return what each clue forces together with those that overlap it, for as long as the budget lasts."""
    touching = by_cell(clues)
    forced: dict[int, bool] = {}
    with suppress(OverBudgetError):
        for clue in clues:
            patch = dict.fromkeys(other for cell in clue.cells for other in touching[cell])
            forced |= forced_by(list(patch), budget)
    return forced
