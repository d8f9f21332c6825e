"""Deal boards and print them, with * for a mine and . for a safe cell."""

import argparse
import json
import sys
import time
from dataclasses import asdict
from functools import partial

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes.daily import WEEK, deal_daily
from minesweeper_qt.options import add_daily_argument
from minesweeper_qt.records.dates import local_day

from ._dealing import Dealing, add_dealing_arguments, positive
from ._files import say


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("generate", help="deal boards and print them", description=__doc__)
    add_dealing_arguments(parser)
    add_daily_argument(parser, "deal the daily board of today, or of a date")
    parser.add_argument("--count", type=positive, default=1, metavar="N", help="how many boards (default: 1)")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    if args.daily is not False:
        return _print_daily(parser, args)
    dealing = Dealing.from_arguments(parser, args)
    row, col = dealing.first
    for number in range(args.count):
        seed = dealing.seed + number
        try:
            layout = dealing.layout(number)
        except ProblemError as problem:
            say(f"Seed {seed}: {problem}", sys.stderr)
            return 1
        if args.json:
            facts = {"seed": seed, "first": [row, col], "no_guess": dealing.no_guess, "layout": layout}
            asked = {"difficulty": args.difficulty} if args.difficulty else {}
            print(json.dumps(asdict(dealing.size) | facts | asked))
        else:
            print(*([""] if number else []), *layout, sep="\n")
    if not args.json and (args.seed is None or args.first is None):
        # What was left to us goes beside the boards, so that they can be piped into a file that opens.
        sys.stdout.flush()
        say(f"Dealt with --seed {dealing.seed} --first {row},{col}", sys.stderr)
    return 0


def _print_daily(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    others = args.level, args.size, args.mines, args.first, args.seed, args.difficulty
    if args.count > 1 or any(option is not None for option in others):
        parser.error("--daily brings its own board, so it goes only with --json")
    board = deal_daily(args.daily or local_day(time.time()))
    (size, difficulty), (row, col) = WEEK[board.day.weekday()], board.start
    if args.json:
        facts = {"seed": board.seed, "first": [row, col], "no_guess": True, "layout": board.layout}
        print(json.dumps(asdict(size) | facts | {"difficulty": difficulty, "date": board.day.isoformat()}))
    else:
        print(*board.layout, sep="\n", flush=True)
        say(f"The daily board of {board.day} starts at {row},{col}", sys.stderr)
    return 0
