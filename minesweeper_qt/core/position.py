"""What a player can see of a board. The solver and the table model are given nothing else."""

from dataclasses import dataclass
from typing import Protocol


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


@dataclass(frozen=True, slots=True)
class Diagram:
    """A position that stands alone, such as a pasted one, where nobody knows where the mines are."""

    rows: tuple[str, ...]
    mines: int

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def view_row(self, row: int) -> str:
        return self.rows[row]
