"""A proof's marks on small cells, measured from the pixels that are drawn."""

from itertools import product

import pytest
from PySide6.QtCore import QSize

from minesweeper_qt.ui.proofs.marks import Mark, MarksOverlay
from tests.player import settle

FIELD = ["....", "....", "....", "...*"]


def marked(launch, cell_size):
    player = launch(layout=FIELD)
    overlay = MarksOverlay(player.board.model())
    player.board.add_overlay(overlay)
    player.board.set_cell_size(cell_size)
    settle()
    assert player.rect(0, 0).size() == QSize(cell_size, cell_size)
    return player, overlay


@pytest.mark.parametrize("size", [13, 18, 40])
@pytest.mark.parametrize(
    "pair", [((0, 0), (0, 1)), ((1, 1), (1, 2)), ((2, 3), (3, 3)), ((0, 0), (1, 1)), ((0, 0), (1, 0))]
)
def test_the_letters_leave_the_digits_that_they_name_clear(launch, size, pair):
    player, overlay = marked(launch, size)

    def middles():
        left, top = round(size * 0.35), round(size * 0.27)
        return [player.picture(*cell).copy(left, top, size - 2 * left, size - 2 * top) for cell in pair]

    bare, bare_clues = middles(), [player.picture(*cell) for cell in pair]
    overlay.pair = pair
    assert middles() == bare
    assert all(player.picture(*cell) != before for cell, before in zip(pair, bare_clues, strict=True))


@pytest.mark.parametrize(("size", "least", "most"), [(13, 11, 13), (18, 14, 16), (40, 21, 23)])
def test_a_known_mine_takes_more_of_a_small_cell(launch, size, least, most):
    player, overlay = marked(launch, size)
    bare = player.picture(1, 1)
    overlay.marks = {(1, 1): Mark.KNOWN_MINE}
    now = player.picture(1, 1)
    columns = {x for x, y in product(range(size), repeat=2) if now.pixel(x, y) != bare.pixel(x, y)}
    assert least <= len(columns) <= most
