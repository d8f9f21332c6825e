"""What a player can see of a board. The solver and the table model are given nothing else."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self

from .grid import Grid
from .minefield import Minefield
from .pencil import Pencil
from .phase import Phase
from .state import State, view_row


class Position(Protocol):
    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def mines(self) -> int:
        """The number of mines on the whole board."""

    def view_row(self, row: int) -> str:
        """One row of the view, a character for each place."""


class VisibleBoard(NamedTuple):
    """A moment of a game with the hidden mines, and the seed that gives them, left out."""

    width: int
    height: int
    mines: int
    phase: Phase
    cells: Grid
    can_mark: bool = True
    revealed: Minefield | None = None  # only once the end of the game has put every mine on show
    # These two change only the picture. They are set for the board that is being played, and no other.
    pencil: Pencil | None = None
    fades: bool = False  # whether finished numbers do

    @classmethod
    def of(cls, state: State, only_hit_mine: bool = False) -> Self:
        """With `only_hit_mine`, a defeat shows neither the other mines nor which flags were wrong."""
        shows_all = state.phase is Phase.VICTORY or (state.phase is Phase.DEFEAT and not only_hit_mine)
        facts = state.width, state.height, state.mines, state.phase, state.cells
        return cls(*facts, state.field is not None, state.field if shows_all else None)

    @classmethod
    def of_rows(cls, rows: Sequence[str], mines: int, phase: Phase = Phase.PLAYING) -> Self:
        return cls(len(rows[0]), len(rows), mines, phase, Grid.of(rows))

    def view_row(self, row: int) -> str:
        return view_row(self.cells, self.phase, self.revealed, row)


class StaticPosition(NamedTuple):
    """A position that stands alone, such as a pasted one, where nobody knows where the mines are."""

    rows: tuple[str, ...]
    mines: int

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(tuple(map(position.view_row, range(position.height))), position.mines)

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def view_row(self, row: int) -> str:
        return self.rows[row]
