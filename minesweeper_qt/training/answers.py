"""Judging an answer on what can be seen alone. Any proved cell is right, and a lucky guess is wrong."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.symbols import COVERED, FLAG, MINE, NUMBERS, OPENABLE, OTHER_MINE
from minesweeper_qt.solver.advice.next_move import SMALL_BOARD, Advice, CellVerdict, advise, judge
from minesweeper_qt.solver.advice.pricing import Price, price, price_in_risk
from minesweeper_qt.solver.advice.review import POOR
from minesweeper_qt.solver.board import FlatBoard, places_of
from minesweeper_qt.solver.budget import FULL, THOROUGH, Budget, OverBudgetError
from minesweeper_qt.solver.counting.frontier import PROVED_MINE, UNDECIDED, frontier_of
from minesweeper_qt.solver.counting.odds import Odds, odds_of
from minesweeper_qt.solver.dealing.redeal import redealt
from minesweeper_qt.solver.deduction import key_step
from minesweeper_qt.solver.proofs.prover import explain

from .exercise import Exercise, Goal, with_symbols

_FEW_CELLS = 24  # with no more covered than this, a layout is shown whole, since its count matters


@dataclass(frozen=True, slots=True)
class AnswerJudgement:
    is_right: bool
    chosen: Advice | None  # what can be said of the player's cell, if one was chosen
    solution: Advice  # the player's own if that is right; a guess if nothing can be proved
    counterexample: tuple[str, ...] = ()  # for a guess: a layout that fits, in which the answer fails
    gave_up: bool = False
    is_aside: bool = False  # the cell is proved, but is not one that finishes the exercise
    price: Price | None = None  # of the cell that was chosen as the best guess


def judge_answer(exercise: Exercise, cells: Sequence[Cell]) -> AnswerJudgement:
    """Judge the covered cells that a move opens or flags, all of which must be proved.

    With no cells, the player has found none. That is right only if the goal allows it and there is none.
    """
    if not cells:
        solution = solve(exercise)
        is_forced = exercise.goal is Goal.OPEN_OR_GUESS and solution.verdict is CellVerdict.GUESS
        return AnswerJudgement(is_forced, None, solution)
    if exercise.goal in (Goal.BEST_GUESS, Goal.SAFEST_GUESS):
        return _judge_guess(exercise, cells)
    wants_mine = exercise.goal is Goal.FLAG_MINE
    wanted = CellVerdict.MINE if wants_mine else CellVerdict.SAFE
    judged = [judge(exercise.position, cell) for cell in cells]
    if not (wrong := [advice for advice in judged if advice.verdict is not wanted]):
        own = next((advice for advice in judged if advice.cell in exercise.answers), judged[0])
        is_aside = bool(exercise.answers) and own.cell not in exercise.answers
        return AnswerJudgement(True, own, own, is_aside=is_aside)
    worst = max(wrong, key=lambda advice: advice.mine_chance)
    is_guess = worst.verdict is CellVerdict.GUESS
    layout = fitting_layout(exercise.position, worst.cell, has_mine=not wants_mine) if is_guess else ()
    return AnswerJudgement(False, worst, solve(exercise), layout)


def _judge_guess(exercise: Exercise, cells: Sequence[Cell]) -> AnswerJudgement:
    """Any guess is right that gives away less than a poor one does."""
    odds = _odds(exercise.position)
    place = max(map(odds.board.place, cells), key=odds.chance)
    chosen = judge(exercise.position, odds.board.cell(place))
    cost = price_in_risk(odds, place) if exercise.goal is Goal.SAFEST_GUESS else price(odds, place)
    is_right = chosen.verdict is not CellVerdict.MINE and cost.given_away < POOR
    best = Advice(CellVerdict.GUESS, cost.best, cost.best_risk)
    return AnswerJudgement(is_right, chosen, chosen if is_right else best, price=cost)


def solve(exercise: Exercise) -> Advice:
    """Return the answer that is easiest to prove, or else the best guess."""
    position = exercise.position
    if exercise.goal is Goal.SAFEST_GUESS:
        odds = _odds(position)
        cost = price_in_risk(odds, odds.status.index(UNDECIDED))
        return Advice(CellVerdict.GUESS, cost.best, cost.best_risk)
    if exercise.answers:
        odds = _odds(position)
        own = [cell for cell in exercise.answers if cell in exercise.area]  # the others follow from these
        goals = list(map(odds.board.place, own or exercise.answers))
        # Another pattern may prove some of them too.
        proofs = [explain(odds, each, each[0]) for each in ([[goal] for goal in goals] if own else [goals])]
        cell, steps = min(proofs, key=lambda proof: not {*key_step(proof[1]).clues} <= {*exercise.area})
        is_mine = exercise.goal is Goal.FLAG_MINE
        return Advice(CellVerdict.MINE if is_mine else CellVerdict.SAFE, cell, float(is_mine), steps)
    if exercise.goal is Goal.FLAG_MINE and (advice := _easiest_mine(position, exercise.focus)):
        return advice
    advice = advise(position, exercise.focus)
    if advice.verdict is CellVerdict.WRONG_FLAG:  # lifting a flag is no answer, but opening its cell is
        return replace(advice, verdict=CellVerdict.SAFE)
    return advice


def fitting_layout(position: StaticPosition, cell: Cell, has_mine: bool) -> tuple[str, ...]:
    """Return a layout that fits and decides a cell one way, or none if the board is too much to count."""
    if position.width * position.height > SMALL_BOARD:
        return ()
    board = FlatBoard.of(position)
    key = board.text.replace(FLAG.encode(), COVERED.encode())
    try:
        odds = odds_of(frontier_of(board), Budget(THOROUGH), exact_only=True)
        return tuple(redealt(board, odds.status, [board.place(cell)], has_mine, key, Budget(THOROUGH)) or ())
    except OverBudgetError:
        return ()


def _odds(position: StaticPosition) -> Odds:
    return odds_of(frontier_of(FlatBoard.of(position)), Budget(FULL))


def with_mines(position: StaticPosition, layout: tuple[str, ...], *, whole: bool = False) -> StaticPosition:
    """Show a layout, `whole` or where it bears on the numbers. Lift the flags that it has no mine under."""
    rows = position.rows
    shows_all = whole or sum(row.count(COVERED) for row in rows) <= _FEW_CELLS
    symbols: dict[Cell, str] = {}
    for row, text in enumerate(layout):
        for col, truth in enumerate(text):
            if truth == MINE and rows[row][col] in OPENABLE:
                around = neighbours(row, col, position.width, position.height)
                if shows_all or any(rows[r][c] in NUMBERS for r, c in around):
                    symbols[row, col] = OTHER_MINE
            elif truth != MINE and rows[row][col] == FLAG:
                symbols[row, col] = COVERED
    return with_symbols(position, symbols)


def _easiest_mine(position: StaticPosition, near: Cell | None) -> Advice | None:
    odds = _odds(position)
    board = odds.board
    if not (goals := [at for at in places_of(odds.status, PROVED_MINE) if board.text[at] != ord(FLAG)]):
        return None
    cell, steps = explain(odds, goals, board.place(near) if near else goals[0])
    return Advice(CellVerdict.MINE, cell, 1.0, steps)
