"""Tables past the limits, each beside the largest deck that is within them."""

import time

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.deck import MAX_BYTES, read_deck
from tests.formats.workbooks import repacked, workbook

from .harness import Result, ms

HEADINGS = ["Term", "Definition", "Related"]
SMALL = {"A": [HEADINGS, ["Oak", "A tree"]]}


def filled(line):
    return (b"Term,Definition\n" + line * (MAX_BYTES // len(line)))[:MAX_BYTES]


def many_rows(xml):
    row = b'<row r="%d">' + b"<c><v>1</v></c>" * 100 + b"</row>"
    return xml.replace(b"</sheetData>", b"".join(row % number for number in range(3, 9999)) + b"</sheetData>")


PAST_THE_LIMITS = {
    "A workbook that unpacks to 100 MB": lambda: repacked(workbook(SMALL), "blank", lambda _: bytes(10**8)),
    "A workbook with its very last cell filled": lambda: workbook(
        SMALL, lambda book: book.worksheets()[0].write("XFD1048576", "x")
    ),
    "A workbook of a million cells": lambda: repacked(workbook(SMALL), "xl/worksheets/sheet1.xml", many_rows),
    "2 MiB of short CSV rows": lambda: filled(b"a b,c d\n"),
    "2 MiB of long CSV rows": lambda: filled(b"a b," * 900 + b"\n"),
    "2 MiB in one CSV row": lambda: filled(b"a b,"),
}


def run():
    rows = [[f"T{n}", "A fact. " * 100, f"T{(n * 7 + 1) % 500}; T{(n + 1) % 500}"] for n in range(500)]
    largest, was_read = measure(workbook({"A": [HEADINGS, *rows]}))
    yield Result("A workbook of 500 related topics", f"read in {ms(largest)}", "is read", was_read)
    for work, make in PAST_THE_LIMITS.items():
        seconds, was_read = measure(make())
        figure = f"{'read' if was_read else 'refused'} in {ms(seconds)}: {seconds / largest:.2f}×"
        yield Result(work, figure, "refused sooner than that is read", seconds < largest and not was_read)


def measure(data):
    """Return the CPU seconds, and whether a deck came of them."""
    start = time.process_time()
    try:
        read_deck(data)
    except ProblemError:
        return time.process_time() - start, False
    return time.process_time() - start, True
