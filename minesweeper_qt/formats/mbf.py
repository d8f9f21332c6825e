"""MBF and ABF: a width, a height, a mine count and the mines, as bytes or as hex text."""

import re
import struct
from collections.abc import Sequence
from enum import Enum
from itertools import dropwhile, takewhile

from ..core.limits import check_sides
from ..core.problem import ProblemError, phrase
from ..core.symbols import MINE, SAFE
from .content import Board
from .lines import Line

MAX_SIDE = 255

_HEADER = struct.Struct(">BBH")
_HEX_LINE = re.compile(r"(?:0x|[0-9a-f\s,;\"])++", re.IGNORECASE)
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


def decode(data: bytes) -> Board:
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
    return Board(tuple(map("".join, rows)))


def encode(board: Board) -> bytes:
    size = board.size
    if max(size.width, size.height) > MAX_SIDE:
        raise ProblemError(MbfFault.TOO_LARGE, limit=MAX_SIDE, width=size.width, height=size.height)
    mines = ((x, y) for y, row in enumerate(board.layout) for x, symbol in enumerate(row) if symbol == MINE)
    return _HEADER.pack(size.width, size.height, size.mines) + b"".join(map(bytes, mines))


def encode_hex(board: Board) -> str:
    return encode(board).hex(" ").upper() + "\n"


def hex_bytes(lines: Sequence[Line]) -> bytes:
    """Return the bytes that the first run of hex lines spells, less any odd digit at the end."""
    digits = _HEX_PADDING.sub("", "".join(_hex_run(lines)))
    return bytes.fromhex(digits[: len(digits) // 2 * 2])


def looks_like_hex(lines: Sequence[Line]) -> bool:
    """Whether text is set out in pairs as hex is, and as the numbers of a grid are not."""
    text = " ".join(_hex_run(lines)[:16])[:64] + " "
    return bool(_HEX_PAIRS.match(text)) and any(
        pair not in ("10", "11") for pair in re.findall(r"\w\w", text)
    )


def _hex_run(lines: Sequence[Line]) -> list[str]:
    texts = (line.text for line in lines)
    return list(takewhile(_HEX_LINE.fullmatch, dropwhile(lambda text: not _HEX_LINE.fullmatch(text), texts)))


def _mines(data: bytes) -> list[tuple[int, int]]:
    body = data[_HEADER.size : stated_length(data)]
    return list(zip(body[::2], body[1::2], strict=False))
