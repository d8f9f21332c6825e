"""Telling a deck from a board or a replay, quickly and from its start alone."""

import re

from ..decoding import decode_text
from .delimited import HEAD_LENGTH, csv_table, pasted_table
from .headings import ColumnUse, find_headings, uses_named
from .table import Table
from .workbook import EXTENSIONS

_TEXT_EXTENSIONS = ".csv", ".tsv"
DECK_EXTENSIONS = *EXTENSIONS, *_TEXT_EXTENSIONS

_OTHER_WORKBOOKS = ".xlsm", ".xlsb", ".xltx", ".numbers"
_WORD = re.compile("[a-z\xdf-\u06ff]{4}|[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]{2}")
_TELLING = {ColumnUse.LABEL, ColumnUse.CARD, ColumnUse.RELATED, ColumnUse.QUESTS}


def is_meant_as_deck(data: bytes, extension: str) -> bool:
    """Say whether a file is a deck, or a spreadsheet whose author should be told why it is none.

    A board can be a CSV file too, but it has no words in it.
    """
    if extension.lower() in (*EXTENSIONS, *_OTHER_WORKBOOKS):
        return True
    head = decode_text(data[:HEAD_LENGTH])
    return _has_headings(csv_table(head)) or (
        extension.lower() in _TEXT_EXTENSIONS and bool(_WORD.search(head))
    )


def is_pasted_deck(text: str) -> bool:
    """Say whether a text has a deck's headings, or is copied cells with other words in most of its rows."""
    table = pasted_table(text[:HEAD_LENGTH])
    words = {
        frozenset(_WORD.findall(" ".join(row.cells.values()))) for row in table.rows if len(row.cells) > 1
    }
    different = len(frozenset().union(*words))
    are_cells = not table.may_spill and 2 * len(words) > len(table.rows) > 1 and different >= len(table.rows)
    return are_cells or _has_headings(table)


def _has_headings(table: Table) -> bool:
    headings = find_headings(table.rows)
    return headings is not None and bool(uses_named(headings) & _TELLING)
