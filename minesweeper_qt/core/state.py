"""The State: an immutable value, and the only truth about the board."""

from dataclasses import dataclass

from .bits import Matcher, blend
from .grid import Grid
from .minefield import Minefield
from .pencil import Pencil
from .phase import Phase
from .symbols import COVERED, FLAG, HIT_MINE, MINE, NUMBERS, OTHER_MINE, QUESTION, WRONG_FLAG

_mines = Matcher(MINE)
_COVER = str.maketrans(dict.fromkeys(NUMBERS + FLAG + QUESTION + HIT_MINE, COVERED))
_ON_A_MINE = str.maketrans({COVERED: OTHER_MINE, QUESTION: OTHER_MINE})


@dataclass(frozen=True, slots=True)
class State:
    """One moment of a game. Make one with `new_game` or `from_layout`, and the next with a move."""

    width: int
    height: int
    mines: int
    seed: int | None  # None on a fixed layout
    phase: Phase
    field: Minefield | None  # None until the mines are dealt
    cells: Grid  # what the player has opened, marked and hit, in view characters
    flags: int
    safe_left: int
    pencil: Pencil | None = None

    @property
    def mines_left(self) -> int:
        return 0 if self.phase is Phase.VICTORY else self.mines - self.flags

    def layout(self) -> list[str] | None:
        """Return where the mines are, or None until they are dealt."""
        return None if self.field is None else self.field.layout()

    def view(self) -> list[str]:
        """Return what the player sees."""
        return [self.view_row(row) for row in range(self.height)]

    def view_row(self, row: int) -> str:
        """Return one row of the view."""
        return view_row(self.cells, self.phase, self.field, row)


def view_row(cells: Grid, phase: Phase, field: Minefield | None, row: int) -> str:
    """Return how a row looks. Without the minefield, an ended game shows only what was opened and marked.

    Pausing, winning and losing change the look of the whole board. That look is worked out here, for
    the rows that are asked for, so those moves cost no more on a million cells than on sixty-four.
    """
    text = cells[row]
    if phase is Phase.PAUSED:
        return text.translate(_COVER)
    if field is None or not phase.is_over:
        return text
    if phase is Phase.VICTORY:
        return field.rows[row].replace(MINE, FLAG)
    on_safe_cells = text.replace(FLAG, WRONG_FLAG)
    mines = _mines(field.rows[row])
    return blend(on_safe_cells, text.translate(_ON_A_MINE), mines) if mines else on_safe_cells
