"""Slow, plain solvers to check the real one against. They share no code with it."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from math import comb

from minesweeper_qt.solver.deduction import Rule


def around(rows, row, col):
    return [
        (r, c)
        for r in range(max(row - 1, 0), min(row + 2, len(rows)))
        for c in range(max(col - 1, 0), min(col + 2, len(rows[0])))
        if (r, c) != (row, col) and rows[r][c] != "-"
    ]


def cells_with(rows, symbols):
    return [(r, c) for r, text in enumerate(rows) for c, symbol in enumerate(text) if symbol in symbols]


def covered(view):
    return cells_with(view, "UF?")


def demand(view, clue):
    """Return a clue's covered neighbours, and its number."""
    return {(r, c) for r, c in around(view, *clue) if view[r][c] in "UF?"}, int(view[clue[0]][clue[1]])


def all_layouts(view, mines):
    """Return every set of mines that fits a view, by trying them all."""
    demands = [demand(view, clue) for clue in cells_with(view, "012345678")]
    layouts = map(set, combinations(covered(view), mines))
    return [layout for layout in layouts if all(len(cells & layout) == number for cells, number in demands)]


def brute_chances(view, mines):
    layouts = all_layouts(view, mines)
    if not layouts:
        return None
    return {cell: Fraction(sum(cell in layout for layout in layouts), len(layouts)) for cell in covered(view)}


def wins_after_each_guess(view, mines):
    """Return in how many layouts perfect play wins after each first move, by trying every order of moves."""

    def after(layouts, cell):
        by_number = {}
        for layout in layouts:
            if cell not in layout:
                by_number.setdefault(len(layout & {*around(view, *cell)}), set()).add(layout)
        return [frozenset(part) for part in by_number.values()]

    @cache
    def wins(layouts):
        splits = [after(layouts, cell) for cell in covered(view)]
        return max([1] + [sum(map(wins, parts)) for parts in splits if parts != [layouts]])

    start = frozenset(map(frozenset, all_layouts(view, mines)))
    return {cell: sum(map(wins, after(start, cell))) for cell in covered(view)}


def satisfying(demands):
    """Return every set of mines, among the cells of the demands, that meets them all."""
    layouts, seen, waiting = [frozenset()], set(), list(demands)
    while waiting:
        waiting.remove(chosen := min(waiting, key=lambda entry: len(entry[0] - seen)))
        cells, need = chosen
        layouts = [
            layout.union(more)
            for layout in layouts
            if need >= len(layout & cells)
            for more in combinations(cells - seen, need - len(layout & cells))
        ]
        seen |= cells
    return layouts


def is_forced(view, mines, step, clues=None):
    """Say whether a step's clues and stated premises force its conclusions, with nothing else known."""
    known = {*step.known_mines, *step.known_safe}
    demands = [
        (cells - known, number - len(cells & {*step.known_mines}))
        for cells, number in (demand(view, clue) for clue in (step.clues if clues is None else clues))
    ]
    touched = set().union(*(cells for cells, _ in demands))
    others = len(covered(view)) - len(known) - len(touched)
    possible = False
    for layout in satisfying(demands):
        elsewhere = {False, True}
        if step.rule is Rule.MINES_LEFT:
            left = mines - len(step.known_mines) - len(layout)
            if left < 0 or not comb(others, left):
                continue
            elsewhere = {False} if left == 0 else {True} if left == others else elsewhere
        possible = True
        for cells, is_mine in (step.safe, False), (step.mines, True):
            if any(({cell in layout} if cell in touched else elsewhere) != {is_mine} for cell in cells):
                return False
    return possible


def clears_by_logic(layout, first):
    """Play a layout knowing only its opened numbers, by bounding the mines that two clues can share."""
    mines = set(cells_with(layout, "*"))
    safe_cells = len(cells_with(layout, "."))
    opened, flagged, unsettled = set(), set(), {}
    proved_safe, proved_mines = {first}, set()
    while proved_safe or proved_mines:
        assert proved_mines <= mines
        assert not proved_safe & mines
        opened |= proved_safe
        flagged |= proved_mines
        unsettled |= {cell: set(around(layout, *cell)) for cell in proved_safe}
        unsettled = {clue: left for clue, cells in unsettled.items() if (left := cells - opened - flagged)}
        needs = {
            clue: sum(cell in mines and cell not in flagged for cell in around(layout, *clue))
            for clue in unsettled
        }
        proved_safe = {cell for clue, cells in unsettled.items() if needs[clue] == 0 for cell in cells}
        proved_mines = {
            cell for clue, cells in unsettled.items() if needs[clue] == len(cells) for cell in cells
        }
        if proved_safe or proved_mines:
            continue
        for clue, cells in unsettled.items():
            for other in {other for cell in cells for other in around(layout, *cell)} & unsettled.keys():
                shared, own = cells & unsettled[other], cells - unsettled[other]
                if needs[other] - len(unsettled[other] - cells) == needs[clue]:
                    proved_safe |= own
                if needs[clue] - min(needs[other], len(shared)) == len(own):
                    proved_mines |= own
    return len(opened) == safe_cells
