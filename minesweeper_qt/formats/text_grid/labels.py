"""The numbers or letters that name a grid's rows and columns."""

import re
from string import ascii_uppercase

from ..lines import TextLine
from .cells import split_cells
from .styles import BLANK

_PREFIX = re.compile(r"^(?:R|C|ROW|COL) ?(?=[0-9])")
_PROOF = "3"  # cells that count up to it would put a number in a corner that no corner can have


def without_labels(body: list[TextLine]) -> list[TextLine]:
    """Drop a first line and a first column that count up. Return [] if there is neither."""
    top = split_cells(body[0].text)
    if has_corner(top):
        del top[0]
    has_top = len(body) > 2 and counts_up(top)
    if not (has_top or top[:1] in (["0"], ["1"])):
        return []
    lines = body[has_top:]
    rows = [split_cells(line.text) or [""] for line in lines]
    side = [row[0] for row in rows]
    if counts_up(side) and (all(len(row) == len(top) + 1 for row in rows) if has_top else _PROOF in side):
        return [TextLine(line.number, " ".join(row[1:])) for line, row in zip(lines, rows, strict=True)]
    return lines if has_top and _PROOF in top and len(rows[0]) == len(top) else []


def has_corner(cells: list[str]) -> bool:
    """Whether a line holds the labels of columns, after a cell such as `y/x` that heads those of the rows."""
    corner, *labels = cells or [""]
    return len(labels) > 1 and (corner in BLANK + "/\\" or len(corner) > 1) and counts_up(labels)


def counts_up(cells: list[str]) -> bool:
    labels, numbers = [_PREFIX.sub("", cell.upper()) for cell in cells], [*map(str, range(len(cells) + 1))]
    return bool(labels) and labels in (list(ascii_uppercase[: len(labels)]), numbers[:-1], numbers[1:])
