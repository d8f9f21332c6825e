"""The chance of a mine in every covered cell: the rules first, then counting, or else an estimate."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from itertools import compress
from operator import mul, or_

from minesweeper_qt.core.problem import ProblemError

from ..board import FlatBoard
from ..budget import QUICK, Budget, ContradictionError, OverBudgetError, SolverFault
from ..clues import Clue, components
from .estimate import estimate
from .frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, Frontier, frontier_of
from .mine_count import MineCountError, Sharing, share_mines
from .minimal_clues import forced_in_patches
from .reasoner import Reasoner
from .sweep import Tally, tally_of, unproved

_SHORT = 40  # clues; a longer component is first cut up by the two-clue rule
_CLUES_FOR_THE_RULES = 40_000
_LEAST_FOR_SHARING = 50_000
_CLUE_COST = 10  # units of work for reading one


@dataclass(frozen=True, slots=True)
class Odds:
    """What is known of a position. A chance is 0.0 or 1.0 only where that is proved, exact or not."""

    board: FlatBoard
    status: bytes  # what is known of each place, with every proof entered
    chances: dict[int, float]  # of the undecided cells that touch a clue
    elsewhere: float  # of the other undecided cells
    exact: bool
    # The count behind the chances, for looking ahead.
    tallies: list[Tally]
    sharing: Sharing
    rest: int  # cells that no tally holds, and no rule decided
    mines_left: int  # in the tallies and the rest

    def chance(self, place: int) -> float:
        """Return the chance of a mine in a covered cell."""
        if self.status[place] == UNDECIDED:
            return self.chances.get(place, self.elsewhere)
        return float(self.status[place] == PROVED_MINE)

    def untouched(self) -> bytes:
        """Return `status` without the undecided cells that touch a clue."""
        status = bytearray(self.status)
        for place in self.chances:
            status[place] = 0
        return bytes(status)


@contextmanager
def refusing_impossible(board: FlatBoard) -> Iterator[None]:
    """Turn a contradiction in a position into an error for its owner."""
    try:
        yield
    except ContradictionError:
        raise ProblemError(SolverFault.CLUES) from None
    except MineCountError:
        raise ProblemError(SolverFault.MINES, mines=board.mines) from None


def odds_of(
    frontier: Frontier, budget: Budget, *, places: Sequence[int] | None = None, exact_only: bool = False
) -> Odds:
    """Work out the odds from all the clues, or as an estimate from only those at `places`.

    With `exact_only`, raise OverBudgetError instead of making an estimate.
    """
    for_patches, for_estimate = Budget(min(budget.left // 2, QUICK)), budget.left // 4
    clues = frontier.clues(frontier.places() if places is None else places)
    known, parts = _simplify(clues)
    tallies, too_hard = _count(parts, budget)
    forced, parts, unchanged = _split_by_patches(too_hard, for_patches)
    more_tallies, too_hard = _count(parts, budget)
    known, tallies = known | forced, tallies + more_tallies
    tangled = [clue for part in too_hard + unchanged for clue in part]
    if exact_only and tangled:
        raise OverBudgetError(SolverFault.OVER_BUDGET)
    # Leaving clues out only allows more layouts, so what is proved without them is still proved.
    rest = frontier.undecided - len(known) - sum(len(cells) for t in tallies for cells, _ in t.groups)
    mines_left = frontier.mines_left - sum(known.values())
    sharing = share_mines(tallies, rest, mines_left, Budget(max(budget.left, _LEAST_FOR_SHARING)))
    if exact_only and not sharing.exact:
        raise OverBudgetError(SolverFault.OVER_BUDGET)

    chances: dict[int, float] = {}
    elsewhere = sharing.elsewhere
    if tangled and 0 < elsewhere < 1:
        chances, elsewhere = estimate(tangled, rest, elsewhere, for_estimate)
    elif any(clue.need != elsewhere * len(clue.cells) for clue in tangled):
        raise MineCountError
    for cells, chance in group_chances(tallies, sharing):
        for cell in cells:
            if 0 < chance < 1:
                chances[cell] = chance
            else:
                known[cell] = chance == 1
    status = bytearray(frontier.status)
    if not 0 < elsewhere < 1:
        status = status.replace(bytes([UNDECIDED]), bytes([PROVED_MINE if elsewhere else PROVED_SAFE]))
        for cell in chances:
            status[cell] = UNDECIDED
    for cell, is_mine in known.items():
        status[cell] = PROVED_MINE if is_mine else PROVED_SAFE
    exact = sharing.exact and not tangled and places is None
    return Odds(frontier.board, bytes(status), chances, elsewhere, exact, tallies, sharing, rest, mines_left)


def fitting_counts(view: Sequence[str]) -> list[int]:
    """Return each number of mines that a view can hold, rising. Raise OverBudgetError if it is tangled."""
    board = FlatBoard.of_view(view, 0)
    with refusing_impossible(board):
        frontier, budget = frontier_of(board), Budget(QUICK)
        budget.spend(_CLUE_COST * len(places := frontier.places()))
        known, parts = _simplify(frontier.clues(places))
        tallies = [tally_of(part, budget) for part in parts]
    counts = 1 << (frontier.status.count(PROVED_MINE) + sum(known.values()))  # a bit for each
    for tally in tallies:
        counts = reduce(or_, (counts << total for total in tally.totals))
    rest = frontier.undecided - len(known) - sum(len(cells) for t in tallies for cells, _ in t.groups)
    while rest:  # a cell that touches no number may hold a mine or not
        step = (rest + 1) // 2
        counts, rest = counts | counts << step, rest - step
    return [count for count, bit in enumerate(reversed(f"{counts:b}")) if bit == "1"]


def group_chances(tallies: Sequence[Tally], sharing: Sharing) -> Iterator[tuple[list[int], float]]:
    """Yield the cells of each group with their chance of a mine."""
    for tally, shares in zip(tallies, sharing.shares, strict=True):
        if len(shares) == 1:
            for cells, (chance,) in tally.groups:
                yield cells, chance
            continue
        for cells, chances in tally.groups:
            if not any(compress(chances, shares)):
                yield cells, 0.0
            elif min(compress(chances, shares)) == 1:
                yield cells, 1.0
            else:
                yield cells, unproved(sum(map(mul, chances, shares)))


def _simplify(clues: list[Clue]) -> tuple[dict[int, bool], list[list[Clue]]]:
    """Return the cells that the rules decide in long components, and the components that remain."""
    known: dict[int, bool] = {}
    parts: list[list[Clue]] = []
    allowance = _CLUES_FOR_THE_RULES
    for component in components(clues):
        if not _SHORT < len(component) <= allowance:
            parts.append(component)
            continue
        allowance -= len(component)
        parts += _follow_up(component, {}, known)
    return known, parts


def _count(parts: list[list[Clue]], budget: Budget) -> tuple[list[Tally], list[list[Clue]]]:
    """Return the tallies of the components that the budget allows, and the other components."""
    tallies, too_hard = [], []
    for part in sorted(parts, key=len):
        try:
            tallies.append(tally_of(part, budget))
        except OverBudgetError:
            too_hard.append(part)
    return tallies, too_hard


def _split_by_patches(
    too_hard: list[list[Clue]], budget: Budget
) -> tuple[dict[int, bool], list[list[Clue]], list[list[Clue]]]:
    """Return what small patches prove, the components that this leaves, and those that it did not help."""
    known: dict[int, bool] = {}
    parts, unchanged = [], []
    for part in too_hard:
        if len(part) <= _CLUES_FOR_THE_RULES and (forced := forced_in_patches(part, budget)):
            parts += _follow_up(part, forced, known)
        else:
            unchanged.append(part)
    return known, parts, unchanged


def _follow_up(clues: list[Clue], forced: dict[int, bool], known: dict[int, bool]) -> list[list[Clue]]:
    """Add to `known` the forced cells and all that the rules then decide. Return the components left."""
    reasoner = Reasoner(clues)
    for cell, is_mine in forced.items():
        reasoner.decide(cell, is_mine)
    while reasoner.apply_easiest_rule():
        pass
    known.update(reasoner.known)
    return list(components(list(reasoner.clues.values())))
