import pytest

from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind

from .coaching import BOARD, lattice


@pytest.fixture
def player(launch):
    """Return a player in the middle of a small, unassisted game."""
    player = launch()
    player.deal(BOARD, 0, 0)
    assert player.view() == ["0001U", "1101U", "U212U", "UUUUU"]
    return player


@pytest.fixture
def tangled(launch):
    """Return a player in a position that the solver works on for a while, and can only estimate."""
    layout, position = lattice()
    player = launch(layout=layout)
    for row, text in enumerate(position.rows):
        for col, symbol in enumerate(text):
            if symbol != "U":
                player.session.play(Move(Kind.OPEN, row, col))
    return player
