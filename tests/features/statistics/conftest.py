import pytest

from tests.storage.shelf import Shelf

from .visitor import SHELF_BOARD, open_statistics


@pytest.fixture
def shelf(tmp_path):
    """The library that `visit` opens. Games that are stored in it before that are there to see."""
    (tmp_path / "data").mkdir()
    shelf = Shelf(tmp_path / "data" / "library.sqlite3")
    yield shelf
    shelf.database.close()


@pytest.fixture
def visit(launch, shelf):
    """Return a function that stores a game for each letter, and returns a player and their Statistics."""
    players = []

    def start(letters="", board=SHELF_BOARD, **settings):
        for letter in letters:
            shelf.play(letter)
        players.append(launch("--level", "beginner", **settings))
        return players[-1], open_statistics(players[-1], board)

    yield start
    for player in players:
        if player.dialogs():
            player.answer("Close")
