"""The heat map as one byte for each cell: made in a worker, and quick to send and to paint."""

from dataclasses import dataclass, field
from itertools import compress
from typing import Final

from ..core.bits import block_sums
from ..core.position import Position
from ..core.symbols import COVERED, FLAG, NUMBERS, QUESTION
from .heat import heat_map

# A *level* is one of these, or else a whole percentage. Only a proof is ever SAFE or MINE.
SAFE: Final = 101
MINE: Final = 102
NOTHING: Final = 103  # an open cell or a hole

_UNOPENED = bytes(chr(code) in COVERED + FLAG + QUESTION for code in range(256))
_NUMBER = bytes(chr(code) in NUMBERS for code in range(256))
_ANY = bytes(map(bool, range(256)))
_NEAREST_TO_CERTAIN = 0.001


@dataclass(frozen=True, slots=True)
class HeatSheet:
    rows: tuple[bytes, ...] = field(repr=False)
    exact: bool

    def chance(self, row: int, col: int) -> float | None:
        """Return a cell's chance of a mine, to the nearest percent. It is 0.0 or 1.0 only if proved."""
        level = self.rows[row][col]
        if level <= 100:
            return min(max(level / 100, _NEAREST_TO_CERTAIN), 1 - _NEAREST_TO_CERTAIN)
        return {SAFE: 0.0, MINE: 1.0}.get(level)


def heat_sheet(position: Position) -> HeatSheet:
    """Work out the level of every cell. Raise ProblemError if the position is impossible."""
    heat, stride = heat_map(position), position.width + 1

    def level_at(place: int) -> int:
        chance = heat.chance(*divmod(place, stride))
        assert chance is not None
        return SAFE if chance == 0 else MINE if chance == 1 else round(chance * 100)

    text = "".join([position.view_row(row) + "\n" for row in range(position.height)]).encode()
    unopened = text.translate(_UNOPENED)
    near_a_number = block_sums(text.translate(_NUMBER), stride).translate(_ANY)
    edge = (int.from_bytes(unopened) & int.from_bytes(near_a_number)).to_bytes(len(text))
    # The cells that touch no number all have one chance, so it is asked for once.
    inland = (int.from_bytes(unopened) ^ int.from_bytes(edge)).to_bytes(len(text)).find(1)
    usual = level_at(inland) if inland >= 0 else NOTHING
    levels = bytearray(unopened.translate(bytes([NOTHING, usual]).ljust(256)))
    for place in compress(range(len(edge)), edge):
        levels[place] = level_at(place)
    rows = (bytes(levels[start : start + position.width]) for start in range(0, len(levels), stride))
    return HeatSheet(tuple(rows), heat.exact)
