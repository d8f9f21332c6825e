"""The solver beside ms_toollib and sgt-mines, and against its own budgets."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median

from minesweeper_qt.core import Phase, new_game, open_cell
from minesweeper_qt.solver import NoBoardFoundError, no_guess_layout, probabilities
from minesweeper_qt.solver.advice.next_move import advise, judge
from minesweeper_qt.solver.board import FlatBoard, places_of
from minesweeper_qt.solver.counting.frontier import PROVED_SAFE, frontier_of
from minesweeper_qt.solver.counting.heat_sheet import heat_map
from tests.shared_data import rows_of
from tests.solver.positions import lattice, mostly_open, positions_in_play, static_position
from tests.solver.reference import cells_with

from . import solver_peers as peers
from .harness import Result, ms, seconds


def run():
    expert = [(state.view(), 99) for seed in range(12) for state in positions_in_play(30, 16, 99, seed)]
    yield _probabilities("Expert, at every move", expert[::3], 1)
    hard = [position for seed in range(40) for position in needing_thought(30, 16, 99, seed)]
    yield _probabilities("Expert, where no single clue gives a safe cell", hard, 1)
    large = [position for seed in range(3) for position in needing_thought(100, 100, 2000, seed)[::3]]
    yield _probabilities("100×100 with 2,000 mines", large, 5)
    for size, boards in ((30, 16, 99), 1000), ((30, 16, 170), 100), ((100, 100, 2000), 100):
        yield _dealing(*size, boards)
    yield from _million_cells()
    yield _review()
    yield from _tangles()


def needing_thought(width, height, mines, seed):
    """Return the positions at which single clues run out, in a game whose guesses are all lucky."""
    state = open_cell(new_game(width, height, mines, seed), height // 2, width // 2)
    layout, positions = state.layout(), []
    while state.phase is Phase.PLAYING:
        board = FlatBoard.of(state)
        if not (cells := [board.cell(at) for at in places_of(frontier_of(board).status, PROVED_SAFE)]):
            positions.append((view := state.view(), mines))
            chances = probabilities(view, mines)
            safe = [(chances[r][c], (r, c)) for r, c in cells_with(view, "U") if layout[r][c] == "."]
            cells = [cell for chance, cell in safe if chance == 0] or [min(safe)[1]]
        for cell in cells:
            state = open_cell(state, *cell)
    return positions


def _probabilities(name, positions, factor):
    work = f"Probabilities: {name} ({len(positions)} positions)"
    target = "no slower than ms_toollib" if factor == 1 else f"{factor}× faster than ms_toollib"
    ours = (seconds(partial(probabilities, *position)) for position in positions)
    if not peers.has_toollib():
        return Result(work, f"{ms(median(ours))}; ms_toollib is not installed", target)
    ours, theirs = map(median, zip(*zip(ours, peers.toollib_seconds(positions), strict=True), strict=True))
    figure = f"{ms(ours)} against {ms(theirs)}: {theirs / ours:.2f}× as fast"
    return Result(work, figure, target, ours * factor <= theirs)


def _dealing(width, height, mines, boards):
    work = f"No-guess: {width}×{height} with {mines:,} mines"
    target = f"no slower than sgt-mines; no failure in {boards:,}"
    ours, theirs, failures = [], [], 0
    for seed in range(boards):
        try:
            ours.append(
                seconds(partial(no_guess_layout, width, height, mines, seed % height, seed % width, seed))
            )
        except NoBoardFoundError:
            failures += 1
        if peers.sgt_mines() and seed % (boards // 50) == 0:
            theirs.append(peers.sgt_seconds(width, height, mines, seed))
    figure = f"{ms(median(ours))} (slowest {ms(max(ours))}, {failures} failures)"
    if not theirs:
        return Result(work, f"{figure}; sgt-mines is not installed", target, False if failures else None)
    met = not failures and median(ours) <= median(theirs)
    return Result(work, f"{figure} against {ms(median(theirs))}", target, met)


def _million_cells():
    positions = {
        "mostly open": (mostly_open(1000, 180_000), 180_000),
        "nothing provable among 125,000 clues": (["U1U-" * 250, "-" * 1000] * 500, 125_000),
        "10,000 components that vie for the mines": (
            ["U1U1U-" * 166 + "UUUU", "-" * 1000] * 60 + ["U" * 1000] * 880,
            200_000,
        ),
        "one tangle of clues": lattice(1000)[:2],
    }
    for name, position in positions.items():
        slowest = max(
            seconds(partial(advise, static_position(*position), near)) for near in [(0, 0), (500, 500)]
        )
        yield Result(f"Hint on 1000×1000, {name}", ms(slowest), "under 1 s", slowest < 1)


def _review():
    games = (list(positions_in_play(30, 16, 99, seed)) for seed in range(30))
    moves = [(state, advise(state).cell) for state in max(games, key=len)]
    duration = seconds(lambda: [judge(*move) for move in moves])
    return Result(
        f"Judging the {len(moves)} moves of an Expert game", ms(duration), "under 1 s", duration < 1
    )


def _tangles():
    positions = [(row["view"], row["mines"]) for row in rows_of("hard-positions.jsonl")] + [lattice(101)[:2]]
    for view, mines in positions:
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            exact, duration, megabytes = fresh.submit(_measure_heat_map, view, mines).result()
        figure = f"{'exact' if exact else 'estimate'}, {ms(duration)}"
        figure += "" if megabytes is None else f", {megabytes:.0f} MB more"
        met = duration < 5 and (megabytes or 0) < 150
        yield Result(f"Heat map of a {len(view[0])}×{len(view)} lattice", figure, "under 5 s and 150 MB", met)


def _measure_heat_map(view, mines):
    before, maps = _peak_megabytes(), []
    duration = seconds(lambda: maps.append(heat_map(static_position(view, mines))))
    return maps[0].exact, duration, None if before is None else _peak_megabytes() - before


def _peak_megabytes():
    if sys.platform != "linux":
        return None
    return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1000
