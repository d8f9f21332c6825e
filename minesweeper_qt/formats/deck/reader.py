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
from .headings import ColumnPlan, ColumnUse, find_headings, has_a_heading, plan_columns
from .rows import Row, deck_rows
from .table import Table, TableRow, column_letters, excerpt
from .workbook import MAX_COLUMNS, MAX_WORKBOOK_BYTES, error_cells, is_workbook, read_sheets

MAX_FILE_BYTES = max(MAX_BYTES, MAX_WORKBOOK_BYTES)

_EXAMPLES = 6
_SETTLED = "ascii", "utf-8-sig", "utf-16", "utf-32"


class DeckChoices(NamedTuple):
    """What the teacher has said of a table. Whatever is None is worked out."""

    encoding: str | None = None
    sheet: str | None = None
    has_headings: bool | None = None
    uses: Mapping[int, ColumnUse] | None = None  # by column, from 0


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

    @property
    def is_unicode(self) -> bool:
        return self.encoding is None or codecs.lookup(self.encoding).name.startswith(("utf", "ascii"))

    @property
    def is_encoding_guessed(self) -> bool:
        """Whether another encoding could be the right one. A byte-order mark or plain ASCII settles it."""
        return self.encoding is not None and codecs.lookup(self.encoding).name not in _SETTLED

    def certain_deck(self) -> Deck:
        """Return the deck, or raise ProblemError if it is faulty or its columns were guessed."""
        if self.doubts:
            raise self.doubts[0]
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
    headings = _headings(table.rows, choices.has_headings)
    first = table.rows.index(headings) + 1 if headings else 0
    above, body = table.rows[: max(first - 1, 0)], table.rows[first:]
    examples = _examples(body)
    if choices.uses is None:
        plan = plan_columns(headings, [n for n, texts in examples.items() if any(map(_has_letter, texts))])
    else:
        plan = ColumnPlan(dict(choices.uses))
    doubts = [*plan.doubts, *islice(_strays(body, headings, plan.uses) if table.may_spill else (), 1)]
    outcome, uses, row_remarks, causes = _build(table._replace(rows=body), headings, plan, title)
    titles = headings.cells if headings else {}
    columns = [
        DeckColumn(number, excerpt(titles.get(number, "")), examples.get(number, []), uses.get(number))
        for number in sorted({*examples, *titles})
    ]
    remarks = [
        *(
            _unused(column, causes.get(column.number))
            for column in columns
            if column.examples and not column.use
        ),
        *(ProblemError(DeckRemark.SHEET_UNUSED, text=excerpt(other)) for other in sheets if other != name),
        *(ProblemError(DeckRemark.ABOVE_HEADINGS, row=row.number, text=row.excerpt) for row in above),
        *row_remarks,
    ]
    if isinstance(source, bytes) and (errors := error_cells(source)):
        remarks.append(ProblemError(DeckRemark.ERROR_CELLS, text=excerpt(", ".join(errors))))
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


def _headings(rows: list[TableRow], has_headings: bool | None) -> TableRow | None:
    if has_headings is False or not rows:
        return None
    first = next((row for row in rows if len(row.cells) > 1), rows[0])  # a lone cell above is a title
    return find_headings(rows) or (first if has_headings or has_a_heading(first) else None)


def _examples(body: list[TableRow]) -> dict[int, list[str]]:
    """Return the first few texts of each filled column, from left to right."""
    examples: dict[int, list[str]] = {}
    for row in body:
        for number, text in row.cells.items():
            if len(texts := examples.setdefault(number, [])) < _EXAMPLES and excerpt(text) not in texts:
                texts.append(excerpt(text))
    return dict(sorted(examples.items()))


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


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
