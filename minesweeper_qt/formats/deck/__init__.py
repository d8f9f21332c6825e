"""Decks as teachers write them: a table with a row for each topic, in a workbook, as CSV or pasted."""

from .delimited import MAX_BYTES
from .reader import read_deck
from .recognition import looks_like_deck

__all__ = ["MAX_BYTES", "looks_like_deck", "read_deck"]
