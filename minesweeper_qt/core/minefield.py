"""What lies under the covers: the mines, the holes and every number, worked out once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from typing import Self

from .bits import BlockRule
from .limits import BoardFault, check_sides
from .problem import ProblemError
from .symbols import HOLE, MINE, NUMBERS, SAFE

_HIDE_NUMBERS = str.maketrans(NUMBERS, SAFE * len(NUMBERS))
_LAYOUT_SYMBOLS = MINE + SAFE + HOLE
_numbered = BlockRule(_LAYOUT_SYMBOLS, MINE, lambda cell, mines: ord(str(mines) if cell == SAFE else cell))


@dataclass(frozen=True, slots=True)
class Minefield:
    """The mines and numbers: a string a row, of digits, `*` and `-`. All states of a game share one."""

    rows: tuple[str, ...] = field(repr=False)
    mines: int
    safe_cells: int

    @classmethod
    def of(cls, layout: Sequence[str]) -> Self:
        if isinstance(layout, str):
            raise TypeError("A layout is a list of strings, one for each row, not a single string.")
        check_rows(layout, _LAYOUT_SYMBOLS, BoardFault.NO_CELLS, BoardFault.RAGGED, BoardFault.SYMBOL)
        width = len(layout[0])
        flat = (SAFE.join(layout) + SAFE).encode()  # a spare column keeps the rows apart
        text = _numbered(flat, width + 1).decode()
        rows = tuple(text[start : start + width] for start in range(0, len(text), width + 1))
        mines, holes = text.count(MINE), text.count(HOLE)
        if holes == width * len(rows):
            raise ProblemError(BoardFault.NO_CELLS)
        return cls(rows, mines, width * len(rows) - mines - holes)

    def layout(self) -> list[str]:
        return [row.translate(_HIDE_NUMBERS) for row in self.rows]


def check_rows(rows: Sequence[str], symbols: str, empty: Enum, ragged: Enum, unknown: Enum) -> None:
    """Refuse, with one of the given faults, rows that are not a rectangle of `symbols`."""
    if not any(rows):
        raise ProblemError(empty)
    width, codes = len(rows[0]), symbols.encode()
    for row, text in enumerate(rows):
        if len(text) != width:
            raise ProblemError(ragged, row=row, length=len(text), width=width)
        if not text.isascii() or text.encode().translate(None, codes):
            raise ProblemError(unknown, row=row, symbol=text.lstrip(symbols)[0])
    check_sides(width, len(rows))
