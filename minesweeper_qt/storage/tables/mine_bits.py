"""A dealt layout, which has no holes, at one bit a cell. The first cell is the highest bit."""

from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.symbols import MINE, SAFE
from minesweeper_qt.records.record import Layout

_TO_BITS = str.maketrans(MINE + SAFE, "10")
_FROM_BITS = str.maketrans("10", MINE + SAFE)


def layout_to_bits(layout: Layout) -> bytes:
    digits = "".join(layout).translate(_TO_BITS)
    return int(digits, 2).to_bytes((len(digits) + 7) // 8)


def layout_from_bits(bits: bytes, size: Size) -> Layout:
    text = f"{int.from_bytes(bits):0{size.width * size.height}b}".translate(_FROM_BITS)
    return tuple(text[start : start + size.width] for start in range(0, len(text), size.width))


def bits_fit(bits: bytes, size: Size) -> bool:
    """Say whether the bits hold a board's number of mines, all of them on the board."""
    mines = int.from_bytes(bits)
    return mines.bit_count() == size.mines and mines.bit_length() <= size.width * size.height
