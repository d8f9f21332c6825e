"""What the commands that take boards and replays share: reading a named file, and printing safely."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from ..formats import reader
from ..formats.content import BarePosition, Reading
from ..storage.files import read_limited

STANDARD_STREAM = "-"


def read_file(name: str, mines: int | None) -> Reading:
    """Read a file, or standard input. `mines` is the count for a position that gives none."""
    if name == STANDARD_STREAM:
        reading = reader.read(sys.stdin.buffer.read(reader.MAX_BYTES + 1))
    else:
        reading = reader.read(read_limited(Path(name), reader.MAX_BYTES))
    content = reading.content
    if mines is not None and isinstance(content, BarePosition) and not content.mines_known:
        return replace(reading, content=BarePosition.checked(content.position.rows, mines))
    return reading


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a board, replay or save; - is standard input"
    )
    parser.add_argument(
        "--mines", type=_count, metavar="N", help="the mine count of positions that give none"
    )


def say(line: str, stream: TextIO | None = None) -> None:
    """Print one line, with escapes for control characters and for whatever the console cannot show."""
    stream = stream or sys.stdout
    if not line.isprintable():
        line = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream)


def complain(name: str, cause: object) -> None:
    sys.stdout.flush()  # so that the two streams stay in order when they share a file
    say(f"{name}: {cause}", sys.stderr)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"must be a whole number, not {text!r}")
    return int(text)
