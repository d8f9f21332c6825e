"""Metasweeper's `.board`: a header, then a layout under `[real]`, a position under `[view]`, or both."""

import re
from enum import Enum

from minesweeper_qt.core.limits import check_sides
from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import COVERED, MINE, NUMBERS, OTHER_MINE, SAFE

from ..content import BarePosition, BoardFile, content_of_view
from ..lines import Header, TextLine
from ..text_grid.cells import read_rows
from .consistency import check_numbers

_SIGNATURE = re.compile(r"\"?#\s*MINESWEEPER-BOARD(?:\s+v([0-9]{1,4}))?", re.IGNORECASE)
_SECTION = re.compile(r"\"?\[\s*(real|view)\s*\]\"?", re.IGNORECASE)
_COMMENT = re.compile(r"#.*[^\W\d_UuFfXx]")  # a row may begin with a wrong flag, but holds no other letters
_HIDE_NUMBERS = str.maketrans(NUMBERS, SAFE * len(NUMBERS))


class BoardFileFault(Enum):
    VERSION = phrase("Problem", "This .board file is of version {version}, which is too new to be read.")
    NO_SECTION = phrase("Problem", "The .board file has neither a [real] nor a [view] section.")
    TWICE = phrase("Problem", "Line {line} begins a second board. Give one board at a time.")


def is_board_file(lines: list[TextLine]) -> bool:
    return any(_SIGNATURE.match(line.text) or _SECTION.fullmatch(line.text) for line in lines)


def decode(lines: list[TextLine]) -> BoardFile | BarePosition:
    top, sections = _split(lines)
    header = Header(top)
    width, height, mines = header.number("columns"), header.number("rows"), header.optional_number("mines")
    check_sides(width, height)
    view = None
    if "view" in sections:  # the emoji rendering has one bomb for both kinds of mine
        view = [
            row.replace(MINE, OTHER_MINE)
            for row in read_rows(sections["view"], width, height, NUMBERS + "UF?X@#*")
        ]
    if "real" in sections:
        real = read_rows(sections["real"], width, height, NUMBERS + MINE)
        if any(row.strip("0" + MINE) for row in real):
            check_numbers(real)
        return BoardFile.checked([row.translate(_HIDE_NUMBERS) for row in real], view, mines)
    if view is None:
        raise ProblemError(BoardFileFault.NO_SECTION)
    return content_of_view(view, mines)


def _split(lines: list[TextLine]) -> tuple[list[TextLine], dict[str, list[TextLine]]]:
    top: list[TextLine] = []
    sections: dict[str, list[TextLine]] = {}
    current = top
    for line in lines:
        if (signature := _SIGNATURE.match(line.text)) and int(signature[1] or 0):
            raise ProblemError(BoardFileFault.VERSION, version=int(signature[1]))
        if section := _SECTION.fullmatch(line.text):
            if (name := section[1].lower()) in sections:
                raise ProblemError(BoardFileFault.TWICE, line=line.number)
            current = sections[name] = []
        elif not _COMMENT.match(line.text):
            current.append(line._replace(text=line.text.replace("⬜", COVERED)))
    return top, sections


def encode(content: BoardFile | BarePosition) -> str:
    if isinstance(content, BoardFile):
        mines, sections = content.size.mines, {"real": Minefield.of(content.layout).rows}
        if content.view:
            sections["view"] = content.view
    else:
        mines, sections = content.position.mines, {"view": content.position.rows}
    grid = next(iter(sections.values()))
    lines = ["# MINESWEEPER-BOARD v0.1", "# Render: ascii", ""]
    lines += [f"rows: {len(grid)}", f"columns: {len(grid[0])}", f"mines: {mines}", "game_mode: classic", ""]
    for name, rows in sections.items():
        lines += [f"[{name}]", *rows, ""]
    return "\n".join(lines)
