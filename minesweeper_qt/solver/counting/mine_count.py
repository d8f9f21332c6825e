"""Sharing the board's mines out between the components and the cells that touch no clue.

Which shares are possible is settled exactly, with sets of totals held as bits. How likely each is, is
worked out in floating point. Counts of layouts would overflow that, so each is *tilted*: multiplied by a
constant for every mine that it holds. All layouts of the whole board hold the same number, so no chance
changes, and a good constant puts the terms that matter near 1 and lets the far tails be dropped.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from math import exp, lgamma, log, sqrt
from operator import mul, or_

from minesweeper_qt.core.bits import bit, bit_range

from ..budget import BITS_IN_A_UNIT, Budget, OverBudgetError, SolverFault
from .sweep import Tally, unproved

_NEGLIGIBLE = 1e-24
_TRUSTED = 1e-12  # the least tilted weight of a whole board beside which dropped tails do not count
_TILT_RANGE = 60.0
_PRODUCTS_IN_A_UNIT = 30


class MineCountError(Exception):
    """The clues can be satisfied, but not with this number of mines."""


@dataclass(frozen=True, slots=True)
class Sharing:
    """Chances are 0.0 and 1.0 only where that is proved, exact or not."""

    shares: list[list[float]]  # for each tally, the chance of each of its totals
    elsewhere: float  # the chance of a mine in a cell that touches no clue
    log_layouts: float  # of the whole board; meaningless unless exact
    exact: bool


@dataclass(frozen=True, slots=True)
class _Node:
    """The tilted chances of each number of extra mines in one component, or in those below the node."""

    start: int
    chances: list[float]
    halves: "tuple[_Node, _Node] | None" = None


def share_mines(tallies: Sequence[Tally], rest: int, mines: int, budget: Budget) -> Sharing:
    """Weigh the components' totals, given `rest` other undecided cells and `mines` in all."""
    extra = mines - sum(tally.totals[0] for tally in tallies)  # beyond the fewest that the clues need
    varying = [tally for tally in tallies if len(tally.totals) > 1]
    extras = [[total - tally.totals[0] for total in tally.totals] for tally in varying]
    if not 0 <= extra <= rest + sum(options[-1] for options in extras):
        raise MineCountError
    tilt, tilted = _balance(varying, extras, rest, extra)
    try:
        possible, proved = _possible(extras, rest, extra, budget)
        weights, elsewhere, log_layouts = _weigh(extras, [t for t, _ in tilted], rest, extra, tilt, budget)
    except OverBudgetError:  # on so large a board the components are all but independent
        alone = iter(chances for chances, _ in tilted)
        shares = [list(map(unproved, next(alone))) if len(t.totals) > 1 else [1.0] for t in tallies]
        return Sharing(shares, unproved(_logistic(tilt)), 0.0, exact=False)
    log_layouts += sum(scale for _, scale in tilted)
    log_layouts += sum(tally.log_layouts[0] for tally in tallies if len(tally.totals) == 1)
    weighed = (
        [unproved(weight) if can else 0.0 for weight, can in zip(*pair, strict=True)]
        for pair in zip(weights, possible, strict=True)
    )
    shares = [next(weighed) if len(tally.totals) > 1 else [1.0] for tally in tallies]
    return Sharing(shares, unproved(elsewhere) if proved is None else proved, log_layouts, exact=True)


def _possible(
    extras: list[list[int]], rest: int, extra: int, budget: Budget
) -> tuple[list[list[bool]], float | None]:
    """Return which totals of each component can occur, and the chance elsewhere if it is proved."""
    most = sum(options[-1] for options in extras)
    if most < extra < rest:
        return [[True] * len(options) for options in extras], None
    budget.spend(len(extras) * most // BITS_IN_A_UNIT)
    reached = list(accumulate(extras, _plus_any, initial=bit(0)))  # what the components so far can hold
    fewest = max(extra - rest, 0)
    wanted = reached.pop() & bit_range(fewest, extra + 1)
    if not wanted:
        raise MineCountError
    proved = 0.0 if wanted == bit(extra) else 1.0 if extra >= rest and wanted == bit(fewest) else None
    possible = []
    for options in reversed(extras):
        before, remainders = reached.pop(), _minus_each(wanted, options)
        possible.append([bool(remainder & before) for remainder in remainders])
        wanted = reduce(or_, remainders)
    return possible[::-1], proved


def _plus_any(totals: int, options: list[int]) -> int:
    return reduce(or_, [totals << option for option in options])


def _minus_each(totals: int, options: list[int]) -> list[int]:
    return [totals >> option for option in options]


def _balance(
    varying: list[Tally], extras: list[list[int]], rest: int, extra: int
) -> tuple[float, list[tuple[list[float], float]]]:
    """Bisect for a tilt at which the board's expected number of mines is close to the true one."""
    low, high = -_TILT_RANGE, _TILT_RANGE
    tilt = log((extra + 0.5) / (rest + sum(options[-1] for options in extras) - extra + 0.5))
    while True:
        tilted = [_tilted(tally, options, tilt) for tally, options in zip(varying, extras, strict=True)]
        density = _logistic(tilt)
        mean, variance = rest * density, rest * density * (1 - density)
        for options, (chances, _) in zip(extras, tilted, strict=True):
            terms = list(map(mul, options, chances))
            mean += (own := sum(terms))
            variance += sum(map(mul, options, terms)) - own * own
        if abs(mean - extra) <= 0.75 + sqrt(abs(variance)) or high - low < 1e-6:
            return tilt, tilted
        low, high = (tilt, high) if mean < extra else (low, tilt)
        newton = tilt + (extra - mean) / (abs(variance) + 1)
        tilt = newton if low < newton < high else (low + high) / 2


def _tilted(tally: Tally, options: list[int], tilt: float) -> tuple[list[float], float]:
    """Return a component's tilted counts, scaled to sum to 1, and the logarithm of the scale."""
    logs = [layouts + tilt * option for layouts, option in zip(tally.log_layouts, options, strict=True)]
    peak = max(logs)
    counts = [exp(value - peak) for value in logs]
    total = sum(counts)
    return [count / total for count in counts], peak + log(total)


def _weigh(
    extras: list[list[int]], tilted: list[list[float]], rest: int, extra: int, tilt: float, budget: Budget
) -> tuple[list[list[float]], float, float]:
    """Return the chances of each component's totals, the chance elsewhere, and the log of the weight."""
    leaves = []
    for options, chances in zip(extras, tilted, strict=True):
        leaves.append(leaf := _Node(0, [0.0] * (options[-1] + 1)))
        for option, chance in zip(options, chances, strict=True):
            leaf.chances[option] = chance
    root = _join(leaves, budget) if leaves else _Node(0, [1.0])
    left_over = range(extra - root.start, extra - root.start - len(root.chances), -1)
    scale = rest * log(1 + exp(tilt)) - lgamma(rest + 1)
    weights = [
        exp(tilt * n - lgamma(n + 1) - lgamma(rest - n + 1) - scale) if 0 <= n <= rest else 0.0
        for n in left_over
    ]
    terms = list(map(mul, weights, root.chances))
    if (total := sum(terms)) < _TRUSTED:
        raise OverBudgetError(SolverFault.OVER_BUDGET)
    shares = [
        [chance * outside[option] / total for option, chance in zip(options, chances, strict=True)]
        for options, chances, outside in zip(extras, tilted, _spread(root, weights), strict=False)
    ]
    elsewhere = sum(map(mul, terms, left_over)) / total / max(rest, 1)
    return shares, elsewhere, log(total) + rest * log(1 + exp(tilt)) - tilt * extra


def _join(nodes: list[_Node], budget: Budget) -> _Node:
    """Convolve the nodes, pair by pair, into a balanced tree."""
    if len(nodes) == 1:
        return nodes[0]
    one, other = _join(nodes[: len(nodes) // 2], budget), _join(nodes[len(nodes) // 2 :], budget)
    length = len(one.chances) + len(other.chances)
    budget.spend(2 * length + length * length // _PRODUCTS_IN_A_UNIT)  # for the way back down too
    margin = [0.0] * (len(other.chances) - 1)
    chances = _slide(other.chances[::-1], margin + one.chances + margin)
    kept = [at for at, chance in enumerate(chances) if chance > _NEGLIGIBLE]
    return _Node(one.start + other.start + kept[0], chances[kept[0] : kept[-1] + 1], (one, other))


def _spread(node: _Node, weights: list[float]) -> Iterator[list[float]]:
    """Given the weight of the rest of the board for each total of a node, yield that for each leaf."""
    if node.halves is None:
        yield weights
        return
    one, other = node.halves
    weights = [0.0] * (node.start - one.start - other.start) + weights
    weights += [0.0] * (len(one.chances) + len(other.chances) - 1 - len(weights))
    yield from _spread(one, _slide(other.chances, weights))
    yield from _spread(other, _slide(one.chances, weights))


def _slide(short: list[float], long: list[float]) -> list[float]:
    """Return the dot product of `short` with each stretch of `long`."""
    length = len(short)
    return [sum(map(mul, short, long[at : at + length])) for at in range(len(long) - length + 1)]


def _logistic(value: float) -> float:
    return 1 / (1 + exp(-value))
