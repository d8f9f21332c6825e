"""Boxes and spreadsheets: borders are dropped, and blank cells get a character."""

import re
from itertools import compress
from math import gcd

from minesweeper_qt.core.problem import ProblemError

from ..lines import TextLine
from .cells import RowFault
from .markdown import without_markdown
from .styles import BLANK

_MOST_SHEET_CELLS = 1 << 16  # enough for 255×255; a larger sheet is left as it is
_BARS = str.maketrans("│┃║｜", "||||")  # noqa: RUF001
_BORDER = re.compile(r"(?=.*[=+:|\u2500-\u257f])[-=+:|,;\"\s\u2500-\u257f]+")
_RULE = re.compile(r"---|===|\+-|:-|-:|[\u2500\u2501\u2550]")
_BLANK_CELL = re.compile(r"(?<=\|)(?<!\|\|) ++(?=\|)|(?<=\[) (?=\])")  # `|| ||` parts two spoilers
_OPEN_RULE = re.compile(r":?-++:?(?: *+[|+] *+:?-++:?)++")
_QUOTED_BLANK = re.compile(r"(?<=[\[,]) ?(['\"]) \1")  # in a list that a program printed
_LONG_CODE = re.compile(r" (?:10|-1) |[,;\t\u20e3]")  # cells that do not each take one column
_FRAMED = re.compile(r"(\w{0,4} *+)\|([^|]++)\|")


def with_blanks_filled(text: str) -> str:
    """Mark the blank cells of a spreadsheet's text, before `split_lines` takes some for padding.

    A blank row or column is a margin. Among other blanks it could as well be cells, so that is refused.
    """
    if "[" in text:
        return _QUOTED_BLANK.sub(BLANK, text)
    separator = next((each for each in "\t;," if each in text), "")
    if not separator or ":" in text or max(text.count(separator), text.count("\n")) > _MOST_SHEET_CELLS:
        return text
    lines = dict(enumerate(text.splitlines(), 1))
    sheet = {n: line for n, line in lines.items() if separator in line and not line.startswith("sep=")}
    rows = {n: [cell.strip('" ') for cell in line.split(separator)] for n, line in sheet.items()}
    if len(set(map(len, rows.values()))) != 1 or any(len(cell) > 3 for row in rows.values() for cell in row):
        return text
    used = [any(column) for column in zip(*rows.values(), strict=True)]
    blanks = [n for n, row in rows.items() if any(row) for cell in compress(row, used) if not cell]
    if blanks and all(used) and all(map(any, rows.values())):
        lines |= {n: separator.join(cell or BLANK for cell in row) for n, row in rows.items()}
        return "\n".join(lines.values())
    if len(blanks) > 1:  # one alone may be the corner of the labels
        raise ProblemError(RowFault.BLANK_CELL, line=blanks[0])
    return text


def without_boxes(lines: list[TextLine]) -> list[TextLine]:
    lines = without_markdown(_with_outer_bars([TextLine(n, text.translate(_BARS)) for n, text in lines]))
    has_bars = sum(line.text.count("|") > 1 for line in lines) > 1  # so hyphens alone are no row
    lines = [line for line in lines if line.text.strip("-_") or not has_bars]
    lines = [line for line in lines if not _is_border(line.text[:200])]
    return [TextLine(number, _BLANK_CELL.sub(BLANK, text)) for number, text in _without_frame(lines)]


def _is_border(text: str) -> bool:
    """Whether a line belongs to the frame of a table. `|---|` does not: it may be a row of covered cells."""
    return bool(_BORDER.fullmatch(text) and _RULE.search(text)) and bool(text.strip("|").strip("-"))


def _with_outer_bars(lines: list[TextLine]) -> list[TextLine]:
    """Close a table that is open at its sides, where blank cells would be lost."""
    rule = next((line.text for line in lines if _OPEN_RULE.fullmatch(line.text)), "")
    bars = rule.count("|") + rule.count("+")
    return [TextLine(n, f"| {text} |" if rule and text.count("|") == bars else text) for n, text in lines]


def _without_frame(lines: list[TextLine]) -> list[TextLine]:
    """In a box with no bars between its cells, only the columns of the text show where the blank ones are."""
    framed = {line: found for line in lines if (found := _FRAMED.fullmatch(line.text))}
    insides = [found[2] for found in framed.values()]
    if len(insides) < 2 or len(set(map(len, insides))) > 1 or not any(" " in inside for inside in insides):
        return lines
    filled = [at for at, column in enumerate(zip(*insides, strict=True)) if "".join(column).strip()]
    if not filled or any(map(_LONG_CODE.search, insides)):
        return lines
    pitch = gcd(*(at - filled[0] for at in filled)) or 1
    if len(filled) < 3 and (pitch > 3 or (len(insides[0]) - 1 - 2 * filled[0]) % pitch):  # only by chance
        pitch = 1
    padding = pitch == 1 and filled[0] > 0 and filled[-1] < len(insides[0]) - 1
    cells = slice(filled[0] % pitch + padding, -1 if padding else None, pitch)
    return [
        TextLine(line.number, " ".join([found[1], *found[2][cells].replace(" ", BLANK)]).lstrip())
        if (found := framed.get(line))
        else line
        for line in lines
    ]
