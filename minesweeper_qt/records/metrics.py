"""The measures by which players compare boards and games: 3BV, its rate, and efficiency."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..core import Phase, State
from ..core.bits import Matcher, fill_runs
from ..core.minefield import Minefield
from ..core.symbols import NUMBERS

_zeros = Matcher("0")
_numbers = Matcher(NUMBERS[1:])
_open = Matcher(NUMBERS)


@dataclass(frozen=True, slots=True)
class BoardMetrics:
    bbbv: int  # the fewest left clicks that clear the board: openings, plus numbers on no opening's rim
    openings: int
    islands: int


def board_metrics(layout: Sequence[str]) -> BoardMetrics:
    """Return the 3BV, openings and islands of a layout."""
    zeros, inland = _survey(Minefield.of(layout))
    openings = _count_groups(zeros)
    return BoardMetrics(openings + sum(row.bit_count() for row in inland), openings, _count_groups(inland))


def bbbv_progress(state: State) -> tuple[int, int]:
    """Return the 3BV solved so far and the board's whole 3BV; (0, 0) before the deal.

    An opening is solved once every zero in it is open.
    """
    if state.field is None:
        return 0, 0
    zeros, inland = _survey(state.field)
    openings = _count_groups(zeros)
    total = openings + sum(row.bit_count() for row in inland)
    if state.phase is Phase.VICTORY:
        return total, total
    opened = [_open(state.cells[row]) for row in range(state.height)]
    solved = sum((numbers & done).bit_count() for numbers, done in zip(inland, opened, strict=True))
    return solved + _count_finished(zeros, opened), total


def bbbv_rate(solved: int, time_ms: int) -> float | None:
    """Return 3BV a second, which a one-click win does not have."""
    return solved * 1000 / time_ms if time_ms else None


def efficiency(solved: int, clicks: int) -> float:
    return solved / clicks if clicks else 0.0


def _widen(mask: int) -> int:
    return mask | mask << 1 | mask >> 1


def _survey(field: Minefield) -> tuple[list[int], list[int]]:
    """Return row masks of the zeros, and of the numbers that touch no zero."""
    zeros = [_zeros(row) for row in field.rows]
    wide = [0, *map(_widen, zeros), 0]
    inland = [_numbers(text) & ~(wide[r] | wide[r + 1] | wide[r + 2]) for r, text in enumerate(field.rows)]
    return zeros, inland


def _count_finished(zeros: list[int], opened: list[int]) -> int:
    """Count the groups of zeros that are wholly open. Only a flag can leave one partly open."""
    done = [row & is_open for row, is_open in zip(zeros, opened, strict=True)]
    near_done = [0, *map(_widen, done), 0]
    left = [row ^ is_done for row, is_done in zip(zeros, done, strict=True)]
    if not any(row & (near_done[r] | near_done[r + 1] | near_done[r + 2]) for r, row in enumerate(left)):
        return _count_groups(done)
    rest = zeros.copy()
    for row, seeds in enumerate(left):
        _erase(rest, row, seeds)
    return _count_groups(rest)


def _erase(rows: list[int], row: int, seeds: int) -> None:
    """Remove every group that holds one of the seeds."""
    stack = [(row, seeds)]
    while stack:
        row, seeds = stack.pop()
        if 0 <= row < len(rows) and (seeds := seeds & rows[row]):
            taken = fill_runs(seeds, rows[row])
            rows[row] ^= taken
            stack += (row - 1, _widen(taken)), (row + 1, _widen(taken))


def _count_groups(rows: list[int]) -> int:
    """Count the 8-connected groups of set bits."""
    rows = rows.copy()
    return sum(1 for _ in _erase_each(rows))


def _erase_each(rows: list[int]) -> Iterator[None]:
    for row in range(len(rows)):
        while rows[row]:
            _erase(rows, row, rows[row] & -rows[row])
            yield
