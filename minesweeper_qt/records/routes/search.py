"""Choosing the numbers to chord, by simulated annealing within a counted budget.

A set of chords settles a route. Its clicks are the chords, the mines beside them, one open for each linked
group of them, and one for each unit of 3BV that none of them uncovers. The search anneals several times.
After each, every patch in which the new set differs from the best one is tried on the best one by itself,
so that the best keeps whatever any run did well in any corner of the board.

A set of chords is an integer with one bit for each.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from hashlib import shake_128
from typing import NamedTuple

from minesweeper_qt.core.slices import Slices

_RUNS = 110
_SWEEPS = 36  # in one run, each of which offers every chord once
_PER_CHORD = 3  # runs, and sweeps in each, which is enough where the chords are few
_MOST_OFFERS = 2_000_000  # in all the runs together; a large board gets fewer runs
_HOT, _COLD = 40, 6  # how often in 256 a change may cost one click, at a run's start and at its end
_LEVEL = 200  # and how often one is made that neither costs nor saves
_BLOCK = 9  # chords; only an opening is shared by more, and it would join patches that lie far apart


class Chord(NamedTuple):
    """What chording one number involves. Mines and units are numbered from 0, as one series."""

    mines: tuple[int, ...]  # that must be flagged first
    units: tuple[int, ...]  # that it uncovers, the number itself included
    links: int  # the chords whose numbers it uncovers, and which uncover its own
    is_open: bool  # already, so that its group needs no open


def choose_chords(chords: Sequence[Chord]) -> Slices[list[int]]:
    """Return the indexes of the chords to play. The same chords always give the same answer."""
    if not chords:
        return []
    best, trial = _Selection(chords), _Selection(chords)
    sweeps = min(_SWEEPS, _PER_CHORD * len(chords))
    runs = min(_RUNS, _PER_CHORD * len(chords), _MOST_OFFERS // (sweeps * len(chords)))
    schedule = [_allowances(_HOT - (_HOT - _COLD) * sweep // sweeps) for sweep in range(sweeps)]
    patchings = best.neighbourhoods(_BLOCK), best.neighbourhoods(len(chords))
    for run in range(runs):
        for sweep, allowances in enumerate(schedule):
            trial.sweep(shake_128(b"%d %d" % (run, sweep)).digest(len(chords)).translate(allowances))
            yield (run + sweep / sweeps) / runs
        trial.settle()
        for neighbourhoods in patchings:
            best.borrow_from(trial, neighbourhoods)
    best.settle()
    return list(members(best.chosen ^ best.ground))


def members(chords: int) -> Iterator[int]:
    while chords:
        yield (index := chords.bit_length() - 1)
        chords ^= 1 << index


@cache
def _allowances(heat: int) -> bytes:
    """Return a table from a random byte to a limit: a change is made if it costs fewer clicks than that."""
    return bytes((byte < _LEVEL) + (byte < heat) + (byte < heat * heat // 256) for byte in range(256))


class _Selection:
    """A set of chords, which keeps at hand what adding or dropping each chord would cost."""

    def __init__(self, chords: Sequence[Chord]) -> None:
        # The ground is a chord that is always chosen, and that is linked to every number that is open.
        self.chosen = self.ground = 1 << len(chords)
        self._links = [chord.links | self.ground * chord.is_open for chord in chords]
        self._links.append(sum(1 << index for index, chord in enumerate(chords) if chord.is_open))
        self._is_chosen = [False] * len(chords)
        self._items = [[(m, 1) for m in chord.mines] + [(u, -1) for u in chord.units] for chord in chords]
        self._sharers: dict[int, list[int]] = {}  # of each mine and unit
        for index, items in enumerate(self._items):
            for item, _ in items:
                self._sharers.setdefault(item, []).append(index)
        self._users: dict[int, list[int]] = {item: [] for item in self._sharers}  # the chosen sharers
        # The clicks that each chord adds to the others that are chosen, if it is linked to none of them.
        self._prices = [2 + len(chord.mines) - len(chord.units) for chord in chords]

    def sweep(self, limits: bytes) -> bool:
        """Add or drop each chord in turn, if that costs less than its limit. Return whether any changed."""
        prices, links, is_chosen, before = self._prices, self._links, self._is_chosen, self.chosen
        for index, limit in enumerate(limits):
            # The groups that a chord joins are slow to count, so what they could come to is tried first.
            if is_chosen[index]:
                most, near = limit + prices[index], links[index] & self.chosen
                if near.bit_count() < most or (most > 1 and self._groups(index, near) < most):
                    self._toggle(index)
                continue
            least, near = prices[index] - limit, links[index] & self.chosen
            if near.bit_count() > least and (least <= 0 or self._groups(index, near) > least):
                self._toggle(index)
        return self.chosen != before

    def settle(self) -> None:
        """Make changes for as long as any saves a click."""
        while self.sweep(bytes(len(self._prices))):
            pass

    def borrow_from(self, other: "_Selection", neighbourhoods: Sequence[int]) -> None:
        """Take over each patch of another selection that costs no more than what is here."""
        differing = self.chosen ^ other.chosen
        while differing:
            patch = [differing.bit_length() - 1]
            differing ^= 1 << patch[0]
            for index in patch:  # which grows meanwhile
                near = neighbourhoods[index] & differing
                differing ^= near
                patch += members(near)
            if sum(map(self._priced_toggle, patch)) > 0:
                for index in patch:
                    self._toggle(index)

    def neighbourhoods(self, most_sharers: int) -> list[int]:
        """Return for each chord those that share a mine or a unit with it, unless too many share that."""
        found = [0] * len(self._items)
        for sharers in self._sharers.values():
            if len(sharers) <= most_sharers:
                together = sum(1 << index for index in sharers)
                for index in sharers:
                    found[index] |= together
        return found

    def _priced_toggle(self, index: int) -> int:
        price = self._prices[index] - self._groups(index, self._links[index] & self.chosen)
        self._toggle(index)
        return price if self._is_chosen[index] else -price

    def _toggle(self, index: int) -> None:
        self.chosen ^= 1 << index
        adding = self._is_chosen[index] = not self._is_chosen[index]
        prices, own = self._prices, self._prices[index]
        for item, weight in self._items[index]:
            users = self._users[item]
            if not adding:
                users.remove(index)
            change = -weight if adding else weight
            if not users:
                for sharer in self._sharers[item]:
                    prices[sharer] += change
            elif len(users) == 1:
                prices[users[0]] += change
            if adding:
                users.append(index)
        prices[index] = own

    def _groups(self, index: int, near: int) -> int:
        """Count the groups that the chords `near` one would be in without it."""
        links, unseen, count = self._links, self.chosen & ~(1 << index), 0
        while near & (near - 1):
            front = near & -near
            unseen ^= front
            while front and near & unseen:
                last = (front & near or front).bit_length() - 1
                found = links[last] & unseen
                unseen ^= found
                front ^= found | 1 << last
            near &= unseen
            count += 1
        return count + bool(near)
