"""Which of a table's rows are its title, its headings and its body, and what its columns hold."""

from collections.abc import Sequence
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.knowledge.deck import MAX_TITLE

from .faults import DeckRemark
from .headings import ColumnPlan, ColumnUse, find_headings, has_a_heading, plan_columns
from .table import Flashcards, Table, TableRow

_MAX_PAIRS_ABOVE = 3  # such as “Class: | 7B”, above the headings of two columns


class Layout(NamedTuple):
    above: list[TableRow]
    headings: TableRow | None
    body: list[TableRow]
    plan: ColumnPlan
    title: str = ""
    title_row: TableRow | None = None  # one of those above
    remarks: Sequence[ProblemError] = ()


def lay_out(table: Table, has_headings: bool | None) -> Layout:
    """`has_headings` is what the teacher has said, if anything."""
    if table.flashcards and not (find_headings(table.rows[:1]) if has_headings is None else has_headings):
        return Layout([], None, table.rows, _flashcard_plan(table.flashcards), table.flashcards.title)
    rows = table.rows
    start = next((index for index, row in enumerate(rows) if len(row.cells) > 1), 0)
    is_pairs = len({tuple(row.cells) for row in rows[start:]}) == 1 and len(rows[start].cells) == 2
    headings = None
    if rows and has_headings is not False:
        headings = find_headings(rows)
        if headings and is_pairs and table.has_tabs and rows.index(headings) - start > _MAX_PAIRS_ABOVE:
            headings = None  # in a list of words, “name” may well be beside “meaning”
        if not headings and (has_headings or has_a_heading(rows[start])):
            headings = rows[start]
    if headings:
        start = rows.index(headings)
    elif not is_pairs:
        start = 0
    above, body = rows[:start], rows[start + bool(headings) :]
    worded = sorted({column for row in body for column, text in row.cells.items() if _has_letter(text)})
    layout = Layout(above, headings, body, plan_columns(headings, worded))
    if is_pairs and (has_headings is not None or (table.has_tabs and not headings)):
        if not headings or not has_a_heading(headings):  # two columns, as Quizlet exports them
            uses = dict(zip(rows[-1].cells, (ColumnUse.LABEL, ColumnUse.CARD), strict=False))
            layout = layout._replace(plan=ColumnPlan(uses))
        if has_headings is None:
            first = ProblemError(DeckRemark.FIRST_ROW_IS_TOPIC, row=body[0].number, text=body[0].excerpt)
            layout = layout._replace(remarks=[first])
    return next((layout._replace(title=_title(row), title_row=row) for row in above if _title(row)), layout)


def _flashcard_plan(cards: Flashcards) -> ColumnPlan:
    uses = {cards.front: ColumnUse.LABEL, cards.back: ColumnUse.CARD, cards.tags: ColumnUse.QUESTS}
    return ColumnPlan(uses, spare=frozenset([cards.tags]))


def _title(row: TableRow) -> str:
    """Return the text of a row that is one short cell with words, without the mark of a Markdown heading."""
    text, *others = row.cells.values()
    title = " ".join(text.split()).lstrip("# ")
    return title if not others and len(title) <= MAX_TITLE and _has_letter(title) else ""


def _has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))
