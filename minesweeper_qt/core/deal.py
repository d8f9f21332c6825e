"""Laying the mines: uniformly at random, and the same for a seed on every platform.

The random bytes come from SHAKE-128, since Python promises no stable sequence for `random.sample`.
Any change to this file changes the board that every seed gives.
"""

import struct
from collections.abc import Iterator
from hashlib import shake_128
from itertools import count
from math import isqrt

from .bits import bit_range
from .grid import neighbours
from .symbols import MINE, SAFE


def deal(width: int, height: int, mines: int, seed: int, row: int, col: int) -> list[str]:
    """Return a layout with no mine on or around the given cell."""
    spared = sorted(r * width + c for r, c in [(row, col), *neighbours(row, col, width, height)])
    places = width * height - len(spared)
    key = f"{width}x{height}/{mines}/{seed}/{row},{col}".encode()
    if 2 * mines <= places:
        cells = _scatter(ord(MINE), ord(SAFE), mines, places, key)
    else:
        cells = _scatter(ord(SAFE), ord(MINE), places - mines, places, key)
    for index in spared:
        cells.insert(index, ord(SAFE))
    text = cells.decode()
    return [text[start : start + width] for start in range(0, len(text), width)]


def _scatter(rare: int, common: int, wanted: int, places: int, key: bytes) -> bytearray:
    """Return `places` bytes of which a uniformly chosen `wanted` are `rare`.

    One random byte for each place, against a threshold, comes close to the count. Random single places
    are then flipped until it is exact. Neither step favours any place, so all outcomes are equally likely.
    The threshold aims a little low, because finding a common place to flip is the quicker search.
    """
    threshold = max(0, wanted - 3 * isqrt(wanted)) * 256 // places
    table = bytes([rare]) * threshold + bytes([common]) * (256 - threshold)
    cells = bytearray(shake_128(key).digest(places).translate(table))
    surplus = cells.count(rare) - wanted
    old, new = (rare, common) if surplus > 0 else (common, rare)
    indexes = _random_indexes(places, key)
    for _ in range(abs(surplus)):
        index = next(indexes)
        while cells[index] != old:
            index = next(indexes)
        cells[index] = new
    return cells


def _random_indexes(limit: int, key: bytes) -> Iterator[int]:
    """Yield numbers below `limit` for ever. Too large ones are dropped, as a remainder would be biased."""
    mask = bit_range(0, limit.bit_length())
    for block in count():
        for word in struct.unpack("<128I", shake_128(b"%b#%d" % (key, block)).digest(512)):
            if word & mask < limit:
                yield word & mask
