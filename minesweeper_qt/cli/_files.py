"""What the commands that take boards and replays share: reading a named file, and printing safely."""

import argparse
import glob
import sys
from collections.abc import Iterable
from dataclasses import replace
from enum import Enum
from pathlib import Path
from typing import TextIO

from ..core.problem import ProblemError
from ..formats import reader
from ..formats.content import BarePosition, Reading
from ..storage.files import FileFault, explained, read_limited

STANDARD_STREAM = "-"


class InputFault(Enum):
    CLOSED = "Standard input is closed."


def expand_wildcards(names: Iterable[str]) -> list[str]:
    """Do on Windows what other systems' shells do. A pattern that matches nothing stays as it is."""
    return [match for name in names for match in _matches(name) or [name]]


def read_bytes(name: str, limit: int) -> bytes:
    if _is_pattern(name):  # one that matched nothing, which Windows would call a syntax error
        raise ProblemError(FileFault.MISSING)
    return read_limited(Path(name), limit)


def read_file(name: str, mines: int | None) -> Reading:
    """Read a file, or standard input. `mines` is the count for a position that gives none."""
    reading = reader.read(_read_input() if name == STANDARD_STREAM else read_bytes(name, reader.MAX_BYTES))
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


def _is_pattern(name: str) -> bool:
    return sys.platform == "win32" and bool({"*", "?"} & set(name.removeprefix("\\\\?\\")))


def _matches(name: str) -> list[str]:
    pattern = name.replace("[", "[[]")  # on Windows a bracket is an ordinary character
    return sorted(glob.glob(pattern)) if _is_pattern(name) else []  # noqa: PTH207 - it may be absolute


def _read_input() -> bytes:
    if sys.stdin is None:
        raise ProblemError(InputFault.CLOSED)
    with explained():
        return sys.stdin.buffer.read(reader.MAX_BYTES + 1)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"must be a whole number, not {text!r}")
    return int(text)
