"""All the ways to satisfy some clues, as the paths through a small layered graph.

Cells that touch the same clues form a *group*, in which only the number of mines matters. The groups are
decided one after another. All that the future needs to know of the past is how many mines each half-done
clue has so far. Partial layouts with the same such *state* merge, so the work grows with the frontier's
thickness and not with its length.
"""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from .budget import Budget
from .clues import Clue
from .errors import ContradictionError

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
