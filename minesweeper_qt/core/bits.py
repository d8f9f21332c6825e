"""Whole rows of cells handled at once, as big integers.

A Python loop over a million cells takes a good part of a second. These helpers leave the looping to
the interpreter's own arithmetic. In a *mask*, bit `c` stands for column `c`.
"""

_ALL_ONES_WHERE_SET = bytes.maketrans(b"01", b"\x00\xff")


class Matcher:
    """Turns a row of text into the mask of the columns that hold one of some symbols."""

    def __init__(self, symbols: str) -> None:
        self._digits = bytes(ord("1" if chr(code) in symbols else "0") for code in range(256))

    def __call__(self, row: str) -> int:
        return int(row.encode().translate(self._digits)[::-1], 2)


def blend(base: str, top: str, mask: int) -> str:
    """Return `base` with the columns in `mask` taken from `top`."""
    start, stop = (mask & -mask).bit_length() - 1, mask.bit_length()
    chosen = int.from_bytes(f"{mask >> start:b}".encode().translate(_ALL_ONES_WHERE_SET))
    under, over = (int.from_bytes(row[start:stop].encode(), "little") for row in (base, top))
    mixed = (under ^ (under ^ over) & chosen).to_bytes(stop - start, "little")
    return base[:start] + mixed.decode() + base[stop:]


def fill_runs(seeds: int, runs: int) -> int:
    """Return each unbroken run of bits in `runs` that holds one of `seeds`, which must lie in `runs`."""
    filled = (runs + seeds ^ runs) & runs | seeds  # the carry runs upwards to the end of each run
    stride = 1
    while (further := filled | filled >> stride & runs) != filled:  # downwards, by doubling strides
        filled = further
        runs &= runs >> stride
        stride *= 2
    return filled


def differing_span(one: str, other: str) -> tuple[int, int]:
    """Return the first and last columns in which two unequal rows differ."""
    first, last = 0, len(one)
    while last - first > 32:  # halve with string comparisons, which are far quicker than conversions
        middle = (first + last) // 2
        if one[first:middle] == other[first:middle]:
            first = middle
        elif one[middle:last] == other[middle:last]:
            last = middle
        else:
            break
    change = int.from_bytes(one[first:last].encode(), "little")
    change ^= int.from_bytes(other[first:last].encode(), "little")
    return first + ((change & -change).bit_length() - 1) // 8, first + (change.bit_length() - 1) // 8


def block_sums(values: bytes, stride: int) -> bytes:
    """Return, for each byte of a flat grid, the sum of the 3×3 block around it.

    Every row must end in a zero byte, which keeps it apart from the next, and no sum may pass 255.
    """
    lanes = int.from_bytes(values, "little")
    across = lanes + (lanes << 8) + (lanes >> 8)
    block = across + (across << 8 * stride) + (across >> 8 * stride)
    return block.to_bytes(len(values) + stride + 1, "little")[: len(values)]


def bytewise_or(one: bytes, other: bytes) -> bytes:
    return (int.from_bytes(one, "little") | int.from_bytes(other, "little")).to_bytes(len(one), "little")
