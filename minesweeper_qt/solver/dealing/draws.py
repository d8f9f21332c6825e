"""Random choices from SHAKE-128, so that a key gives the same ones on every platform."""

from collections.abc import Mapping, Sequence
from hashlib import shake_128
from itertools import accumulate
from typing import TypeVar

_T = TypeVar("_T")


class Draws:
    """Random choices that follow from a key alone."""

    def __init__(self, key: bytes) -> None:
        self._key, self._count = key, 0

    def below(self, limit: int) -> int:
        """Too large numbers are dropped, as a remainder would be biased."""
        bits = (limit - 1).bit_length()
        while True:
            self._count += 1
            data = shake_128(b"%b#%d" % (self._key, self._count)).digest((bits + 7) // 8)
            if (number := int.from_bytes(data) >> -bits % 8) < limit:
                return number

    def weighted(self, weights: Mapping[_T, int]) -> _T:
        number = self.below(sum(weights.values()))
        return next(at for at, end in zip(weights, accumulate(weights.values()), strict=True) if number < end)

    def sample(self, places: Sequence[int], count: int) -> list[int]:
        pool = list(places)
        for at in range(count):
            other = at + self.below(len(pool) - at)
            pool[at], pool[other] = pool[other], pool[at]
        return pool[:count]
