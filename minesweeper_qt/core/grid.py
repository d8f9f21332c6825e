"""An immutable grid of characters whose edited copies share every row that did not change."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from .bits import differing_span

Cell = tuple[int, int]  # row, column

# Rows are grouped in bands, so that an edit copies two short tuples and not one of a thousand rows.
_BAND = 32


class Span(NamedTuple):
    """A stretch of one row, with both ends included."""

    row: int
    first: int
    last: int


@dataclass(frozen=True, slots=True, repr=False)
class Grid:
    _bands: tuple[tuple[str, ...], ...]

    @classmethod
    def of(cls, rows: Sequence[str]) -> Self:
        return cls(tuple(tuple(rows[top : top + _BAND]) for top in range(0, len(rows), _BAND)))

    def __getitem__(self, row: int) -> str:
        return self._bands[row // _BAND][row % _BAND]

    def with_rows(self, rows: Mapping[int, str]) -> "Grid":
        edited = {band: list(self._bands[band]) for band in {row // _BAND for row in rows}}
        for row, text in rows.items():
            edited[row // _BAND][row % _BAND] = text
        bands = list(self._bands)
        for band, texts in edited.items():
            bands[band] = tuple(texts)
        return Grid(tuple(bands))

    def with_cell(self, row: int, col: int, symbol: str) -> "Grid":
        text = self[row]
        return self.with_rows({row: text[:col] + symbol + text[col + 1 :]})

    def rows_unlike(self, other: "Grid") -> Iterator[int]:
        """Yield the rows that differ in a grid of the same size, without reading the shared bands."""
        for band, mine in enumerate(self._bands):
            theirs = other._bands[band]
            if mine is not theirs:
                yield from (band * _BAND + row for row, text in enumerate(mine) if text != theirs[row])

    def spans_unlike(self, other: "Grid") -> Iterator[Span]:
        for row in self.rows_unlike(other):
            yield Span(row, *differing_span(self[row], other[row]))


def neighbours(row: int, col: int, width: int, height: int) -> list[Cell]:
    """Return the places around a cell that are inside the board, in reading order."""
    return [
        (r, c)
        for r in range(max(row - 1, 0), min(row + 2, height))
        for c in range(max(col - 1, 0), min(col + 2, width))
        if r != row or c != col
    ]
