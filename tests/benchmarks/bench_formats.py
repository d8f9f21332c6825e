"""Reading the largest board from text, beside the cost of setting that board up."""

from functools import partial

from minesweeper_qt.core import from_layout, new_game, open_cell
from minesweeper_qt.formats.catalogue import Format
from minesweeper_qt.formats.content import BoardFile
from minesweeper_qt.formats.reader import read
from minesweeper_qt.formats.writer import copy_text, write

from .harness import Result, ms, side_by_side

MOST_SETUPS = 30


def run():
    state = open_cell(new_game(1000, 1000, 100_000, seed=1), 500, 500)
    layout = state.layout()
    texts = {
        "a layout": "\n".join(layout).encode(),
        "a layout with commas": "\n".join(map(",".join, layout)).encode(),
        "a copied position": copy_text(state).encode(),
        "a .board file": write(BoardFile(tuple(layout), tuple(state.view())), Format.BOARD),
    }
    for name, data in texts.items():
        reading, setting_up = side_by_side(partial(read, data), partial(from_layout, layout))
        ratio = reading / setting_up
        figure = f"{ms(reading)}, {ratio:.1f}× from_layout"
        yield Result(f"Read 1000×1000, {name}", figure, f"≤ {MOST_SETUPS}×", ratio <= MOST_SETUPS)
