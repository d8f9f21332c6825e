"""Reference data that is kept beside the checkout and not in it."""

import json
from pathlib import Path

import pytest

DATA = Path(__file__).parents[2] / "shared" / "data"

needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the reference data in ../shared/data is absent")


def rows_of(name):
    """Return the objects in a JSON Lines file, or none if the data is absent."""
    path = DATA / name
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()] if path.exists() else []
