"""The chances that a review needs besides the price of one cell: of a chord, and of the safe moves."""

from collections.abc import Collection
from dataclasses import replace

from minesweeper_qt.core.symbols import HOLE
from minesweeper_qt.records.record import TRAVEL
from minesweeper_qt.records.replay_frames import ReplayFrames

from ..board import FlatBoard
from ..budget import Budget, OverBudgetError
from ..counting.frontier import PROVED_SAFE, UNDECIDED, frontier_of
from ..counting.odds import Odds, odds_of
from .endgame import endgame_of
from .nearby import cells_opened
from .next_move import SMALL_BOARD

_ENDING = 20_000  # units of work, for all of a game's safe moves


def risk_of_all(odds: Odds, places: list[int], effort: int) -> tuple[float, bool]:
    """Return the chance of a mine in any of some places, and whether that is exact.

    Each place is weighed given that those before it are safe. A hole is just such a cell: it holds no
    mine, and shows no number.
    """
    first, *others = [place for place in places if odds.status[place] != PROVED_SAFE]
    survival, exact, text = 1 - odds.chance(first), odds.exact, bytearray(odds.board.text)
    text[first] = ord(HOLE)
    for place in others:
        if not survival or not exact:  # an estimate may have missed that a place cannot be safe
            survival = min(survival, 1 - odds.chance(place))
            continue
        odds = odds_of(frontier_of(replace(odds.board, text=bytes(text))), Budget(effort))
        survival, exact, text[place] = survival * (1 - odds.chance(place)), odds.exact, ord(HOLE)
    return 1 - survival, exact


def wins_of_safe_moves(replay: ReplayFrames, safe: Collection[int]) -> dict[int, float]:
    """Return the chance to win of the last `safe` moves, by frame, as far back as that is quickly known.

    A safe move is as good as the best. Layouts only fall away, so while their number stays, so does this.
    """
    budget, priced = Budget(_ENDING), {}
    known: dict[float, float] = {0.0: 1.0}  # by the logarithm of the number of layouts
    for index in reversed(range(1, len(replay.frames))):
        before, move = replay.frames[index - 1].state, replay.frames[index].event
        if move is None or move.kind in TRAVEL or before.width * before.height > SMALL_BOARD:
            break
        if index not in safe:
            continue
        board, chance = FlatBoard.of(before), 1.0
        if UNDECIDED in (frontier := frontier_of(board)).status:
            odds, place = odds_of(frontier, Budget(_ENDING)), board.place(cells_opened(before, move)[0])
            if not odds.exact or odds.status[place] != PROVED_SAFE:
                break
            if (layouts := round(odds.sharing.log_layouts, 6)) not in known:
                try:
                    if (endgame := endgame_of(odds, place, budget)) is None:
                        break
                    known[layouts] = endgame.win_chance(place)
                except OverBudgetError:
                    break
            chance = known[layouts]
        priced[index] = chance
    return priced
