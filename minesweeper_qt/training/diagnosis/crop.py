"""Cropping a position to the place of a mistake, as closely as leaves the same thing to be found.

A crop is a position in its own right. A number that touched a covered cell beyond it becomes a hole, and
it is given a mine count that proves nothing which the whole did not.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import COVERED, FLAG, HOLE, NUMBERS
from minesweeper_qt.solver.advice.missed import Missed, missed_at
from minesweeper_qt.solver.advice.pricing import price
from minesweeper_qt.solver.advice.review import POOR
from minesweeper_qt.solver.board import FlatBoard, places_of
from minesweeper_qt.solver.budget import QUICK, Budget
from minesweeper_qt.solver.counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from minesweeper_qt.solver.counting.odds import Odds, odds_of, refusing_impossible
from minesweeper_qt.solver.counting.reasoner import Reasoner
from minesweeper_qt.solver.deduction import Deduction, Rule, key_step

from ..exercise import Exercise, Goal, with_symbols

EFFORT = QUICK // 8  # a position that needs more would keep the player waiting for its answer
_MARGINS = 2, 3, 4, 6, 9
_LEAST_SIDE = 7
_OTHER_COUNTS = 0, 1, -1, 2, -2  # from the number of mines that a crop is likeliest to hold
_SAME_RISK = 0.05


class _Crop(NamedTuple):
    position: StaticPosition
    odds: Odds
    origin: Cell

    def own(self, cell: Cell) -> Cell:
        return cell[0] - self.origin[0], cell[1] - self.origin[1]

    def place(self, cell: Cell) -> int | None:
        """Return the place here of a cell of the whole, if it is here and covered."""
        row, col = self.own(cell)
        if not (0 <= row < self.position.height and 0 <= col < self.position.width):
            return None
        return place if self.odds.status[place := self.odds.board.place((row, col))] else None


def odds_in(position: StaticPosition) -> Odds:
    """Raise ProblemError if the position is malformed or impossible."""
    board = FlatBoard.of_view(*position)
    with refusing_impossible(board):
        return odds_of(frontier_of(board), Budget(EFFORT))


def around_proof(position: StaticPosition, odds: Odds, missed: Missed, played: Cell) -> Exercise:
    """Return the exercise that only the key step of a proof finishes."""
    key = key_step(missed.steps)
    cells = [missed.cell, *(clue for step in missed.steps for clue in step.clues)]
    cells += _unsettled(odds) if key.rule is Rule.MINES_LEFT else []
    for crop in _crops(position, odds, cells if missed.is_elsewhere else [played, *cells]):
        place = crop.place(missed.cell)
        if place and crop.odds.status[place] != UNDECIDED and (own := missed_at(crop.odds, [place])):
            step = key_step(own.steps)
            is_same = key.rule is Rule.MINES_LEFT or step.clues == tuple(map(crop.own, key.clues))
            if is_same and step.pattern is key.pattern:
                return _exercise(crop, step, played)
    return _exercise(_Crop(position, odds, (0, 0)), key, played)


def around_guess(position: StaticPosition, played: Cell) -> Exercise | None:
    """Return an exercise in which a guess is poor for the same reason and about as risky, if any is."""
    odds = odds_in(position)
    cost = price(odds, odds.board.place(played))
    is_sealed = PROVED_SAFE in odds.status
    cells = [played] if is_sealed or cost.win_chance is None else _unsettled(odds)
    for crop in _crops(position, odds, cells):
        place = crop.place(played)
        if (
            place
            and PROVED_SAFE not in crop.odds.status
            and abs(crop.odds.chance(place) - cost.risk) < _SAME_RISK
        ):
            own = price(crop.odds, place)
            if own.given_away >= POOR and (is_sealed or own.reason is cost.reason):
                return Exercise(crop.position, Goal.BEST_GUESS, crop.own(played))
    return Exercise(position, Goal.BEST_GUESS, played) if not is_sealed and cost.given_away >= POOR else None


def _unsettled(odds: Odds) -> list[Cell]:
    return [odds.board.cell(at) for code in (UNDECIDED, PROVED_SAFE) for at in places_of(odds.status, code)]


def _exercise(crop: _Crop, step: Deduction, played: Cell) -> Exercise:
    """Ask for a safe cell if the step or what follows from it gives one, and otherwise for its mine."""
    found = dict.fromkeys(step.safe, False) | dict.fromkeys(step.mines, True)
    if step.rule is not Rule.ONE_CLUE:
        found |= _consequences(crop.odds, step)
    safe = [cell for cell, is_mine in found.items() if not is_mine]
    goal, answers = (Goal.OPEN_SAFE, safe) if safe else (Goal.FLAG_MINE, list(found))
    area = () if step.rule is Rule.MINES_LEFT else (*step.clues, *step.safe, *step.mines, answers[0])
    return Exercise(
        crop.position, goal, crop.own(played) if crop.place(played) else None, tuple(answers), area
    )


def _consequences(odds: Odds, step: Deduction) -> dict[Cell, bool]:
    """Return what a step decides, and what easier rules only then do: whether each cell is a mine.

    The count is one step for all that it decides.
    """
    board, frontier = odds.board, frontier_of(odds.board, settle=False)
    reasoner = Reasoner(frontier.clues(frontier.places()))

    def settle(mines: Iterable[Cell], safe: Iterable[Cell]) -> set[int]:
        for cells, is_mine in (mines, True), (safe, False):
            for place in {*map(board.place, cells)} - reasoner.known.keys():
                reasoner.decide(place, is_mine)
        while (proofs := reasoner.easiest_proofs()) and proofs[0].rule < step.rule:
            for proof in proofs:
                reasoner.learn(proof)
        return set(reasoner.known)

    before = settle([*step.known_mines, *map(board.cell, board.flags())], step.known_safe)
    after = settle(step.mines, step.safe)
    if step.rule is Rule.MINES_LEFT:
        after.update(places_of(odds.status, PROVED_SAFE))
    return {board.cell(place): odds.status[place] == PROVED_MINE for place in sorted(after - before)}


def _crops(position: StaticPosition, odds: Odds, cells: Collection[Cell]) -> Iterator[_Crop]:
    """Yield ever larger crops that hold some cells."""
    all_rows, all_cols = zip(*cells, strict=True)
    boxes = ((_span(all_rows, m, position.height), _span(all_cols, m, position.width)) for m in _MARGINS)
    for rows, cols in dict.fromkeys(boxes):
        if (len(cols), len(rows)) != (position.width, position.height) and (
            crop := _cut(position, odds, rows, cols)
        ):
            yield crop


def _span(places: Collection[int], margin: int, limit: int) -> range:
    start, stop = max(min(places) - margin, 0), min(max(places) + margin + 1, limit)
    length = min(max(stop - start, _LEAST_SIDE + 2 * (margin - _MARGINS[0])), limit)
    start = max(min(start - (length - (stop - start)) // 2, limit - length), 0)
    return range(start, start + length)


def _cut(position: StaticPosition, whole: Odds, rows: range, cols: range) -> _Crop | None:
    text, shape, origin = position.rows, (position.width, position.height), (rows.start, cols.start)
    symbols = {(row, col): text[row][col] for row in rows for col in cols}
    for cell, symbol in symbols.items():
        beyond = (text[r][c] for r, c in neighbours(*cell, *shape) if (r, c) not in symbols)
        if symbol in NUMBERS and any(each in COVERED + FLAG for each in beyond):
            symbols[cell] = HOLE
    chances = {
        cell: whole.chance(whole.board.place(cell))
        for cell, each in symbols.items()
        if each in COVERED + FLAG
    }
    for cell in [cell for cell, chance in chances.items() if chance == 1]:
        if not any(symbols.get(each, HOLE) in NUMBERS for each in neighbours(*cell, *shape)):
            symbols[cell], chances[cell] = HOLE, 0  # a known mine whose numbers are gone
    view = tuple("".join(symbols[row, col] for col in cols) for row in rows)
    for other in _OTHER_COUNTS:
        with suppress(ProblemError):
            part = StaticPosition(view, round(sum(chances.values())) + other)
            crop = _Crop(part, odds := odds_in(part), origin)
            places = ((crop.place(cell), chance) for cell, chance in chances.items())
            if odds.exact and all(
                odds.status[at] == UNDECIDED or odds.chance(at) == chance for at, chance in places if at
            ):
                unproved = (
                    odds.board.cell(at) for at in odds.board.flags() if odds.status[at] != PROVED_MINE
                )
                part = with_symbols(part, dict.fromkeys(unproved, COVERED))
                return _Crop(part, odds_in(part), origin)
    return None
