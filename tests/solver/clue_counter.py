"""How many clues at a time a layout needs, by brute force. It shares no code with the dealer."""

from .reference import around, cells_with, satisfying


def steps_needed(layout, first):
    """Play by the fewest clues that prove anything. Return None if that takes a guess.

    Otherwise return, for each time that one clue was not enough, 2 or 3 (for three or more), and the share
    of the safe cells that was open.
    """
    mines, total = set(cells_with(layout, "*")), len(cells_with(layout, "."))
    opened, flagged, steps, clues = set(), set(), [], {}
    safe, proved_mines = {first}, set()
    while len(opened | safe) < total:
        assert proved_mines <= mines
        assert not safe & mines
        opened |= safe
        flagged |= proved_mines
        clues |= {cell: set(around(layout, *cell)) for cell in safe}
        clues = {clue: left for clue, cells in clues.items() if (left := cells - opened - flagged)}
        demands = [(cells, len(cells & mines)) for cells in clues.values()]  # a number, less its flags
        for count in 1, 2, 3:
            safe, proved_mines = _proved(_groups(demands, count))
            if safe or proved_mines:
                steps += [(count, len(opened) / total)] * (count > 1)
                break
        else:
            return None
    return steps


def _groups(demands, count):
    if count == 1:
        return [[one] for one in demands]
    if count == 2:
        return [[one, other] for at, one in enumerate(demands) for other in demands[:at] if one[0] & other[0]]
    return [[other for other in demands if one[0] & other[0]] for one in demands]


def _proved(groups):
    safe, mines = set(), set()
    for group in groups:
        layouts = satisfying(group)
        safe |= set().union(*(cells for cells, _ in group)).difference(*layouts)
        mines |= frozenset.intersection(*layouts)
    return safe, mines
