"""An exercise: a position as the player sees it, and what is asked about it. It holds no hidden mines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Final, Self

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition

ORIENTATIONS: Final = 8  # the first four keep a board's width and height, and the first changes nothing
_MIRRORED, _UPSIDE_DOWN, _TRANSPOSED = 1, 2, 4  # the bits of an orientation


class Goal(Enum):
    OPEN_SAFE = auto()
    FLAG_MINE = auto()
    OPEN_OR_GUESS = auto()  # open a safe cell, or say that there is none
    BEST_GUESS = auto()  # no cell is safe: open one that is not a poor guess
    SAFEST_GUESS = auto()  # or one whose risk is near the least, whatever it may reveal


@dataclass(frozen=True, slots=True)
class Exercise:
    position: StaticPosition  # its flags are notes, never evidence
    goal: Goal = Goal.OPEN_SAFE
    focus: Cell | None = None  # a large board opens here, and the solution is looked for near it
    answers: tuple[Cell, ...] = ()  # if there are any, only these finish it, though no proved cell is wrong
    area: tuple[Cell, ...] = ()  # the numbers and cells of the step that leads to them

    def turned(self, orientation: int) -> Self:
        """Return the same exercise in one of its `ORIENTATIONS`."""
        position = self.position

        def turn(cell: Cell) -> Cell:
            row = position.height - 1 - cell[0] if orientation & _UPSIDE_DOWN else cell[0]
            col = position.width - 1 - cell[1] if orientation & _MIRRORED else cell[1]
            return (col, row) if orientation & _TRANSPOSED else (row, col)

        return replace(
            self,
            position=position._replace(rows=turned_rows(position.rows, orientation)),
            focus=self.focus and turn(self.focus),
            answers=tuple(map(turn, self.answers)),
            area=tuple(map(turn, self.area)),
        )


def turned_rows(rows: Sequence[str], orientation: int) -> tuple[str, ...]:
    if orientation & _MIRRORED:
        rows = [row[::-1] for row in rows]
    if orientation & _UPSIDE_DOWN:
        rows = rows[::-1]
    return tuple(map("".join, zip(*rows, strict=True)) if orientation & _TRANSPOSED else rows)


def with_symbols(position: StaticPosition, symbols: dict[Cell, str]) -> StaticPosition:
    rows = list(position.rows)
    for (row, col), symbol in symbols.items():
        rows[row] = rows[row][:col] + symbol + rows[row][col + 1 :]
    return position._replace(rows=tuple(rows))
