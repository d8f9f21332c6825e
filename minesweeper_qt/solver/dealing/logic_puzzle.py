"""Dealing logic puzzles: a random board is changed a little at a time, until its rounds are the wanted ones.

Whole numbers and SHAKE-128 decide everything. A puzzle's code holds only its grade and its seed, so any
change to what this file deals changes the puzzles that people have passed on.
"""

from itertools import groupby
from typing import NamedTuple

from minesweeper_qt.core.limits import PUZZLE_SIZES, Size
from minesweeper_qt.core.symbols import COVERED, MINE, SAFE

from ..clues import bits_of
from .draws import Draws
from .puzzle_rounds import (
    DEEPEST,
    Prover,
    PuzzleRound,
    by_all_if_followable,
    by_supposing,
    by_three,
    play,
    surroundings,
)


class LogicPuzzle(NamedTuple):
    layout: list[str]
    view: list[str]  # at the start


class _Recipe(NamedTuple):
    size: Size
    opened: int  # cells at the start, at most
    provers: tuple[Prover, ...]
    least: tuple[int, int, int]  # rounds of depth 2 or more, of 3 or more, and of 4
    most_deepest: int  # rounds of depth 4


_RECIPES = {
    1: _Recipe(PUZZLE_SIZES[1], 5, (), (4, 0, 0), 0),
    2: _Recipe(PUZZLE_SIZES[2], 7, (by_three,), (6, 2, 0), 0),
    3: _Recipe(PUZZLE_SIZES[3], 11, (by_three, by_all_if_followable), (8, 3, 1), 2),
    4: _Recipe(PUZZLE_SIZES[4], 15, (by_three, by_all_if_followable), (9, 4, 3), 81),
}
_LONGEST_ROUTINE = 8  # safe cells in a row that single numbers give
_FEWEST_AT_STAKE = 8  # undecided cells; a deep round among fewer is only tidying up
_PATIENCE = 800  # changes without a gain, after which another board is begun
# What each fault weighs. A cell of routine beyond the limit weighs 1, and so does a safe cell left unproved.
_ROUND_AMISS, _EXTRA_OPEN, _OPEN_BLANK, _STUCK = 7, 2, 8, 2
_SLACK = 5  # how much worse one change in four may be, so that the search gets out of a dead end


class _Board(NamedTuple):
    mines: int
    opened: int


class _Trial(NamedTuple):
    board: _Board
    faults: int  # 0 for a puzzle
    weak: int  # the cells where a change is most likely to help


def logic_puzzle(grade: int, seed: int) -> LogicPuzzle:
    """Return a puzzle of grade 1, 2, 3 or 4. A seed gives the same one on every platform."""
    if grade not in _RECIPES:
        raise ValueError(f"A puzzle's grade is 1, 2, 3 or 4, not {grade!r}.")
    recipe, draws = _RECIPES[grade], Draws(f"logic puzzle {grade:d}/{seed:d}".encode())
    while (board := _improved(recipe, draws)) is None:
        pass
    return _written(recipe.size.width, board)


def _improved(recipe: _Recipe, draws: Draws) -> _Board | None:
    """Return a random board made into a puzzle, or None if it stops getting better."""
    cells = draws.sample(list(surroundings(recipe.size.width)), recipe.size.mines + recipe.opened)
    trial = _tried(recipe, _Board(sum(cells[: recipe.size.mines]), sum(cells[recipe.size.mines :])))
    fewest, idle = trial.faults, 0
    while trial.faults and idle < _PATIENCE:
        changed = _tried(recipe, _changed(recipe.size.width, trial, draws))
        if changed.faults <= trial.faults + _SLACK * (not draws.below(4)):
            trial = changed
        fewest, idle = min(fewest, trial.faults), 0 if trial.faults < fewest else idle + 1
    return None if trial.faults else trial.board


def _changed(side: int, trial: _Trial, draws: Draws) -> _Board:
    """Cover an open cell, or open a weak one, or let a weak one change places with one of another kind."""

    def any_of(cells: int) -> int:
        return list(bits_of(cells))[draws.below(cells.bit_count())]

    (mines, opened), everywhere = trial.board, (1 << side * side) - 1
    plain, way = everywhere ^ mines ^ opened, draws.below(8)
    if way < 2 and opened:
        return _Board(mines, opened ^ any_of(opened))
    if way < 4 and trial.weak & plain:
        return _Board(mines, opened | any_of(trial.weak & plain))
    one = any_of(trial.weak)
    alike = next(kind for kind in (mines, opened, plain) if kind & one)
    reach = (surroundings(side)[one], trial.weak, everywhere)[way % 3]
    both = one | any_of(reach & ~alike or everywhere ^ alike)
    return _Board(*(cells ^ both if cells & both else cells for cells in trial.board))


def _tried(recipe: _Recipe, board: _Board) -> _Trial:
    """Play a board, and weigh all that keeps it from being a good puzzle of its grade."""
    around, (mines, opened) = surroundings(recipe.size.width), board
    rounds, left = play(recipe.size.width, mines, opened, recipe.provers)
    faults = _ROUND_AMISS * _rounds_amiss(recipe, rounds) + _EXTRA_OPEN * max(
        opened.bit_count() - recipe.opened, 0
    )
    weak = 0
    for cell in bits_of(opened):
        if not around[cell] & mines:  # a blank would have opened its neighbours
            faults, weak = faults + _OPEN_BLANK, weak | cell | around[cell]
    for is_routine, run in groupby(rounds, lambda each: each.depth == 1):
        cells = sum(each.proved for each in run)
        if is_routine and (excess := (cells & ~mines).bit_count() - _LONGEST_ROUTINE) > 0:
            faults, weak = faults + excess, weak | cells
    if left:
        faults += _STUCK + (left & ~mines).bit_count()
    elif not faults and by_all_if_followable in recipe.provers:  # a person takes less than a round does
        left = play(recipe.size.width, mines, opened, (by_three, by_supposing))[1]
        faults = int(left > 0)
    return _Trial(board, faults, weak | left or sum(around))


def _rounds_amiss(recipe: _Recipe, rounds: list[PuzzleRound]) -> int:
    depths = [each.depth for each in rounds if each.undecided.bit_count() >= _FEWEST_AT_STAKE]
    lacking = (least - sum(found >= depth for found in depths) for depth, least in enumerate(recipe.least, 2))
    surplus = sum(each.depth == DEEPEST for each in rounds) - recipe.most_deepest
    return sum(max(count, 0) for count in (*lacking, surplus))


def _written(side: int, board: _Board) -> LogicPuzzle:
    around = surroundings(side)
    layout = "".join(MINE if cell & board.mines else SAFE for cell in around)
    view = "".join(
        str((near & board.mines).bit_count()) if cell & board.opened else COVERED
        for cell, near in around.items()
    )
    starts = range(0, side * side, side)
    return LogicPuzzle(*([text[start : start + side] for start in starts] for text in (layout, view)))
