"""All the ways to satisfy some clues, as the paths through a small layered graph.

Cells that touch the same clues form a *group*, in which only the number of mines matters. The groups are
decided one after another. All that the future needs to know of the past is how many mines each half-done
clue has so far. Partial layouts with the same such *state* merge, so the work grows with the frontier's
thickness and not with its length.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb, log
from typing import NamedTuple

from minesweeper_qt.core.bits import first_index

from ..budget import BITS_IN_A_UNIT, ONE_COMPONENT, Budget, ContradictionError
from ..clues import Clue

_FIELD = 5
_TOP = 1 << _FIELD - 1  # adding a bias carries into this bit, which compares all the fields at once
_CHOICES = [[(mines, comb(size, mines)) for mines in range(size + 1)] for size in range(9)]
_COST_OF_A_CLUE = 12

Link = tuple[int, int, int, int]  # state before, state after, mines in the group, ways to place them
_States = dict[int, int]  # the number of partial layouts that lead to each state


class Layer(NamedTuple):
    cells: list[int]
    links: list[Link]


def sweep(clues: Sequence[Clue], budget: Budget) -> tuple[list[Layer], int]:
    """Return a layer for each group, and the number of layouts. Paths start and end at state 0."""
    budget.spend(_COST_OF_A_CLUE * len(clues))
    needs = [clue.need for clue in clues]
    room = [len(clue.cells) for clue in clues]
    if not all(0 <= need <= cells for need, cells in zip(needs, room, strict=True)):
        raise ContradictionError
    counters, layers, states = _PackedCounters(needs, room), [], {0: 1}
    for touched, cells in _groups_in_order(clues, room):
        budget.spend(len(states) * (len(cells) + 1))
        links, states = counters.decide_group(states, touched, len(cells))
        if not states:
            raise ContradictionError
        layers.append(Layer(cells, links))
    return layers, states[0]


class _PackedCounters:
    """Holds a state as one integer, with a five-bit field for each half-done clue."""

    def __init__(self, needs: list[int], room: list[int]) -> None:
        self._needs, self._room = needs, room
        self._units: dict[int, int] = {}  # the lowest bit of each half-done clue's field
        self._spare_units: list[int] = []

    def decide_group(self, states: _States, touched: Sequence[int], size: int) -> tuple[list[Link], _States]:
        """Try each number of mines in a group. Return the links that its clues allow, and where they lead."""
        needs, room, units, spare_units = self._needs, self._room, self._units, self._spare_units
        ones = too_many = enough = finished = 0
        for index in touched:
            if index not in units:
                units[index] = spare_units.pop() if spare_units else 1 << _FIELD * len(units)
        for index in touched:
            unit, need = units[index], needs[index]
            room[index] = left = room[index] - size
            ones += unit
            too_many += unit * (_TOP - 1 - need)
            enough += unit * (_TOP - need + left if need > left else _TOP)
            if not left:
                finished += unit * need
                spare_units.append(units.pop(index))
        tops, choices = ones * _TOP, _CHOICES[size]
        links: list[Link] = []
        following: _States = {}
        for state, layouts in states.items():
            placed = state
            for mines, ways in choices:
                if placed + too_many & tops:
                    break
                if placed + enough & tops == tops:
                    after = placed - finished
                    following[after] = following.get(after, 0) + layouts * ways
                    links.append((state, after, mines, ways))
                placed += ones
        return links, following


def _groups_in_order(clues: Sequence[Clue], room: list[int]) -> Iterator[tuple[tuple[int, ...], list[int]]]:
    """Yield each group's clues and cells, always finishing next the begun clue with the least `room` left.

    That keeps few clues half-done. The caller lowers `room` as it goes.
    """
    touching: dict[int, tuple[int, ...]] = {}
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            touching[cell] = (*touching[cell], index) if cell in touching else (index,)
    groups: dict[tuple[int, ...], list[int]] = {}
    for cell, touched in touching.items():
        groups.setdefault(touched, []).append(cell)
    for first in reversed(range(len(clues))):  # the last clue of a component lies at one of its ends
        begun = {first: None} if room[first] else {}
        while begun:
            index = min(begun, key=room.__getitem__)
            for cell in clues[index].cells:
                touched = touching[cell]
                if touched in groups:
                    yield touched, groups.pop(touched)
                    for other in touched:
                        if room[other]:
                            begun[other] = None
                        else:
                            begun.pop(other, None)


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
