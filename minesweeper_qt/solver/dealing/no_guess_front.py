"""The steps that the clues of a position could prove, and the mines to move so that they do.

Take one clue from another, or from the sum of two. Every cell then counts for the result, against it, or not
at all. If the result is as low or as high as it can be, all the cells that count are proved. So the shape of
the clues tells where the mines must lie for each step, and the dealer can put them there.

These rules are the dealer's own and not the solver's, since their order fixes the board that a seed gives.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from functools import cached_property, reduce
from itertools import combinations
from operator import or_

_MOST_FLIPS = 6  # to make one deep step, so that the board stays much as it was dealt

_Step = tuple[int, int]  # the cells that it proves, and the mines that must then be among them


class Front:
    """The hidden cells that open numbers count. A set of them is a mask, and so is a clue."""

    def __init__(self, clues: Sequence[Sequence[int]], is_mine: Callable[[int], bool]) -> None:
        """Each clue is given as the places of its hidden cells, in any order."""
        self.places = sorted({place for clue in clues for place in clue})
        bits = {place: 1 << index for index, place in enumerate(self.places)}
        self._mines = self._mask_of(is_mine)
        masks = {sum(map(bits.__getitem__, clue)) for clue in clues}
        self._fellows = {clue: [other for other in masks if other & clue and other != clue] for clue in masks}
        self._simple_steps = {(clue, mines) for clue in masks for mines in (0, clue)} | {
            (clue ^ other, clue & ~other) for clue, others in self._fellows.items() for other in others
        }

    @cached_property
    def _deep_steps(self) -> set[_Step]:
        steps: set[_Step] = set()
        for clue, others in self._fellows.items():
            for one, other in combinations(others, 2):
                added, taken = (one | other) & ~clue | one & other, clue & ~(one | other)
                steps.update([(added | taken, added), (added | taken, taken)])
        return steps

    def deeply_proved(self) -> list[int]:
        """Return the cells that three clues prove, safe or not."""
        return self._places_in(*(cells for cells, mines in self._deep_steps if self._mines & cells == mines))

    def given_away(self) -> list[int]:
        """Return the cells that one clue or two prove wherever the mines are."""
        return self._places_in(*(cells for cells, _ in self._simple_steps if cells.bit_count() == 1))

    def simple_changes(self, pinned: Set[int]) -> Iterator[list[int]]:
        """Yield lists of unpinned cells to flip, after which one clue or two prove a cell."""
        for flips, _ in self._plans(self._simple_steps, self._mask_of(pinned.__contains__)):
            yield self._places_in(flips)

    def deep_changes(self, pinned: Set[int]) -> Iterator[list[int]]:
        """Yield lists of unpinned cells to flip, after which it takes three clues to prove a cell safe."""
        fixed = self._mask_of(pinned.__contains__)
        if self._stuck_layout(self._mines, fixed, _MOST_FLIPS) is None:
            return
        for flips, cells in self._plans((step for step in self._deep_steps if step[0] != step[1]), fixed):
            if (spare := _MOST_FLIPS - flips.bit_count()) < 0:
                return
            if (mines := self._stuck_layout(self._mines ^ flips, fixed | cells, spare)) is not None:
                yield self._places_in(mines ^ self._mines)

    def _plans(self, steps: Iterable[_Step], fixed: int) -> list[tuple[int, int]]:
        """Return the flips and the cells of each step that flips no fixed cell, fewest flips first."""
        plans = ((self._mines & cells ^ mines, cells) for cells, mines in steps)
        return sorted(
            (plan for plan in plans if not plan[0] & fixed), key=lambda plan: (plan[0].bit_count(), plan)
        )

    def _stuck_layout(self, mines: int, fixed: int, flips: int) -> int | None:
        """Return a layout, at most so many flips away, in which two clues at a time prove nothing."""
        if not (steps := [cells & ~fixed for cells, needed in self._simple_steps if mines & cells == needed]):
            return mines
        if _fewest_flips(steps := sorted(sorted(steps), key=int.bit_count)) > flips:
            return None
        choices = steps[0]  # one of these must be flipped
        while choices:
            cell = choices & -choices
            choices, fixed = choices ^ cell, fixed | cell
            if (layout := self._stuck_layout(mines ^ cell, fixed, flips - 1)) is not None:
                return layout
        return None

    def _mask_of(self, is_wanted: Callable[[int], bool]) -> int:
        return sum(1 << index for index, place in enumerate(self.places) if is_wanted(place))

    def _places_in(self, *masks: int) -> list[int]:
        union = reduce(or_, masks, 0)
        return [place for index, place in enumerate(self.places) if union >> index & 1]


def _fewest_flips(steps: Iterable[int]) -> int:
    """Return the fewest flips that might undo some steps: those that share no cell take one each."""
    count = taken = 0
    for cells in steps:
        if not cells & taken:
            count, taken = count + 1, taken | cells
    return count
