"""Whether the mines must move before an open or a chord, and where to.

The answer follows from the game and the move alone. Work is counted and never timed, and a quick ruling is
either the same as a thorough one or no ruling at all.
"""

from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256

from minesweeper_qt.core import State
from minesweeper_qt.core.engine import cells_at_stake
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import COVERED, FLAG, MINE
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import OPENS, Kind, Stakes

from ..advice.forced import forced_among, unsettled_clues
from ..advice.nearby import cheap_proofs
from ..advice.next_move import SMALL_BOARD
from ..board import FlatBoard
from ..budget import FULL, THOROUGH, Budget, OverBudgetError, SolverFault
from ..clues import components
from ..counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from ..counting.odds import Odds, odds_of
from .redeal import redealt

AT_ONCE = 10_000  # units of work for the ruling in the window's own process, and as many for the deal
_CLUES_AT_ONCE = 400
_REACHES = 32, 16, 8, 4, 2  # around a guess, for dealing again only there


def quick_ruling(state: State, move: Move, stakes: Stakes) -> list[str]:
    """Return what `ruling` would, or raise OverBudgetError if that takes more than some milliseconds.

    The position is worked out whether or not the move hits a mine, so that a wait does not tell which.
    """
    cells = _cells_at_stake(state, move)
    if not cells or _is_settled_nearby(state, move, cells):
        return []
    if state.width * state.height > SMALL_BOARD:
        raise OverBudgetError(SolverFault.OVER_BUDGET)
    frontier, budget = frontier_of(FlatBoard.of(state)), Budget(AT_ONCE)
    if len(frontier.places()) > _CLUES_AT_ONCE:
        raise OverBudgetError(SolverFault.OVER_BUDGET)
    odds = odds_of(frontier, budget, exact_only=True)
    if not (guesses := _guesses(odds, cells)):
        return []
    fatal = _outcome(bool(forced_among(odds, guesses, budget)), stakes)
    if fatal in (None, _hits(state, cells)):
        return []
    key = _key(state, odds.board, guesses)
    return redealt(odds.board, odds.status, guesses, bool(fatal), key, Budget(AT_ONCE)) or []


def ruling(state: State, move: Move, stakes: Stakes) -> list[str]:
    """Return the layout on which a move is to be made, or an empty one if the mines stay where they are.

    Where the position is too tangled to decide, the guess counts as forced. If no layout that saves it is
    then found, raise OverBudgetError: one may exist, so the guess must not lose.
    """
    cells = _cells_at_stake(state, move)
    if not cells or _is_settled_nearby(state, move, cells):
        return []
    odds = odds_of(frontier_of(FlatBoard.of(state)), Budget(THOROUGH))
    if not (guesses := _guesses(odds, cells)):
        return []
    try:
        fatal = _outcome(not odds.exact or bool(forced_among(odds, guesses, Budget(FULL))), stakes)
    except OverBudgetError:
        fatal = False
    if fatal in (None, _hits(state, cells)):
        return []
    key = _key(state, odds.board, guesses)
    try:
        return redealt(odds.board, odds.status, guesses, bool(fatal), key, Budget(THOROUGH)) or []
    except OverBudgetError:
        return _redealt_nearby(state, odds, guesses, bool(fatal), key)


def _cells_at_stake(state: State, move: Move) -> list[Cell]:
    """Return the cells that a move would open, which are none for a mark or a wasted click."""
    return cells_at_stake(state, move.row, move.col, move.kind is Kind.CHORD) if move.kind in OPENS else []


def _is_settled_nearby(state: State, move: Move, cells: list[Cell]) -> bool:
    for board, status in cheap_proofs(state, (move.row, move.col), AT_ONCE):
        known = {status[board.place(cell)] for cell in cells}
        if PROVED_MINE in known or UNDECIDED not in known:
            return True
    return False


def _guesses(odds: Odds, cells: list[Cell]) -> list[int]:
    """Return the undecided places among some cells, or none if a provable mine settles the move."""
    places = [odds.board.place(cell) for cell in cells]
    if any(odds.status[place] == PROVED_MINE for place in places):
        return []
    return [place for place in places if odds.status[place] == UNDECIDED]


def _outcome(is_forced: bool, stakes: Stakes) -> bool | None:
    """Say whether a guess must be fatal, or return None if it takes its chance."""
    if is_forced:
        return False
    return True if stakes is Stakes.STRICT else None


def _hits(state: State, cells: list[Cell]) -> bool:
    assert state.field is not None
    return any(state.field.rows[row][col] == MINE for row, col in cells)


def _key(state: State, board: FlatBoard, guesses: list[int]) -> bytes:
    """Return what the draws follow from. The seed keeps it from the player, and marks play no part."""
    numbers = board.text.replace(FLAG.encode(), COVERED.encode())
    return sha256(f"{state.seed}/{state.mines}/{guesses}/".encode() + numbers).digest()


def _redealt_nearby(state: State, odds: Odds, guesses: list[int], fatal: bool, key: bytes) -> list[str]:
    """Keep the mines that lie beside far clues, and deal the others again: as many as can be counted."""
    assert state.field is not None
    board, status = odds.board, bytearray(odds.status)
    for kept in _ever_nearer(odds, guesses):
        for place in kept:
            row, col = board.cell(place)
            status[place] = PROVED_MINE if state.field.rows[row][col] == MINE else PROVED_SAFE
        with suppress(OverBudgetError):
            if layout := redealt(board, bytes(status), guesses, fatal, key, Budget(THOROUGH)):
                return layout
            break  # keeping more mines in place cannot help
    if fatal:
        return []
    raise OverBudgetError(SolverFault.OVER_BUDGET)


def _ever_nearer(odds: Odds, guesses: list[int]) -> Iterator[set[int]]:
    """Yield places beside clues: first those that no run of clues ties to a guess, then ever nearer ones."""
    parts = components(unsettled_clues(odds.board, odds.status))
    groups = [{cell for clue in part for cell in clue.cells} for part in parts]
    if apart := set[int]().union(*(group for group in groups if group.isdisjoint(guesses))):
        yield apart
    tied = set[int]().union(*groups).difference(apart, guesses)
    for reach in _REACHES:
        yield {place for place in tied if odds.board.distance(place, guesses[0]) > reach**2}
