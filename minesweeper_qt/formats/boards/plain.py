"""Our own text for a layout or a position, as Copy Board gives it.

    Minesweeper position 4x3, 2 mines
    1F10
    UU21
    UUUU

The heading settles what every character means. A layout that is clear without one goes without.
"""

import re
from collections.abc import Sequence

from minesweeper_qt.core.limits import check_sides
from minesweeper_qt.core.symbols import HOLE, MINE, NUMBERS, SAFE

from ..content import BarePosition, BoardFile, content_of_view
from ..lines import TextLine
from ..text_grid.cells import read_rows

_HEADING = re.compile(
    r"\"?Minesweeper (layout|position) ([0-9]{1,7})[x×]([0-9]{1,7})(?:,\s*([0-9]{1,7}) mines?)?\"?",
    re.IGNORECASE,
)


def decode(lines: Sequence[TextLine]) -> BoardFile | BarePosition | None:
    """Return what follows our heading, or None if the text has none."""
    for start, line in enumerate(lines, 1):
        if heading := _HEADING.fullmatch(line.text):
            width, height, mines = int(heading[2]), int(heading[3]), int(heading[4]) if heading[4] else None
            check_sides(width, height)
            if heading[1].lower() == "layout":
                return BoardFile.checked(
                    read_rows(lines[start:], width, height, MINE + SAFE + HOLE), None, mines
                )
            return content_of_view(read_rows(lines[start:], width, height, NUMBERS + "UF?-X@#"), mines)
    return None


def encode(content: BoardFile | BarePosition) -> str:
    if isinstance(content, BoardFile):
        rows, kind, mines = content.layout, "layout", content.size.mines
        if mines and not any(HOLE in row for row in rows):
            return "\n".join([*rows, ""])
    else:
        rows, kind, mines = content.position.rows, "position", content.position.mines
    heading = f"Minesweeper {kind} {len(rows[0])}x{len(rows)}"
    if isinstance(content, BoardFile) or content.mines_known:
        heading += ", 1 mine" if mines == 1 else f", {mines} mines"
    return "\n".join([heading, *rows, ""])
