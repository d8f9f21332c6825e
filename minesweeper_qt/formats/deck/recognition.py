"""Telling a deck from a board or a replay, quickly and from its start alone."""

import re

from ..decoding import decode_text
from .delimited import HEAD_LENGTH, csv_table, pasted_table
from .headings import ColumnUse, find_headings, uses_named
from .table import Table
from .workbooks import EXTENSIONS, is_workbook

_TEXT_EXTENSIONS = ".csv", ".tsv"
DECK_EXTENSIONS = *EXTENSIONS, *_TEXT_EXTENSIONS

_OTHER_WORKBOOKS = ".xlsm", ".xlsb", ".xltx", ".numbers"
_WORD = re.compile("[a-z\xdf-\u06ff]{4}|[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3]{2}")
_LETTERS = re.compile(r"[^\W\d_]{2}|[\u3040-\ud7a3]")
_WORKBOOK_PARTS = b"xl/workbook.", b"opendocument.spreadsheet"
_TELLING = {ColumnUse.LABEL, ColumnUse.CARD, ColumnUse.RELATED, ColumnUse.QUESTS}


def is_meant_as_deck(data: bytes, extension: str) -> bool:
    """Say whether a file is a deck, or a spreadsheet whose author should be told why it is none.

    A board can be a CSV file too, but it has no words in it.
    """
    if extension.lower() in (*EXTENSIONS, *_OTHER_WORKBOOKS):
        return True
    if is_workbook(data):
        return any(part in data for part in _WORKBOOK_PARTS)
    head = decode_text(data[:HEAD_LENGTH])
    if extension.lower() in _TEXT_EXTENSIONS and _WORD.search(head):
        return True
    return is_pasted_deck(head) or _is_word_list(csv_table(head))


def is_pasted_deck(text: str) -> bool:
    """Say whether a text has a deck's headings, or is a list or cells with other words in most rows."""
    table = pasted_table(text[:HEAD_LENGTH])
    words = {
        frozenset(_WORD.findall(" ".join(row.cells.values()))) for row in table.rows if len(row.cells) > 1
    }
    different = len(frozenset().union(*words))
    are_cells = not table.may_spill and 2 * len(words) > len(table.rows) > 1 and different >= len(table.rows)
    return are_cells or bool(table.flashcards) or _has_headings(table) or _is_word_list(table)


def _is_word_list(table: Table) -> bool:
    """Whether most rows are two cells with letters, which hardly repeat as those of a board would."""
    pairs = [row.cells.values() for row in table.rows if len(row.cells) == 2]
    worded = [pair for pair in pairs if any(map(_LETTERS.search, pair))]
    different = {text for pair in worded for text in pair}
    is_long_enough = len(worded) >= (2 if table.has_tabs else 4)
    return is_long_enough and 4 * len(worded) >= 3 * len(table.rows) and 2 * len(different) > 3 * len(worded)


def _has_headings(table: Table) -> bool:
    headings = find_headings(table.rows)
    return headings is not None and bool(uses_named(headings) & _TELLING)
