"""Whether a position makes an exercise in guessing.

Its right answers must lead by a clear margin in the exact figures, and the lesson's rule must find them.
"""

from collections.abc import Mapping
from math import isclose, log

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.symbols import FLAG
from minesweeper_qt.solver.advice.forced import unsettled_clues
from minesweeper_qt.solver.advice.guess import rate_guesses
from minesweeper_qt.solver.counting.odds import Odds

from ..guesses import GuessFigures
from .drills import RightGuess

_AS_GOOD = 0.03  # a right answer is this close to the best
_CLEARLY_WORSE = 0.07  # and every other cell is this far from it
_LEAST_FIELD = 8  # cells
_MOST_LAYOUTS = 20  # in an ending, so that a person can think it through; a pair may double them
_MOST_RIGHT = 0.5  # as a share of an ending's undecided cells


def offers(position: StaticPosition, choice: RightGuess) -> bool:
    figures = GuessFigures(position)
    flags = "".join(position.rows).count(FLAG)
    if figures.safe or not figures.risks or position.mines - figures.mines_left != flags:
        return False
    if choice in (RightGuess.EDGE, RightGuess.FIELD):
        return _is_about_odds(figures, choice)
    has_pair = choice in (RightGuess.FIFTY_FIFTY, RightGuess.NOT_THE_PAIR)
    if figures.odds.sharing.log_layouts > log(_MOST_LAYOUTS * (1 + has_pair) + 0.5):
        return False
    right = _clear_leaders(figures.wins)
    if not 0 < len(right) <= _MOST_RIGHT * len(figures.risks):
        return False
    even = figures.fifty_fifties
    least = min(figures.risks.values())
    safest = {cell for cell, risk in figures.risks.items() if isclose(risk, least)}
    if choice is RightGuess.FIFTY_FIFTY:
        return right == even and safest.isdisjoint(even)
    if even:
        return False
    if choice is RightGuess.NOT_THE_PAIR:
        is_tempting = least < 0.5 - _CLEARLY_WORSE and _has_an_even_pair(figures.odds)
        return is_tempting and right == _most_telling(figures, safest)
    if not right < safest or right != _most_telling(figures, safest):
        return False
    return all(len(figures.reveals(cell)) == 1 for cell in safest - right) == (choice is RightGuess.LIVE)


def _clear_leaders(worth: Mapping[Cell, float]) -> set[Cell]:
    """Return the best cells, or none if any other comes close."""
    best = max(worth.values(), default=0)
    if any(_AS_GOOD < best - each < _CLEARLY_WORSE for each in worth.values()):
        return set()
    return {cell for cell, each in worth.items() if best - each <= _AS_GOOD}


def _is_about_odds(figures: GuessFigures, choice: RightGuess) -> bool:
    right = _clear_leaders({cell: 1 - risk for cell, risk in figures.risks.items()})
    is_there = right == figures.field if choice is RightGuess.FIELD else right <= figures.edge
    if not is_there or len(figures.field) < _LEAST_FIELD or figures.fifty_fifties:
        return False
    rough = dict.fromkeys(figures.field, figures.mines_left / len(figures.risks))
    for _, need, places in unsettled_clues(figures.odds.board, figures.odds.status):
        for cell in map(figures.odds.board.cell, places):
            rough[cell] = max(rough.get(cell, 0), need / len(places))
    least = min(rough.values())
    return all(cell in right for cell, risk in rough.items() if risk - least <= _AS_GOOD)


def _has_an_even_pair(odds: Odds) -> bool:
    return any(
        (need, len(places)) == (1, 2) and isclose(odds.chance(places[0]), 0.5)
        for _, need, places in unsettled_clues(odds.board, odds.status)
    )


def _most_telling(figures: GuessFigures, cells: set[Cell]) -> set[Cell]:
    """Return the cells that most often give a safe move."""
    odds = figures.odds
    places = {cell: odds.board.place(cell) for cell in cells}
    return _clear_leaders({cell: rate_guesses(odds, at, None, 0, {})[at] for cell, at in places.items()})
