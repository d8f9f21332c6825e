"""The metrics of a layout: 3BV, openings, islands and ZiNi. A million cells are counted in slices."""

from collections.abc import Sequence
from dataclasses import dataclass

from minesweeper_qt.core import State
from minesweeper_qt.core.bits import Matcher, erase_first_group, widen
from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.slices import Slices, finish
from minesweeper_qt.core.symbols import NUMBERS

zeros_in = Matcher("0")
_numbers_in = Matcher(NUMBERS[1:])
open_in = Matcher(NUMBERS)


@dataclass(frozen=True, slots=True)
class BoardMetrics:
    bbbv: int  # the fewest left clicks that clear the board: openings, plus numbers that border no opening
    openings: int
    islands: int


def board_metrics(layout: Sequence[str]) -> BoardMetrics:
    """Return the 3BV, openings and islands of a layout."""
    return finish(count_metrics(Minefield.of(layout)))


def count_metrics(field: Minefield) -> Slices[BoardMetrics]:
    zeros, isolated = yield from _zeros_and_isolated(field)
    openings = yield from _count_groups(zeros, zeros)
    bbbv = openings + sum(row.bit_count() for row in isolated)
    return BoardMetrics(bbbv, openings, (yield from _count_groups(isolated, isolated)))


def zini(layout: Sequence[str], human: bool = False) -> int:
    """Return a layout's greedy ZiNi, or its human ZiNi. Raise ValueError if it has over 65,536 cells."""
    from .zini_count import count_zini  # late, to keep start-up short

    return finish(count_zini(Minefield.of(layout), human))


def bbbv_progress(state: State) -> tuple[int, int]:
    """Return the 3BV solved so far and the board's whole 3BV; (0, 0) before the deal."""
    return finish(count_bbbv(state))


def count_bbbv(state: State) -> Slices[tuple[int, int]]:
    """Work out `bbbv_progress`. An opening is solved once every zero in it is open."""
    if state.field is None:
        return 0, 0
    zeros, isolated = yield from _zeros_and_isolated(state.field)
    covered_zeros, solved = [], 0
    for row in range(state.height):
        opened = open_in(state.cells[row])
        covered_zeros.append(zeros[row] & ~opened)
        solved += (isolated[row] & opened).bit_count()
        yield None
    unsolved = yield from _count_groups(zeros, covered_zeros)
    finished = yield from _count_groups(zeros, zeros)  # all that the line above left
    return solved + finished, unsolved + finished + sum(row.bit_count() for row in isolated)


def bbbv_rate(solved: int, time_ms: int) -> float | None:
    """Return 3BV a second, which a one-click win does not have."""
    return solved * 1000 / time_ms if time_ms else None


def efficiency(solved: int, clicks: int) -> float:
    return solved / clicks if clicks else 0.0


def _zeros_and_isolated(field: Minefield) -> Slices[tuple[list[int], list[int]]]:
    """Return row masks of the zeros, and of the numbers that touch no zero.

    Each list ends in an empty row, which stands for the one below the board and, as row -1, the one above.
    """
    zeros, isolated = [*map(zeros_in, field.rows), 0], []
    for row, text in enumerate(field.rows):
        isolated.append(_numbers_in(text) & ~widen(zeros[row - 1] | zeros[row] | zeros[row + 1]))
        yield None
    return zeros, [*isolated, 0]


def _count_groups(rows: list[int], seeds: list[int]) -> Slices[int]:
    """Erase from `rows` the 8-connected groups that hold any of the seeds, and count them."""
    count = 0
    for row, wanted in enumerate(seeds):
        while left := rows[row] & wanted:
            erase_first_group(rows, row, left)
            count += 1
        yield None
    return count
