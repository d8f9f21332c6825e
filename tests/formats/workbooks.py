"""Workbooks for tests, made by a library that has nothing in common with the one that reads them."""

import io
import zipfile

from xlsxwriter import Workbook


def workbook(sheets, finish=lambda book: None):
    """Return an .xlsx file with some rows on each sheet. `finish` may add anything else."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, cells in enumerate(rows):
                sheet.write_row(number, 0, cells)
        finish(book)
    return file.getvalue()


def repacked(data, name, change):
    """Return an archive in which one part, which may be new, has been changed."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        parts = {part: old.read(part) for part in old.namelist()}
        for part, content in (parts | {name: change(parts.get(name, b""))}).items():
            new.writestr(part, content)
    return file.getvalue()
