"""From one line of text to a row with one character for each cell, however the cells were spelled."""

import re
from collections.abc import Sequence
from enum import Enum

from minesweeper_qt.core.limits import MAX_SIDE
from minesweeper_qt.core.problem import ProblemError, phrase

from ..decoding import normalize
from ..lines import TextLine
from .styles import BLANK

MAX_ROW_TEXT = 40 * MAX_SIDE  # room for the longest spelling of every cell


class RowFault(Enum):
    UNREADABLE = phrase("Problem", "Line {line} cannot be split into cells: “{text}”.")
    BLANK_CELL = phrase(
        "Problem",
        "Line {line} has a blank cell, which could be open, covered or only spacing. "
        "Write 0 for open and U for covered, or remove it.",
    )
    NOTES = phrase("Problem", "The table’s column “{title}” is no part of a board. Remove it.")
    LENGTH = phrase("Problem", "Line {line} has {length} cells, but the board is {width} wide.")
    SYMBOL = phrase(
        "Problem", "Line {line} holds “{symbol}”, which stands for no cell in this kind of board."
    )
    ROWS = phrase("Problem", "The board should have {height} rows, but it has {found}.")


# Metasweeper's arrays.
_CODES = {"10": "U", "11": "F", "12": "?", "14": "#", "15": "X", "16": "@", "-1": "*"}
_CODES |= {  # NumPy and spreadsheets may write whole numbers with a point
    code + point: _CODES.get(code, code) for code in [*"0123456789", *_CODES] for point in (".", ".0")
}
_PICTURES = str.maketrans(
    {"💥": "X", "❌": "#", "\ufe0e": None, "\ufe0f": None, "\u20e3": None}
    | dict.fromkeys("🚩⚑⚐🏴🏳🏁⛳", "F")
    | dict.fromkeys("💣✱✹✳", "*")
    | dict.fromkeys("❓❔", "?")
    | dict.fromkeys("·・", ".")
    | dict.fromkeys("–—−", "-")
    | dict.fromkeys("│┃║", "|")
    | dict.fromkeys("“”‘’", '"')  # noqa: RUF001
)
_LIGATURES = re.compile("[\u3300-\u33ff\ufdf0-\ufdfc]")  # whole words, which NFKC makes up to 18 letters
_NAMES = "zero one two three four five six seven eight"
_SPOILER_CELLS = (
    {f":{name}:": str(number) for number, name in enumerate(_NAMES.split())}
    | {f":{colour}_square:": "0" for colour in ("white_large", "black_large", "blue")}
    | dict.fromkeys("⬜⬛🟦🟩□■◻◼◽◾▫▪", "0")
    | {symbol: symbol for symbol in "012345678.-_" + BLANK}
    | {"B": "*"}
)
_SPOILER_CELL = re.compile(r":\w{2,32}:|<a?:\w{2,32}:\d+>|[^\s|`\\\ufe0f\u20e3]")
# A line has lost its first `>` already, as if it were a quotation.
_REDDIT_CELL = re.compile(r"(?:^|>|&gt;)!([^!]{1,60})!(?:<|&lt;?)")
_SPOILER_ROW = re.compile(r"\|\|[^|]{1,60}\|\||^:(?:" + _NAMES.replace(" ", "|") + "|boom|bomb):")
_WRAPPING = re.compile(r"[\"'\[\]{}]|\\(?=[*#_.-])")
_SEPARATORS = ",;|\t"
_TO_COMMAS = str.maketrans(dict.fromkeys(_SEPARATORS, ","))


def split_cells(text: str) -> list[str]:
    """Return the cells of a line. Whatever is not a single character is not a cell that we know."""
    if len(text) > MAX_ROW_TEXT:
        return [text]
    if "!" in text:  # Reddit's spoilers are read as Discord's
        text = _REDDIT_CELL.sub(lambda cell: f"||{cell[1].strip() or 0}||", text)
    if ("||" in text or text.startswith(":")) and _SPOILER_ROW.search(text):
        return [_spoiler_cell(cell) for cell in _SPOILER_CELL.findall(text)]
    if not text.isascii():
        text = normalize("NFKC", _LIGATURES.sub("\ufffd", text).translate(_PICTURES))
    text = _WRAPPING.sub("", text).strip(" " + _SEPARATORS)
    text = text.replace(",\t", ",").translate(_TO_COMMAS)
    if ",," in text.replace(" ", ""):
        return [cell.strip() for cell in text.split(",")]
    cells = text.replace(",", " ").split()
    return list(cells[0]) if len(cells) == 1 else cells


def _spoiler_cell(cell: str) -> str:
    """Any picture that is not a number is a mine. Letters stay, so that a title is not taken for a row."""
    return _SPOILER_CELLS.get(cell, cell if cell.isalnum() else "*")


def join_cells(cells: list[str]) -> str | None:
    """Return a row with one character a cell, or None if some cell is blank or is a word."""
    if "" in cells:
        return None
    row = "".join(cells)
    if len(row) != len(cells):
        row = "".join(map(_CODES.get, cells, cells))
    return row if len(row) == len(cells) else None


def read_row(line: TextLine, width: int) -> str:
    """Return the row that a line must hold."""
    cells = split_cells(line.text)
    if "" in cells:
        raise ProblemError(RowFault.BLANK_CELL, line=line.number)
    if (row := join_cells(cells)) is None:
        raise ProblemError(RowFault.UNREADABLE, line=line.number, text=line.excerpt)
    if len(row) != width:
        raise ProblemError(RowFault.LENGTH, line=line.number, length=len(row), width=width)
    return row


def check_symbols(line: TextLine, row: str, symbols: str) -> None:
    if stranger := row.lstrip(symbols + symbols.lower())[:1]:
        raise ProblemError(RowFault.SYMBOL, line=line.number, symbol=stranger)


def read_rows(lines: Sequence[TextLine], width: int, height: int, symbols: str) -> list[str]:
    """Return, in capitals, the rows of a board of known size that `lines` begins with."""
    rows = []
    for line in lines[:height]:
        check_symbols(line, row := read_row(line, width), symbols)
        rows.append(row.upper())
    found = len(rows)
    for line in lines[height : height + MAX_SIDE]:
        extra = (join_cells(split_cells(line.text)) or "").upper()
        if len(extra) != width or extra.strip(symbols):
            break
        found += 1
    if found != height:
        raise ProblemError(RowFault.ROWS, height=height, found=found)
    return rows
