"""Decks as teachers write them: a table with a row for each topic, in a workbook, as CSV or pasted."""

from .delimited import MAX_BYTES
from .reader import read_deck

__all__ = ["MAX_BYTES", "read_deck"]
