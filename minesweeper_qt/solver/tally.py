"""Counting a component's layouts exactly, apart for each number of mines that it can hold.

Counts by number of mines are the coefficients of a polynomial. Each polynomial is packed into one big
integer, so that adding a mine is a shift, and joining two halves of a path is one multiplication.
"""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from ..core.bits import first_index
from .budget import BITS_IN_A_UNIT, ONE_COMPONENT, Budget
from .clues import Clue
from .sweep import Layer, Link, sweep

_LEAST, _MOST = sys.float_info.min, 1 - sys.float_info.epsilon

_Paths = dict[int, int]  # a polynomial for each state


@dataclass(frozen=True, slots=True)
class Tally:
    clues: Sequence[Clue]
    totals: list[int]  # the numbers of mines that the component can hold, rising
    log_layouts: list[float]  # for each total
    groups: list[tuple[list[int], list[float]]]  # cells, and for each total their chance of a mine


def unproved(chance: float) -> float:
    """Keep a chance off 0.0 and 1.0, which stand for proof, however it was rounded."""
    return _LEAST if chance < _LEAST else _MOST if chance > _MOST else chance


def tally_of(clues: Sequence[Clue], budget: Budget) -> Tally:
    budget = budget.part(ONE_COMPONENT)
    layers, layouts = sweep(clues, budget)
    bits = layouts.bit_length() + 3  # room for the mines of a group of eight, summed over all layouts
    endings = endings_of(layers, bits, budget)
    whole = endings.pop()[0]
    counts = coefficients(whole, bits)
    groups, beginnings = [], {0: 1}
    for cells, links in layers:
        ends = endings.pop()
        if whole.bit_length() > BITS_IN_A_UNIT:
            budget.spend(len(counts) + len(ends) * _size(beginnings) * _size(ends) // BITS_IN_A_UNIT**2)
        beginnings, mined = _cross_layer(beginnings, links, ends, bits)
        groups.append((cells, _chances(mined, counts, len(cells), bits)))
    return Tally(clues, list(counts), [log(count) for count in counts.values()], groups)


def coefficients(packed: int, bits: int) -> dict[int, int]:
    """Return a polynomial's coefficients that are not zero, by their number of mines."""
    mask = (1 << bits) - 1
    totals = range(first_index(packed) // bits, packed.bit_length() // bits + 1)
    return {total: count for total in totals if (count := packed >> total * bits & mask)}


def _chances(mined: int, counts: dict[int, int], size: int, bits: int) -> list[float]:
    """Return a cell's chance of a mine for each total, given the polynomial of the mines in its group."""
    mask = (1 << bits) - 1
    return [_ratio(mined >> total * bits & mask, count * size) for total, count in counts.items()]


def _cross_layer(beginnings: _Paths, links: list[Link], ends: _Paths, bits: int) -> tuple[_Paths, int]:
    """Return the ways to reach each state after a layer, and the layer's mines summed over all layouts."""
    following: _Paths = {}
    mined = 0
    for state, after, mines, ways in links:
        if after in ends:
            paths = beginnings[state] * ways << mines * bits
            following[after] = following.get(after, 0) + paths
            if mines:
                mined += mines * paths * ends[after]
    return following, mined


def endings_of(layers: list[Layer], bits: int, budget: Budget) -> list[_Paths]:
    """Return, from the last layer back, the polynomial of the ways to finish from each state that can."""
    ends = {0: 1}
    endings = [ends]
    for _, links in reversed(layers):
        budget.spend(len(links) * _size(ends) // BITS_IN_A_UNIT)
        earlier: _Paths = {}
        for state, after, mines, ways in links:
            if after in ends:
                earlier[state] = earlier.get(state, 0) + (ends[after] * ways << mines * bits)
        endings.append(ends := earlier)
    return endings


def _size(polynomials: _Paths) -> int:
    """Return the length in bits of one of a layer's polynomials, which are all much alike."""
    return next(iter(polynomials.values())).bit_length()


def _ratio(part: int, whole: int) -> float:
    return 0.0 if not part else 1.0 if part == whole else unproved(part / whole)
