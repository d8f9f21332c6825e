"""MBF and ABF: a width, a height, a mine count and the mines, as bytes or as hex text."""

import re
import struct
from collections.abc import Sequence
from enum import Enum

from minesweeper_qt.core.limits import check_sides
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import MINE, SAFE

from ..content import BoardFile
from ..lines import TextLine
from ..text_grid.grid_finder import is_row_like

MAX_SIDE = 255

_HEADER = struct.Struct(">BBH")
_MAX_HEX_TEXT = 1 << 20  # eight characters for each byte of the largest board
_HEX_LINE = re.compile(r"(?:0x|[0-9a-f\s,;\"])++", re.IGNORECASE)
_WORD = re.compile(r"[A-F][a-f]+")
_ARRAY_CODES = {0x10, 0x11, 0x12}  # Metasweeper's covered cells come in pairs of digits too
_HEX_PADDING = re.compile(r"0x|[\s,;\"]", re.IGNORECASE)
_HEX_PAIRS = re.compile(r"(?:[0-9a-f]{2}[\s,;]++){4}", re.IGNORECASE)


class MbfFault(Enum):
    LENGTH = phrase("Problem", "The MBF board is damaged: its header calls for {needed} bytes, not {found}.")
    OFF_BOARD = phrase("Problem", "The MBF board is damaged: the mine at x {x}, y {y} is off the board.")
    REPEATED = phrase("Problem", "The MBF board is damaged: the mine at x {x}, y {y} is listed twice.")
    TOO_LARGE = phrase("Problem", "MBF holds sides of up to {limit}, and this board is {width}×{height}.")


def stated_length(data: bytes) -> int:
    """Return how long the data should be, going by its header."""
    return _HEADER.size + 2 * int.from_bytes(data[2:4])


def starts_like_mbf(data: bytes) -> bool:
    """Whether there is a header, and whatever mines follow it are distinct and on the board."""
    if len(data) < _HEADER.size:
        return False
    mines = _mines(data)
    return len(set(mines)) == len(mines) and all(x < data[0] and y < data[1] for x, y in mines)


def decode(data: bytes) -> BoardFile:
    if len(data) != stated_length(data):
        raise ProblemError(MbfFault.LENGTH, needed=stated_length(data), found=len(data))
    width, height, _ = _HEADER.unpack_from(data)
    check_sides(width, height)
    rows = [[SAFE] * width for _ in range(height)]
    for x, y in _mines(data):
        if x >= width or y >= height:
            raise ProblemError(MbfFault.OFF_BOARD, x=x, y=y)
        if rows[y][x] == MINE:
            raise ProblemError(MbfFault.REPEATED, x=x, y=y)
        rows[y][x] = MINE
    return BoardFile(tuple(map("".join, rows)))


def encode(board: BoardFile) -> bytes:
    size = board.size
    if max(size.width, size.height) > MAX_SIDE:
        raise ProblemError(MbfFault.TOO_LARGE, limit=MAX_SIDE, width=size.width, height=size.height)
    mines = ((x, y) for y, row in enumerate(board.layout) for x, symbol in enumerate(row) if symbol == MINE)
    return _HEADER.pack(size.width, size.height, size.mines) + b"".join(map(bytes, mines))


def encode_hex(board: BoardFile) -> str:
    return encode(board).hex(" ").upper() + "\n"


def decode_hex(lines: Sequence[TextLine]) -> BoardFile | None:
    """Return None for text that is not hex. A grid of digits is valid hex too, so hex must prove itself."""
    if sum(len(line.text) for line in lines) > _MAX_HEX_TEXT:
        return None
    texts = [line.text for line in lines if _HEX_LINE.fullmatch(line.text) and not _WORD.fullmatch(line.text)]
    digits = _HEX_PADDING.sub("", "".join(texts))
    data = bytes.fromhex(digits[: len(digits) // 2 * 2])
    in_pairs = any(_HEX_PAIRS.match(text + " ") for text in texts[:1])
    if in_pairs and not set(data) <= _ARRAY_CODES:
        return decode(data)
    if len(digits) != 2 * stated_length(data) or not all(data[:2]) or not starts_like_mbf(data):
        return None
    is_binary_grid = len(texts) > 1 and not digits.strip("01")
    has_other_rows = any(is_row_like(line) for line in lines if not _HEX_LINE.fullmatch(line.text))
    return None if is_binary_grid or has_other_rows else decode(data)


def _mines(data: bytes) -> list[tuple[int, int]]:
    body = data[_HEADER.size : stated_length(data)]
    return list(zip(body[::2], body[1::2], strict=False))
