import pytest

from .shelf import Shelf


@pytest.fixture
def open_shelf(tmp_path):
    shelves = []

    def open_one(name="library.sqlite3"):
        shelves.append(Shelf(tmp_path / name))
        return shelves[-1]

    yield open_one
    for shelf in shelves:
        shelf.database.close()


@pytest.fixture
def shelf(open_shelf):
    return open_shelf()
