"""Whether a guess is forced. The modes and the review both ask here, so they cannot disagree.

A guess is forced when no cell is provably safe, or when it lies in a *sealed pocket*: undecided cells that
hold the same number of mines in every layout, and that neither touch nor share a clue with any other
covered cell that could be safe. Nothing that is opened elsewhere can tell anything about them.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from operator import or_

from minesweeper_qt.core.bits import bit_range
from minesweeper_qt.core.symbols import HOLE

from ..board import FlatBoard, places_of
from ..budget import BITS_IN_A_UNIT, Budget
from ..clues import Clue, components
from ..counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from ..counting.odds import Odds
from ..counting.sweep import tally_of

_COST_OF_A_CELL = 2


def forced_among(odds: Odds, guesses: Collection[int], budget: Budget) -> Collection[int]:
    """Return the places among which the player had to guess, or none if guessing at these was needless.

    The odds must be exact. Raise OverBudgetError if it cannot be told.
    """
    board, status = odds.board, odds.status
    if PROVED_SAFE not in status:
        return list(places_of(status, UNDECIDED))
    pocket = set()
    for place in _linked(board, status, guesses, budget):
        if status[place] == PROVED_SAFE:
            return ()
        pocket.add(place)
    parts = [
        ({cell for clue in part for cell in clue.cells}, tally_of(part, budget).totals)
        for part in components(unsettled_clues(board, status))
    ]
    if _holds_one_total(odds, parts, pocket, budget):
        return pocket
    # Several pockets can trade mines among themselves, and are then sealed together.
    exposed = _linked(board, status, places_of(status, PROVED_SAFE), budget)
    pockets = set(places_of(status, UNDECIDED)).difference(exposed)
    return pockets if _holds_one_total(odds, parts, pockets, budget) else ()


def unsettled_clues(board: FlatBoard, status: bytes) -> list[Clue]:
    """Return what the numbers still demand of the cells that `status` leaves undecided."""
    frontier, clues = frontier_of(board), []
    for place, need, cells in frontier.clues(frontier.places()):
        if undecided := tuple([cell for cell in cells if status[cell] == UNDECIDED]):
            clues.append(Clue(place, need - sum([status[cell] == PROVED_MINE for cell in cells]), undecided))
    return clues


def _linked(board: FlatBoard, status: bytes, starts: Iterable[int], budget: Budget) -> Iterator[int]:
    """Yield, nearest first, the cells that could be safe and that a chain of touches and clues leads to."""
    queue = list(starts)
    seen, offsets = set(queue), board.offsets
    for place in queue:
        budget.spend(_COST_OF_A_CELL)
        is_covered = bool(status[place])
        if is_covered:
            yield place
        for other in [place + step for step in offsets]:
            is_clue = not status[other] and board.text[other] != ord(HOLE)
            if other not in seen and (status[other] in (UNDECIDED, PROVED_SAFE) or (is_clue and is_covered)):
                seen.add(other)
                queue.append(other)


def _holds_one_total(
    odds: Odds, parts: list[tuple[set[int], list[int]]], pocket: set[int], budget: Budget
) -> bool:
    """Say whether a pocket has as many mines in every layout. Each part is its cells and their totals.

    A set of totals is held as bits. The pocket can hold a total if the other cells can hold the remainder.
    """
    mines = odds.board.mines - odds.status.count(PROVED_MINE)
    budget.spend(len(parts) * (1 + mines // BITS_IN_A_UNIT))
    beside_clues = {cell for cells, _ in parts for cell in cells}
    free_inside = len(pocket - beside_clues)
    free_outside = odds.status.count(UNDECIDED) - len(beside_clues) - free_inside
    inside = bit_range(0, free_inside + 1)
    remainders = bit_range(max(mines - free_outside, 0), mines + 1)
    for cells, totals in parts:
        if cells <= pocket:
            inside = reduce(or_, [inside << total for total in totals])
        else:
            remainders = reduce(or_, [remainders >> total for total in totals])
    return (inside & remainders).bit_count() == 1
