"""The logic of the patterns of two to four clues, and the name of any proof.

A rule looks at what clues still need and at which cells they share. So it holds in every orientation, and
after known mines have been subtracted. Where the clues stand decides only what the pattern is called.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations

from ..clues import Clue
from ..counting.reasoner import Proof, Reasoner
from ..deduction import PatternName, Rule

_WALLS = {3: PatternName.ONE_TWO_ONE, 4: PatternName.ONE_TWO_TWO_ONE}
_CORNERS = {(1, 3, 1): PatternName.ONE_THREE_ONE, (2, 2, 2): PatternName.TWO_TWO_TWO}


def simplest_proofs(reasoner: Reasoner, proved: Collection[int], stride: int) -> list[Proof]:
    """Return all that follows at once from the simplest kind of pattern that applies.

    Patterns of three clues are sought only around `proved`, the cells that are known to have a proof.
    """
    proofs = reasoner.easiest_proofs()
    if not proofs:
        return list(_from_three_clues(reasoner, proved))
    return _with_walls(proofs, stride) if proofs[0].rule is Rule.TWO_CLUES else proofs


def name_of(proof: Proof, stride: int) -> PatternName:
    if proof.rule is Rule.ONE_CLUE:
        return PatternName.FULL if proof.mines else PatternName.SATISFIED
    if proof.rule is Rule.TWO_CLUES:
        return _WALLS.get(len(proof.clues)) or _name_of_pair(proof, stride)
    if proof.rule is Rule.CLUE_SET:
        return _name_of_corner(proof.clues, stride) or PatternName.CHAIN
    return PatternName.MINE_COUNT


def _name_of_pair(proof: Proof, stride: int) -> PatternName:
    """In a hole and a triangle, one number's cells all touch the next, and lie on both sides of the two."""
    inner, outer = sorted(proof.clues, key=lambda clue: len(clue.cells))
    step = abs(inner.place - outer.place)
    if step in (1, stride) and not (proof.safe and proof.mines):
        across = stride + 1 - step
        if (
            0
            < sum(cell - across in (inner.place, outer.place) for cell in inner.cells)
            < len(inner.cells)
            < 4
        ):
            return PatternName.HOLE if len(inner.cells) == 2 else PatternName.TRIANGLE
    return PatternName.ONE_TWO if proof.mines else PatternName.ONE_ONE


def _name_of_corner(clues: Sequence[Clue], stride: int) -> PatternName | None:
    if len(clues) != 3:
        return None
    first, middle, last = clues
    if {abs(first.place - middle.place), abs(last.place - middle.place)} != {1, stride}:
        return None
    return _CORNERS.get((first.need, middle.need, last.need))


def _with_walls(pairs: list[Proof], stride: int) -> list[Proof]:
    """Join each two 1-2s that stand back to back along a wall into a 1-2-1 or 1-2-2-1."""
    halves = {}
    for pair in pairs:
        two, one = pair.clues
        step = two.place - one.place
        if (one.need, two.need, len(two.cells)) == (1, 2, 3) and _faces_a_wall(two, abs(step), stride):
            halves[two.place, step] = pair
    walls, joined = [], set()
    for (place, step), half in halves.items():
        for other_place in (place, place + step) if step > 0 else ():
            if other := halves.get((other_place, -step)):
                clues = tuple(sorted({*half.clues, *other.clues}))
                mines = {*half.mines, *other.mines}
                if all(len(mines.intersection(clue.cells)) == clue.need for clue in clues):
                    safe = {cell for clue in clues for cell in clue.cells} - mines
                    walls.append(Proof(Rule.TWO_CLUES, clues, tuple(sorted(safe)), tuple(sorted(mines))))
                    joined |= {half, other}
    return walls + [pair for pair in pairs if pair not in joined]


def _faces_a_wall(clue: Clue, step: int, stride: int) -> bool:
    """Say whether a clue's three cells are in a line, in the direction of `step`."""
    first, middle, last = clue.cells
    return step in (1, stride) and middle - first == last - middle == step


def _from_three_clues(reasoner: Reasoner, proved: Collection[int]) -> Iterator[Proof]:
    """Yield what follows where two clues each limit a different part of a middle clue's cells.

    If the most that they allow, with a mine in each remaining cell, only just meets the middle clue, those
    cells are mines and the two are satisfied. If the least that they force already meets it, the remaining
    cells are safe and the two need all their other cells.
    """
    beside = {clue for cell in proved if cell not in reasoner.known for clue in reasoner.touching([cell])}
    for middle in sorted(reasoner.touching({cell for clue in beside for cell in clue.cells})):
        if middle.need < 2 or len(middle.cells) < 4:
            continue
        cells = set(middle.cells)
        parts = [(clue, cells.intersection(clue.cells)) for clue in sorted(reasoner.touching(cells))]
        parts = [(clue, part) for clue, part in parts if 2 <= len(part) <= len(cells) - 2]
        for (first, one), (last, other) in combinations(parts, 2):
            if not one.isdisjoint(other):
                continue
            rest = tuple(sorted(cells - one - other))
            outside = [cell for cell in first.cells + last.cells if cell not in cells]
            spare = first.need + last.need - middle.need
            if (rest or outside) and spare in (-len(rest), len(outside)):
                own = tuple(sorted(set(outside)))
                safe, mines = (rest, own) if spare == len(outside) else (own, rest)
                yield Proof(Rule.CLUE_SET, (first, middle, last), safe, mines)
