"""Whole rows of cells handled at once, as big integers.

A Python loop over a million cells takes a good part of a second. These helpers leave the looping to
the interpreter's own arithmetic. In a *mask*, bit `c` stands for column `c`. A *flat grid* has a byte
for each cell, row after row, and a spare byte at the end of each row that keeps it apart from the next.
"""

from collections.abc import Callable

_ALL_ONES_WHERE_SET = bytes.maketrans(b"01", b"\x00\xff")


class Matcher:
    """Turns a row of text into the mask of the columns that hold one of some symbols."""

    def __init__(self, symbols: str) -> None:
        self._digits = bytearray(b"0" * 256)
        for code in symbols.encode():
            self._digits[code] = ord("1")

    def __call__(self, row: str) -> int:
        return int(row.encode().translate(self._digits)[::-1], 2)


def bit(index: int) -> int:
    return 1 << index


def bit_range(start: int, stop: int) -> int:
    return (1 << stop) - (1 << start)


def first_index(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def last_index(mask: int) -> int:
    return mask.bit_length() - 1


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


def group_at(read_row: Callable[[int], int], height: int, row: int, col: int) -> dict[int, int]:
    """Return the 8-connected group that holds a cell, as a mask for each row that it is in or beside."""
    rows = _LazyRows(read_row, height)
    erase_first_group(rows, row, 1 << col)
    return {r: mask ^ rows[r] for r, mask in rows.as_read.items()}


class _LazyRows(dict[int, int]):
    def __init__(self, read_row: Callable[[int], int], height: int) -> None:
        self._read_row, self._height = read_row, height
        self.as_read: dict[int, int] = {}

    def __missing__(self, row: int) -> int:
        if not 0 <= row < self._height:
            return 0
        self[row] = self.as_read[row] = mask = self._read_row(row)
        return mask


def erase_first_group(rows: list[int] | dict[int, int], row: int, seeds: int) -> None:
    """Clear the 8-connected group that holds the first of `seeds`. Rows just off the board must read as 0.

    It sweeps down the board, then up, and so on. One visit to a row takes every run that the sweep has
    touched there, and what those touch in the row behind waits for the sweep back. That needs a third of
    the visits of a queue of rows, and a small share of those of a queue of cells.
    """
    starts, step = {row: seeds & -seeds}, 1
    while starts:
        behind = {}
        for r in sorted(starts, reverse=step < 0):
            taken = starts[r] & rows[r]
            while taken:
                runs, outline = rows[r], widen(taken)
                if outline & runs != taken:
                    taken = _fill_runs(taken, runs)
                    outline = widen(taken)
                rows[r] = runs ^ taken
                if touched := outline & rows[r - step]:
                    behind[r - step] = touched
                r += step
                taken = (outline | starts[r] if r in starts else outline) & rows[r]
        starts, step = behind, -step


def _fill_runs(seeds: int, runs: int) -> int:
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
    return first + first_index(change) // 8, first + last_index(change) // 8


def block_sums(lanes: int, stride: int) -> int:
    """Sum the 3×3 block around each byte of a flat grid that is held as an integer. No sum may pass 255."""
    across = lanes + (lanes << 8) + (lanes >> 8)
    return across + (across << 8 * stride) + (across >> 8 * stride)


class BlockRule:
    """Turns each cell of a flat grid into `rule(its symbol, how many of its 3×3 block are counted)`.

    That holds for up to 15 `symbols`, and any other cell becomes 0.
    """

    def __init__(self, symbols: str, counted: str, rule: Callable[[str, int], int]) -> None:
        self._ones = bytes(chr(code) in counted for code in range(256))
        # One byte indexes the results: the symbol in its high four bits, and the count in the low four.
        self._kinds = bytes(symbols.find(chr(code)) + 1 << 4 for code in range(256))
        results = bytes(rule(symbol, min(count, 9)) for symbol in symbols for count in range(16))
        self._results = (bytes(16) + results).ljust(256)

    def __call__(self, cells: bytes, stride: int) -> bytes:
        indexes = block_sums(int.from_bytes(cells.translate(self._ones), "little"), stride)
        indexes |= int.from_bytes(cells.translate(self._kinds), "little")
        return indexes.to_bytes(len(cells) + stride + 1, "little")[: len(cells)].translate(self._results)


def bytewise_or(one: bytes, other: bytes) -> bytes:
    return (int.from_bytes(one, "little") | int.from_bytes(other, "little")).to_bytes(len(one), "little")
