"""An immutable grid of characters whose edited copies share all that did not change."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

from .bits import differing_span

Cell = tuple[int, int]  # row, column

# A grid is a tree: blocks of bands of rows of pieces of text. An edit copies four short tuples and one piece,
# which is 750 bytes on the largest board, so a history can hold hundreds of thousands of grids.
_PIECE = 200  # cells
_BAND = 10  # rows
_BLOCK = 100  # rows

_T = TypeVar("_T")
_Row = tuple[str, ...]
_Blocks = tuple[tuple[tuple[_Row, ...], ...], ...]


class Span(NamedTuple):
    """A stretch of one row, with both ends included."""

    row: int
    first: int
    last: int


@dataclass(frozen=True, slots=True, repr=False)
class Grid:
    _blocks: _Blocks

    @classmethod
    def of(cls, rows: Sequence[str]) -> Self:
        pieces = {text: _split(text) for text in set(rows)}
        return cls(_grouped(_grouped([pieces[text] for text in rows], _BAND), _BLOCK // _BAND))

    def __getitem__(self, row: int) -> str:
        return "".join(self._blocks[row // _BLOCK][row % _BLOCK // _BAND][row % _BAND])

    def with_rows(self, rows: Mapping[int, str]) -> "Grid":
        blocks = self._blocks
        for row, text in rows.items():
            old = blocks[row // _BLOCK][row % _BLOCK // _BAND][row % _BAND]
            pieces = [was if was == now else now for was, now in zip(old, _split(text), strict=True)]
            blocks = _with_row(blocks, row, tuple(pieces))
        return Grid(blocks)

    def with_cell(self, row: int, col: int, symbol: str) -> "Grid":
        pieces = list(self._blocks[row // _BLOCK][row % _BLOCK // _BAND][row % _BAND])
        piece, at = divmod(col, _PIECE)
        pieces[piece] = pieces[piece][:at] + symbol + pieces[piece][at + 1 :]
        return Grid(_with_row(self._blocks, row, tuple(pieces)))

    def rows_unlike(self, other: "Grid") -> Iterator[int]:
        """Yield the rows that differ in a grid of the same size, without reading the shared parts."""
        for block, *blocks in _unlike(self._blocks, other._blocks):
            for band, *bands in _unlike(*blocks):
                for row, _, _ in _unlike(*bands):
                    yield block * _BLOCK + band * _BAND + row

    def spans_unlike(self, other: "Grid") -> Iterator[Span]:
        for row in self.rows_unlike(other):
            yield Span(row, *differing_span(self[row], other[row]))


def _split(text: str) -> _Row:
    return tuple([text[start : start + _PIECE] for start in range(0, len(text), _PIECE)])


def _grouped(items: Sequence[_T], count: int) -> tuple[tuple[_T, ...], ...]:
    return tuple(tuple(items[start : start + count]) for start in range(0, len(items), count))


def _with_row(blocks: _Blocks, row: int, pieces: _Row) -> _Blocks:
    block, band = row // _BLOCK, row % _BLOCK // _BAND
    top, bands, rows = list(blocks), list(blocks[block]), list(blocks[block][band])
    rows[row % _BAND] = pieces
    bands[band] = tuple(rows)
    top[block] = tuple(bands)
    return tuple(top)


def _unlike(ours: Sequence[_T], theirs: Sequence[_T]) -> list[tuple[int, _T, _T]]:
    return [
        (at, part, theirs[at])
        for at, part in enumerate(ours)
        if part is not theirs[at] and part != theirs[at]
    ]


def neighbours(row: int, col: int, width: int, height: int) -> list[Cell]:
    """Return the places around a cell that are inside the board, in reading order."""
    return [
        (r, c)
        for r in range(max(row - 1, 0), min(row + 2, height))
        for c in range(max(col - 1, 0), min(col + 2, width))
        if r != row or c != col
    ]
