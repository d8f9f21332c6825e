"""Grades a logic puzzle from its definition, by trying layouts. It imports nothing from the product."""

from functools import cache
from itertools import chain, combinations


def has_grade(depths, grade):
    """`depths` is what `round_depths` gives, which is None for a puzzle that needs a guess."""
    if depths is None:
        return False
    two, three, four = map(depths.count, (2, 3, 4))
    return {
        1: two >= 3 and not three + four,
        2: three >= 2 and not four,
        3: three + four >= 3 and four >= 1,
        4: four >= 3,
    }[grade]


def round_depths(layout, view):
    mines, known, around = _start(layout, view)
    depths = []
    while around.keys() - known - mines:
        clues, rest = _clues(mines, known, around)
        for depth in 1, 2, 3:
            chosen = (each for each in combinations(clues, depth) if _are_linked(each))
            if proved := set().union(*(_forced(each, mines) for each in chosen)):
                break
        else:
            depth, proved = 4, _forced([*clues, rest], mines)
        if not proved:
            return None
        depths.append(depth)
        known |= proved
    _can_hold.cache_clear()
    return depths


def can_be_cleared(layout, view, most, most_with_count):
    """Say if steps of `most` numbers, or of `most_with_count` numbers and the mine count, are enough."""
    mines, known, around = _start(layout, view)
    while around.keys() - known - mines:
        clues, rest = _clues(mines, known, around)
        alone = (
            each for size in range(1, most + 1) for each in combinations(clues, size) if _are_linked(each)
        )
        counted = ((*each, rest) for size in range(most_with_count + 1) for each in combinations(clues, size))
        if not (proved := next(filter(None, (_forced(each, mines) for each in chain(alone, counted))), None)):
            break
        known |= proved
    _can_hold.cache_clear()
    return not around.keys() - known - mines


def _start(layout, view):
    cells = {(row, col) for row, text in enumerate(layout) for col in range(len(text))}
    mines = {(row, col) for row, col in cells if layout[row][col] == "*"}
    known = {(row, col) for row, col in cells if view[row][col] != "U"}
    around = {(r, c): cells & {(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} for r, c in cells}
    for row, col in known:
        assert (row, col) not in mines
        assert view[row][col] == str(len(around[row, col] & mines))
    return mines, known, around


def _clues(mines, known, around):
    """Return each number's undecided cells and the mines among them, and the same for the whole board."""
    groups = {frozenset(around[cell] - known) for cell in known - mines} - {frozenset()}
    rest = frozenset(around.keys() - known)
    return [(group, len(group & mines)) for group in groups], (rest, len(rest & mines))


def _are_linked(clues):
    return sum(bool(one & other) for (one, _), (other, _) in combinations(clues, 2)) >= len(clues) - 1


def _forced(clues, mines):
    """Return the cells that cannot be other than they are."""
    cells = frozenset().union(*(group for group, _ in clues))
    return {cell for cell in cells if not _can_hold(_with(clues, cell, cell not in mines))}


def _with(clues, cell, is_mine):
    return frozenset(
        (group - {cell}, need - is_mine) if cell in group else (group, need) for group, need in clues
    )


@cache
def _can_hold(clues):
    if any(not 0 <= need <= len(group) for group, need in clues):
        return False
    clues = [(group, need) for group, need in clues if group]
    if len(clues) < 2:
        return True
    group, _ = min(clues, key=lambda clue: (0 < clue[1] < len(clue[0]), len(clue[0]), min(clue[0])))
    return any(_can_hold(_with(clues, min(group), is_mine)) for is_mine in (False, True))
