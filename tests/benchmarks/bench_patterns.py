"""Finding a position's patterns, beside working out its probabilities."""

from functools import partial
from statistics import median

from minesweeper_qt.solver import find_patterns, probabilities
from tests.solver.positions import positions_in_play

from .bench_solver import needing_thought
from .harness import Result, ms, seconds

_MOST = 3  # times the probabilities


def run():
    played = [state.view() for seed in range(8) for state in positions_in_play(30, 16, 99, seed)][::4]
    yield _compared("at every move, without flags", played)
    yield _compared("at every move, with flags", list(map(_flagged, played)))
    stuck = [view for seed in range(20) for view, _ in needing_thought(30, 16, 99, seed)]
    yield _compared("where no single clue gives a safe cell", stuck)


def _flagged(view):
    rows = zip(view, probabilities(view, 99), strict=True)
    return ["".join("F" if p == 1 else symbol for symbol, p in zip(*row, strict=True)) for row in rows]


def _least_times(view):
    """Each call is so short that one interruption would outweigh it, so take the best of some turns."""
    turns = [[seconds(partial(f, view, 99)) for f in (find_patterns, probabilities)] for _ in range(7)]
    return [min(column) for column in zip(*turns, strict=True)]


def _compared(name, views):
    times = list(map(_least_times, views))
    ours, odds = map(median, zip(*times, strict=True))
    high = sorted(one / other for one, other in times)[len(times) * 19 // 20]
    figure = f"{ms(ours)} against {ms(odds)}: {ours / odds:.2f}×; 19 in 20 within {high:.2f}×"
    work = f"Patterns: Expert, {name} ({len(views)} positions)"
    return Result(work, figure, f"at most {_MOST}× the probabilities", ours <= _MOST * odds)
