"""Finding places for topics that have none, so that related ones touch.

Topics go down one at a time beside their relations, and then swap places for as long as that helps.
The same topics always get the same map: the effort is counted, not timed, and the only source of chance
is `Random.random`, whose sequence Python keeps the same in every version.
"""

from collections.abc import Mapping, Sequence
from math import ceil, isqrt
from random import Random
from typing import TypeVar

from minesweeper_qt.core.grid import Cell, neighbours

from .deck import MAX_SIDE, Place

_T = TypeVar("_T")

_SWAPS_PER_TOPIC = 600
_MOST_EFFORT = 500_000  # relations looked at, over all swaps
_APART = 3  # what it costs for related topics not to touch, on top of the distance between them
_TOLERANCE = 5  # how much worse an early swap may make the map, to get out of a local minimum


def place_topics(related: Sequence[Sequence[int]], given: Mapping[int, Place]) -> list[Place]:
    """Return a place for every topic. Topics are numbered, relations are mutual, and `given` places stay."""
    if len(given) == len(related):
        return [given[topic] for topic in range(len(related))]
    plan = _Plan(related, given)
    plan.place_all()
    plan.improve()
    return [Place(*plan.spots[topic]) for topic in range(len(related))]


class _Plan:
    def __init__(self, related: Sequence[Sequence[int]], given: Mapping[int, Place]) -> None:
        self.spots: dict[int, Cell] = dict(given)
        self._related = related
        self._given = given
        self._owners = {spot: topic for topic, spot in self.spots.items()}
        self._random = Random(0)
        # A map a little wider than high, as windows are, with some room to move.
        room = len(related) * 5 // 4 + 4
        height = max(isqrt(room * 3 // 4), 3)
        self._height = max([height, *(min(row + 2, MAX_SIDE) for row, _ in given.values())])
        self._width = max([ceil(room / height), *(min(col + 2, MAX_SIDE) for _, col in given.values())])

    def place_all(self) -> None:
        """Put down first the topic with most relations on the map, and where it is nearest to them."""
        free = [(r, c) for r in range(self._height) for c in range(self._width) if (r, c) not in self._owners]
        free.sort(
            key=lambda spot: (2 * spot[0] + 1 - self._height) ** 2 + (2 * spot[1] + 1 - self._width) ** 2
        )
        waiting: dict[int, list[int]] = {
            topic: [other for other in others if other in self.spots]
            for topic, others in enumerate(self._related)
            if topic not in self.spots
        }
        while waiting:
            topic = max(waiting, key=lambda topic: (len(waiting[topic]), len(self._related[topic])))
            placed = waiting.pop(topic)[:8]  # no more can touch it
            spot = min(free, key=lambda spot: self._cost(spot, placed))
            free.remove(spot)
            self.spots[topic], self._owners[spot] = spot, topic
            for other in self._related[topic]:
                if other in waiting:
                    waiting[other].append(topic)

    def improve(self) -> None:
        """Move topics next to a relation, swapping with whichever is there, and keep the best map seen."""
        movable = [topic for topic, others in enumerate(self._related) if others and topic not in self._given]
        if not movable:
            return
        relations = sum(len(self._related[topic]) for topic in movable)
        swaps = len(movable) * min(_SWAPS_PER_TOPIC, _MOST_EFFORT // relations)
        best, excess = dict(self.spots), 0  # how much worse than the best the map is now
        for left in range(swaps, 0, -1):
            topic = self._pick(movable)
            beside = self.spots[self._pick(self._related[topic])]
            spot = self._pick(neighbours(*beside, self._width, self._height))
            if self._owners.get(spot) not in self._given:
                excess += self._try(topic, spot, self._random.random() * _TOLERANCE * left / swaps)
                if excess < 0:
                    best, excess = dict(self.spots), 0
        self.spots = best

    def _try(self, topic: int, spot: Cell, tolerance: float) -> int:
        """Move a topic, unless that costs more than the tolerance. Return what the map's cost changed by."""
        old_spot = self.spots[topic]
        moving = [topic, self._owners[spot]] if spot in self._owners else [topic]
        before = sum(self._cost(self.spots[each], self._related[each]) for each in moving)
        self._swap(old_spot, spot)
        change = sum(self._cost(self.spots[each], self._related[each]) for each in moving) - before
        if change <= tolerance:
            return change
        self._swap(old_spot, spot)
        return 0

    def _swap(self, one: Cell, other: Cell) -> None:
        for topic, spot in (self._owners.pop(one, None), other), (self._owners.pop(other, None), one):
            if topic is not None:
                self.spots[topic], self._owners[spot] = spot, topic

    def _cost(self, spot: Cell, others: Sequence[int]) -> int:
        cost = 0
        for other in others:
            row, col = self.spots[other]
            distance = max(abs(row - spot[0]), abs(col - spot[1]))
            if distance > 1:
                cost += _APART + distance
        return cost

    def _pick(self, choices: Sequence[_T]) -> _T:
        return choices[int(self._random.random() * len(choices))]
