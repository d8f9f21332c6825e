"""Dealing boards that can be won by logic alone. Any change here changes the board that every seed gives."""

import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from random import Random

from minesweeper_qt.core.deal import deal
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import DIFFICULTIES, SAFE_START, check_cell, check_size
from minesweeper_qt.core.symbols import MINE

from ..budget import NoBoardFoundError, SolverFault
from .no_guess_hard import ONE_STEP, HardRepair, stretches_for
from .no_guess_repair import LayoutRepair, OneClueRepair

# The search is limited by the cells that it has played, so that it ends alike on every machine.
_CELLS_IN_ALL = 2_000_000
_LEAST_ATTEMPTS = 30
_MOST_ATTEMPTS = 5000

_NARROWEST = 3  # two cells across, a lone mine in a line is always a 50/50 guess
_DENSITIES = (10_000, 40), (100_000, 30), (1_000_000, 22)  # up to so many cells, this percentage of mines
_HARD_DENSITIES = ((1000, 30),)
_EASY_DENSITIES = (10_000, 30), (1_000_000, 22)
_HARD_NARROWEST = 8
_HARD_LEAST_PERCENT = 12
_HARD_PATIENCE = 300  # attempts
_HARD_REPLAYS = 12  # of one layout, whose repairs may keep undoing each other


def no_guess_limit(width: int, height: int, difficulty: str = "normal") -> int:
    """Return the most mines with which a no-guess board of this size is reliably found; 0 if none."""
    if min(width, height) < (_HARD_NARROWEST if difficulty == "hard" else _NARROWEST):
        return 0
    cells = width * height
    densities = {"easy": _EASY_DENSITIES, "hard": _HARD_DENSITIES}.get(difficulty, _DENSITIES)
    percent = max((share for most, share in densities if cells <= most), default=0)
    return max(min(cells * percent // 100, cells - SAFE_START), 0)


def fewest_hard_mines(width: int, height: int) -> int:
    """Return the fewest mines with which a hard board of this size is reliably found."""
    return -(-width * height * _HARD_LEAST_PERCENT // 100)


def no_guess_layout(
    width: int, height: int, mines: int, row: int, col: int, seed: int, difficulty: str = "normal"
) -> list[str]:
    """Return a layout that logic alone can clear from the given cell, which has no mine on or around it.

    An `easy` board needs one clue at a time, a `normal` one at most two, and a `hard` one three.

    The same arguments give the same layout everywhere. Raise ValueError for an impossible board, and
    NoBoardFoundError, a kind of ValueError, if the search reaches its limit.
    """
    return deal_no_guess(width, height, mines, row, col, seed, difficulty)


def deal_no_guess(
    width: int,
    height: int,
    mines: int,
    row: int,
    col: int,
    seed: int,
    difficulty: str = "normal",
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
    if difficulty not in DIFFICULTIES:
        raise ValueError(f"The difficulty must be one of {', '.join(DIFFICULTIES)}, not {difficulty!r}.")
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
    if difficulty == "hard":
        repairs = _hard_repairs(layout, (row, col), random, min(attempts // 4, _HARD_PATIENCE))
    else:
        repairs = _repairs(
            OneClueRepair if difficulty == "easy" else LayoutRepair, layout, (row, col), random
        )
    for repair in islice(repairs, attempts):
        if repair.play(report):
            if progress is not None:
                progress(1.0)
            return repair.layout()
        attempt += 1
    raise failure


def _repairs(
    kind: type[LayoutRepair], layout: list[str], first: Cell, random: Random
) -> Iterator[LayoutRepair]:
    """Yield attempts for ever, each on the layout that the one before left."""
    for attempt in count():
        yield (repair := kind(layout, first, random, _clearing(attempt)))
        layout = repair.layout()


def _hard_repairs(layout: list[str], first: Cell, random: Random, patience: int) -> Iterator[LayoutRepair]:
    """Do as `_repairs`, but drop a hopeless layout, and ask for one deep step after `patience` attempts."""
    size, plays = (len(layout[0]), len(layout), "".join(layout).count(MINE)), 0
    for attempt in count():
        stretches = stretches_for(*size) if attempt < patience else ONE_STEP
        yield (repair := HardRepair(layout, first, random, _clearing(plays), stretches, is_replay=plays > 0))
        if repair.is_hopeless or plays == _HARD_REPLAYS:
            layout, plays = deal(*size, int(random.random() * 2**53), *first), 0
        else:
            layout, plays = repair.layout(), plays + 1


def _clearing(attempt: int) -> float:
    """Filling clues with mines encloses cells, above all on narrow boards, so later attempts do it less."""
    return 1 - 1 / (1 + attempt * attempt / 8)
