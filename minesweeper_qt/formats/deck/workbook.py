"""The sheets of an Excel or OpenDocument workbook, which python-calamine reads."""

import io
import re
import zipfile
import zlib
from datetime import datetime, time
from typing import TYPE_CHECKING

from minesweeper_qt.core.problem import ProblemError

from .faults import DeckFault
from .table import MAX_CELLS, MAX_ROWS, Table, table_of

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

EXTENSIONS = ".xlsx", ".xls", ".ods"
MAX_WORKBOOK_BYTES = 8 << 20
MAX_UNPACKED_BYTES = 32 << 20
MAX_SHEETS = 50
MAX_COLUMNS = 100

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # .xlsx and .ods; .xls
_NUMBERS_PART = "Index/Document.iwa"
_LOCKED_PART = "EncryptedPackage".encode("utf-16-le")  # all that an .xlsx with a password shows
_ERROR_CELL = re.compile(rb' r="([A-Z]+\d+)"[^<>]{0,200} t="e"')
# The library sets memory aside for the whole rectangle up to the last filled cell. These find one far out.
_FAR_XLSX_CELL = re.compile(rb' r="(?:[A-Z]{3}\d+|[A-Z]{1,2}\d{5,})"[^<>]{0,200}(?<!/)>\s*<(?!/)')
_MANY_ODS_ROWS = re.compile(rb'number-rows-repeated="\d{5,}"')


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def read_sheets(data: bytes) -> dict[str, Table]:
    """Return the filled sheets by name, with hidden ones last. Raise ProblemError if it is unreadable."""
    if len(data) > MAX_WORKBOOK_BYTES:
        raise ProblemError(DeckFault.WORKBOOK_TOO_BIG, limit=MAX_WORKBOOK_BYTES >> 20)
    if data.startswith(_ZIP):
        _check_archive(data)
    import python_calamine as calamine

    try:
        with calamine.load_workbook(io.BytesIO(data)) as workbook:
            listed = [
                each for each in workbook.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet
            ]
            if len(listed) > MAX_SHEETS:
                raise _too_large()
            listed.sort(key=lambda each: each.visible != calamine.SheetVisibleEnum.Visible)
            tables, cells = {}, 0
            for each in listed:
                sheet = workbook.get_sheet_by_name(each.name)
                last_row, last_column = sheet.end or (0, 0)
                cells += sheet.height * sheet.width
                if last_row >= MAX_ROWS or last_column >= MAX_COLUMNS or cells > MAX_CELLS:
                    raise _too_large()
                tables[each.name] = table_of(_records(sheet))
    except calamine.CalamineError as error:
        raise ProblemError(DeckFault.PASSWORD if _LOCKED_PART in data else DeckFault.WORKBOOK) from error
    return {name: table for name, table in tables.items() if table.rows}


def error_cells(data: bytes) -> list[str]:
    """Name the cells of a sound .xlsx that show an error such as #REF!, which the library reads as empty."""
    if not data.startswith(_ZIP):
        return []
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        sheets = (archive.read(name) for name in archive.namelist() if name.startswith("xl/worksheets/"))
        return [cell.decode() for xml in sheets for cell in _ERROR_CELL.findall(xml)]


def _check_archive(data: bytes) -> None:
    """Unpack every part, so that the library never meets one that is larger than it claims to be."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if _NUMBERS_PART in archive.namelist():
                raise ProblemError(DeckFault.NUMBERS)
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise ProblemError(DeckFault.UNPACKED_TOO_BIG, limit=MAX_UNPACKED_BYTES >> 20)
            for part in archive.infolist():
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ProblemError(DeckFault.WORKBOOK)
                with archive.open(part) as file:
                    if _has_far_cell(file.read(part.file_size + 1)):
                        raise _too_large()
    except ProblemError:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise ProblemError(DeckFault.WORKBOOK) from error


def _has_far_cell(xml: bytes) -> bool:
    filled_parts = (sheet.rpartition(b"office:value-type")[0] for sheet in xml.split(b"</table:table>"))
    return bool(_FAR_XLSX_CELL.search(xml)) or any(map(_MANY_ODS_ROWS.search, filled_parts))


def _too_large() -> ProblemError:
    return ProblemError(
        DeckFault.SHEETS_TOO_LARGE, sheets=MAX_SHEETS, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS
    )


def _records(sheet: "CalamineSheet") -> list[list[str]]:
    """Return a sheet's text. A cell merged down over several rows, as a category often is, is in each."""
    records = [[_text(value) for value in row] for row in sheet.to_python(skip_empty_area=False)]
    for (top, left), (bottom, _) in (sheet.merged_cell_ranges or [])[:MAX_ROWS]:
        if top < len(records) and left < len(records[top]):
            for record in records[top + 1 : bottom + 1]:
                if any(record):
                    record[left] = records[top][left]
    return records


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime | time):
        return str(value.replace(microsecond=0)).removesuffix(":00")
    return str(value)
