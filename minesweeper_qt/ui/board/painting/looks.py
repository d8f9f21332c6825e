"""Which tile each cell is drawn with.

A cell's *look* is its view character, its pencil mark, or one of the few extra characters below.
"""

from typing import Final

from minesweeper_qt.core import Phase
from minesweeper_qt.core.bits import BlockRule, bytewise_or
from minesweeper_qt.core.position import VisibleBoard
from minesweeper_qt.core.symbols import (
    COVERED,
    FLAG,
    NUMBERS,
    OPENABLE,
    PENCIL_MINE,
    PENCIL_SAFE,
    QUESTION,
    WRONG_FLAG,
)

from .area import Block

TOO_MANY: Final = "abcdefghi"  # the numbers 0 to 8, with more flags than that around them
FADED: Final = "qrtuvwxy"  # the numbers 1 to 8, with all their flags and nothing else covered around them
PENCILLED: Final = {PENCIL_MINE: "pencil-mine", PENCIL_SAFE: "pencil-safe"}  # with their icons
COVERS: Final = COVERED + QUESTION + PENCIL_MINE + PENCIL_SAFE  # the looks of cells that can be opened
PRESSED: Final = "p"
LIFTING: Final = "l"  # a cover on its way off
WON: Final = "JKLMNOPQRW"  # the numbers and the flag, in the colours of victory
TO_WON: Final = str.maketrans(NUMBERS + FLAG, WON)
FROM_WON: Final = str.maketrans(WON, NUMBERS + FLAG)

_WITHOUT_NUMBERS = bytes.maketrans(NUMBERS.encode(), bytes(len(NUMBERS)))
_looks_of_numbers = BlockRule(
    NUMBERS, FLAG + WRONG_FLAG, lambda cell, flags: ord(TOO_MANY[int(cell)] if flags > int(cell) else cell)
)
_WITHOUT_DIGITS = bytes.maketrans(NUMBERS[1:].encode(), bytes(len(FADED)))
_looks_of_digits = BlockRule(
    NUMBERS[1:], OPENABLE, lambda cell, covered: ord(cell if covered else FADED[int(cell) - 1])
)


def looks_of(board: VisibleBoard, block: Block) -> list[str]:
    """Return the looks of a block, a string for each row."""
    rows, cols = block.with_rim(board)
    text = "".join([board.view_row(row)[cols.start : cols.stop] + " " for row in rows])
    stride = len(cols) + 1
    if board.phase is Phase.VICTORY:
        text = text.translate(TO_WON)
    elif FLAG in text or WRONG_FLAG in text:
        text = _mark_too_many(text.encode(), stride).decode()
    if board.fades:
        text = _fade(text.encode(), stride).decode()
    first = (block.rows.start - rows.start) * stride + block.cols.start - cols.start
    width = len(block.cols)
    looks = [text[start : start + width] for start in range(first, first + len(block.rows) * stride, stride)]
    if pencil := board.pencil:
        return [pencil.over(row, at, block.cols.start) for at, row in zip(block.rows, looks, strict=True)]
    return looks


def _fade(cells: bytes, stride: int) -> bytes:
    """Those with too many flags are no digits by now, and one with too few has a covered neighbour."""
    return bytewise_or(cells.translate(_WITHOUT_DIGITS), _looks_of_digits(cells, stride))


def _mark_too_many(cells: bytes, stride: int) -> bytes:
    return bytewise_or(cells.translate(_WITHOUT_NUMBERS), _looks_of_numbers(cells, stride))
