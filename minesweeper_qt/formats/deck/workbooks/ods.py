"""The sheets of an .ods file, which holds the text that each cell showed when it was saved."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from minesweeper_qt.core.problem import ProblemError

from ..faults import CellDoubt, DeckFault
from ..scripts import Script
from ..table import MAX_ROWS, SHEET_ERROR, Shown
from .archive import Archive
from .sheet import MAX_COLUMNS, Sheet, WorkbookSize, shown_runs

CONTENT = "content.xml"

_SPACES = {"s": " ", "tab": " ", "line-break": "\n"}
_NOT_TEXT = "annotation", "ruby-text", "frame"
_VALUES = "string-value", "date-value", "time-value", "boolean-value", "value"
_MAX_ANCESTORS = 20  # of a style

_Styles = dict[str, dict[str, str]]  # by a style's name, its attributes and its properties


def sheets(archive: Archive, tally: WorkbookSize) -> Iterator[Sheet]:
    if archive.xml("META-INF/manifest.xml").find(".//encryption-data") is not None:
        raise ProblemError(DeckFault.PASSWORD)
    content = archive.xml(CONTENT)
    if (book := content.find("body/spreadsheet")) is None:
        raise ValueError("not a workbook")
    styles = {
        style.get("name", ""): {key: value for each in (*style, style) for key, value in each.items()}
        for part in (archive.xml("styles.xml"), content)
        for style in part.iter("style")
    }
    for table in book.iterfind("table"):
        display = _property(styles, table.get("style-name"), "display")
        sheet = Sheet(table.attrib["name"], is_hidden=display == "false", tally=tally)
        _fill(sheet, table, styles)
        yield sheet


def _fill(sheet: Sheet, table: Element, styles: _Styles) -> None:
    column_styles: dict[int, str | None] = {}
    for columns, group in _repeated(table.iter("table-column"), "columns", MAX_COLUMNS):
        column_styles |= dict.fromkeys(columns, group.get("default-cell-style-name"))
        if _is_hidden(group):
            sheet.hidden_columns.update(columns)
    for rows, line in _repeated(table.iter("table-row"), "rows", MAX_ROWS):
        if _is_hidden(line):
            sheet.hidden_rows.update(rows)
        for columns, cell in _repeated(iter(line), "columns", MAX_COLUMNS):
            style = cell.get("style-name") or column_styles.get(columns[0])
            if cell.tag == "table-cell" and any(shown := _shown(cell, styles, style)):
                for row in rows:
                    for column in columns:
                        sheet.put(row, column, shown)
                if span := cell.get("number-rows-spanned"):
                    sheet.merge_down(rows[0], columns[0], rows[0] + int(span) - 1)


def _repeated(elements: Iterator[Element], what: str, limit: int) -> Iterator[tuple[range, Element]]:
    """Yield the rows or columns that each element stands for. All beyond the limit count as one."""
    start = 0
    for element in elements:
        stop = start + max(int(element.get(f"number-{what}-repeated", 1)), 1)
        yield range(min(start, limit), min(stop, limit + 1)), element
        start = stop


def _shown(cell: Element, styles: _Styles, style: str | None) -> Shown:
    lines, is_formula = cell.findall("p"), "formula" in cell.attrib
    if not lines:
        if value := next(filter(None, map(cell.get, _VALUES)), None):
            return Shown(value, CellDoubt.FORMAT)
        return Shown("", CellDoubt.NO_RESULT if is_formula and "value-type" not in cell.attrib else None)
    script = _script(styles, style, Script.LEVEL)
    shown = shown_runs(run for line in lines for run in (*_runs(line, styles, script), ("\n", Script.LEVEL)))
    text = shown.text.strip()
    if SHEET_ERROR.fullmatch(text) and (is_formula or cell.get("value-type") != "string"):
        return Shown("", CellDoubt.ERROR)
    if cell.get("value-type") == "error":
        return Shown("", CellDoubt.ERROR)
    return shown._replace(text=text)


def _runs(element: Element, styles: _Styles, script: Script) -> Iterator[tuple[str, Script]]:
    script = _script(styles, element.get("style-name"), script)
    yield _SPACES.get(element.tag, element.text or ""), script
    for child in element:
        if child.tag not in _NOT_TEXT:
            yield from _runs(child, styles, script)
        if child.tail:
            yield child.tail, script


def _script(styles: _Styles, style: str | None, inherited: Script) -> Script:
    """A position is “super”, “sub” or a percentage, and then a size."""
    if not (position := _property(styles, style, "text-position")):
        return inherited
    height = position.split()[0]
    if height == "sub" or height.startswith("-"):
        return Script.LOWERED
    return Script.RAISED if height.strip("0.%") else Script.LEVEL


def _property(styles: _Styles, style: str | None, name: str) -> str | None:
    for _ in range(_MAX_ANCESTORS):
        if style not in styles:
            break
        if value := styles[style].get(name):
            return value
        style = styles[style].get("parent-style-name")
    return None


def _is_hidden(element: Element) -> bool:
    return element.get("visibility", "visible") != "visible"
