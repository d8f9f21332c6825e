"""Playing a mode without a window, and the rules of Fair and Strict by brute force."""

from itertools import combinations, product

from minesweeper_qt.core.grid import neighbours
from minesweeper_qt.modes import mode_named, rules_of
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Event, Kind, Setup, new_id

# Once (4, 3) is open, the first column is a sealed 50/50, (0, 5) is safe, and the last column is undecided.
POCKET = ["*.......", ".....*..", "*.......", "*....*..", ".*...*.*"]


def begin(key, layout, row, col, seed=1):
    setup = Setup(Setup.fixed(layout).size, seed, mode=key)
    game = Playthrough(new_id(), setup, rules_of(setup))
    game.apply(Event(0, Kind.OPEN, row, col, layout=tuple(layout)))
    return game


def play(game, row, col, kind=Kind.OPEN):
    search = mode_named(game.setup.mode).mines_for(game.state, Move(kind, row, col))
    game.apply(Event(game.time_ms, kind, row, col, layout=(search and tuple(search.work())) or None))


def mines_of(layout):
    return frozenset(
        (r, c) for r, text in enumerate(layout) for c, symbol in enumerate(text) if symbol == "*"
    )


class BruteForce:
    """Every layout that fits a position, and the rules as they are worded."""

    def __init__(self, state):
        view, cells = state.view(), list(product(range(state.height), range(state.width)))
        self.around = {cell: set(neighbours(*cell, state.width, state.height)) for cell in cells}
        self.clues = {(r, c): int(view[r][c]) for r, c in cells if view[r][c].isdigit()}
        covered = [cell for cell in cells if cell not in self.clues]
        self.layouts = [
            mines
            for mines in map(frozenset, combinations(covered, state.mines))
            if all(len(mines & self.around[clue]) == number for clue, number in self.clues.items())
        ]
        self.mines = frozenset.intersection(*self.layouts)
        self.safe = set(covered) - frozenset.union(*self.layouts)
        self.undecided = set(covered) - self.mines - self.safe

    def is_forced(self, guesses):
        if not self.safe:
            return True
        others = sorted(self.undecided - guesses)
        groups = (guesses.union(more) for n in range(len(others) + 1) for more in combinations(others, n))
        return any(map(self._is_sealed, groups))

    def _is_sealed(self, group):
        near = set().union(*(self.around[cell] for cell in group))
        near |= set().union(*(self.around[clue] for clue in near & self.clues.keys()))
        is_apart = not near & (self.safe | self.undecided) - group
        return is_apart and len({len(mines & group) for mines in self.layouts}) == 1
