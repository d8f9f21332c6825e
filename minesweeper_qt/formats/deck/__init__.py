"""The deck format: a CSV file with a row for each topic, which teachers write in a spreadsheet."""

from .reader import read_deck
from .sheet import MAX_BYTES, looks_like_deck

__all__ = ["MAX_BYTES", "looks_like_deck", "read_deck"]
