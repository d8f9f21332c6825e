"""Markdown tables, whose heading may be labels, a row of the board, or empty because one is required."""

import re
from itertools import groupby, zip_longest

from minesweeper_qt.core.limits import MAX_SIDE
from minesweeper_qt.core.problem import ProblemError

from ..lines import TextLine
from .cells import RowFault
from .labels import counts_up
from .styles import BLANK

_MOST_BARS = 2 * (MAX_SIDE + 9) ** 2  # a larger table is left as it is, and soon refused for its size
_UNDER_HEADING = re.compile(r"\|(?: *+:?-++:? *+(?:\||$))++")
_EMPHASIS = re.compile(r"(\*\*|`)([^|`\s]{1,4})\1")
_WORDS = re.compile(r"[^\W\d]{2}\D*")
_DOUBLE_SPACED = re.compile("0*1(?:01){3,}0?")  # with 1 for a filled row; fewer gaps may be chance


def without_markdown(lines: list[TextLine]) -> list[TextLine]:
    runs = [list(run) for _, run in groupby(lines, lambda line: line.text.startswith("|"))]
    return [line for run in runs for line in (_board_in(run) if _is_table(run) else run)]


def _is_table(lines: list[TextLine]) -> bool:
    bars = sum(line.text.count("|") for line in lines)
    return len(lines) > 2 and bars <= _MOST_BARS and bool(_UNDER_HEADING.fullmatch(lines[1].text))


def _board_in(table: list[TextLine]) -> list[TextLine]:
    """Leave out the second line, and the rows and columns that only label or space the board."""
    rule, lines = table[1].text, table[:1] + table[2:]
    texts = (_EMPHASIS.sub(r"\2", line.text)[1:].removesuffix("|") for line in lines)
    heading, *body = rows = [[cell.strip() for cell in text.split("|")] for text in texts]
    has_side = counts_up([row[0] for row in body if any(row)]) and counts_up(heading[1:3])
    has_labels = has_side or heading[:2] == ["A", "B"]
    is_rule = has_labels or ":" in rule or ("--" in rule and rule.count("|") > 2)
    if not is_rule and any("-" in line.text for line in lines):
        return table  # the second line is a row like the others
    spare = _spare_columns(rows, has_labels) | ({0} if has_side else set())
    has_gaps = has_side or _DOUBLE_SPACED.fullmatch("".join(str(int(any(row))) for row in rows))
    return [
        TextLine(line.number, "|".join(cell or BLANK for at, cell in enumerate(row) if at not in spare))
        for line, row in zip(lines, rows, strict=True)
        if (any(row) and not has_labels if row is heading else any(row) or not has_gaps)
    ]


def _spare_columns(rows: list[list[str]], has_labels: bool) -> set[int]:
    """Return the empty columns that the heading shows to be no part of the board."""
    spare, is_all_words = set(), all(map(_WORDS.fullmatch, rows[0]))
    for at, (title, *cells) in enumerate(zip_longest(*rows, fillvalue="")):
        is_notes = _WORDS.fullmatch(title) and not is_all_words and not counts_up([*filter(None, cells)])
        if is_notes and any(cells):
            raise ProblemError(RowFault.NOTES, title=title[:40])
        if (is_notes or (has_labels and not title)) and not any(cells):
            spare.add(at)
    return spare
