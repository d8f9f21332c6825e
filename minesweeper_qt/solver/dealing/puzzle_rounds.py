"""Playing a small board in rounds, which is how a logic puzzle is graded.

A round's depth is the fewest numbers that together prove any new cell, and the round takes all that so many
numbers prove. A set of cells is a mask, with a bit for each cell, row after row. The dealer plays
hundreds of boards for one puzzle, so this is apart from the solver, which has to give reasons and to scale.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from minesweeper_qt.core.grid import neighbours

from ..clues import bits_of

DEEPEST = 4  # stands for four numbers or more, or the mine count
_LANE = 5  # bits for one number's need, of which the highest shows an overflow

Clues = tuple[tuple[int, int], ...]  # for each number, its undecided cells and the mines among them
Prover = Callable[[Clues, int, int], int]  # also given all undecided cells and their count of mines


class PuzzleRound(NamedTuple):
    depth: int
    undecided: int  # before it
    proved: int


@cache
def surroundings(side: int) -> dict[int, int]:
    """Return the neighbours of each cell of a square board."""
    return {
        1 << row * side + col: sum(1 << r * side + c for r, c in neighbours(row, col, side, side))
        for row in range(side)
        for col in range(side)
    }


def play(side: int, mines: int, opened: int, provers: Sequence[Prover]) -> tuple[list[PuzzleRound], int]:
    """Return a board's rounds, and the cells that they leave undecided, which are none if it is cleared.

    `provers` are those of depth 3 and beyond that may be used.
    """
    around, undecided = surroundings(side), (1 << side * side) - 1 ^ opened
    groups, rounds = [around[cell] for cell in bits_of(opened)], list[PuzzleRound]()
    while undecided & ~mines:
        groups = [left for group in groups if (left := group & undecided)]
        depth, proved = 1, _by_one(groups, mines)
        if not proved:
            depth, proved = 2, _by_two(groups, mines)
        if not proved:
            clues = tuple(sorted({(group, (group & mines).bit_count()) for group in groups}))
            for prover in provers:
                depth += 1
                if proved := prover(clues, undecided, (undecided & mines).bit_count()):
                    break
            else:
                return rounds, undecided
        rounds.append(PuzzleRound(depth, undecided, proved))
        undecided ^= proved
        groups += [around[cell] for cell in bits_of(proved & ~mines)]
    return rounds, 0


def _by_one(groups: list[int], mines: int) -> int:
    proved = 0
    for group in groups:
        if group & mines in (0, group):
            proved |= group
    return proved


def _by_two(groups: list[int], mines: int) -> int:
    """Two numbers prove something only if one's own cells are all mines, and the other's are all safe."""
    proved = 0
    for one, other in combinations(groups, 2):
        if one & other and (one ^ other) & mines in (one & ~other, other & ~one):
            proved |= one ^ other
    return proved


@lru_cache(maxsize=256)  # a board that is being improved keeps coming to the same positions
def by_three(clues: Clues, undecided: int, mines: int) -> int:
    """Return what any three numbers prove, where no two prove anything."""
    proved = 0
    for middle in clues:
        touching = [clue for clue in clues if clue[0] & middle[0] and clue is not middle]
        for first, last in combinations(touching, 2):
            if middle < first or not first[0] & last[0]:  # three that all touch are tried only once
                proved |= _by_these_three(*first, *middle, *last)
    return proved


@lru_cache(maxsize=4096)
def _by_these_three(a: int, a_need: int, b: int, b_need: int, c: int, c_need: int) -> int:
    parts = a & b & c, a & b & ~c, a & c & ~b, b & c & ~a, a & ~(b | c), b & ~(a | c), c & ~(a | b)
    return sum(parts[at] for at in _forced_parts(a_need, b_need, c_need, *map(int.bit_count, parts)))


@lru_cache(maxsize=1 << 15)
def _forced_parts(a: int, b: int, c: int, *sizes: int) -> tuple[int, ...]:
    """Return which of the seven parts of three overlapping numbers are always full, or always empty."""
    fitting, (*shared, a_own, b_own, c_own) = [], sizes
    for abc, ab, ac, bc in product(*(range(size + 1) for size in shared)):
        in_a, in_b, in_c = a - abc - ab - ac, b - abc - ab - bc, c - abc - ac - bc
        if 0 <= in_a <= a_own and 0 <= in_b <= b_own and 0 <= in_c <= c_own:
            fitting.append((abc, ab, ac, bc, in_a, in_b, in_c))
    counts = map(set, zip(*fitting, strict=True))
    return tuple(at for at, found in enumerate(counts) if found in ({0}, {sizes[at]}))


@lru_cache(maxsize=256)
def by_all(clues: Clues, undecided: int, mines: int) -> int:
    """Return every cell that is the same in all the layouts that fit the numbers and the mine count.

    The cells are decided one by one. A state packs what each number still needs, and has a mask of the
    counts of mines that reach it. A pass back from the end finds the choices that lead to a whole layout.
    """
    guard = sum(1 << _LANE * at + _LANE - 1 for at in range(len(clues)))
    room = guard + sum(group.bit_count() << _LANE * at for at, (group, _) in enumerate(clues))
    states = {sum(need << _LANE * at for at, (_, need) in enumerate(clues)): 1}
    layers, inner, steps = [], undecided, dict[int, int]()
    for at, (group, _) in enumerate(clues):
        for cell in bits_of(group):
            steps[cell] = steps.get(cell, 0) | 1 << _LANE * at
    for cell in _in_narrow_order([group for group, _ in clues]):
        layers.append((cell, step := steps[cell], states))
        room, inner, before, states = room - step, inner ^ cell, states, {}
        for needs, counts in before.items():
            if room - needs & guard == guard:
                states[needs] = states.get(needs, 0) | counts
            if not (fewer := needs - step) & guard:
                states[fewer] = states.get(fewer, 0) | counts << 1
    fewest = mines - inner.bit_count()  # beside the numbers
    totals = states[0] & (2 << mines) - (1 << max(fewest, 0))
    proved = inner if totals in (1 << mines, fewest >= 0 and 1 << fewest) else 0
    ahead = {0: totals}
    for cell, step, states in reversed(layers):
        behind, can_be_safe, can_be_mine = dict[int, int](), 0, 0
        for needs, counts in ahead.items():
            if as_safe := states.get(needs, 0) & counts:
                behind[needs] = behind.get(needs, 0) | as_safe
            if as_mine := states.get(needs + step, 0) & counts >> 1:
                behind[needs + step] = behind.get(needs + step, 0) | as_mine
            can_be_safe, can_be_mine = can_be_safe | as_safe, can_be_mine | as_mine
        proved |= 0 if can_be_safe and can_be_mine else cell
        ahead = behind
    return proved


def _in_narrow_order(groups: list[int]) -> Iterator[int]:
    """Yield the cells of some numbers so that few numbers are half decided at any time."""
    seen = 0
    while groups := [group for group in groups if group & ~seen]:
        _, _, group = min((not group & seen, (group & ~seen).bit_count(), group) for group in groups)
        yield from bits_of(group & ~seen)
        seen |= group


@lru_cache(maxsize=256)
def by_supposing(clues: Clues, undecided: int, mines: int) -> int:
    """Return some cells that a person can prove: a supposition, followed a number at a time, breaks a number.

    The mine count is one more number. It may also be set against a few numbers that share no cell.
    """
    every = [*clues, (undecided, mines)]
    if not (provable := by_all(clues, undecided, mines)):
        return 0
    broken = (cell for cell in bits_of(provable) if _breaks(every, cell, 0) or _breaks(every, 0, cell))
    return next(broken, 0) or _by_counting(clues, undecided, mines)


def by_all_if_followable(clues: Clues, undecided: int, mines: int) -> int:
    """Return a round of depth 4, unless a person could find no way into it."""
    return by_supposing(clues, undecided, mines) and by_all(clues, undecided, mines)


def _breaks(clues: Sequence[tuple[int, int]], mines: int, safe: int) -> bool:
    fresh = mines | safe
    while fresh:
        before = mines | safe
        for group, need in clues:
            if group & fresh:
                left, wanted = group & ~(mines | safe), need - (group & mines).bit_count()
                if not 0 <= wanted <= left.bit_count():
                    return True
                if not wanted:
                    safe |= left
                elif wanted == left.bit_count():
                    mines |= left
        fresh = (mines | safe) ^ before
    return False


def _by_counting(clues: Clues, rest: int, mines: int, most: int = 4) -> int:
    """Return the other cells, if a few numbers that share no cell leave them no mine, or nothing else."""
    if rest and mines in (0, rest.bit_count()):
        return rest
    for at, (group, need) in enumerate(clues if most else ()):
        if group & rest == group and (
            found := _by_counting(clues[at + 1 :], rest ^ group, mines - need, most - 1)
        ):
            return found
    return 0
