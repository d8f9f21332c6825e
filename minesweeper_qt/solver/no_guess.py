"""Dealing boards that can be won by logic alone. Any change here changes the board that every seed gives."""

import time
from collections.abc import Callable
from random import Random

from ..core.deal import deal
from ..core.limits import SAFE_START, check_cell, check_size
from .errors import NoBoardFoundError, SolverFault
from .no_guess_repair import LayoutRepair

# The search is limited by the cells that it has played, so that it ends alike on every machine.
_CELLS_IN_ALL = 2_000_000
_LEAST_ATTEMPTS = 30
_MOST_ATTEMPTS = 5000

_NARROWEST = 3  # two cells across, a lone mine in a line is always a 50/50 guess
_DENSITIES = (10_000, 40), (100_000, 30), (1_000_000, 22)  # up to so many cells, this percentage of mines


def no_guess_limit(width: int, height: int) -> int:
    """Return the most mines with which a no-guess board of this size is reliably found; 0 if none."""
    if min(width, height) < _NARROWEST:
        return 0
    cells = width * height
    percent = max((share for most, share in _DENSITIES if cells <= most), default=0)
    return max(min(cells * percent // 100, cells - SAFE_START), 0)


def no_guess_layout(width: int, height: int, mines: int, row: int, col: int, seed: int) -> list[str]:
    """Return a layout that logic alone can clear from the given cell, which has no mine on or around it.

    The same arguments give the same layout everywhere. Raise ValueError for an impossible board, and
    NoBoardFoundError, a kind of ValueError, if the search reaches its limit.
    """
    return deal_no_guess(width, height, mines, row, col, seed)


def deal_no_guess(
    width: int,
    height: int,
    mines: int,
    row: int,
    col: int,
    seed: int,
    *,
    progress: Callable[[float], object] | None = None,
    seconds: float | None = None,
    clock: Callable[[], float] = time.monotonic,
) -> list[str]:
    """Do as `no_guess_layout`, and give up after `seconds`, which never changes which board is found.

    `progress` gets a share from 0 to 1 that never falls, and may raise to cancel the search.
    """
    check_size(width, height, mines)
    check_cell(width, height, row, col)
    failure = NoBoardFoundError(SolverFault.NO_BOARD, width=width, height=height, mines=mines)
    started = clock()
    attempt, reported = 0, -1.0

    def report(played: float) -> None:
        nonlocal reported
        if seconds is not None and clock() - started > seconds:
            raise failure
        # Nobody knows how many attempts it will take, so each fills a part of what is left of the bar.
        share = 1 - 2 / (2 + attempt + played)
        if progress is not None and share >= reported + 0.005:
            progress(reported := share)

    random = Random(f"{width}x{height}/{mines}/{seed}/{row},{col}")
    layout = deal(width, height, mines, seed, row, col)
    attempts = min(max(_CELLS_IN_ALL // (width * height), _LEAST_ATTEMPTS), _MOST_ATTEMPTS)
    while attempt < attempts:
        # Filling clues with mines encloses cells, above all on narrow boards, so later attempts do it less.
        repair = LayoutRepair(layout, (row, col), random, clearing=1 - 1 / (1 + attempt * attempt / 8))
        won = repair.play(report)
        layout = repair.layout()
        if won:
            if progress is not None:
                progress(1.0)
            return layout
        attempt += 1
    raise failure
