"""Every hint on the way through logic puzzles of grade 4: how long it takes to find, and to follow."""

from statistics import median
from time import process_time

from minesweeper_qt.solver import logic_puzzle
from minesweeper_qt.solver.advice.next_move import advise_in_full
from minesweeper_qt.solver.deduction import Turn
from minesweeper_qt.solver.proofs.walk_through import needs_walking

from ..solver.proofs.walk_checker import check, hints_through, is_walked
from .harness import Result, ms

PUZZLES = 30


def run():
    times, walks, unexplained = [], [], 0

    def timed(position):
        start = process_time()
        advice = advise_in_full(position)
        times.append(process_time() - start)
        return advice

    for seed in range(PUZZLES):
        for position, advice in hints_through(logic_puzzle(4, seed), timed):
            unexplained += any(map(needs_walking, advice.steps))
            if is_walked(advice):
                check(position, advice)
                walks += [step.walk for step in advice.steps if step.walk]
    figure = f"{ms(median(times))}, slowest {ms(max(times))}, of {len(times)}"
    yield Result("A hint in a puzzle of grade 4", figure, "under 1 s", max(times) < 1)
    yield Result("Hints that say only that every layout agrees", str(unexplained), "none", not unexplained)
    lengths, cases = (
        sorted(map(len, walks)),
        sum(any(it.turn is Turn.REVERSE for it in each) for each in walks),
    )
    figure = f"median {median(lengths):g}, longest {lengths[-1]}; {cases} of {len(walks)} split into cases"
    yield Result("Stages of a supposition", figure)
