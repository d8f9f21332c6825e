"""Dealing easy and hard no-guess boards, beside normal ones."""

from contextlib import suppress
from functools import partial
from statistics import median

from minesweeper_qt.solver import NoBoardFoundError, no_guess_layout

from .harness import Result, ms, seconds

BOARDS = 1000


def run():
    times = {"easy": [], "normal": [], "hard": []}
    for seed in range(BOARDS):
        for difficulty, own in times.items():
            with suppress(NoBoardFoundError):
                own.append(
                    seconds(partial(no_guess_layout, 30, 16, 99, seed % 16, seed % 30, seed, difficulty))
                )
    normal = median(times.pop("normal"))
    for difficulty, own in times.items():
        ratio, failures = median(own) / normal, BOARDS - len(own)
        figure = f"{ms(median(own))}, {ratio:.3g}× Normal's {ms(normal)}"
        figure += f" (slowest {ms(max(own))}, {failures} failures)"
        target = f"at most 20× Normal; no failure in {BOARDS:,}"
        yield Result(f"No-guess Expert, {difficulty}", figure, target, ratio <= 20 and not failures)
