"""How often the chance to win is known at the guesses of Expert games, and what it costs."""

from contextlib import suppress
from statistics import mean
from time import process_time

from minesweeper_qt.core import new_game, open_cell
from minesweeper_qt.solver import OverBudgetError, win_chances
from minesweeper_qt.solver.advice.endgame import has_few_layouts
from minesweeper_qt.solver.advice.pricing import price
from minesweeper_qt.solver.advice.selfplay import play_out
from minesweeper_qt.solver.board import FlatBoard
from minesweeper_qt.solver.budget import FULL, Budget
from minesweeper_qt.solver.counting.frontier import frontier_of
from minesweeper_qt.solver.counting.odds import odds_of

from .harness import Result

GAMES = 300


def guesses():
    made = []

    def guess(state, row, col):
        made.append((state, (row, col)))
        return open_cell(state, row, col)

    for seed in range(GAMES):
        play_out(new_game(30, 16, 99, seed), (3, 3), guess)
    return made


def run():
    pricing, tables, endgames, missed = [], [], 0, 0
    for state, cell in guesses():
        odds = odds_of(frontier_of(FlatBoard.of(state)), Budget(FULL))
        start = process_time()
        is_known = price(odds, odds.board.place(cell)).win_chance is not None
        pricing.append(process_time() - start)
        if has_few_layouts(odds):
            start, before = process_time(), len(tables)
            with suppress(OverBudgetError):
                win_chances(state.view(), 99)
                tables.append(process_time() - start)
            endgames, missed = endgames + 1, missed + (is_known and len(tables) == before)
    yield Result(
        f"Every cell's chance to win, in {endgames} positions of up to 1,000 layouts",
        f"exact in {len(tables)}; {mean(tables) * 1000:.0f} ms, and at worst {max(tables):.2f} s",
        "wherever a hint's search finishes",
        not missed,
    )
    yield Result(
        f"Pricing one of {len(pricing)} guesses, CPU time",
        f"{mean(pricing) * 1000:.1f} ms, and at worst {max(pricing) * 1000:.0f} ms",
    )
