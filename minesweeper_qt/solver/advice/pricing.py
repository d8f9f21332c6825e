"""The price of a move: what opening one cell gives away, beside opening the best one."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import ProblemError

from ..board import places_of
from ..budget import Budget, OverBudgetError, SolverFault
from ..counting.frontier import PROVED_SAFE, UNDECIDED
from ..counting.odds import Odds
from ..proofs.fifty_fifty import fifty_fifty_around
from .endgame import SEARCH, Endgame, endgame_of
from .guess import likely_guess, perfect_guess

_DIGITS = 9  # chances that agree this far are equal
_FOR_THE_OTHERS = 3 * SEARCH  # units of work, once the best guess is known


class Reason(Enum):
    """Why the best cell is better than the chosen one."""

    SAFE = auto()  # it is provably safe
    SAFER = auto()
    OPEN_FIELD = auto()  # it is safer, and touches no number, while the chosen cell does
    FIFTY_FIFTY = auto()  # it is in a real 50/50, which must be guessed anyway and may spare the other guess
    TELLS_MORE = auto()  # its number is more use
    TELLS_NOTHING = auto()  # the chosen cell can show only one number


@dataclass(frozen=True, slots=True)
class Price:
    """The chances to win are exact, and suppose perfect play afterwards. Both are known, or neither."""

    best: Cell  # the chosen cell itself, if it is safe or is known to win as often as any
    risk: float
    best_risk: float
    win_chance: float | None = None
    best_win_chance: float | None = None
    reason: Reason | None = None  # None if nothing is given away

    @property
    def given_away(self) -> float:
        """What the choice loses of the chance to win where that is known, and otherwise of safety."""
        if self.win_chance is None or self.best_win_chance is None:
            return max(round(self.risk - self.best_risk, _DIGITS), 0.0)
        return round(self.best_win_chance - self.win_chance, _DIGITS)


def price(odds: Odds, place: int, pocket: Collection[int] = ()) -> Price:
    """Price the opening of a covered cell against the hint's move, in the odds of a whole board.

    A guess in a sealed `pocket` is priced against the other cells of that pocket. The work is bounded by
    that of two hints, and the risks are estimates unless the odds are exact. Raise ProblemError if only
    mines are covered.
    """
    if UNDECIDED not in odds.status and PROVED_SAFE not in odds.status:
        raise ProblemError(SolverFault.FINISHED)
    budget = Budget(SEARCH)
    if endgame := endgame_of(odds, place, budget):
        with suppress(OverBudgetError):
            best = _perfect_move(endgame, odds, place, pocket)
            budget.left += SEARCH  # only now, so that no cell is held to a search that a hint cannot finish
            return _in_chance_to_win(endgame, odds, place, best)
    return _in_safety(odds, place, _likely_move(odds, place, pocket))


def price_in_risk(odds: Odds, place: int) -> Price:
    """Price a guess against the safest one, whatever either may reveal."""
    return _in_safety(odds, place, _safest_first(odds, place, list(places_of(odds.status, UNDECIDED)))[0])


def wins_of_guesses(odds: Odds, near: int | None) -> dict[int, float]:
    """Return the chance to win of every undecided place, nearest first, or none if that is out of reach."""
    budget = Budget(SEARCH)
    if endgame := endgame_of(odds, near, budget):
        with suppress(OverBudgetError):
            perfect_guess(endgame, odds, near)
            budget.left += _FOR_THE_OTHERS
            return {place: endgame.win_chance(place) for place in endgame.guesses}
    return {}


def _perfect_move(endgame: Endgame, odds: Odds, near: int, pocket: Collection[int]) -> int:
    if pocket:
        return max(_safest_first(odds, near, pocket), key=endgame.win_chance)
    return _safe_move(odds, near) or perfect_guess(endgame, odds, near)


def _likely_move(odds: Odds, near: int, pocket: Collection[int]) -> int:
    if odds.exact and fifty_fifty_around(odds, [near]) and (pocket or PROVED_SAFE not in odds.status):
        return near
    if pocket:
        return _safest_first(odds, near, pocket)[0]
    return _safe_move(odds, near) or likely_guess(odds, near)


def _safe_move(odds: Odds, near: int) -> int | None:
    return odds.board.nearest(odds.status, PROVED_SAFE, near)


def _safest_first(odds: Odds, near: int, places: Collection[int]) -> list[int]:
    return sorted(places, key=lambda at: (round(odds.chance(at), _DIGITS), odds.board.distance(at, near), at))


def _in_safety(odds: Odds, place: int, best: int) -> Price:
    risk, best_risk = odds.chance(place), odds.chance(best)
    reason = _why_safer(odds, place, best) if round(risk - best_risk, _DIGITS) > 0 else None
    return Price(odds.board.cell(best), risk, best_risk, reason=reason)


def _in_chance_to_win(endgame: Endgame, odds: Odds, place: int, best: int) -> Price:
    wins, best_wins = endgame.win_chance(place), endgame.win_chance(best)
    risk, best_risk = odds.chance(place), odds.chance(best)
    if wins == best_wins:
        return Price(odds.board.cell(place), risk, risk, wins, wins)
    # A chance to win is that of surviving times that of winning then. The one that differs more is named.
    if not wins or not best_risk or ((1 - best_risk) / (1 - risk)) ** 2 >= best_wins / wins:
        reason = _why_safer(odds, place, best)
    elif fifty_fifty_around(odds, [best]) and not fifty_fifty_around(odds, [place]):
        reason = Reason.FIFTY_FIFTY
    else:
        reason = Reason.TELLS_NOTHING if endgame.tells_nothing(place) else Reason.TELLS_MORE
    return Price(odds.board.cell(best), risk, best_risk, wins, best_wins, reason)


def _why_safer(odds: Odds, place: int, best: int) -> Reason:
    if odds.status[best] == PROVED_SAFE:
        return Reason.SAFE
    return Reason.OPEN_FIELD if place in odds.chances and best not in odds.chances else Reason.SAFER
