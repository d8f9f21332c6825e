"""Tables in text: a CSV file, however a spreadsheet saved it, and cells on the clipboard."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from minesweeper_qt.core.problem import ProblemError

from .anki import AnkiHeader
from .faults import CellDoubt, DeckFault
from .headings import HEADING_ROWS, find_headings, heading_strength
from .table import SHEET_ERROR, DoubtfulCell, Table, table_of

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES << 20
HEAD_LENGTH = 16 * 1024  # of the start of a text, which holds the headings

_SEPARATORS = ",;\t|，；"
_WRAPPING = re.compile(r"```\w*|sep=.?")  # around a table from a Markdown page, and Excel's hint above one
_MARKDOWN_RULE = re.compile(r" *(?:-{3,}|:-+:?|-+:) *")  # a cell of the line under the headings
_QUOTED_LINE = re.compile(r'"[^"\t\n]*"(?:\t"[^"\t\n]*")+\r?\n')
# A spreadsheet quotes a copied cell only if it has a line break or a tab. Other quotation marks are text.
_COPIED_CELL = re.compile(r'(?:"((?:[^"\t\n]|"")*+[\t\n](?:[^"]|"")*+)"|([^\t\n]*))([\t\n]|\Z)')


def csv_table(text: str) -> Table:
    anki = AnkiHeader(text[:HEAD_LENGTH])
    separator = anki.separator
    if separator is None or separator not in text:  # a spreadsheet may have saved it with another
        separator = _separator(text[:HEAD_LENGTH])
    table = table_of(_csv_records(text, separator), may_spill=True)
    if anki:
        return anki.notes(table)
    if separator == "\t" and table.problem and not find_headings(table.rows):
        table = table_of(_copied_records(text))  # Quizlet quotes nothing, so its quotation marks are text
    return _doubting_errors(table._replace(has_tabs=separator == "\t"))


def pasted_table(text: str) -> Table:
    """Read cells that were copied in a spreadsheet, or else the text of a CSV file."""
    head = text[:HEAD_LENGTH]
    if _separator(head) != "\t" or _QUOTED_LINE.match(text) or AnkiHeader(head):
        return csv_table(text)
    return _doubting_errors(table_of(_copied_records(text))._replace(has_tabs=True))


def _doubting_errors(table: Table) -> Table:
    """A spreadsheet saves and copies an error as text."""
    errors = [
        DoubtfulCell(row.number, column, text, CellDoubt.ERROR)
        for row in table.rows
        for column, text in row.cells.items()
        if SHEET_ERROR.fullmatch(text)
    ]
    return table._replace(doubtful=errors)


def _separator(head: str) -> str:
    """Return the separator that gives the most headings of a deck, or else that splits the most rows."""

    def merit(separator: str) -> tuple[tuple[bool, bool, int], int, bool]:
        rows = table_of(islice(_csv_records(head, separator, strict=False), HEADING_ROWS)).rows
        if headings := find_headings(rows):
            return heading_strength(headings), 0, False
        return (False, False, 0), sum(len(row.cells) > 1 for row in rows), separator == "\t"

    return max((separator for separator in _SEPARATORS if separator in head), key=merit, default="\t")


def _csv_records(text: str, separator: str, *, strict: bool = True) -> Iterator[list[str]]:
    lines, number = io.StringIO(text, newline=None), 1
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
            yield _unless_wrapping(cells)
            number += 1
    except csv.Error as error:
        raise ProblemError(DeckFault.QUOTES, row=number) from error


def _copied_records(text: str) -> Iterator[list[str]]:
    cells: list[str] = []
    for cell in _COPIED_CELL.finditer(io.StringIO(text, newline=None).read()):
        quoted, plain, end = cell.groups()
        cells.append(plain if quoted is None else quoted.replace('""', '"'))
        if end != "\t":
            yield _unless_wrapping(cells)
            cells = []


def _unless_wrapping(cells: list[str]) -> list[str]:
    filled = [cell for cell in cells if cell]
    is_rule = len(filled) > 1 and all(map(_MARKDOWN_RULE.fullmatch, filled))
    return [] if is_rule or (cells and _WRAPPING.fullmatch(cells[0]) and len(filled) == 1) else cells
