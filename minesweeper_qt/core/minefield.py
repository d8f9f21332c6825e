"""What lies under the covers: the mines, the holes and every number, worked out once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from .bits import block_sums, bytewise_or
from .limits import BoardFault, check_sides
from .problem import ProblemError
from .symbols import HOLE, MINE, NUMBERS, SAFE

# A cell is worked out in one byte: its count in the low four bits, and above them what it is.
_IS_MINE, _IS_HOLE = 0x10, 0x20
_ONE_PER_MINE = bytes(code == ord(MINE) for code in range(256))
_KIND = bytes({MINE: _IS_MINE, HOLE: _IS_HOLE}.get(chr(code), 0) for code in range(256))
_SYMBOL = (NUMBERS.ljust(16) + MINE * 16).ljust(256, HOLE).encode()
_HIDE_NUMBERS = str.maketrans(NUMBERS, SAFE * len(NUMBERS))
_LAYOUT_SYMBOLS = MINE + SAFE + HOLE


@dataclass(frozen=True, slots=True)
class Minefield:
    """One string a row, holding a number, `*` or `-` for each place. Every snapshot of a game shares it."""

    rows: tuple[str, ...] = field(repr=False)
    mines: int
    safe_cells: int

    @classmethod
    def of(cls, layout: Sequence[str]) -> Self:
        _check(layout)
        width = len(layout[0])
        flat = (SAFE.join(layout) + SAFE).encode()  # a spare column keeps the rows apart
        counts = block_sums(flat.translate(_ONE_PER_MINE), width + 1)
        text = bytewise_or(counts, flat.translate(_KIND)).translate(_SYMBOL).decode()
        rows = tuple(text[start : start + width] for start in range(0, len(text), width + 1))
        mines, holes = text.count(MINE), text.count(HOLE)
        if holes == width * len(rows):
            raise ProblemError(BoardFault.NO_CELLS)
        return cls(rows, mines, width * len(rows) - mines - holes)

    def layout(self) -> list[str]:
        return [row.translate(_HIDE_NUMBERS) for row in self.rows]


def _check(layout: Sequence[str]) -> None:
    if isinstance(layout, str):
        raise TypeError("A layout is a list of strings, one for each row, not a single string.")
    if not any(layout):
        raise ProblemError(BoardFault.NO_CELLS)
    width = len(layout[0])
    for row, text in enumerate(layout):
        if len(text) != width:
            raise ProblemError(BoardFault.RAGGED, row=row, length=len(text), width=width)
        if not text.isascii() or text.encode().translate(None, _LAYOUT_SYMBOLS.encode()):
            raise ProblemError(BoardFault.SYMBOL, row=row, symbol=text.lstrip(_LAYOUT_SYMBOLS)[0])
    check_sides(width, len(layout))
