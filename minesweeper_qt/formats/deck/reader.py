"""Reading a deck from a file or pasted cells, with an account of how it was read and what was left out."""

import codecs
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.knowledge.deck import Deck

from ..decoding import decode_text, detect_encoding
from .builder import build_deck
from .delimited import MAX_BYTES, MAX_MEGABYTES, csv_table, pasted_table
from .faults import DeckFault, DeckRemark
from .headings import ColumnPlan, ColumnUse, find_headings
from .layout import lay_out
from .markup import has_markup, is_written_in_html, plain_lines
from .rows import Row, deck_rows
from .table import DoubtfulCell, Table, TableRow, column_letters, excerpt
from .workbooks import MAX_WORKBOOK_BYTES, is_workbook, read_sheets
from .workbooks.sheet import MAX_COLUMNS

MAX_FILE_BYTES = max(MAX_BYTES, MAX_WORKBOOK_BYTES)

_EXAMPLES = 6
_SETTLED = "ascii", "utf-8-sig", "utf-16", "utf-32"


class DeckChoices(NamedTuple):
    """What the teacher has said of a table. Whatever is None is worked out."""

    encoding: str | None = None
    sheet: str | None = None
    has_headings: bool | None = None
    uses: Mapping[int, ColumnUse] | None = None  # by column, from 0
    reads_html: bool | None = None
    cells: Mapping[str, str] | None = None  # the texts of doubtful cells, by a name such as B3


class DeckColumn(NamedTuple):
    number: int  # from 0
    heading: str
    examples: list[str]
    use: ColumnUse | None


class DeckReading(NamedTuple):
    outcome: Deck | ProblemError
    doubts: Sequence[ProblemError]  # faults in the headings, in spite of which the columns were guessed
    remarks: Sequence[ProblemError]  # all that is filled in and not used, and choices that may be wrong
    columns: Sequence[DeckColumn]
    has_headings: bool
    encoding: str | None  # None for a workbook or pasted cells
    accented: Sequence[str]  # some cells that are not ASCII, by which to judge the encoding
    sheet: str | None
    sheets: Sequence[str]
    reads_html: bool | None  # None if the table has none
    doubtful: Sequence[DoubtfulCell]  # those of the deck's cells whose text cannot be known
    unsettled: Sequence[DoubtfulCell]  # those of them for which the teacher has given no text

    @property
    def is_unicode(self) -> bool:
        return self.encoding is None or codecs.lookup(self.encoding).name.startswith(("utf", "ascii"))

    @property
    def is_encoding_guessed(self) -> bool:
        """Whether another encoding could be the right one. A byte-order mark or plain ASCII settles it."""
        return self.encoding is not None and codecs.lookup(self.encoding).name not in _SETTLED

    def certain_deck(self) -> Deck:
        """Return the deck, or raise ProblemError if it is faulty, or its columns or a cell were guessed."""
        if self.doubts:
            raise self.doubts[0]
        if self.unsettled:
            cell = self.unsettled[0]
            raise ProblemError(DeckFault.UNSETTLED, cell=cell.name, cause=ProblemError(cell.doubt))
        if isinstance(self.outcome, ProblemError):
            raise self.outcome
        return self.outcome


def read_deck(data: bytes, title: str = "", encoding: str | None = None) -> Deck:
    """Read a deck, or raise ProblemError. `title`, such as the file's name, serves if the file gives none."""
    return inspect_deck(data, title, DeckChoices(encoding)).certain_deck()


def inspect_deck(source: bytes | str, title: str = "", choices: DeckChoices | None = None) -> DeckReading:
    """Read a file's bytes, or pasted text. Raise ProblemError only if no choice could help."""
    choices = choices or DeckChoices()
    sheets, encoding = _sheets(source, choices.encoding)
    name = _chosen_sheet(sheets, choices.sheet)
    table = sheets[name]
    if table.problem and not table.rows:
        raise table.problem
    table, html = _without_html(table, choices.reads_html)
    table = _settled(table, choices.cells or {})
    above, headings, body, plan, *_ = layout = lay_out(table, choices.has_headings)
    examples = _examples(body)
    if choices.uses is not None:
        plan = ColumnPlan(dict(choices.uses))
    doubts = [*plan.doubts, *islice(_strays(body, headings, plan.uses) if table.may_spill else (), 1)]
    outcome, uses, row_remarks, causes = _build(
        table._replace(rows=body), headings, plan, layout.title or title
    )
    titles = headings.cells if headings else {}
    columns = [
        DeckColumn(number, excerpt(titles.get(number, "")), examples.get(number, []), uses.get(number))
        for number in sorted({*examples, *titles})
    ]
    title_row = layout.title_row if not isinstance(outcome, Deck) or outcome.title == layout.title else None
    remarks = [
        *layout.remarks,
        *html.remarks,
        *table.remarks,
        *(
            _unused(column, causes.get(column.number))
            for column in columns
            if column.examples and not column.use
        ),
        *(ProblemError(DeckRemark.SHEET_UNUSED, text=excerpt(other)) for other in sheets if other != name),
        *(
            ProblemError(DeckRemark.ABOVE_HEADINGS, row=row.number, text=row.excerpt)
            for row in above
            if row is not title_row
        ),
        *row_remarks,
    ]
    unused_rows = {row.number for row in (*above, headings) if row and row is not title_row}
    doubtful = [
        cell
        for cell in table.doubtful
        if cell.row not in unused_rows
        and (cell.column in uses or (title_row and cell.row == title_row.number))
    ]
    accented = (excerpt(text) for row in table.rows for text in row.cells.values() if not text.isascii())
    return DeckReading(
        outcome=outcome,
        doubts=doubts,
        remarks=remarks,
        columns=[column for place, column in enumerate(columns) if place < MAX_COLUMNS or column.use],
        has_headings=headings is not None,
        encoding=encoding,
        accented=list(dict.fromkeys(islice(accented, _EXAMPLES)))[:3],
        sheet=name or None,
        sheets=[each for each in sheets if each],
        reads_html=html.is_read,
        doubtful=doubtful,
        unsettled=[cell for cell in doubtful if cell.name not in (choices.cells or {})],
    )


def _sheets(source: bytes | str, encoding: str | None) -> tuple[dict[str, Table], str | None]:
    """Return the tables by name, and the encoding that was used. A text has one table, with no name."""
    if isinstance(source, bytes) and is_workbook(source):
        return read_sheets(source), None
    if len(source) > MAX_BYTES:
        raise ProblemError(DeckFault.TOO_BIG, limit=MAX_MEGABYTES)
    if isinstance(source, str):
        return {"": pasted_table(source)}, None
    encoding = encoding or detect_encoding(source)
    return {"": csv_table(decode_text(source, encoding))}, encoding


def _chosen_sheet(sheets: dict[str, Table], wanted: str | None) -> str:
    if not sheets:
        raise ProblemError(DeckFault.EMPTY_WORKBOOK)
    if wanted is None or "" in sheets:
        return next((name for name, table in sheets.items() if find_headings(table.rows)), next(iter(sheets)))
    if wanted not in sheets:
        raise ProblemError(DeckFault.NO_SHEET, text=excerpt(wanted), sheets=", ".join(map(excerpt, sheets)))
    return wanted


class _Html(NamedTuple):
    is_read: bool | None  # None if there is none
    remarks: list[ProblemError]


def _without_html(table: Table, reads_html: bool | None) -> tuple[Table, _Html]:
    marked = [(row.number, text) for row in table.rows for text in row.cells.values() if has_markup(text)]
    if not marked:
        return table, _Html(None, [])
    if reads_html is None and table.flashcards:
        reads_html = table.flashcards.is_html
    if not (is_written_in_html(text for _, text in marked) if reads_html is None else reads_html):
        return table, _Html(False, [])

    def plain(row: int, column: int, text: str) -> str:
        lines = plain_lines(text)
        return lines if lines.strip() or table.flashcards else text  # a tag by itself is what is taught

    number, first = marked[0]
    return table.rewritten(plain), _Html(
        True, [ProblemError(DeckRemark.HTML, row=number, text=excerpt(first))]
    )


def _settled(table: Table, texts: Mapping[str, str]) -> Table:
    """Put in the texts that the teacher has given for doubtful cells."""
    places = {cell.name: (cell.row, cell.column) for cell in table.doubtful}
    if unknown := sorted(texts.keys() - places.keys()):
        raise ProblemError(DeckFault.NOT_IN_DOUBT, text=excerpt(unknown[0]))
    given = {places[name]: text for name, text in texts.items()}
    return table.rewritten(lambda row, column, text: given.get((row, column), text)) if given else table


def _examples(body: list[TableRow]) -> dict[int, list[str]]:
    """Return the first few texts of each filled column, from left to right."""
    examples: dict[int, list[str]] = {}
    for row in body:
        for number, text in row.cells.items():
            if len(texts := examples.setdefault(number, [])) < _EXAMPLES and excerpt(text) not in texts:
                texts.append(excerpt(text))
    return dict(sorted(examples.items()))


def _strays(
    body: list[TableRow], headings: TableRow | None, uses: Mapping[int, ColumnUse]
) -> Iterator[ProblemError]:
    if headings is not None:
        last = max(headings.cells)
        for row in body:
            for number, text in row.cells.items():
                if number > last and number not in uses:
                    yield ProblemError(DeckFault.STRAY_CELL, row=row.number, text=excerpt(text))


class _Built(NamedTuple):
    outcome: Deck | ProblemError
    uses: dict[int, ColumnUse]
    remarks: list[ProblemError]
    causes: dict[int, ProblemError]  # the fault that each spare column would have brought


def _build(body: Table, headings: TableRow | None, plan: ColumnPlan, title: str) -> _Built:
    """Build the deck with every column, or else without those spare ones that stand in its way."""

    def attempt(uses: dict[int, ColumnUse], causes: dict[int, ProblemError]) -> _Built:
        def rows() -> Iterator[Row]:
            yield from deck_rows(body.rows, headings, uses, remarks)
            if body.problem:
                raise body.problem

        remarks: list[ProblemError] = []
        if body.rows:
            _check_uses(uses)
        return _Built(build_deck(rows(), title, remarks), uses, remarks, causes)

    try:
        return attempt(plan.uses, {})
    except ProblemError as problem:
        by_use = (frozenset(n for n in plan.spare if plan.uses[n] is use) for use in ColumnUse)
        for left_out in filter(None, dict.fromkeys([*by_use, plan.spare])):
            with suppress(ProblemError):
                kept = {number: use for number, use in plan.uses.items() if number not in left_out}
                return attempt(kept, dict.fromkeys(left_out, problem))
        return _Built(problem, plan.uses, [], {})


def _check_uses(uses: Mapping[int, ColumnUse]) -> None:
    columns: dict[ColumnUse, int] = {}
    for number, use in sorted(uses.items()):
        if (first := columns.setdefault(use, number)) != number and not use.takes_several:
            raise ProblemError(DeckFault.USE_TWICE, first=column_letters(first), other=column_letters(number))
    if ColumnUse.LABEL not in columns:
        raise ProblemError(DeckFault.NO_LABEL_CHOSEN)


def _unused(column: DeckColumn, cause: ProblemError | None) -> ProblemError:
    named = {"column": column_letters(column.number), "text": column.heading or column.examples[0]}
    if cause is None:
        return ProblemError(DeckRemark.COLUMN_UNUSED, **named)
    return ProblemError(DeckRemark.COLUMN_FAULTY, cause=cause, **named)
