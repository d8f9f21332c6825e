"""What the coach tells a player: the next move with its reasons, or a verdict on a cell."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import compress
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import check_cell
from minesweeper_qt.core.position import Position
from minesweeper_qt.core.problem import ProblemError

from ..board import FlatBoard, places_of
from ..budget import FULL, QUICK, Budget, SolverFault
from ..counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, Frontier, frontier_of
from ..counting.odds import Odds, odds_of, refusing_impossible
from ..deduction import Deduction
from ..proofs.fifty_fifty import fifty_fifty_around
from ..proofs.prover import explain
from ..proofs.walk_through import needs_walking, walk_through
from .guess import best_guess, rate_guesses
from .pricing import Price, price, wins_of_guesses

SMALL_BOARD = 64 * 64  # cells; a larger board is searched outward from the player
_RUNNERS_UP = 2
_REACHES = 16, 48
_CLUES_WHILE_WAITING = 4000  # with more, a player who is waiting gets an estimate from the nearest


class CellVerdict(Enum):
    SAFE = auto()
    WRONG_FLAG = auto()  # safe, and flagged; only from `advise`
    MINE = auto()  # only from `judge`
    GUESS = auto()


class Guess(NamedTuple):
    cell: Cell
    risk: float
    progress: float
    win_chance: float | None = None


@dataclass(frozen=True, slots=True)
class Advice:
    verdict: CellVerdict
    cell: Cell
    mine_chance: float  # 0.0 or 1.0 unless it is a guess
    steps: tuple[Deduction, ...] = ()  # the last one concludes `cell`; none for a guess
    exact: bool = True  # False for a guess whose chance is an estimate; a proof may then have been missed
    progress: float | None = None  # the chance that a guess is safe and that a safe move or the win follows
    runners_up: tuple[Guess, ...] = ()
    fifty_fifty: tuple[Cell, ...] = ()  # the real 50/50 that a guess is in
    win_chance: float | None = None  # of the best guess, with perfect play after it, where that is known
    price: Price | None = None  # only from `appraise`

    @property
    def is_fifty_fifty(self) -> bool:
        return bool(self.fifty_fifty)


def advise(position: Position, near: Cell | None = None) -> Advice:
    """Return a provably wrong flag, else the safe cell that is easiest to prove, else the best guess.

    Ties go to the cell closest to `near`. On a large board, so does anything provable around it.
    Raise ProblemError if the position is impossible or has no cell left to open.
    """
    return advise_on(FlatBoard.of(position), near, rate=True)


def advise_in_full(position: Position, near: Cell | None = None) -> Advice:
    """Return advice as a hint shows it. Of cells that take a walk-through, the easiest is chosen."""
    advice = advise(position, near)
    return walked(advice, position, any_safe_cell=advice.verdict is CellVerdict.SAFE)


def appraise_in_full(position: Position, cell: Cell) -> Advice:
    return walked(appraise(position, cell), position)


def walked(advice: Advice, position: Position, *, any_safe_cell: bool = False) -> Advice:
    """Return advice with a walk-through for its chains and counts, unless that is too much work."""
    if not any(map(needs_walking, advice.steps)):
        return advice
    found = walk_through(FlatBoard.of(position), advice.cell, advice.steps, any_safe_cell=any_safe_cell)
    return replace(advice, cell=found[0], steps=found[1]) if found else advice


def advise_on(board: FlatBoard, near: Cell | None, *, rate: bool = False) -> Advice:
    """With `rate`, a guess comes with its chances of progress and to win, its runners-up and its 50/50."""
    centre = near or (board.height // 2, board.width // 2)
    check_cell(board.width, board.height, *centre)
    place = board.place(centre)
    with refusing_impossible(board):
        if advice := _safe_move_around(board, centre):
            return advice
        frontier = frontier_of(board)
        if _is_large(board) and (advice := _safe_move_towards(board, frontier.status, place)):
            return advice
        odds = _odds_for_a_hint(frontier, place) if near else odds_of(frontier, Budget(FULL))
        if advice := _safe_move_towards(board, odds.status, place) or _safe_move(odds, centre):
            return advice
    if UNDECIDED not in odds.status:
        raise ProblemError(SolverFault.FINISHED)
    guess = best_guess(odds, place if near else None)
    advice = Advice(CellVerdict.GUESS, board.cell(guess), odds.chance(guess), exact=odds.exact)
    return _rated(advice, odds, place if near else None) if rate else advice


def _rated(advice: Advice, odds: Odds, near: int | None) -> Advice:
    board, best = odds.board, odds.board.place(advice.cell)
    even, wins = fifty_fifty_around(odds, [best]), wins_of_guesses(odds, near)
    progress = rate_guesses(odds, best, near, 0 if even else _RUNNERS_UP, wins)
    others = tuple(
        Guess(board.cell(at), odds.chance(at), chance, wins.get(at))
        for at, chance in progress.items()
        if at != best
    )
    return replace(
        advice, progress=progress.get(best), runners_up=others, fifty_fifty=even, win_chance=wins.get(best)
    )


def appraise(position: Position, cell: Cell) -> Advice:
    """Judge a covered cell, and price it against the best move.

    On a large board that is left out until few cells remain, since it takes the odds of the whole board.
    """
    advice, board = judge(position, cell), FlatBoard.of(position)
    if advice.verdict is CellVerdict.MINE or not advice.exact or board.covered - board.mines > SMALL_BOARD:
        return advice
    place = board.place(cell)
    with refusing_impossible(board):
        odds = _odds_for_a_hint(frontier_of(board), place)
    return replace(advice, price=price(odds, place)) if odds.exact and odds.status[place] else advice


def judge(position: Position, cell: Cell, effort: int = FULL) -> Advice:
    """Say whether a cell is provably safe or provably a mine, and why, or else what its chance is.

    An open cell or a hole is safe, with no steps. Raise ProblemError if the position is impossible.
    """
    board = FlatBoard.of(position)
    check_cell(board.width, board.height, *cell)
    with refusing_impossible(board):
        for odds in _odds_around(board, cell):
            if odds.status[odds.board.place(cell)] != UNDECIDED:
                break
        else:
            odds = _odds_for_a_hint(frontier_of(board), board.place(cell), effort)
    place = odds.board.place(cell)
    status = odds.status[place]
    if status == UNDECIDED:
        even = fifty_fifty_around(odds, [place])
        return Advice(CellVerdict.GUESS, cell, odds.chance(place), exact=odds.exact, fifty_fifty=even)
    steps = explain(odds, [place], place)[1] if status else ()
    verdict = CellVerdict.MINE if status == PROVED_MINE else CellVerdict.SAFE
    return Advice(verdict, cell, odds.chance(place), steps)


def _is_large(board: FlatBoard) -> bool:
    return board.width * board.height > SMALL_BOARD


def _odds_around(board: FlatBoard, centre: Cell) -> Iterator[Odds]:
    """Yield the odds in ever larger squares of a large board. Only their proofs are of use."""
    for reach in _REACHES if _is_large(board) else ():
        yield odds_of(frontier_of(board.crop(centre, reach)), Budget(QUICK // 4))


def _odds_for_a_hint(frontier: Frontier, near: int, effort: int = FULL) -> Odds:
    board, places = frontier.board, frontier.places()
    if not _is_large(board):
        return odds_of(frontier, Budget(effort))
    if len(places) <= _CLUES_WHILE_WAITING:
        return odds_of(frontier, Budget(QUICK))
    wanted, reach = _CLUES_WHILE_WAITING // 4, 32
    while len(nearby := _within(board, frontier.needs, near, reach)) < wanted:
        reach += reach // 2
    nearby.sort(key=lambda place: board.distance(place, near))
    return odds_of(frontier, Budget(QUICK // 2), places=nearby[:wanted])


def _within(board: FlatBoard, marks: bytes, centre: int, reach: int) -> list[int]:
    """Return the marked places in a square."""
    row, col = board.cell(centre)
    left, right = max(col - reach, 0), min(col + reach + 1, board.width)
    found: list[int] = []
    for r in range(max(row - reach, 0), min(row + reach + 1, board.height)):
        start, stop = board.place((r, left)), board.place((r, right))
        found += compress(range(start, stop), marks[start:stop])
    return found


def _safe_move_towards(board: FlatBoard, status: bytes, near: int) -> Advice | None:
    """On a large board, look for the reasons around the nearest cell that is known to be safe."""
    safe = board.nearest(status, PROVED_SAFE, near) if _is_large(board) else None
    return None if safe is None else _safe_move_around(board, board.cell(safe))


def _safe_move_around(board: FlatBoard, centre: Cell) -> Advice | None:
    return next(filter(None, (_safe_move(odds, centre) for odds in _odds_around(board, centre))), None)


def _safe_move(odds: Odds, near: Cell) -> Advice | None:
    wrong_flags = [place for place in odds.board.flags() if odds.status[place] == PROVED_SAFE]
    goals = wrong_flags or list(places_of(odds.status, PROVED_SAFE))
    if not goals:
        return None
    cell, steps = explain(odds, goals, odds.board.place(near))
    return Advice(CellVerdict.WRONG_FLAG if wrong_flags else CellVerdict.SAFE, cell, 0.0, steps)
