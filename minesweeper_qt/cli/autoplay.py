"""Play games by the hints, and report how many are won."""

import argparse
import json
import sys
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict, replace
from functools import partial
from math import sqrt

from minesweeper_qt.core import Phase, State, new_game, open_cell
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import FAMILIES, mode_named, no_guess_mode
from minesweeper_qt.processes.child import ChildLostError
from minesweeper_qt.processes.pool import results_of
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import CLASSIC, Event, Kind, Stakes
from minesweeper_qt.solver.advice.selfplay import play_out
from minesweeper_qt.storage.files import explained

from ._dealing import Dealing, add_dealing_arguments, positive
from ._files import say

_BATCH_CELLS = 4000  # of games in one task, since a small game takes little longer than handing it over
_Z_95 = 1.959964  # standard deviations that hold 95 % of a normal distribution


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "autoplay", help="play by the hints and report the win rate", description=__doc__
    )
    add_dealing_arguments(parser)
    parser.add_argument("--mode", choices=FAMILIES, help="the rules to play by (default: classic)")
    parser.add_argument("--games", type=positive, default=1000, metavar="N", help="how many (default: 1000)")
    parser.add_argument("--jobs", type=positive, metavar="N", help="how many processes (default: one a core)")
    parser.add_argument("--json", action="store_true", help="print the result as a JSON object")
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    from tqdm import tqdm  # late, so that the other commands start without it

    dealing = Dealing.from_arguments(parser, args)
    mode = args.mode or (no_guess_mode().key if dealing.no_guess else CLASSIC)
    no_guess = bool(mode_named(mode).difficulty)
    if dealing.no_guess and not no_guess:
        parser.error(f"--no-guess and --mode {mode} contradict each other")
    dealing = replace(dealing, no_guess=no_guess)
    played = won = status = 0
    try:
        with (
            closing(outcomes(dealing, args.games, args.jobs, mode)) as games,
            tqdm(games, total=args.games, unit=" games", leave=False, disable=None) as bar,
        ):
            for is_won in bar:
                played, won = played + 1, won + is_won
    except KeyboardInterrupt:
        say(f"Stopped after {played} of {args.games} games.", sys.stderr)
        status = 130
    except (ProblemError, ChildLostError) as problem:
        say(str(problem), sys.stderr)
        return 1
    if played:
        print(_report(dealing, mode, played, won, args.json))
    return status


def outcomes(
    dealing: Dealing, games: int, jobs: int | None = None, mode: str = CLASSIC
) -> Generator[bool, None, None]:
    """Yield whether each game of a run is won, in order, however many processes play them."""
    batch = 1 + _BATCH_CELLS // (dealing.size.width * dealing.size.height)
    with explained():
        yield from results_of(partial(_is_won, dealing, mode), games, jobs, batch)


def wilson_interval(won: int, played: int) -> tuple[float, float]:
    """Return the 95 % confidence interval of a win rate. Unlike the usual one, it holds near 0 and 1 too."""
    square = _Z_95**2
    centre = (won + square / 2) / (played + square)
    margin = _Z_95 * sqrt(won * (played - won) / played + square / 4) / (played + square)
    return (centre - margin if won else 0.0), (centre + margin if won < played else 1.0)


def _is_won(dealing: Dealing, mode: str, number: int) -> bool:
    size = dealing.size
    state = new_game(size.width, size.height, size.mines, dealing.seed + number)
    state = open_cell(state, *dealing.first, layout=dealing.layout(number))
    return play_out(state, dealing.first, partial(_guess, mode)).phase is Phase.VICTORY


def _guess(key: str, state: State, row: int, col: int) -> State:
    mode = mode_named(key)
    search = mode.mines_for(state, Move(Kind.OPEN, row, col))
    layout = tuple(search.work()) if search else ()
    rules = mode.rules(mode.new_setup(Size(state.width, state.height, state.mines), state.seed))
    return rules(state, Event(0, Kind.OPEN, row, col, layout=layout or None)).state


def _report(dealing: Dealing, mode: str, played: int, won: int, as_json: bool) -> str:
    size, (row, col) = dealing.size, dealing.first
    low, high = wilson_interval(won, played)
    has_own_rules = mode_named(mode).stakes is not Stakes.REAL
    if as_json:
        boards = {"seed": dealing.seed, "first": [row, col], "no_guess": dealing.no_guess}
        result = {"games": played, "won": won, "win_rate": won / played, "interval": [low, high]}
        return json.dumps(asdict(size) | boards | ({"mode": mode} if has_own_rules else {}) | result)
    return (
        f"Won {won} of {played}: {won / played:.1%} (95% confidence interval {low:.1%} to {high:.1%})\n"
        f"Dealt with --size {size.width}x{size.height} --mines {size.mines} --seed {dealing.seed} "
        f"--first {row},{col}{' --no-guess' if dealing.no_guess else ''}"
        f"{f' --mode {mode}' if has_own_rules else ''}"
        + ("" if dealing.difficulty == "normal" else f" --difficulty {dealing.difficulty}")
    )
