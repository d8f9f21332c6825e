"""Choosing a guess. The safest cell is not always the best: it also matters what opening it can reveal."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from heapq import nsmallest
from math import exp

from ..board import places_of
from ..budget import Budget, ContradictionError, OverBudgetError
from ..clues import Clue, components
from ..counting.frontier import UNDECIDED
from ..counting.mine_count import MineCountError, share_mines
from ..counting.odds import Odds, group_chances
from ..counting.sweep import tally_of
from ..proofs.fifty_fifty import fifty_fifties
from .endgame import SEARCH, Endgame, endgame_of

_LOOKAHEAD = 120_000  # units of work
_MOST_COMPONENTS = 100  # with more, looking ahead is too slow, and no single guess matters much
_WITHIN = 0.9  # of the best chance to survive; riskier cells are not looked at
_PROGRESS = 0.05  # the worth of being sure of a safe cell next, beyond surviving that move
_RUNNER_UP = 0.2  # the weight of the second-safest next move beside the safest
_UNTOUCHED_CELLS = 5
_RATED_FOR_EACH = 5  # of the safest cells, for each runner-up that is wanted
_TIE = 1e-9


def best_guess(odds: Odds, near: int | None = None) -> int:
    """Return the cell to open in a position that has undecided cells and no safe one."""
    if endgame := endgame_of(odds, near, Budget(SEARCH)):
        with suppress(OverBudgetError):
            return perfect_guess(endgame, odds, near)
    return likely_guess(odds, near)


def perfect_guess(endgame: Endgame, odds: Odds, near: int | None) -> int:
    """Return the guess that wins most often. Raise OverBudgetError if the search cannot finish."""
    even = first_fifty_fifty(odds, near)
    return max(even, key=endgame.win_chance) if even else endgame.best_guess()


def first_fifty_fifty(odds: Odds, near: int | None) -> list[int]:
    """Return the places of the nearest real 50/50, nearest first, or none.

    Its risk must be run sooner or later, and what it shows may spare another guess. So no move is better.
    """
    each = list(fifty_fifties(odds))
    if near is None or not each:
        return min(each, default=[])
    distance = partial(odds.board.distance, near)
    return min((sorted(even, key=distance) for even in each), key=lambda even: distance(even[0]))


def likely_guess(odds: Odds, near: int | None) -> int:
    """Return the best guess that can be found without searching to the end of the game."""
    if even := first_fifty_fifty(odds, near):
        return even[0]
    candidates = _candidates(odds, near)
    if not odds.exact or len(odds.tallies) > _MOST_COMPONENTS:
        return candidates[0]
    lookahead = _Lookahead(odds)
    best, best_score = candidates[0], 0.0
    least = _WITHIN * (1 - odds.chance(best))
    with suppress(OverBudgetError):
        for place in candidates:
            safety = 1 - odds.chance(place)
            if safety * (1 + _PROGRESS) <= best_score or (best_score and safety < least):
                break
            if (score := lookahead.score(place, best_score)) > best_score + _TIE:
                best, best_score = place, score
    return best


def rate_guesses(
    odds: Odds, best: int, near: int | None, count: int, wins: Mapping[int, float]
) -> dict[int, float]:
    """Return the chance of progress of the best guess and, in order, of up to `count` runners-up.

    Progress is surviving the guess and then having a safe cell, or having won. The order is by `wins`, if
    every cell's chance to win is there. There are fewer answers, or none, where looking ahead is too slow.
    """
    if not odds.exact or len(odds.tallies) > _MOST_COMPONENTS:
        return {}
    lookahead, rated = _Lookahead(odds), {}
    candidates = sorted(wins, key=lambda at: -wins[at]) if wins else _candidates(odds, near)
    others = [place for place in candidates if place != best][: _RATED_FOR_EACH * count]
    with suppress(OverBudgetError):
        for place in best, *others:
            rated[place] = lookahead.rating(place)
    ranked = sorted(rated, key=lambda at: (at != best, -wins.get(at, 0), -round(rated[at][0], 9)))
    return {place: rated[place][1] for place in ranked[: count + 1]}


def _candidates(odds: Odds, near: int | None) -> list[int]:
    """Return the cells beside clues and the most promising of the others, safest first."""
    board, status, offsets = odds.board, odds.status, odds.board.offsets

    def distance(place: int) -> int:
        return 0 if near is None else board.distance(place, near)

    def rank(place: int) -> tuple[float, int]:
        """A cell tells most when its neighbours are likely to be all safe, or are shared with clues."""
        around = [place + step for step in offsets if status[place + step] == UNDECIDED]
        return sum(0.4 if cell in odds.chances else 1 for cell in around) or len(offsets), distance(place)

    untouched = [place for place in _shortlist(odds, near) if place not in odds.chances]
    places = [*odds.chances, *nsmallest(_UNTOUCHED_CELLS, untouched, key=rank)]
    return sorted(places, key=lambda place: (round(odds.chance(place), 9), distance(place)))


def _shortlist(odds: Odds, near: int | None) -> list[int]:
    """Return undecided cells of which to rate those that touch no clue: on a large board, only a few."""
    board, status = odds.board, odds.status
    if status.count(UNDECIDED) <= 2000:
        places = list(places_of(status, UNDECIDED))
    else:
        apart = odds.untouched()
        corners = [board.place((row, col)) for row in (0, board.height - 1) for col in (0, board.width - 1)]
        found = (board.nearest(apart, UNDECIDED, at) for at in (corners if near is None else [near]))
        places = [place for place in found if place is not None]
    # An estimate can leave clues out, and the chance elsewhere does not hold beside those.
    clear = [at for at in places if not any(chr(board.text[at + step]).isdigit() for step in board.offsets)]
    return clear if clear or odds.chances else places


class _Lookahead:
    """Rates a cell by counting the position again for each number that it might show."""

    def __init__(self, odds: Odds) -> None:
        self._odds = odds
        self._budget = Budget(_LOOKAHEAD)
        self._owner = {
            cell: index
            for index, tally in enumerate(odds.tallies)
            for cells, _ in tally.groups
            for cell in cells
        }

    def score(self, place: int, to_beat: float) -> float:
        """Return the chance to survive this move and the next, with a bonus for progress.

        It is 0 for a cell that can show only one number, and as soon as it cannot reach `to_beat`.
        """
        score, unseen, outcomes = 0.0, 1 - self._odds.chance(place), 0
        for chance, worth in self._outcomes(place):
            score, unseen, outcomes = score + chance * worth, unseen - chance, outcomes + 1
            if score + unseen * (1 + _PROGRESS) < to_beat:
                return 0.0
            if unseen < _TIE:
                break
        return score if outcomes > 1 else 0.0

    def rating(self, place: int) -> tuple[float, float]:
        """Return a cell's score, and its chance of progress."""
        outcomes = list(self._outcomes(place))
        score = sum(chance * worth for chance, worth in outcomes) if len(outcomes) > 1 else 0.0
        return score, sum(chance for chance, worth in outcomes if worth > 1)

    def _outcomes(self, place: int) -> Iterator[tuple[float, float]]:
        """Yield, for each number that a cell can show, its chance and the worth of the position then."""
        odds, owner = self._odds, self._owner
        around = tuple(at for step in odds.board.offsets if odds.status[at := place + step] == UNDECIDED)
        touched = {owner[cell] for cell in (place, *around) if cell in owner}
        kept = [tally for index, tally in enumerate(odds.tallies) if index not in touched]
        clues = [clue.given(place, False) for index in sorted(touched) for clue in odds.tallies[index].clues]
        rest = odds.rest - sum(cell not in owner for cell in (place, *around))
        expected = sum(map(odds.chance, around))
        for need in sorted(range(len(around) + 1), key=lambda need: abs(need - expected)):
            self._budget.spend(len(owner))
            try:
                parts = components([*clues, Clue(place, need, around)])
                tallies = kept + [tally_of(part, self._budget) for part in parts]
                sharing = share_mines(tallies, rest, odds.mines_left, self._budget)
            except (ContradictionError, MineCountError):
                continue
            risks = [chance for cells, chance in group_chances(tallies, sharing) for _ in cells[:2]]
            risks += [sharing.elsewhere] * min(rest, 2)
            yield exp(sharing.log_layouts - odds.sharing.log_layouts), _worth(risks)


def _worth(risks: list[float]) -> float:
    """Rate a position by the chances of a mine in its cells."""
    least = nsmallest(2, (risk for risk in risks if risk < 1))
    if not least or least[0] == 0:  # won, or sure of the next move
        return 1 + _PROGRESS
    return 1 - (1 - _RUNNER_UP) * least[0] - _RUNNER_UP * least[-1]
