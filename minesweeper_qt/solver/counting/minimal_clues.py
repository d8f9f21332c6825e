"""The cells that clues force, and few clues that force a cell: those with which its opposite cannot hold."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from ..budget import ONE_COMPONENT, Budget, ContradictionError, OverBudgetError
from ..clues import Clue, by_cell, components, outward_from
from .mine_count import MineCountError, share_mines
from .sweep import sweep, tally_of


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


def needed_clues(clues: Sequence[Clue], cell: int, is_mine: bool, budget: Budget) -> Sequence[Clue] | None:
    """Return clues that force a cell without the mine count, none of them spare, or None if none do."""

    def forces(some: Sequence[Clue]) -> bool:
        try:
            sweep([clue.given(cell, not is_mine) for clue in some], budget.part(ONE_COMPONENT))
        except ContradictionError:
            return True
        return False

    outward = outward_from(cell, clues)
    size = 4
    while not forces(outward[:size]):
        if size >= len(outward):
            return None
        size *= 2
    return _without_spares(outward[:size], forces)


def needed_with_count(
    clues: Sequence[Clue], cell: int, is_mine: bool, cells_left: int, mines_left: int, budget: Budget
) -> Sequence[Clue]:
    """Given that all the clues force a cell with the mine count, return those that it takes."""

    def forces(some: Sequence[Clue]) -> bool:
        supposed = [clue.given(cell, not is_mine) for clue in some]
        rest = cells_left - 1 - len({other for clue in supposed for other in clue.cells})
        try:
            tallies = [tally_of(part, budget) for part in components(supposed)]
            share_mines(tallies, rest, mines_left - (not is_mine), budget)
        except (ContradictionError, MineCountError):
            return True
        return False

    with suppress(OverBudgetError):
        if forces([]):
            return []
    return _without_spares(clues, forces)


def _without_spares(clues: Sequence[Clue], forces: Callable[[Sequence[Clue]], bool]) -> list[Clue]:
    """Drop each clue that the others can do without, from the last, for as long as the budget lasts."""
    kept = list(clues)
    with suppress(OverBudgetError):
        for at in reversed(range(len(kept))):
            if forces(kept[:at] + kept[at + 1 :]):
                del kept[at]
    return kept
