"""Deal boards and print them, with * for a mine and . for a safe cell."""

import argparse
import json
import sys
from dataclasses import asdict
from functools import partial

from ..core.problem import ProblemError
from ._dealing import Dealing, add_dealing_arguments, positive
from ._files import say


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("generate", help="deal boards and print them", description=__doc__)
    add_dealing_arguments(parser)
    parser.add_argument("--count", type=positive, default=1, metavar="N", help="how many boards (default: 1)")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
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
            print(json.dumps(asdict(dealing.size) | facts))
        else:
            print(*([""] if number else []), *layout, sep="\n")
    if not args.json and (args.seed is None or args.first is None):
        # What was left to us goes beside the boards, so that they can be piped into a file that opens.
        sys.stdout.flush()
        say(f"Dealt with --seed {dealing.seed} --first {row},{col}", sys.stderr)
    return 0
