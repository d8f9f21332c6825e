"""The game's command line."""

import argparse
import os
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from . import __version__
from .core.limits import DIFFICULTIES, LEVELS, PUZZLE_SIZES, Size, check_size
from .formats.save import MAX_SEED
from .modes import FAMILIES, no_guess_mode
from .streams import checked_output


class LaunchOptions(NamedTuple):
    file: Path | None = None
    size: Size | None = None
    seed: int | None = None
    mode: str | None = None
    data_dir: Path | None = None
    daily: bool = False
    day: date | None = None  # of the daily board, if not today
    puzzle: int | None = None  # the grade of a logic puzzle
    self_check: bool = False
    report: Path | None = None  # of the self-check
    self_check_launch: Path | None = None  # the journal of a launch that the self-check has started

    @property
    def asks_for_new_game(self) -> bool:
        has_seed = self.seed is not None and self.puzzle is None  # a puzzle takes the seed for itself
        return self.size is not None or has_seed or self.mode is not None


def parse(argv: Sequence[str]) -> LaunchOptions:
    """Read the arguments after the program's name. A mistake prints its cause and exits with status 2."""
    if not argv:  # the usual launch, which need not wait for a parser to be built
        return LaunchOptions()
    parser = _parser()
    with checked_output(parser.prog):
        args = parser.parse_args(argv)
    size = size_from(parser, args)
    if args.seed is not None and abs(args.seed) > MAX_SEED:
        parser.error(f"--seed must be from -{MAX_SEED} to {MAX_SEED}")
    data_dir = args.data_dir and data_folder(parser, args.data_dir)
    mode = args.mode
    if args.no_guess or args.difficulty:
        no_guess = no_guess_mode(args.difficulty or "normal")
        if mode not in (None, no_guess.family):
            option = "--no-guess" if args.no_guess else "--difficulty is for no-guess boards, so it"
            parser.error(f"{option} cannot go with --mode {mode}")
        mode = no_guess.key
    options = LaunchOptions(
        args.file, size, args.seed, mode, data_dir, args.daily is not False, args.daily or None, args.puzzle
    )
    if args.report and not args.self_check:
        parser.error("--report goes with --self-check")
    if args.self_check or args.self_check_launch:
        if options != LaunchOptions():
            parser.error(
                "--self-check plays its own games in its own folder, so only --report can go with it"
            )
        return LaunchOptions(
            self_check=args.self_check, report=args.report, self_check_launch=args.self_check_launch
        )
    if options.puzzle and (options.file is not None or options.daily or options.asks_for_new_game):
        parser.error(
            "--puzzle brings its own board, so it cannot go with a FILE, --daily, --level, --size or a mode"
        )
    if options.daily and (options.file is not None or options.asks_for_new_game):
        parser.error(
            "--daily brings its own board, so it cannot go with a FILE, --level, --size, --seed or a mode"
        )
    if options.file is not None and options.asks_for_new_game:
        parser.error("a FILE brings its own board, so it cannot go with --level, --size, --seed or a mode")
    return options


def data_folder(parser: argparse.ArgumentParser, path: Path) -> Path:
    """Expand a leading ~, as a shell does not on Windows, inside quotes or after an equals sign."""
    first = path.parts[0] if path.parts else ""
    home = os.path.expanduser(first)  # noqa: PTH111 - it never raises
    # Windows guesses where another user's home would be, without looking.
    if first.startswith("~") and (home == first or not os.path.isdir(home)):  # noqa: PTH112 - nor does this
        cause = f"--data-dir starts with {first!r}, which is no one's home folder"
        parser.exit(2, f"{parser.prog}: error: {cause}\n")
    return path.expanduser()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="minesweeper-qt", description="Play Minesweeper. With no arguments, return to the last game."
    )
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help="a save, board, replay or deck to open"
    )
    add_size_arguments(parser, "start a new game at this level", "start a custom board, such as 30x16")
    parser.add_argument("--seed", metavar="N", type=int, help="deal a repeatable board, which sets no record")
    parser.add_argument("--no-guess", action="store_true", help="deal a board that logic alone can clear")
    parser.add_argument("--mode", choices=FAMILIES, help="start a new game in this mode")
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="deal a no-guess board of this difficulty")
    add_daily_argument(parser, "play the daily board of today, or of an earlier date")
    parser.add_argument("--puzzle", type=int, choices=PUZZLE_SIZES, help="play a logic puzzle of this grade")
    parser.add_argument(
        "--data-dir", metavar="DIR", type=Path, help="keep games, settings and logs in this folder"
    )
    parser.add_argument(
        "--self-check", action="store_true", help="play a little in a scratch folder, and say if all works"
    )
    parser.add_argument("--report", metavar="FILE", type=Path, help="write the self-check's result here too")
    parser.add_argument("--self-check-launch", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"Minesweeper Qt {__version__}")
    return parser


def add_size_arguments(parser: argparse.ArgumentParser, level_help: str, size_help: str) -> None:
    board = parser.add_mutually_exclusive_group()
    board.add_argument("--level", choices=LEVELS, help=level_help)
    board.add_argument("--size", metavar="WxH", type=_sides, help=size_help)
    parser.add_argument("--mines", metavar="N", type=int, help="the number of mines on a custom board")


def size_from(parser: argparse.ArgumentParser, args: argparse.Namespace) -> Size | None:
    """Return the board that --level, or --size and --mines, ask for. An impossible one ends the program."""
    if (args.size is None) != (args.mines is None):
        parser.error("--size and --mines go together, as in --size 30x16 --mines 99")
    if args.size is None:
        return LEVELS.get(args.level)
    size = Size(args.size[0], args.size[1], args.mines)
    try:
        check_size(size.width, size.height, size.mines)
    except ValueError as error:
        parser.error(str(error))
    return size


def add_daily_argument(parser: argparse.ArgumentParser, text: str) -> None:
    """Add --daily, whose value is a date, None for today, or False if it is not given."""
    parser.add_argument("--daily", nargs="?", default=False, type=_day, metavar="YYYY-MM-DD", help=text)


def _day(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    raise argparse.ArgumentTypeError(f"{text!r} is not a date, such as 2027-01-31")


def _sides(text: str) -> tuple[int, int]:
    try:
        width, height = map(int, text.lower().replace("×", "x").split("x"))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a width and a height, such as 30x16") from None
    return width, height
