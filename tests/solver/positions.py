"""Positions for the tests: drawn by hypothesis, met in play, or built to be hard."""

from random import Random

from hypothesis import settings
from hypothesis import strategies as st

from minesweeper_qt.core import Phase, new_game, open_cell
from minesweeper_qt.core.deal import deal
from minesweeper_qt.core.minefield import Minefield
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.solver import hint

from .reference import around

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)

# Hidden (*), flagged (!) and queried (q) mines; covered, flagged and open (o) safe cells; holes.
_KINDS = "***!qUUUFooooooo-"


@st.composite
def small_positions(draw):
    """Draw a possible position that is small enough for brute force. Its flags may be wrong."""
    width, height = draw(st.sampled_from([(1, 1), (9, 1), (1, 12), (2, 7), (3, 3), (4, 4), (5, 3), (5, 4)]))
    random = Random(draw(st.integers(0, 2**32)))
    rows = ["".join(random.choices(_KINDS, k=width)) for _ in range(height)]

    def shown(row, col):
        if rows[row][col] == "o":
            return str(sum(rows[r][c] in "*!q" for r, c in around(rows, row, col)))
        return {"*": "U", "!": "F", "q": "?"}.get(rows[row][col], rows[row][col])

    view = ["".join(shown(row, col) for col in range(width)) for row in range(height)]
    return view, sum(symbol in "*!q" for symbol in "".join(rows))


def static_position(view, mines):
    return StaticPosition(tuple(view), mines)


def positions_in_play(width, height, mines, seed):
    """Yield every position of a game that is played by the hints, one cell at a time."""
    state = open_cell(new_game(width, height, mines, seed), height // 2, width // 2)
    while state.phase is Phase.PLAYING:
        yield state
        move = hint(state.view(), mines)
        state = open_cell(state, move.row, move.col)


def lattice(side, corner=()):
    """Return a view of isolated clues, its mine count, and its layout, which has `corner` at top left."""
    random = Random(1)
    layout = [
        "".join("." if (row % 2 and col % 2) or random.random() > 0.4 else "*" for col in range(side))
        for row in range(side)
    ]
    layout[: len(corner)] = [start + text[len(start) :] for start, text in zip(corner, layout, strict=False)]
    field = Minefield.of(layout)
    view = [
        "".join(
            number if row % 2 and col % 2 and number in "12345" else "U" for col, number in enumerate(text)
        )
        for row, text in enumerate(field.rows)
    ]
    return view, field.mines, layout


def mostly_open(side, mines, seed=1):
    """Return a view with every safe cell open but for those in a covered band at every tenth row."""
    rows = Minefield.of(deal(side, side, mines, seed, 0, 0)).rows
    return ["U" * side if row % 10 > 6 else text.replace("*", "U") for row, text in enumerate(rows)]
