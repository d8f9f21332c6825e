"""Add replays from other programs to the history. They change no streak or record that was made here."""

import argparse
import sys
import time
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.options import data_folder
from minesweeper_qt.storage.files import explained
from minesweeper_qt.storage.folders import Folders
from minesweeper_qt.system.scratch import Scratch

from ._files import complain, expand_wildcards, say

if TYPE_CHECKING:
    from minesweeper_qt.storage.imports.reading import PlayerFound, Survey


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("import", help="add replays to the history", description=__doc__)
    parser.add_argument(
        "paths", nargs="+", metavar="PATH", help="a replay, or a folder to search for replays"
    )
    parser.add_argument(
        "--player",
        action="append",
        metavar="NAME",
        help="take only the games of this name, in which * stands for any text; may be repeated",
    )
    parser.add_argument(
        "--dry-run", action="store_true", help="list the names and bad files, and add nothing"
    )
    parser.add_argument(
        "--data-dir", metavar="DIR", type=Path, help="the game's folder, if not the usual one"
    )
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    from minesweeper_qt.storage.imports.reading import add_games, read_replays

    library = Folders.find(args.data_dir and data_folder(parser, args.data_dir)).library
    paths = map(Path, expand_wildcards(args.paths))
    try:
        with explained(), Scratch() as scratch:
            survey = read_replays(paths, scratch, library, time.time(), partial(_show, "Reading"))
            names = [player.name for player in survey.players if _is_wanted(player.name, args.player)]
            taken = [] if args.dry_run else names
            added, notices = add_games(scratch, library, taken, partial(_show, "Adding"))
    except ProblemError as error:
        complain(str(library), error)
        return 1
    for source, problem in survey.failures:
        complain(source, problem)
    for source, problem in (warning for name in names for warning in survey.warnings.get(name, [])):
        complain(source, f"warning: {problem}")
    for notice in [*survey.notices, *notices]:
        complain(str(library), notice)
    for player in survey.players:
        say(_player_line(player, player.name in names))
    say(_summary(survey, added))
    return 1 if survey.failures else 0


def _is_wanted(name: str, patterns: list[str] | None) -> bool:
    escaped = (pattern.replace("[", "[[]").replace("?", "[?]") for pattern in patterns or ["*"])
    return any(fnmatchcase(name.casefold(), pattern.casefold()) for pattern in escaped)


def _show(activity: str, share: float) -> None:
    """Keep one line of progress on a terminal, and wipe it at the end."""
    if sys.stderr.isatty():
        text = f"{activity}: {int(share * 100)}%" if share < 1 else ""
        print(f"{text:<16}", end="\r", file=sys.stderr, flush=True)


def _player_line(player: "PlayerFound", is_taken: bool) -> str:
    days = (time.strftime("%Y-%m-%d", time.localtime(date)) for date in (player.first_at, player.last_at))
    remark = "" if is_taken else "  (left out)"
    return f"{player.games:>7}  {' to '.join(days)}  {player.name or '(no name)'}{remark}"


def _summary(survey: "Survey", added: int) -> str:
    counts = {
        "already in the history": survey.known,
        "met twice": survey.repeats,
        "could not be read": len(survey.failures),
        "of other kinds passed over": survey.other_files,
    }
    others = (f"{count} {what}" for what, count in counts.items() if count)
    return "; ".join([f"{added} game{'' if added == 1 else 's'} imported", *others]) + "."
