"""`check-deck`: read a teacher's workbook or CSV file, and say what it holds or what is wrong with it."""

import argparse
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.deck.faults import DeckFault
from minesweeper_qt.formats.deck.reader import MAX_FILE_BYTES, DeckChoices, DeckReading, inspect_deck
from minesweeper_qt.formats.deck.table import column_letters, excerpt
from minesweeper_qt.knowledge.deck import Deck

from ._files import complain, expand_wildcards, read_bytes, say


def register(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser(
        "check-deck",
        help="check the workbook or CSV file of a knowledge map",
        description="Say what each deck holds, or the row and the cause of its first fault.",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="a deck: .xlsx, .xls, .ods or text")
    parser.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help="of a CSV file, such as big5 (default: detected)"
    )
    parser.add_argument(
        "--sheet", metavar="NAME", help="of a workbook (default: the first with a deck's headings)"
    )
    parser.add_argument(
        "--headings",
        action=argparse.BooleanOptionalAction,
        help="whether the columns have headings (default: detected)",
    )
    parser.add_argument(
        "--html", action=argparse.BooleanOptionalAction, help="read HTML as plain lines (default: detected)"
    )
    parser.add_argument(
        "--cell",
        type=_cell,
        action="append",
        default=[],
        metavar="CELL=TEXT",
        help="the text of a cell that must be checked, such as B3=97%%; may be repeated",
    )
    parser.add_argument(
        "--accept-cells", action="store_true", help="take the other cells to check as they are read"
    )
    parser.add_argument("--map", action="store_true", help="also list each topic's row and column")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    status = 0
    for name in expand_wildcards(args.files):
        reading = None
        try:
            reading = _read(name, args)
            if reading.unsettled and not reading.doubts:
                for line in _questions(reading):
                    complain(name, line)
                status = 1
                continue
            deck = reading.certain_deck()
        except ProblemError as problem:
            read_as = f" (read as {reading.encoding})" if reading and not reading.is_unicode else ""
            is_list = reading and len(reading.columns) == 2 and problem.reason is DeckFault.NO_HEADINGS
            advice = " Or give --headings or --no-headings." if is_list and args.headings is None else ""
            complain(name, f"{problem}{advice}{read_as}")
            status = 1
            continue
        say(f"{name}: OK")
        for line in *_summary(deck), *_account(reading, is_guess=args.encoding is None):
            say(f"  {line}")
        if args.map:
            for topic in sorted(deck.topics, key=lambda topic: topic.place):
                say(f"  Row {topic.place.row + 1}, column {topic.place.col + 1}: {topic.label}")
    return status


def _read(name: str, args: argparse.Namespace) -> DeckReading:
    inspect = partial(inspect_deck, read_bytes(name, MAX_FILE_BYTES), Path(name).stem)
    cells = dict(args.cell)
    choices = DeckChoices(args.encoding, args.sheet, args.headings, reads_html=args.html, cells=cells)
    reading = inspect(choices)
    while args.accept_cells and reading.unsettled:  # a settled cell can bring another column into use
        cells.update((cell.name, cell.likeliest) for cell in reading.unsettled)
        reading = inspect(choices)
    return reading


def _questions(reading: DeckReading) -> Iterator[str]:
    for cell in reading.unsettled:
        read_as = f"“{excerpt(cell.likeliest)}”" if cell.likeliest else "empty"
        yield f"Cell {cell.name} must be checked. {cell.doubt.value} It is read as {read_as}."
    example = reading.unsettled[0].name
    yield f"Correct the file, give a text with --cell {example}=TEXT, or agree with --accept-cells."


def _cell(argument: str) -> tuple[str, str]:
    name, equals, text = argument.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{argument!r} lacks a text; write it as B3=97%, or B3= for none")
    return name.strip().upper(), text


def _encoding(name: str) -> str:
    try:
        b"\xff".decode(name, errors="replace")
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(
            f"{name!r} is no encoding; try utf-8, windows-1252 or big5"
        ) from None
    return name


def _account(reading: DeckReading, is_guess: bool) -> Iterator[str]:
    """Say how the file was read, and what in it was not used."""
    if not reading.is_unicode:
        advice = " If that is wrong, choose another with --encoding." if is_guess else ""
        yield f"Encoding: {reading.encoding}, which gives “{' | '.join(reading.accented)}”.{advice}"
    if len(reading.sheets) > 1:
        yield f"Sheet: {reading.sheet}"
    for column in reading.columns:
        if column.use and column.examples:
            name = column.heading or column.examples[0]
            yield f"Column {column_letters(column.number)} (“{name}”): {column.use.value}"
    for remark in reading.remarks:
        yield f"Note: {remark}"


def _summary(deck: Deck) -> Iterator[str]:
    pairs = [(topic.place, other) for topic in deck.topics for other in topic.related if topic.place < other]
    touching = sum(abs(one.row - other.row) <= 1 and abs(one.col - other.col) <= 1 for one, other in pairs)
    yield f"Title: {deck.title}"
    yield f"Topics: {len(deck.topics)}, on a map {deck.width} wide and {deck.height} high"
    yield f"Related pairs: {len(pairs)}, of which {touching} touch"
    for quest in deck.quests:
        yield f"Quest: {quest.title} ({len(quest.targets)} of {len(quest.area)} topics)"
    if not deck.quests:
        yield "No quests: this deck can only be explored"
