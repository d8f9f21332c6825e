"""What lies under the covers: the mines, the holes and every number, worked out once."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

from .bits import BlockRule
from .limits import BoardFault, check_sides
from .problem import ProblemError
from .symbols import HOLE, MINE, NUMBERS, SAFE

_HIDE_NUMBERS = str.maketrans(NUMBERS, SAFE * len(NUMBERS))
_LAYOUT_SYMBOLS = MINE + SAFE + HOLE
_with_numbers = BlockRule(
    _LAYOUT_SYMBOLS, MINE, lambda cell, mines: ord(str(mines) if cell == SAFE else cell)
)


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
        text = _with_numbers(flat, width + 1).decode()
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
