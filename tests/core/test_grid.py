import random
import tracemalloc

import pytest

from minesweeper_qt.core.grid import Grid


@pytest.mark.parametrize(("width", "height"), [(1, 1), (200, 10), (201, 101), (1000, 1000)])
def test_edits_give_the_rows_that_a_list_would_and_leave_the_original(width, height):
    dice, rows = random.Random(width), ["U" * width] * height
    first = grid = Grid.of(rows)
    for _ in range(100):
        row, col = dice.randrange(height), dice.randrange(width)
        rows[row] = rows[row][:col] + "F" + rows[row][col + 1 :]
        grid = grid.with_cell(row, col, "F") if dice.randrange(2) else grid.with_rows({row: rows[row]})
    assert (grid, [grid[row] for row in range(height)]) == (Grid.of(rows), rows)
    assert list(grid.rows_unlike(first)) == [row for row, text in enumerate(rows) if "F" in text]
    assert first == Grid.of(["U" * width] * height)


def test_an_edit_of_the_largest_grid_takes_less_room_than_one_row():
    grids = [Grid.of(["U" * 1000] * 1000)]
    tracemalloc.start()
    for place in range(1000):
        grids.append(grids[-1].with_cell(place, place, "F"))
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used < 1000 * 800
