"""More of a board than one cell, in words for a screen reader: neighbours, a row, and the whole."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from minesweeper_qt.core import Phase
from minesweeper_qt.core.bits import Matcher, bit_range, widen
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import phrase
from minesweeper_qt.core.symbols import FLAG, NUMBERS, OPENABLE, WRONG_FLAG

from ...text import translate
from ..model import BoardModel
from ..painting.area import Block

_SHORTEST_RUN = 3  # of like cells, which are then said once
_LONGEST_LIST = 5  # of other cells, after which the column is said again
_MOST_STRETCHES = 15  # which any row of 30 cells fits in
_DIRECTIONS = {
    (-1, 0): phrase("Speech", "above"),
    (-1, 1): phrase("Speech", "above right"),
    (0, 1): phrase("Speech", "right"),
    (1, 1): phrase("Speech", "below right"),
    (1, 0): phrase("Speech", "below"),
    (1, -1): phrase("Speech", "below left"),
    (0, -1): phrase("Speech", "left"),
    (-1, -1): phrase("Speech", "above left"),
}
_NINTHS = (
    phrase("Speech", "top left"),
    phrase("Speech", "top middle"),
    phrase("Speech", "top right"),
    phrase("Speech", "middle left"),
    phrase("Speech", "centre"),
    phrase("Speech", "middle right"),
    phrase("Speech", "bottom left"),
    phrase("Speech", "bottom middle"),
    phrase("Speech", "bottom right"),
)
_openable, _numbers, _flags = Matcher(OPENABLE), Matcher(NUMBERS), Matcher(FLAG + WRONG_FLAG)


class _Stretch(NamedTuple):
    first: int
    last: int
    names: list[str]  # one for each cell, or one for all


def neighbour_text(model: BoardModel, cursor: Cell) -> str:
    """Go round clockwise from the top, leaving out what is beyond the edge."""
    (row, col), whole, parts = cursor, Block.whole(model.board), []
    for (down, across), direction in _DIRECTIONS.items():
        if whole.holds(*(cell := (row + down, col + across))):
            text = translate("Speech", "{direction}: {cell}")
            name = model.contents(*cell, with_overlays=False)
            parts.append(text.format(direction=translate("Speech", direction), cell=name))
    return translate("Speech", "; ").join(parts)


def row_text(model: BoardModel, cursor: Cell) -> str:
    """Read the cursor's row from the left. Of one that would take too long, read the cursor's part."""
    (row, col), (top, left) = cursor, model.origin
    whole = list(_stretches([model.contents(row, each) for each in range(model.board.width)]))
    here = next(index for index, stretch in enumerate(whole) if stretch.last >= col)
    start = max(min(here - _MOST_STRETCHES // 2, len(whole) - _MOST_STRETCHES), 0)
    read = whole[start : start + _MOST_STRETCHES]
    heading = translate("Speech", "Row {row}")
    if read != whole:
        heading = translate("Speech", "Row {row}, the part near the cursor")
    return sentences(heading.format(row=top + row + 1), *(_stretch_text(each, left) for each in read))


def summary_text(model: BoardModel, _cursor: Cell) -> str:
    """Count the cells, and say in which ninths of the board there is something to work out."""
    board = model.board
    if board.phase is Phase.PAUSED:
        return sentences(size_text(model), translate("Announcer", "Paused"))
    rows = [board.view_row(row) for row in range(board.height)]
    covered, numbers, flags = (list(map(matcher, rows)) for matcher in (_openable, _numbers, _flags))
    counts = translate("Speech", "Open: {open}; flagged: {flagged}; covered: {covered}").format(
        open=_count(numbers), flagged=_count(flags), covered=_count(covered)
    )
    return sentences(size_text(model), counts, _edge_text(covered, numbers, board.width))


def size_text(model: BoardModel) -> str:
    board = model.board
    return translate("Board", ", ").join(
        [
            translate("Speech", "%n column(s)", "", board.width),
            translate("Speech", "%n row(s)", "", board.height),
            translate("Words", "%n mine(s)", "", board.mines),
        ]
    )


def sentences(*texts: str) -> str:
    return translate("Announcer", ". ").join(filter(None, texts))


def _stretches(names: list[str]) -> Iterator[_Stretch]:
    runs = [list(run) for _, run in groupby(range(len(names)), names.__getitem__)]
    for are_long, group in groupby(runs, lambda run: len(run) >= _SHORTEST_RUN):
        if are_long:
            yield from (_Stretch(run[0], run[-1], [names[run[0]]]) for run in group)
        else:
            cols = [col for run in group for col in run]
            for first in cols[::_LONGEST_LIST]:
                last = min(first + _LONGEST_LIST - 1, cols[-1])
                yield _Stretch(first, last, names[first : last + 1])


def _stretch_text(stretch: _Stretch, left: int) -> str:
    if stretch.first == stretch.last:
        text = translate("Speech", "Column {first}: {cells}")
    elif len(stretch.names) == 1:
        text = translate("Speech", "Columns {first} to {last}: all {cells}")
    else:
        text = translate("Speech", "From column {first}: {cells}")
    cells = translate("Speech", "; ").join(stretch.names)
    return text.format(first=left + stretch.first + 1, last=left + stretch.last + 1, cells=cells)


def _count(masks: list[int]) -> int:
    return sum(map(int.bit_count, masks))


def _edge_text(covered: list[int], numbers: list[int], width: int) -> str:
    """The cells counted are those that Tab goes to."""
    thirds = [bit_range(*ends) for ends in pairwise(round(width * third / 3) for third in range(4))]
    counts: Counter[str] = Counter()
    beside = [0, *numbers, 0]
    for row, mask in enumerate(covered):
        edge = mask & widen(beside[row] | beside[row + 1] | beside[row + 2])
        band = int(3 * (row + 0.5) / len(covered))
        for across, third in enumerate(thirds):
            counts[_NINTHS[3 * band + across]] += (edge & third).bit_count()
    place = translate("Speech", "{count} at the {place}")
    places = [place.format(count=n, place=translate("Speech", name)) for name, n in counts.items() if n]
    text = translate("Speech", "Covered beside a number: {places}")
    return text.format(places=translate("Speech", "; ").join(places)) if places else ""
