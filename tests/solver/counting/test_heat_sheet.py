"""The heat sheet against the solver's own probabilities."""

from random import Random

import pytest

from minesweeper_qt.core import cycle_mark, from_layout, open_cell
from minesweeper_qt.solver import probabilities
from minesweeper_qt.solver.counting.heat_sheet import heat_sheet


@pytest.mark.parametrize("seed", range(40))
def test_every_cell_has_its_chance_to_a_percent_and_only_proofs_are_certain(seed):
    random = Random(seed)
    width, height = random.randint(2, 12), random.randint(1, 9)
    layout = ["".join(random.choices(".*-", [7, 2, 1], k=width - 1)) + "." for _ in range(height)]
    state = from_layout(layout)
    for _ in range(6):
        row, col = random.randrange(height), random.randrange(width)
        state = (open_cell if layout[row][col] == "." else cycle_mark)(state, row, col)
    sheet = heat_sheet(state)
    for row, chances in enumerate(probabilities(state.view(), state.mines)):
        for col, chance in enumerate(chances):
            if chance in (None, 0, 1):
                assert sheet.chance(row, col) == chance
            else:
                assert 0 < sheet.chance(row, col) < 1
                assert sheet.chance(row, col) == pytest.approx(chance, abs=0.00501)
