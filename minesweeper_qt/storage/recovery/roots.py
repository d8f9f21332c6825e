"""Finding the page at which each table begins, in a library whose schema cannot be read.

A table that an upgrade adds begins at whichever page was free, so it is known by the types in its rows.
The layout of the pages is described at https://www.sqlite.org/fileformat2.html.
"""

import re
import struct
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

_INTERIOR, _LEAF = 0x05, 0x0D  # the first byte of a page of a table with rowids
_VARINT = re.compile(rb"[\x80-\xff]{0,8}.", re.DOTALL)
_MOST_HEADER = 100  # bytes from the start of a row, within which the types of any table's columns end


def find_roots(path: Path, page_size: int, shapes: dict[str, str], taken: Container[int]) -> dict[str, int]:
    """Return the root of each table that has rows, leaving out the roots that are `taken`.

    A shape is a regular expression with a letter for each column: Null, Integer, Real, Text or Blob.
    """
    last = path.stat().st_size // page_size
    free = {number for _, page in _pages(path, page_size) for number in _listed_as_free(page, last)}
    parents: dict[int, int] = {}
    leaves: dict[int, str] = {}
    for number, page in _pages(path, page_size):
        with suppress(struct.error, ValueError):  # the page is empty or damaged
            if number not in free and page[0] == _INTERIOR:
                parents |= dict.fromkeys(_children(page), number)
            elif number not in free and page[0] == _LEAF:
                leaves[number] = _shape_of_first_row(page)
    trees = Counter((_root_of(leaf, parents), shape) for leaf, shape in leaves.items())
    roots: dict[str, int] = {}
    for (root, shape), _ in trees.most_common():  # a page that has lost its parent looks like a small table
        for table, pattern in shapes.items():
            if root not in taken and re.fullmatch(pattern, shape):
                roots.setdefault(table, root)
    return roots


def _pages(path: Path, page_size: int) -> Iterator[tuple[int, bytes]]:
    with path.open("rb") as file:
        yield from enumerate(iter(partial(file.read, page_size), b""), 1)


def _listed_as_free(page: bytes, last: int) -> list[int]:
    """Return the pages that one of the free list names. They can still hold rows that were deleted."""
    with suppress(struct.error):
        following, count = struct.unpack_from(">2I", page)
        if following <= last and count <= last:
            listed = list(struct.unpack_from(f">{count}I", page, 8))
            return listed if all(1 < number <= last for number in listed) else []
    return []


def _cells(page: bytes) -> tuple[int, ...]:
    (count,) = struct.unpack_from(">H", page, 3)
    return struct.unpack_from(f">{count}H", page, 12 if page[0] == _INTERIOR else 8)


def _children(page: bytes) -> list[int]:
    return [struct.unpack_from(">I", page, place)[0] for place in (*_cells(page), 8)]


def _shape_of_first_row(page: bytes) -> str:
    start, *_ = _cells(page)
    _length, _rowid, size, *rest = _VARINT.findall(page, start, start + _MOST_HEADER)
    return "".join(map(_letter, _VARINT.findall(b"".join(rest)[: size[-1] - 1])))


def _letter(serial_type: bytes) -> str:
    if len(serial_type) > 1 or serial_type[0] >= 12:
        return "BT"[serial_type[-1] % 2]
    return "NIIIIIIRII??"[serial_type[0]]


def _root_of(page: int, parents: dict[int, int]) -> int:
    seen = set()
    while page in parents and page not in seen:  # damage can make a loop
        seen.add(page)
        page = parents[page]
    return page
