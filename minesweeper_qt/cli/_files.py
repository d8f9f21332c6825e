"""Reading named files and printing safely, for the commands that take boards and replays."""

import argparse
import glob
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum
from functools import partial
from pathlib import Path
from typing import TextIO, TypeVar

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import reader
from minesweeper_qt.formats.content import BarePosition, Reading
from minesweeper_qt.formats.replays.reading import binary_replays
from minesweeper_qt.formats.replays.reading.evfs import Source, games_in
from minesweeper_qt.formats.replays.reading.isolation import map_isolated
from minesweeper_qt.storage.files import FileFault, explained, read_limited

STANDARD_STREAM = "-"

_T = TypeVar("_T")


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
    return _reading(_contents(name), mines)


def map_files(
    work: Callable[[Source, Reading], _T], names: Iterable[str], mines: int | None
) -> Iterator[tuple[Source, _T | ProblemError]]:
    """Read each file, or each game of a series, and yield what `work` makes of it, in order.

    `work` must pickle, since binary replays are read and worked on in a few other processes.
    """
    return map_isolated(partial(_work_on, work, mines), _inputs(names), _is_safe)


def print_each(work: Callable[[Source, Reading], list[str]], names: Iterable[str], mines: int | None) -> int:
    """Print the lines that `work` makes of each file, or why there are none. Return the exit status."""
    status = 0
    for source, lines in map_files(work, expand_wildcards(names), mines):
        if isinstance(lines, ProblemError):
            complain(source, lines)
            status = 1
            continue
        for line in lines:
            say(line)
    return status


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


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


def complain(name: str | Source, cause: object) -> None:
    sys.stdout.flush()  # so that the two streams stay in order when they share a file
    say(f"{name}: {cause}", sys.stderr)


def _contents(name: str) -> bytes:
    return _read_input() if name == STANDARD_STREAM else read_bytes(name, reader.MAX_BYTES)


def _reading(data: bytes, mines: int | None) -> Reading:
    reading = reader.read(data)
    content = reading.content
    if mines is not None and isinstance(content, BarePosition) and content.was_uncounted:
        return replace(reading, content=BarePosition.checked(content.position.rows, mines))
    return reading


def _inputs(names: Iterable[str]) -> Iterator[tuple[Source, tuple[Source, bytes] | ProblemError]]:
    for name in names:
        try:
            for source, data in games_in(name, _contents(name)):
                yield source, (source, data)
        except ProblemError as problem:
            yield Source(name), problem


def _is_safe(game: tuple[Source, bytes]) -> bool:
    return binary_replays.recognise(game[1]) is None


def _work_on(work: Callable[[Source, Reading], _T], mines: int | None, game: tuple[Source, bytes]) -> _T:
    source, data = game
    return work(source, _reading(data, mines))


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
