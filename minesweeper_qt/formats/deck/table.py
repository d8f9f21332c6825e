"""The cells of a sheet as tidy text, wherever they came from."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError

from ..decoding import normalize
from .faults import CellDoubt, DeckFault

MAX_ROWS = 9999
MAX_CELLS = 200_000
MAX_CELLS_IN_A_ROW = 1000

SHEET_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|SPILL!|CALC!|##+)|Err:\d{3}")

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")


class TableRow(NamedTuple):
    number: int  # as the spreadsheet shows it
    cells: dict[int, str]  # the filled ones, by their column from 0

    @property
    def excerpt(self) -> str:
        return excerpt(", ".join(self.cells.values()))


class Shown(NamedTuple):
    """What a sheet shows in a cell. With a doubt, the text is only the likeliest."""

    text: str
    doubt: CellDoubt | None = None


class DoubtfulCell(NamedTuple):
    row: int  # as the spreadsheet shows it
    column: int  # from 0
    likeliest: str
    doubt: CellDoubt

    @property
    def name(self) -> str:
        return f"{column_letters(self.column)}{self.row}"


class Flashcards(NamedTuple):
    """What the export of a flashcard program says of its own columns."""

    front: int
    back: int
    tags: int  # -1 if there are none
    title: str
    is_html: bool | None


class Table(NamedTuple):
    rows: list[TableRow]  # the filled ones
    problem: ProblemError | None = None  # why the rest could not be read
    may_spill: bool = False  # as in CSV, where a separator in unquoted text starts another cell
    has_tabs: bool = False  # between its cells
    flashcards: Flashcards | None = None
    doubtful: Sequence[DoubtfulCell] = ()
    remarks: Sequence[ProblemError] = ()

    def rewritten(self, text_of: Callable[[int, int, str], str]) -> "Table":
        """Return the table with a new text for each row number, column and text."""
        rows = (
            TableRow(number, {n: new for n, old in cells.items() if (new := _tidy(text_of(number, n, old)))})
            for number, cells in self.rows
        )
        return self._replace(rows=[row for row in rows if row.cells])


def table_of(records: Iterable[Sequence[str]], may_spill: bool = False) -> Table:
    """Tidy a sheet's rows. A fault ends the table and is kept, since a row above may have another."""
    rows: list[TableRow] = []
    filled = 0
    try:
        for number, record in enumerate(records, 1):
            count = len(record) - record.count("")
            if count > MAX_CELLS_IN_A_ROW or (filled := filled + count) > MAX_CELLS:
                raise ProblemError(
                    DeckFault.TOO_MANY_CELLS, row=number, limit=MAX_CELLS, across=MAX_CELLS_IN_A_ROW
                )
            if cells := {index: text for index, cell in enumerate(record) if cell and (text := _tidy(cell))}:
                if len(rows) == MAX_ROWS:
                    raise ProblemError(DeckFault.TOO_MANY_ROWS, row=number, limit=MAX_ROWS)
                rows.append(TableRow(number, cells))
    except ProblemError as problem:
        return Table(rows, problem, may_spill)
    return Table(rows, None, may_spill)


def table_with_doubts(rows: Mapping[int, Mapping[int, Shown]]) -> Table:
    """Take cells by their row and column, from 0. A doubtful one with no text stands under its name."""
    records: list[list[str]] = [[] for _ in range(max(rows, default=-1) + 1)]
    doubtful = []
    for row, cells in rows.items():
        records[row] = [""] * (max(cells, default=-1) + 1)
        for column, (text, doubt) in sorted(cells.items()):
            records[row][column] = text
            if doubt:
                doubtful.append(cell := DoubtfulCell(row + 1, column, _tidy(text), doubt))
                records[row][column] = cell.likeliest or f"[{cell.name}]"
    return table_of(records)._replace(doubtful=doubtful)


def column_letters(index: int) -> str:
    """Name a column as a spreadsheet does: A to Z, then AA."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def excerpt(text: str) -> str:
    """Shorten the author's text to fit in a one-line message."""
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"


def fold(text: str) -> str:
    """Drop the differences that a typist does not mean: capitals, full-width forms and curled apostrophes."""
    return " ".join(normalize("NFKC", text).casefold().replace("’", "'").split())


def _tidy(cell: str) -> str:
    if cell.isascii() and cell.isalnum():
        return cell
    lines = normalize("NFC", _HALF_CHARACTER.sub("\ufffd", _INVISIBLE.sub("", cell))).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())
