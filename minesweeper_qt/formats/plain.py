"""Our own text for a layout or a position, as Copy Board gives it.

    Minesweeper position 4x3, 2 mines
    1F10
    UU21
    UUUU

The heading settles what every character means. A layout that is clear without one goes without.
"""

import re
from collections.abc import Sequence

from ..core.limits import check_sides
from ..core.symbols import HOLE, MINE, NUMBERS, SAFE
from .cells import read_rows
from .content import BarePosition, Board, content_of_view
from .lines import Line

_HEADING = re.compile(
    r"\"?Minesweeper (layout|position) ([0-9]{1,7})[x×]([0-9]{1,7})(?:,\s*([0-9]{1,7}) mines?)?\"?",
    re.IGNORECASE,
)


def decode(lines: Sequence[Line]) -> Board | BarePosition | None:
    """Return what follows our heading, or None if the text has none."""
    for start, line in enumerate(lines, 1):
        if heading := _HEADING.fullmatch(line.text):
            width, height, mines = int(heading[2]), int(heading[3]), int(heading[4]) if heading[4] else None
            check_sides(width, height)
            if heading[1].lower() == "layout":
                return Board.checked(read_rows(lines[start:], width, height, MINE + SAFE + HOLE), None, mines)
            return content_of_view(read_rows(lines[start:], width, height, NUMBERS + "UF?-X@#"), mines)
    return None


def encode(content: Board | BarePosition) -> str:
    if isinstance(content, Board):
        rows, kind, mines = content.layout, "layout", content.size.mines
        if mines and not any(HOLE in row for row in rows):
            return "\n".join([*rows, ""])
    else:
        rows, kind, mines = content.diagram.rows, "position", content.diagram.mines
    heading = f"Minesweeper {kind} {len(rows[0])}x{len(rows)}"
    if isinstance(content, Board) or content.mines_known:
        heading += ", 1 mine" if mines == 1 else f", {mines} mines"
    return "\n".join([heading, *rows, ""])
