"""Whole rows of cells handled at once, as big integers.

A Python loop over a million cells takes a good part of a second. These helpers leave the looping to
the interpreter's own arithmetic. In a *mask*, bit `c` stands for column `c`.
"""

_ALL_ONES_WHERE_SET = bytes.maketrans(b"01", b"\x00\xff")


class Matcher:
    """Turns a row of text into the mask of the columns that hold one of some symbols."""

    def __init__(self, symbols: str) -> None:
        self._digits = bytearray(b"0" * 256)
        for code in symbols.encode():
            self._digits[code] = ord("1")

    def __call__(self, row: str) -> int:
        return int(row.encode().translate(self._digits)[::-1], 2)


def blend(base: str, top: str, mask: int) -> str:
    """Return `base` with the columns in `mask` taken from `top`."""
    start, stop = (mask & -mask).bit_length() - 1, mask.bit_length()
    if mask.bit_count() == stop - start:
        return base[:start] + top[start:stop] + base[stop:]
    chosen = int.from_bytes(f"{mask >> start:b}".encode().translate(_ALL_ONES_WHERE_SET))
    under, over = (int.from_bytes(row[start:stop].encode(), "little") for row in (base, top))
    mixed = (under ^ (under ^ over) & chosen).to_bytes(stop - start, "little")
    return base[:start] + mixed.decode() + base[stop:]


def widen(mask: int) -> int:
    """Return a mask with the columns on either side of it."""
    return mask | mask << 1 | mask >> 1


def erase_group(rows: list[int] | dict[int, int], row: int, seed: int) -> None:
    """Clear the 8-connected group of bits that holds `seed`. The rows just off the board must read as 0.

    It sweeps down the board, then up, and so on. One visit to a row takes every run that the sweep has
    touched there, and what those touch in the row behind waits for the sweep back. That needs a third of
    the visits of a queue of rows, and a small share of those of a queue of cells.
    """
    starts, step = {row: seed}, 1
    while starts:
        behind = {}
        for r in sorted(starts, reverse=step < 0):
            taken = starts[r] & rows[r]
            while taken:
                runs, outline = rows[r], widen(taken)
                if outline & runs != taken:
                    taken = fill_runs(taken, runs)
                    outline = widen(taken)
                rows[r] = runs ^ taken
                if touched := outline & rows[r - step]:
                    behind[r - step] = touched
                r += step
                taken = (outline | starts[r] if r in starts else outline) & rows[r]
        starts, step = behind, -step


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
    if one[0] != other[0] and one[-1] != other[-1]:  # as in most rows of a great flood
        return first, last - 1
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
