"""Fair and Strict: clicks and rescues through the real window, and the games that the hints win."""

import statistics
import time
from itertools import islice

from minesweeper_qt.cli._dealing import Dealing
from minesweeper_qt.cli.autoplay import outcomes
from minesweeper_qt.core import Phase, open_cell
from minesweeper_qt.core.deal import deal
from minesweeper_qt.core.limits import LEVELS, Size
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind
from minesweeper_qt.solver.board import FlatBoard, places_of
from minesweeper_qt.solver.budget import FULL, Budget
from minesweeper_qt.solver.counting.frontier import PROVED_SAFE, UNDECIDED, frontier_of
from minesweeper_qt.solver.counting.odds import odds_of

from .harness import Result, ms, seconds
from .window import APP, aim, game

EXPERT = LEVELS["expert"]
FRAME_S = 1 / 60
CLICKS, RESCUES, GAMES = 1000, 300, 1000


def begin(parts, size, seed):
    session = parts.context.session
    parts.context.games.start(session.mode.new_setup(size, seed))
    session.play(Move(Kind.OPEN, 3, 3), tuple(open_cell(session.state, 3, 3).layout()))
    return session


def next_cells(state):
    """Return the cells that are provably safe, and the undecided mines."""
    board = FlatBoard.of(state)
    status = (frontier := frontier_of(board)).status
    if PROVED_SAFE not in status:
        status = odds_of(frontier, Budget(FULL)).status
    safe, undecided = (map(board.cell, places_of(status, code)) for code in (PROVED_SAFE, UNDECIDED))
    return list(safe), ((row, col) for row, col in undecided if state.field.rows[row][col] == "*")


def timed_click(parts, cell):
    """Return the time from a click to its pixels, and the longest that the window stood still in it."""
    click, start = aim(parts, *cell), time.perf_counter()
    longest = seconds(click)
    while parts.context.session.held is not None:
        time.sleep(0.0005)
        longest = max(longest, seconds(APP.processEvents))
    longest = max(longest, seconds(APP.processEvents))
    return time.perf_counter() - start, longest


def safe_clicks(parts):
    """Yield the time of each provably safe click. A new game begins where a guess would be needed."""
    for seed in range(10**6):
        session = begin(parts, EXPERT, seed)
        while session.state.phase is Phase.PLAYING and (safe := next_cells(session.state)[0]):
            yield timed_click(parts, safe[0])[0]


def rescues(parts, size):
    """Yield the times of rescues: every forced guess is made at a mine."""
    for seed in range(10**6):
        session = begin(parts, size, seed)
        while session.state.phase is Phase.PLAYING:
            safe, mines = next_cells(session.state)
            for cell in safe:
                session.play(Move(Kind.OPEN, *cell), ())
            if not safe:
                yield timed_click(parts, next(mines))
                assert session.state.phase is not Phase.DEFEAT


def click_results():
    with (
        game("--mode", "classic") as classic,
        game("--mode", "fair") as fair,
        game("--mode", "strict") as strict,
    ):
        turns = zip(range(CLICKS), *map(safe_clicks, (classic, fair, strict)), strict=False)
        _, usual, *others = map(statistics.median, zip(*turns, strict=True))
    for name, took in zip(("Fair", "Strict"), others, strict=True):
        figure = f"{ms(took)} against {ms(usual)}: {took / usual:.2f}×"
        yield Result(
            f"Expert click to pixels, {name} against Classic", figure, "at most 3×", took <= 3 * usual
        )


def rescue_results():
    with game("--mode", "fair") as parts:
        times = sorted(took for took, _ in islice(rescues(parts, EXPERT), RESCUES))
        worst = times[RESCUES * 99 // 100 - 1]
        figure = f"{ms(worst)}; median {ms(statistics.median(times))}"
        yield Result(
            "Expert rescue to pixels, 99th percentile", figure, "one frame, 16.7 ms", worst <= FRAME_S
        )
        for side, count in (64, 20), (100, 20), (200, 8):
            runs = islice(rescues(parts, Size(side, side, side * side // 5)), count)
            yield stall_result(f"{count} rescues on {side}×{side}", runs)
        yield stall_result(
            "3 rescues on 1000×1000", islice(first_rescues(parts, Size(1000, 1000, 200_000)), 3)
        )


def first_rescues(parts, size):
    """Yield the times of rescues right after the first open, where playing on would take too long."""
    for seed in range(10**6):
        layout = [list(row) for row in deal(size.width, size.height, size.mines - 1, seed, 3, 3)]
        layout[2][2] = "*"
        session = parts.context.session
        parts.context.games.start(session.mode.new_setup(size, seed))
        session.play(Move(Kind.OPEN, 3, 3), tuple(map("".join, layout)))
        yield timed_click(parts, (2, 2))
        assert session.game.steps[1].move.layout


def stall_result(work, runs):
    took, stall = map(max, zip(*runs, strict=True))
    return Result(
        f"Longest stall in {work}", f"{ms(stall)}; slowest rescue {ms(took)}", "under 100 ms", stall < 0.1
    )


def run():
    yield from click_results()
    yield from rescue_results()
    for mode in "fair", "strict":
        won = sum(outcomes(Dealing(EXPERT, (3, 3), 1, no_guess=False), GAMES, mode=mode))
        yield Result(
            f"`autoplay --mode {mode}`, Expert games won", f"{won:,} of {GAMES:,}", "all", won == GAMES
        )
