"""Picking a grid out of free text, among titles, size lines, labels and remarks.

A line is left out only when it plainly is no row. One that might be a mistyped row is an error.
"""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from minesweeper_qt.core.limits import MAX_SIDE, check_sides
from minesweeper_qt.core.problem import ProblemError, phrase

from ..lines import TextLine
from .boxes import without_boxes
from .cells import MAX_ROW_TEXT, RowFault, join_cells, read_row, split_cells
from .labels import has_corner, without_labels
from .styles import SHAPES, is_lettered

SYMBOLS = "0123456789*.-_#?@!UHFMXuhfmx" + SHAPES
_NOT_SYMBOLS = str.maketrans("", "", SYMBOLS)
_MAX_LINES = 3 * MAX_SIDE
_MAX_BARS = 6 * MAX_SIDE  # in a line; a spoiler has four
_SAMPLE = 20  # enough lines to tell the width and the style of a grid

_SIZE_LINE = re.compile(
    r"([0-9]{1,7})(?: ?[x×] ?|[\s,;]+)([0-9]{1,7})(?:(?: ?[x×/] ?|[\s,;]+)([0-9]{1,7}))?", re.IGNORECASE
)
_MINE_COUNT = re.compile(
    r"(?<![\w.,])([0-9]{1,7}) ?(?:mines?|bombs?)\b(?! ?(?:left|remain|found|flagged|to go|[:=]))"
    r"|(?<!remaining )(?<!flagged )\b(?:mines|bombs)(?: ?[:=]\s*|[,;\t])([0-9]{1,7})\b(?! ?(?:left|remain|/))"
    r"|\b[0-9]{1,4}[x×][0-9]{1,4}[x×/]([0-9]{1,7})\b",
    re.IGNORECASE,
)
_WORD = re.compile(r"[#*_ ]*+[A-Za-z]++[*_.?! ]*")
_DATE_OR_HEADING = re.compile(r"#{1,6} \w{2,}$|\d{4}-\d\d-\d\d|\d\d?\.\d\d?\.\d{4}")
_ARRAY_START = re.compile(r"\[\s*+[\[\"']")
_ARRAY_ROW = re.compile(r"\[([^\[\]]*+)\]")
_PAIR = re.compile(r"\s*+[0-9]++\s*+,\s*+[0-9]++\s*+")
_NAMES_PLACES = re.compile(r"(?:mines|bombs|coord|location|positions)\w{0,20}\W{0,9}$", re.IGNORECASE)
_QUOTED_ROW = re.compile(r"[\"']([^\"']*+)[\"']")


class GridFault(Enum):
    NONE = phrase("Problem", "This is not a board or a replay in any known format.")
    TOO_LARGE = phrase("Problem", "The text is too large for a board of up to {limit}×{limit} cells.")
    SIZE = phrase("Problem", "Line {line} gives the size as {stated}, but the grid is {width}×{height}.")
    SEVERAL = phrase(
        "Problem",
        "The blank line before line {line} may part two boards. Remove it, or give one board at a time.",
    )
    COUNTS = phrase("Problem", "The text gives two mine counts, {one} and {other}.")
    BRACKETS = phrase("Problem", "The array's brackets do not match, so it may have been cut short.")
    PAIRS = phrase("Problem", "This looks like a list of the mines’ coordinates, in no known format.")


@dataclass(frozen=True, slots=True)
class TextGrid:
    rows: list[str]  # one character a cell, in the text's own symbols
    lines: list[TextLine]  # where each row came from
    size_line: str
    mines: int | None
    skipped: list[TextLine]


def find_grid(lines: list[TextLine]) -> TextGrid:
    if len(lines) > _MAX_LINES:
        likely = any(map(is_row_like, lines[MAX_SIDE : MAX_SIDE + 10]))
        raise ProblemError(GridFault.TOO_LARGE if likely else GridFault.NONE, limit=MAX_SIDE)
    lines = _unfold_array(lines)
    if any(len(line.text) > MAX_ROW_TEXT or line.text.count("|") > _MAX_BARS for line in lines):
        raise ProblemError(GridFault.TOO_LARGE, limit=MAX_SIDE)
    lines = without_boxes(lines)
    first = next((index for index, line in enumerate(lines) if is_row_like(line)), None)
    if first is None:
        raise ProblemError(GridFault.NONE)
    last = next(index for index in reversed(range(len(lines))) if is_row_like(lines[index]))
    above, body = lines[:first][-1:], lines[first : last + 1]
    body = without_labels(body) or without_labels(above + body) or _without_underline(above, body)
    width = _usual_width(body)
    body = _trim(body, width)
    size = _size_line(body, width)
    if size:
        body = body[1:-1] if body[-1].text == "0 0" and len(body) - 2 in _numbers(size)[:2] else body[1:]
    before = [line for line in lines if line.number < body[0].number and line != size]
    after = [line for line in lines if line.number > body[-1].number]
    check_sides(width, len(body))
    if not size and (before or after):
        _take_doubtful_neighbours(before, body, after, width)
        check_sides(width, len(body))
    if len({len(line.text) - len(line.text.lstrip(",;")) for line in body}) > 1:  # so they are no margin
        raise ProblemError(RowFault.BLANK_CELL, line=next(n for n, text in body if text[0] in ",;"))
    rows = [read_row(line, width) for line in body]
    if size and sorted(_numbers(size)[:2]) != sorted([width, len(rows)]):
        raise ProblemError(GridFault.SIZE, line=size.number, stated=size.text, width=width, height=len(rows))
    if not size:
        _check_gaps(body)
    return TextGrid(rows, body, size.text if size else "", _mine_count(size, before + after), before + after)


def _unfold_array(lines: list[TextLine]) -> list[TextLine]:
    """Give each row of a list of lists, or of a list of strings, a line of its own."""
    text = "\n".join(line.text for line in lines)
    if not (start := _ARRAY_START.search(text)):
        return lines
    if text.count("[") != text.count("]"):
        raise ProblemError(GridFault.BRACKETS)
    end = text.rfind("]")
    inside = text[start.start() + 1 : end]
    rows = (_ARRAY_ROW if start[0].endswith("[") else _QUOTED_ROW).findall(inside)
    if not start[0].endswith("[") and "[" in inside:
        return lines  # one list to a line, with no outer list
    if len(rows) > _MAX_LINES:
        raise ProblemError(GridFault.TOO_LARGE, limit=MAX_SIDE)
    if _NAMES_PLACES.search(text[: start.start()][-60:]) and all(map(_PAIR.fullmatch, rows)):
        raise ProblemError(GridFault.PAIRS)
    # A list of one number is a single cell, so it is spelled out before it can be taken for a row of digits.
    rows = [join_cells([row.strip()]) or " ".join(row.split()) for row in rows]
    for line in (TextLine(1, rows[0]), TextLine(len(rows), rows[-1])) if rows else ():
        if not is_row_like(line):  # it would be left out as a title
            raise ProblemError(RowFault.UNREADABLE, line=line.number, text=line.excerpt)
    texts = [*text[: start.start()].splitlines(), *rows, *text[end + 1 :].splitlines()]
    return [TextLine(number, line) for number, line in enumerate(filter(None, texts), 1)]


def is_row_like(line: TextLine) -> bool:
    """Whether a line is made of cell symbols, give or take a slip, or else gives a size."""
    cells = split_cells(line.text)
    text = "".join(cells)
    strangers = len(text.translate(_NOT_SYMBOLS))
    if len(text) == len(cells):
        return 2 * strangers < len(text)
    return bool(text) and (not strangers or bool(_SIZE_LINE.fullmatch(line.text)))


def _usual_width(body: list[TextLine]) -> int:
    sample = body[1:_SAMPLE] if len(body) > 1 and _SIZE_LINE.fullmatch(body[0].text) else body[:_SAMPLE]
    counted = [line for line in sample if is_row_like(line) and not _is_remark(line)] or sample
    return Counter(len(split_cells(line.text)) for line in counted).most_common(1)[0][0]


def _is_remark(line: TextLine) -> bool:
    """Whether a line that is mostly cell symbols could be a title or an underline instead."""
    text = line.text
    is_word = bool(_WORD.fullmatch(text)) and any(map(str.isalpha, text.translate(_NOT_SYMBOLS)))
    return is_word or bool(_DATE_OR_HEADING.match(text)) or (len(text) >= 3 and not text.strip("-_"))


def _trim(body: list[TextLine], width: int) -> list[TextLine]:
    """Drop remarks from both ends."""

    def is_row(index: int) -> bool:
        line = body[index]
        return is_row_like(line) and (not _is_remark(line) or len(split_cells(line.text)) == width)

    first = next(filter(is_row, range(len(body))), None)
    if first is None:
        raise ProblemError(GridFault.NONE)
    return body[first : next(filter(is_row, reversed(range(len(body))))) + 1]


def _without_underline(above: list[TextLine], body: list[TextLine]) -> list[TextLine]:
    """Drop the hyphens under a layout's title, which would pass for holes if they are as wide as it."""
    rule, *rows = body
    is_under_title = bool(above) and above[0].number == rule.number - 1 and not rule.text.strip("-")
    return rows if is_under_title and _symbols_in(rows) == set("*.") else body


def _symbols_in(lines: list[TextLine]) -> set[str]:
    return set("".join(join_cells(split_cells(line.text)) or "" for line in lines).upper())


def _numbers(size: TextLine) -> list[int]:
    """Return the two sides, in the line's own order, and the mine count if it has one."""
    numbers = [int(number) for number in re.findall("[0-9]+", size.text)]
    return numbers * 2 if len(numbers) == 1 else numbers


def _size_line(body: list[TextLine], width: int) -> TextLine | None:
    """Return the first line if it gives the size. On a narrow board, `2 2` or `1x2x1` may well be a row."""
    first = body[0]
    if width > 1 and first.text == str(width) == str(len(body) - 1):  # the side of a square
        return first
    if len(body) == 1 or not _SIZE_LINE.fullmatch(first.text):
        return None
    cells = split_cells(first.text)
    if len(cells) != width or join_cells(cells) is None:
        return first
    symbols = _symbols_in(body[1:])
    fits = sorted(_numbers(first)[:2]) == sorted([width, len(body) - 1])
    if "x" in first.text.lower():
        other_dialect = "H" in symbols or symbols <= set("*.")  # neither has x for a cell
        return first if other_dialect or (fits and "X" not in symbols) else None
    if symbols <= set("*.") and "." in symbols:
        return first
    return first if fits and (symbols <= set("*0") or symbols <= set("01")) else None


def _take_doubtful_neighbours(
    before: list[TextLine], body: list[TextLine], after: list[TextLine], width: int
) -> None:
    """Move into the grid the lines beside it that may be rows, so that they are read or else refused."""
    used = _symbols_in(body[:_SAMPLE] + body[-_SAMPLE:])
    has_labels = is_lettered("".join(line.text for line in body[:_SAMPLE] + body[-_SAMPLE:]))
    whole_row = re.compile(f"[{re.escape(''.join(used)) or '*'}]{{{max(width, 3)}}}", re.IGNORECASE)

    def may_be_row(line: TextLine, beside: TextLine) -> bool:
        cells = split_cells(line.text)
        if is_row_like(line) or has_corner(cells):  # labels or an underline, which were left out already
            return False
        text = "".join(cells)
        if len(cells) == width and join_cells(cells) is not None:
            if has_labels:
                return abs(line.number - beside.number) == 1 and not (width > 2 and text.istitle())
            return not re.search(r"[^\W\d_]{2}", text)
        sound = sum((join_cells([cell]) or " ") in SYMBOLS for cell in cells)
        has_a_bad_cell = len(cells) != len(text) and sound >= width - 1 and 2 * sound > len(cells)
        has_a_comment = not text.isalnum() and whole_row.search(text) and not text.endswith("...")
        if has_a_bad_cell or has_a_comment:
            raise ProblemError(RowFault.UNREADABLE, line=line.number, text=line.excerpt)
        return False

    while before and may_be_row(before[-1], body[0]):
        body.insert(0, before.pop())
    while after and may_be_row(after[0], body[-1]):
        body.append(after.pop(0))


def _check_gaps(body: list[TextLine]) -> None:
    """Blank lines mean nothing, unless they part the rows into equal blocks that could each be a board."""
    steps = [later.number - earlier.number for earlier, later in pairwise(body)]
    usual = min(steps, default=1)
    starts = [index for index, step in enumerate(steps, 1) if step > usual]
    heights = {stop - start for start, stop in pairwise([0, *starts, len(body)])}
    if starts and len(heights) == 1 and starts[0] > 2:
        raise ProblemError(GridFault.SEVERAL, line=body[starts[0]].number)


def _mine_count(size: TextLine | None, remarks: list[TextLine]) -> int | None:
    counts = _numbers(size)[2:] if size else []
    counts += [int("".join(found)) for line in remarks for found in _MINE_COUNT.findall(line.text)]
    for one, other in pairwise(counts):
        if one != other:
            raise ProblemError(GridFault.COUNTS, one=one, other=other)
    return counts[0] if counts else None
