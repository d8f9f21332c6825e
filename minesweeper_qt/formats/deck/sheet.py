"""From the bytes of a deck's CSV file to its rows, however a spreadsheet saved them."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

from ...core.problem import ProblemError
from ..decoding import decode_text, normalize
from .faults import DeckFault

MAX_MEGABYTES = 2
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024

_HEADING_ROWS = 50  # how far down the headings may be
_WORD = re.compile("[a-z]{4}|[\u4e00-\u9fff]{2}")
_HEAD_BYTES = 16 * 1024
_SEPARATORS = ",;\t|，；"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_FENCE = "```"  # closes a table that was copied from a Markdown page
_TOTAL = re.compile(r"(?:(?:grand |sub-?)?totals?|[合总小]计)[: ]*(?P<figure>[0-9]*)")
_FIGURE = re.compile(r"[0-9][0-9.,]* ?%?")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")

# Each field of Row, and the headings that stand for it once case, spaces and punctuation are gone.
_HEADINGS = {
    "label": "label labels 标签 標籤",
    "title": "title cardtitle 标题 標題",
    "card": "card cards cardtext text facts description 卡片 卡片内容 卡片文字 卡片文本 内容 说明",
    "related": "related relatedtopics relatedtopic relatedto relations"
    " 相关 相关知识点 相关主题 关联 关联主题",
    "quests": "quests quest questtags questtag tags tag 任务 任务标签 任务标记",
    "map_row": "row rows 行 行号",
    "map_col": "column columns col 列 列号",
    "kind": "kind 行类型",
    "area": "area questarea 任务范围",
}
_FIELDS = {heading: field for field, headings in _HEADINGS.items() for heading in headings.split()}


@dataclass(frozen=True, slots=True)
class Row:
    """A row below the headings, with its text tidied. A column that the file lacks is empty."""

    number: int  # as the spreadsheet shows it
    label: str = ""
    title: str = ""
    card: str = ""
    related: str = ""
    quests: str = ""
    map_row: str = ""
    map_col: str = ""
    kind: str = ""
    area: str = ""


class _Headings(NamedTuple):
    number: int
    cells: list[str]
    separator: str
    fields: set[str]


def looks_like_deck(data: bytes) -> bool:
    """Say, from the start of a file alone, whether it has a deck's headings. It may still be faulty."""
    headings = _find_headings(decode_text(data[:_HEAD_BYTES]))
    return headings is not None and bool(headings.fields & {"label", "card", "related", "quests"})


def is_meant_as_deck(data: bytes, extension: str) -> bool:
    """Say whether a file is a deck, or a spreadsheet whose author should be told why it is none.

    A board can be a CSV file too, but it has no words in it.
    """
    if extension.lower() in (".xlsx", ".xls", ".ods", ".numbers") or looks_like_deck(data):
        return True
    return extension.lower() in (".csv", ".tsv") and bool(_WORD.search(decode_text(data[:_HEAD_BYTES])))


def read_rows(data: bytes) -> Iterator[Row]:
    """Yield the rows that hold anything. Raise ProblemError unless this is a table with deck headings."""
    if data.startswith(_WORKBOOKS):
        raise ProblemError(DeckFault.WORKBOOK)
    if len(data) > MAX_BYTES:
        raise ProblemError(DeckFault.TOO_BIG, limit=MAX_MEGABYTES)
    text = decode_text(data)
    headings = _find_headings(text)
    if headings is None:
        raise ProblemError(DeckFault.NO_HEADINGS, limit=_HEADING_ROWS)
    columns = _columns(headings)
    width = 1 + max(index for index, cell in enumerate(headings.cells) if cell)
    for number, cells in islice(_records(text, headings.separator), headings.number, None):
        is_repeat = cells[:width] == headings.cells[:width]  # as when two sheets are pasted together
        if not any(cells) or is_repeat or cells == [_FENCE]:
            continue
        if stray := next(filter(None, cells[width:]), None):
            raise ProblemError(DeckFault.STRAY_CELL, row=number, text=excerpt(stray))
        values = {field: cells[index] for field, index in columns.items() if index < len(cells)}
        if any("\ufffd" in value for value in values.values()):
            raise ProblemError(DeckFault.ENCODING, row=number)
        if any(values.values()) and not _is_total(cells, values):
            yield Row(number, **{field: _flow(field, value) for field, value in values.items()})


def excerpt(text: str) -> str:
    """Shorten the author's text to fit in a one-line message."""
    text = " ".join(text.split())
    return text if len(text) <= 40 else text[:39] + "…"


def fold(text: str) -> str:
    """Drop the differences that a typist does not mean: capitals, full-width forms and curled apostrophes."""
    return " ".join(normalize("NFKC", text).casefold().replace("’", "'").split())


def _records(text: str, separator: str, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline=None)
    number = 0
    try:
        for cells in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
            number += 1
            yield number, [_tidy(cell) if cell else cell for cell in cells]
    except csv.Error as error:
        raise ProblemError(DeckFault.QUOTES, row=number + 1) from error


def _is_total(cells: list[str], values: dict[str, str]) -> bool:
    """Say whether a row only sums up the sheet. A topic called “Total” has words on its card, or a place."""
    first, *others = filter(None, cells)
    total = _TOTAL.fullmatch(fold(first))
    if total is None or (values.get("map_row") and values.get("map_col")):
        return False
    return bool(others or total["figure"]) and all(map(_FIGURE.fullmatch, others))


def _tidy(cell: str) -> str:
    lines = normalize("NFC", _INVISIBLE.sub("", cell)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def _flow(field: str, text: str) -> str:
    """Join the lines of a cell in which a line break means nothing."""
    return text.replace("\n", " ") if field in ("label", "title") else text


def _bare(heading: str) -> str:
    """Reduce “Related topics (optional):” to “relatedtopics”."""
    return re.sub(r"\([^()]*\)|[\W_]", "", fold(heading))


def _find_headings(text: str) -> _Headings | None:
    """Find the row, and the separator, that give the most headings of a deck. One alone may be chance."""
    head, candidates = text[:_HEAD_BYTES], []
    for separator in (separator for separator in _SEPARATORS if separator in head):
        with suppress(ProblemError):
            for number, cells in islice(_records(head, separator, strict=False), _HEADING_ROWS):
                fields = {_FIELDS[name] for name in map(_bare, cells) if name in _FIELDS}
                candidates.append(_Headings(number, cells, separator, fields))
                if "label" in fields and len(fields) > 1:
                    break  # a topic further down may well be called “Label”
    best = max(candidates, key=lambda headings: len(headings.fields), default=None)
    return best if best is not None and len(best.fields) > 1 else None


def _columns(headings: _Headings) -> dict[str, int]:
    """Return each field's column. Any other is the author's own, unless its heading looks misspelt."""
    columns: dict[str, int] = {}
    present = headings.fields
    missing = [heading for heading, field in _FIELDS.items() if field not in present]
    for index, cell in enumerate(headings.cells):
        field = _FIELDS.get(_bare(cell))
        if field is None:
            if guesses := get_close_matches(_bare(cell), missing, n=1, cutoff=0.8):
                guess = _HEADINGS[_FIELDS[guesses[0]]].split()[0] if cell.isascii() else guesses[0]
                raise ProblemError(
                    DeckFault.HEADING_MISSPELT, row=headings.number, text=excerpt(cell), guess=guess
                )
        elif columns.setdefault(field, index) != index:
            first = excerpt(headings.cells[columns[field]])
            raise ProblemError(DeckFault.HEADING_TWICE, row=headings.number, first=first, text=excerpt(cell))
    if "label" not in columns:
        raise ProblemError(DeckFault.NO_LABEL_COLUMN, row=headings.number)
    return columns
