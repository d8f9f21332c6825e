"""Write boards, positions, replays and saves in another format."""

import argparse
import os
import sys
import unicodedata
from functools import partial
from pathlib import Path

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.catalogue import WRITABLE, Format, format_for_name, wrong_extension
from minesweeper_qt.formats.replays.writing import evf
from minesweeper_qt.formats.writer import ReplayOptions, write
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.storage.files import write_atomically

from ._files import STANDARD_STREAM, add_file_arguments, complain, expand_wildcards, read_file, say

_EXTENSIONS = [extension[1:] for format_ in WRITABLE for extension in format_.extensions]
_EXAMPLES = """examples:
  %(prog)s game.avf game.rawvf
  %(prog)s game.msqt --to evf --player "Your Name"
  %(prog)s *.avf --to mbf --output boards/
  %(prog)s board.mbf --to txt --output -
  %(prog)s game.msqt --to link --output -"""


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "convert",
        help="write boards, replays and saves in another format",
        description=__doc__,
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add_file_arguments(parser)
    parser.add_argument(
        "--to",
        type=lambda text: text.lower().removeprefix("."),
        choices=_EXTENSIONS,
        help="the format to write (default: by the output's extension)",
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="PATH",
        help="a file, a folder, or - for standard output (default: beside each FILE)",
    )
    parser.add_argument(
        "--player", default="", metavar="NAME", help="for an EVF or RAWVF of a game that names no player"
    )
    parser.add_argument(
        "--evf-version",
        type=int,
        choices=evf.VERSIONS,
        default=evf.LATEST,
        help="3 is for older programs (default: %(default)s)",
    )
    parser.add_argument("--force", action="store_true", help="replace files that exist")
    parser.set_defaults(run=partial(run, parser))


def run(parser: argparse.ArgumentParser, args: argparse.Namespace) -> int:
    names, output = args.files, args.output
    if not (args.to or output) and len(names) == 2:
        names, output = names[:1], names[1]
    names = expand_wildcards(names)
    format_ = format_for_name(f".{args.to}" if args.to else output or "")
    if format_ is None:
        parser.error(f"give --to, or an output file with one of these extensions: {', '.join(_EXTENSIONS)}")
    if output and not _is_folder(output) and len(names) > 1:
        parser.error("with several files, --output must be a folder that exists")
    if output and _is_folder(output) and not args.to:
        parser.error("with a folder as --output, give --to")
    # Not even --force replaces an input, or this run's own work.
    taken = {identity for name in names for identity in _identities(name)}
    status = 0
    for name in names:
        target = _target(name, output, args.to)
        if not _convert(name, target, format_, args, taken):
            status = 1
    return status


def _is_folder(output: str) -> bool:
    return output.endswith(("/", os.sep)) or os.path.isdir(output)  # noqa: PTH112 - it never raises


def _target(name: str, output: str | None, extension: str) -> Path | None:
    """Return the file to write, or None for standard output."""
    if (output or name) == STANDARD_STREAM:
        return None
    if output and not _is_folder(output):
        return Path(output)
    source = Path(name)
    return Path(output or source.parent, f"{source.stem}.{extension}")


def _identities(path: str | Path) -> set[object]:
    """Return values of which two names for one file share at least one, even on a disk that ignores case."""
    try:
        status = Path(path).stat()
    except OSError:
        return set()
    # Some drives give their files no numbers, and some give each spelling of a name its own.
    folded = unicodedata.normalize("NFD", os.path.realpath(path)).casefold()
    by_name = folded, status.st_size, status.st_mtime_ns
    return {by_name, (status.st_dev, status.st_ino)} if status.st_ino else {by_name}


def _convert(
    name: str, target: Path | None, format_: Format, args: argparse.Namespace, taken: set[object]
) -> bool:
    if target and (wrong := wrong_extension(target.name, format_.extensions)):
        right = format_.extensions[0]
        complain(name, f"{target} ends in {wrong}, but would be a {right} file. Change --to or --output.")
        return False
    try:
        content = read_file(name, args.mines).content
        data = write(content, format_, ReplayOptions(args.player, args.evf_version))
    except ProblemError as problem:
        complain(name, problem)
        return False
    if isinstance(content, Recording) and content.dispute:
        complain(name, f"warning: {content.dispute}")
    if target is None:
        sys.stdout.buffer.write(data)
        return True
    if _identities(target) & taken:
        complain(
            name, f"{target} is an input, or was just written from another file. Choose another --output."
        )
        return False
    if os.path.lexists(target) and not args.force:
        complain(name, f"{target} already exists. Give --force to replace it.")
        return False
    try:
        write_atomically(target, data)
    except ProblemError as problem:
        complain(name, f"Cannot write {target}. {problem}")
        return False
    taken.update(_identities(target))
    say(f"{name} -> {target}")
    return True
