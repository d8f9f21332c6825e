"""The sheets of an .xlsx file, which holds values and leaves it to its reader to format them."""

import posixpath
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ..faults import CellDoubt
from ..scripts import Script
from ..table import MAX_CELLS, MAX_ROWS, Shown
from .archive import Archive
from .number_formats import NumberFormats, format_code, text_format
from .sheet import MAX_COLUMNS, Sheet, WorkbookSize, shown_runs, too_large

_CELL = re.compile(r"([A-Z]{1,3})\$?(\d+)")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_SCRIPTS = {"superscript": Script.RAISED, "subscript": Script.LOWERED}
_DAY_ZERO = datetime(1899, 12, 30)
_MAX_AREAS = 100  # with conditional number formats; a sheet with more has all its numbers checked


class _Style(NamedTuple):
    code: str = "General"
    script: Script = Script.LEVEL


def sheets(archive: Archive, tally: WorkbookSize) -> Iterator[Sheet]:
    path = next((path for kind, path in _links(archive, "").values() if kind == "officeDocument"), "")
    book, links = archive.xml(path), _links(archive, path)
    if book.tag != "workbook":
        raise ValueError("not a workbook")
    cells = _Cells(archive, book, dict(links.values()))
    for entry in book.iterfind("sheets/sheet"):
        kind, path = links[entry.attrib["id"]]
        if kind == "worksheet":
            sheet = Sheet(
                entry.attrib["name"], is_hidden=entry.get("state", "visible") != "visible", tally=tally
            )
            _fill(sheet, archive.xml(path), cells)
            yield sheet


class _Cells:
    """Says what a cell shows, by the texts and styles that a workbook's sheets share."""

    def __init__(self, archive: Archive, book: Element, parts: dict[str, str]) -> None:
        texts = archive.xml(parts.get("sharedStrings", "")).findall("si")
        self._shared_text = cache(lambda index, script: _text(texts[index], script))
        styles = archive.xml(parts.get("styles", ""))
        codes = {
            _number(each, "numFmtId"): each.get("formatCode", "") for each in styles.iterfind("numFmts/*")
        }
        scripts = dict(enumerate(map(_script, styles.iterfind("fonts/font"))))
        self._styles = {
            index: _Style(
                format_code(_number(style, "numFmtId"), codes),
                scripts.get(_number(style, "fontId"), Script.LEVEL),
            )
            for index, style in enumerate(styles.iterfind("cellXfs/xf"))
        }
        self.reformatting = {  # the conditional styles that bring a number format of their own
            str(index) for index, style in enumerate(styles.iterfind("dxfs/dxf")) if style.findall("numFmt")
        }
        program = archive.xml("docProps/app.xml").findtext("Application", "")
        self._formats = NumberFormats(
            is_1904=_is_on(book.find("workbookPr"), "date1904"), is_libreoffice="LibreOffice" in program
        )
        self._is_uncalculated = _is_on(book.find("calcPr"), "fullCalcOnLoad")

    def shown(self, cell: Element, is_reformatted: bool) -> Shown:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        style = self._styles.get(_number(cell, "s"), _Style())
        if cell.find("f") is not None and self._lacks_result(kind, value):
            return Shown("", CellDoubt.NO_RESULT)
        if (inline := cell.find("is")) is not None:
            return _formatted(_text(inline, style.script), style.code)
        if not value:
            return Shown("")
        match kind:
            case "s":
                return _formatted(self._shared_text(int(value), style.script), style.code)
            case "str" | "inlineStr":
                return Shown(_unescaped(value).join(text_format(style.code)))
            case "e":
                return Shown("", CellDoubt.ERROR)
            case "b":
                return Shown("TRUE" if value in ("1", "true") else "FALSE")
        shown = self._formats.show(self._serial(value) if kind == "d" else float(value), style.code)
        return shown._replace(doubt=CellDoubt.FORMAT) if is_reformatted else shown

    def _lacks_result(self, kind: str, value: str | None) -> bool:
        """A program that cannot calculate saves nothing, or a 0 and a request to calculate on opening."""
        if self._is_uncalculated and value in ("", "0"):
            return True
        return value is None or (not value and kind != "str")

    def _serial(self, text: str) -> float:
        """Count the days to a date or a time in ISO form."""
        zero = datetime(1904, 1, 1) if self._formats.is_1904 else _DAY_ZERO
        moment = datetime.fromisoformat(text if "-" in text else f"{zero.date()}T{text.lstrip('T')}")
        return (moment.replace(tzinfo=None) - zero) / timedelta(days=1)


def _fill(sheet: Sheet, xml: Element, cells: _Cells) -> None:
    if xml.tag != "worksheet":
        raise ValueError("not a worksheet")
    if sum(1 for value in xml.iter("v") if value.text) > MAX_CELLS:
        raise too_large()  # at once, since formatting that many takes seconds
    areas = {
        area
        for rules in xml.iterfind("conditionalFormatting")
        if any(rule.get("dxfId") in cells.reformatting for rule in rules)
        for area in rules.get("sqref", "").split()
    }
    reformatted = (
        list(map(_span, areas)) if len(areas) <= _MAX_AREAS else [(range(MAX_ROWS), range(MAX_COLUMNS))]
    )
    row = -1
    for line in xml.iterfind("sheetData/row"):
        row, column = _number(line, "r", row + 2) - 1, -1
        if _is_on(line, "hidden") or line.get("ht") == "0":
            sheet.hidden_rows.add(row)
        for cell in line.iterfind("c"):
            row, column = _place(cell.attrib["r"]) if "r" in cell.attrib else (row, column + 1)
            if len(cell):
                is_reformatted = any(row in rows and column in columns for rows, columns in reformatted)
                sheet.put(row, column, cells.shown(cell, is_reformatted))
    for group in xml.iterfind("cols/col"):
        if _is_on(group, "hidden"):
            sheet.hidden_columns.update(range(MAX_COLUMNS)[_number(group, "min") - 1 : _number(group, "max")])
    for merged in xml.iterfind("mergeCells/mergeCell"):
        rows, columns = _span(merged.attrib["ref"])
        sheet.merge_down(rows.start, columns.start, rows.stop - 1)


def _text(item: Element, script: Script) -> Shown:
    """A piece with no font of its own has the cell's."""
    runs = [
        (_unescaped(piece.findtext("t", "")), script if font is None else _script(font))
        for piece in (item, *item.iterfind("r"))
        for font in [piece.find("rPr")]
    ]
    return shown_runs(runs)


def _formatted(shown: Shown, code: str) -> Shown:
    return shown._replace(text=shown.text and shown.text.join(text_format(code)))


def _links(archive: Archive, path: str) -> dict[str, tuple[str, str]]:
    """Return the kind and the path of each part that one refers to, by its id."""
    folder, name = posixpath.split(path)
    return {
        link.attrib["Id"]: (
            posixpath.basename(link.attrib["Type"]),
            posixpath.normpath(posixpath.join(folder, link.attrib["Target"])),
        )
        for link in archive.xml(posixpath.join(folder, "_rels", f"{name}.rels"))
    }


def _place(name: str) -> tuple[int, int]:
    letters, digits = _CELL.findall(name.upper())[0]
    column = sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))
    return int(digits) - 1, column - 1


def _span(area: str) -> tuple[range, range]:
    """Return the rows and the columns of “B2:C9”, or of “B2”."""
    corners = area.split(":")
    (top, left), (bottom, right) = _place(corners[0]), _place(corners[-1])
    return range(top, bottom + 1), range(left, right + 1)


def _script(font: Element) -> Script:
    return next(
        (_SCRIPTS.get(each.get("val", ""), Script.LEVEL) for each in font.iter("vertAlign")), Script.LEVEL
    )


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)


def _number(element: Element, name: str, default: int = 0) -> int:
    return int(element.get(name, default))


def _is_on(element: Element | None, name: str) -> bool:
    return element is not None and element.get(name) in ("1", "true")
