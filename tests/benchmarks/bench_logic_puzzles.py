"""Dealing logic puzzles, beside Hard Expert boards, and checking their grades."""

from statistics import median
from time import process_time

from minesweeper_qt.solver import logic_puzzle, no_guess_layout

from ..solver.dealing.puzzle_checker import has_grade, round_depths
from .harness import Result, ms

PUZZLES, CHECKED = 1000, 200
_PUZZLES_TO_A_BOARD = 10


def run():
    for grade in 1, 2, 3, 4:
        own, hard, puzzles = [], [], []
        for seed in range(PUZZLES):
            start = process_time()
            puzzles.append(logic_puzzle(grade, seed))
            own.append((middle := process_time()) - start)
            if seed % _PUZZLES_TO_A_BOARD == 0:
                no_guess_layout(30, 16, 99, seed % 16, seed % 30, seed, "hard")
                hard.append(process_time() - middle)
        ratio = median(own) / median(hard)
        figure = f"{ms(median(own))}, {ratio:.3g}× Hard Expert's {ms(median(hard))} (slowest {ms(max(own))})"
        target = f"at most 100× Hard Expert; no failure in {PUZZLES:,}"
        yield Result(f"A logic puzzle of grade {grade}", figure, target, ratio <= 100)
        right = sum(has_grade(round_depths(*puzzle), grade) for puzzle in puzzles[:CHECKED])
        yield Result(f"Grade {grade}, by the checker", f"{right} right", f"all {CHECKED}", right == CHECKED)
