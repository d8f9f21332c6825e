"""The sheets of an .xls file, which xlrd reads."""

from collections.abc import Iterator
from io import StringIO
from itertools import pairwise

import xlrd

from minesweeper_qt.core.problem import ProblemError

from ..faults import CellDoubt, DeckFault
from ..scripts import Script
from ..table import Shown
from .number_formats import NumberFormats, format_code, text_format
from .sheet import Sheet, WorkbookSize, shown_runs

_SCRIPTS = {1: Script.RAISED, 2: Script.LOWERED}


def sheets(data: bytes, tally: WorkbookSize) -> Iterator[Sheet]:
    try:
        book = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
        )
    except Exception as error:  # xlrd meets damage with errors of every kind
        is_locked = "encrypted" in str(error)
        raise ProblemError(DeckFault.PASSWORD if is_locked else DeckFault.WORKBOOK) from error
    codes = {number: each.format_str for number, each in book.format_map.items()}
    for source in book.sheets():
        sheet = Sheet(source.name, is_hidden=bool(source.visibility), tally=tally)
        sheet.hidden_rows = {row for row, about in source.rowinfo_map.items() if about.hidden}
        sheet.hidden_columns = {column for column, about in source.colinfo_map.items() if about.hidden}
        for row in range(source.nrows):
            for column, cell in enumerate(source.row(row)):
                if cell.value != "":
                    changes = source.rich_text_runlist_map.get((row, column), [])
                    sheet.put(row, column, _shown(book, cell, codes, changes))
        for top, below, left, _ in source.merged_cells:
            sheet.merge_down(top, left, below - 1)
        yield sheet


def _shown(
    book: xlrd.Book, cell: xlrd.sheet.Cell, codes: dict[int, str], changes: list[tuple[int, int]]
) -> Shown:
    """`changes` has each place in a text where the font changes, with the new font."""
    style = book.xf_list[cell.xf_index]
    code = format_code(style.format_key, codes)
    match cell.ctype:
        case xlrd.XL_CELL_ERROR:
            return Shown("", CellDoubt.ERROR)
        case xlrd.XL_CELL_BOOLEAN:
            return Shown("TRUE" if cell.value else "FALSE")
        case xlrd.XL_CELL_TEXT:
            shown = shown_runs(
                (cell.value[start:stop], _SCRIPTS.get(book.font_list[font].escapement, Script.LEVEL))
                for (start, font), (stop, _) in pairwise([(0, style.font_index), *changes, (None, 0)])
            )
            return shown._replace(text=shown.text.join(text_format(code)))
    # The file does not say which program showed it, or in which region. Only plain numbers are sure.
    shown = NumberFormats(is_1904=bool(book.datemode)).show(cell.value, code)
    is_plain = shown == Shown(f"{cell.value:.15g}") and cell.ctype == xlrd.XL_CELL_NUMBER
    return shown if is_plain else shown._replace(doubt=CellDoubt.OLD_FORMAT)
