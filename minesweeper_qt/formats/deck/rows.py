"""From a table's cells to the rows of a deck, with a remark on each row that is left out."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from minesweeper_qt.core.problem import ProblemError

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
    above: list[Row] = []
    section = 0  # where the rows since the last total begin
    for line in body:
        row = _row(line, uses)
        if headings and line.cells == headings.cells:  # as when two sheets are pasted together
            remarks.append(ProblemError(DeckRemark.HEADINGS_AGAIN, row=line.number))
        elif row == Row(line.number):
            remarks.append(ProblemError(DeckRemark.ROW_UNUSED, row=line.number, text=line.excerpt))
        elif _looks_like_total(line) and not (_is_topic(row, above) and _is_topic(row, above[section:])):
            remarks.append(ProblemError(DeckRemark.TOTAL, row=line.number, text=line.excerpt))
            section = len(above)
        else:
            if _looks_like_total(line):
                remarks.append(ProblemError(DeckRemark.TOTAL_AS_TOPIC, row=line.number, text=line.excerpt))
            above.append(row)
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


def _looks_like_total(line: TableRow) -> bool:
    """Say whether a row is the word “Total” and figures alone."""
    first, *others = line.cells.values()
    total = _TOTAL.fullmatch(fold(first))
    return total is not None and bool(others or total["figure"]) and all(map(_FIGURE.fullmatch, others))


def _is_topic(row: Row, above: list[Row]) -> bool:
    """Say whether such a row has a place or a card whose figures do not sum up or count the rows above."""
    if row.map_row and row.map_col:
        places = [(each.map_row, each.map_col) for each in above if each.map_row and each.map_col]
        sums = tuple(str(sum(map(_whole_number, side))) for side in zip(*places, strict=True))
        return len(places) < 3 or sums != (row.map_row, row.map_col)
    total = _TOTAL.fullmatch(fold(row.label))
    return bool(total and not total["figure"] and row.card and row.card != str(len(above)))


def _whole_number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else 0
