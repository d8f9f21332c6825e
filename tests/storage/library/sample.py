"""The sample of the first library."""

from pathlib import Path

SAMPLE = Path(__file__).parents[1] / "samples" / "library-1.sqlite3"
