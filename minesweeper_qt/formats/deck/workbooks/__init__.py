"""The sheets of an Excel or OpenDocument workbook, with each cell as the sheet shows it."""

import struct
import zlib
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from minesweeper_qt.core.problem import ProblemError

from ..faults import DeckFault
from ..table import Table
from .sheet import MAX_SHEETS, Sheet, WorkbookSize, too_large

EXTENSIONS = ".xlsx", ".xls", ".ods"
MAX_WORKBOOK_BYTES = 8 << 20

_ZIP, _COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # .xlsx and .ods; .xls
_LOCKED_PART = "EncryptedPackage".encode("utf-16-le")  # all that an .xlsx with a password shows
_REFUSED_PARTS = {"Index/Document.iwa": DeckFault.NUMBERS, "xl/workbook.bin": DeckFault.BINARY_WORKBOOK}
_DAMAGE = (
    *(BadZipFile, zlib.error, struct.error, ExpatError),
    *(ArithmeticError, EOFError, LookupError, OSError, RuntimeError, ValueError),
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def read_sheets(data: bytes) -> dict[str, Table]:
    """Return the filled sheets by name, with hidden ones last. Raise ProblemError if it is unreadable."""
    if len(data) > MAX_WORKBOOK_BYTES:
        raise ProblemError(DeckFault.WORKBOOK_TOO_BIG, limit=MAX_WORKBOOK_BYTES >> 20)
    try:
        sheets = list(islice(_sheets(data, WorkbookSize()), MAX_SHEETS + 1))
    except ProblemError:
        raise
    except _DAMAGE as error:
        raise ProblemError(DeckFault.WORKBOOK) from error
    if len(sheets) > MAX_SHEETS:
        raise too_large()
    tables = {sheet.name: sheet.table() for sheet in sorted(sheets, key=lambda sheet: sheet.is_hidden)}
    return {name: table for name, table in tables.items() if table.rows}


def _sheets(data: bytes, tally: WorkbookSize) -> Iterator[Sheet]:
    from . import ods, xls, xlsx  # their libraries are slow to load, and only a workbook needs them
    from .archive import Archive

    if data.startswith(_COMPOUND_FILE):
        if _LOCKED_PART in data:
            raise ProblemError(DeckFault.PASSWORD)
        yield from xls.sheets(data, tally)
        return
    with ZipFile(BytesIO(data)) as file:
        archive = Archive(file)
        for part, fault in _REFUSED_PARTS.items():
            if part in archive:
                raise ProblemError(fault)
        yield from (ods if ods.CONTENT in archive else xlsx).sheets(archive, tally)
