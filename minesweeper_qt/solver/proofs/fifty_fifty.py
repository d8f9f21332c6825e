"""Real 50/50s: cells with two layouts that no number, open now or later, can tell apart."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import isclose

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import HOLE

from ..board import places_of
from ..clues import Clue, by_cell
from ..counting.frontier import PROVED_MINE, UNDECIDED
from ..counting.odds import Odds

# Cells that have only two layouts. Those marked 1 are the mines of one, and those marked -1 of the other.
_Sides = dict[int, int]


def fifty_fifties(odds: Odds) -> Iterator[list[int]]:
    """Yield the places of each 50/50. One of them must be guessed, whatever is opened elsewhere."""
    even = {place for place, chance in odds.chances.items() if isclose(chance, 0.5)}
    if not even and not isclose(odds.elsewhere, 0.5):
        return
    linked = list(_linked(_pairs(_clues_on(even, odds))))
    uneven = [sides for sides in linked if sum(sides.values())]
    for sides in [sides for sides in linked if not sum(sides.values())] + _tied_by_the_count(uneven, odds):
        if _cannot_be_told(sides, odds):
            yield sorted(sides)


def fifty_fifty_around(odds: Odds, places: Collection[int]) -> tuple[Cell, ...]:
    """Return the cells of the 50/50 that holds all of some places, or none."""
    if not all(isclose(odds.chance(place), 0.5) for place in places):
        return ()
    return next(
        (tuple(map(odds.board.cell, each)) for each in fifty_fifties(odds) if {*places} <= {*each}), ()
    )


def _clues_on(places: set[int], odds: Odds) -> list[Clue]:
    """Return what is left of the clues that touch some places, once every proved cell is taken out."""
    status, found = odds.status, []
    for tally in odds.tallies:
        for place, need, cells in tally.clues:
            if not places.isdisjoint(cells):
                need -= sum([status[cell] == PROVED_MINE for cell in cells])
                found.append(Clue(place, need, tuple([cell for cell in cells if status[cell] == UNDECIDED])))
    return found


def _pairs(clues: Sequence[Clue]) -> Iterator[tuple[int, ...]]:
    """Yield the pairs of cells that hold exactly one mine, by one clue or by the difference of two."""
    touching = by_cell(clues)
    for _, need, cells in clues:
        if (need, len(cells)) == (1, 2):
            yield cells
        for other in touching[cells[0]]:
            if (other.need, len(other.cells)) == (need + 1, len(cells) + 2) and {*cells} < {*other.cells}:
                yield tuple(cell for cell in other.cells if cell not in cells)


def _linked(pairs: Iterator[tuple[int, ...]]) -> Iterator[_Sides]:
    """Join the pairs that share a cell: one cell then decides all the others."""
    partners = defaultdict(list)
    for one, other in pairs:
        partners[one].append(other)
        partners[other].append(one)
    while partners:
        queue = [next(iter(partners))]
        sides = {queue[0]: 1}
        for cell in queue:
            for other in partners.pop(cell):
                if other not in sides:
                    sides[other] = -sides[cell]
                    queue.append(other)
        yield sides


def _tied_by_the_count(uneven: list[_Sides], odds: Odds) -> list[_Sides]:
    """Join two sets of cells, as the box in a corner, if one must take the mine that the other gives up."""
    untouched = odds.untouched()
    if not odds.exact or untouched.count(UNDECIDED) > 2:
        return []
    alone = [{place: 1} for place in places_of(untouched, UNDECIDED)]
    varying = [
        t for t, shares in zip(odds.tallies, odds.sharing.shares, strict=True) if sum(map(bool, shares)) > 1
    ]
    loose = {
        cell for t in varying for cells, _ in t.groups for cell in cells if odds.status[cell] == UNDECIDED
    }
    parts = [sides for sides in uneven if sides.keys() <= loose]
    if sum(map(len, parts)) != len(loose) or len(parts + alone) != 2:
        return []
    one, other = parts + alone
    surplus, other_surplus = sum(one.values()), sum(other.values())
    if abs(surplus) != abs(other_surplus):
        return []
    return [one | {cell: side * -surplus // other_surplus for cell, side in other.items()}]


def _cannot_be_told(sides: _Sides, odds: Odds) -> bool:
    """Say whether every other cell that shows a number, or ever could, shows the same in both layouts."""
    difference: Counter[int] = Counter()
    for step in odds.board.offsets:
        for cell, side in sides.items():
            difference[cell + step] += side
    return all(
        place in sides or odds.status[place] == PROVED_MINE or odds.board.text[place] == ord(HOLE)
        for place, change in difference.items()
        if change
    )
