"""From a table's cells to the rows of a deck, with a remark on each row that is left out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from ...core.problem import ProblemError
from .faults import DeckFault, DeckRemark
from .headings import ColumnUse
from .table import TableRow, fold

_TOTAL = re.compile(r"(?:(?:grand |sub-?)?totals?|[合总總小][计計])[: ]*(?P<figure>[0-9]*)")
_FIGURE = re.compile(r"[0-9][0-9.,]* ?%?")


@dataclass(frozen=True, slots=True)
class Row:
    """A row below the headings. A column that the table lacks is empty."""

    number: int  # as the spreadsheet shows it
    label: str = ""
    title: str = ""
    card: str = ""
    related: str = ""
    quests: str = ""
    map_row: str = ""
    map_col: str = ""
    kind: str = ""
    area: str = ""


def deck_rows(
    body: Iterable[TableRow],
    headings: TableRow | None,
    uses: Mapping[int, ColumnUse],
    remarks: list[ProblemError],
) -> Iterator[Row]:
    """Yield the rows that belong to the deck, and add a remark for each of the others."""
    above = in_section = 0  # the rows so far, and those since the last total
    for line in body:
        row = _row(line, uses)
        if headings and line.cells == headings.cells:  # as when two sheets are pasted together
            remarks.append(ProblemError(DeckRemark.HEADINGS_AGAIN, row=line.number))
        elif row == Row(line.number):
            remarks.append(ProblemError(DeckRemark.ROW_UNUSED, row=line.number, text=line.excerpt))
        elif _looks_like_total(line, row) and not _may_be_topic(row, counts=(above, in_section)):
            remarks.append(ProblemError(DeckRemark.TOTAL, row=line.number, text=line.excerpt))
            in_section = 0
        else:
            if _looks_like_total(line, row):
                remarks.append(ProblemError(DeckRemark.TOTAL_AS_TOPIC, row=line.number, text=line.excerpt))
            above, in_section = above + 1, in_section + 1
            yield row


def _row(line: TableRow, uses: Mapping[int, ColumnUse]) -> Row:
    """Several columns with one use give a line each. In a label or a title, a line break means nothing."""
    texts: dict[ColumnUse, list[str]] = {}
    for index, text in line.cells.items():
        if use := uses.get(index):
            if "\ufffd" in text:
                raise ProblemError(DeckFault.ENCODING, row=line.number)
            is_one_line = use in (ColumnUse.LABEL, ColumnUse.TITLE)
            texts.setdefault(use, []).append(text.replace("\n", " ") if is_one_line else text)
    return Row(line.number, **{use.name.lower(): "\n".join(lines) for use, lines in texts.items()})


def _looks_like_total(line: TableRow, row: Row) -> bool:
    """Say whether a row is the word “Total” and figures alone, with no place on the map."""
    first, *others = line.cells.values()
    total = _TOTAL.fullmatch(fold(first))
    if total is None or (row.map_row and row.map_col):
        return False
    return bool(others or total["figure"]) and all(map(_FIGURE.fullmatch, others))


def _may_be_topic(row: Row, counts: tuple[int, int]) -> bool:
    """Say whether “Total” is the label, and the figure on its card is not a count of the rows above."""
    total = _TOTAL.fullmatch(fold(row.label))
    return bool(total and not total["figure"] and row.card and row.card not in map(str, counts))
