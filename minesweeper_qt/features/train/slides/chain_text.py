"""A chain of three numbers in words: what each says of the cells that it shares with the next."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.symbols import FLAG, OPENABLE
from minesweeper_qt.solver.deduction import Deduction
from minesweeper_qt.ui.proofs.deduction_text import joined
from minesweeper_qt.ui.text import translate


class Chain(NamedTuple):
    ends: tuple[Cell, Cell]  # the numbers called A and B
    text: str
    decided: set[Cell]  # the cells that the words account for


class _Number(NamedTuple):
    place: Cell
    needs: int
    cells: set[Cell]  # its undecided neighbours

    def share(self, group: set[Cell]) -> tuple[int, int]:
        """Return the fewest and the most mines that it allows in a group of its cells."""
        return max(self.needs - len(self.cells - group), 0), min(self.needs, len(group))


def chains(step: Deduction, position: StaticPosition) -> Iterator[Chain]:
    """Yield each way to read a step of three numbers as two ends, with one number between them."""
    known = {*step.known_mines, *step.known_safe}
    numbers = []
    for clue, needs in zip(step.clues, step.needs, strict=True):
        around = neighbours(*clue, position.width, position.height)
        covered = {(row, col) for row, col in around if position.rows[row][col] in OPENABLE + FLAG}
        numbers.append(_Number(clue, needs, covered - known))
    for first, middle, last in permutations(numbers):
        if first.cells & middle.cells and last.cells & middle.cells and not first.cells & last.cells:
            for text, decided in _readings(first, middle, last):
                if decided:
                    yield Chain((first.place, last.place), text, decided)


def _readings(first: _Number, middle: _Number, last: _Number) -> Iterator[tuple[str, set[Cell]]]:
    near, far = first.cells & middle.cells, last.cells & middle.cells
    spare, beyond = middle.cells - near - far, last.cells - far
    given, other = first.share(near), last.share(far)
    passed = middle.needs - given[1] - len(spare), middle.needs - given[0]
    both = translate("Train", "A puts {first} in its striped cells, and B puts {second} in its own.")
    onward = translate(
        "Train", "A puts {first} in its striped cells. So the number between puts {second} in those of B."
    )
    if given[0] + other[0] == middle.needs:
        end = translate("Train", "That satisfies the number between them, so its other cells are safe.")
        yield joined(both.format(first=_fewest(*given), second=_fewest(*other)), end), spare
    if given[1] + other[1] + len(spare) == middle.needs:
        end = translate("Train", "The number between them needs {count}, so its other cells are mines.")
        start = both.format(first=_most(*given), second=_most(*other))
        yield joined(start, end.format(count=middle.needs)), spare
    if passed[0] == last.needs:
        end = translate("Train", "That satisfies B, so its other cells are safe.")
        yield joined(onward.format(first=_most(*given), second=_fewest(*passed)), end), beyond
    if passed[1] + len(beyond) == last.needs:
        end = translate("Train", "B needs {count}, so its other cells are mines.").format(count=last.needs)
        yield joined(onward.format(first=_fewest(*given), second=_most(*passed)), end), beyond


def _fewest(low: int, high: int) -> str:
    return _exactly(low) if low == high else translate("Train", "at least %n mine(s)", "", low)


def _most(low: int, high: int) -> str:
    return _exactly(high) if low == high else translate("Train", "at most %n mine(s)", "", high)


def _exactly(count: int) -> str:
    return translate("Train", "exactly %n mine(s)", "", count)
