"""The lines of a text that say something, without the wrapping that chats and spreadsheets add."""

import re
from enum import Enum
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError, phrase

MAX_LINES = 1_000_000

_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"  # all that `str.splitlines` knows
_FENCE = re.compile(r"(?:```|~~~)[`~]*+ ?(?:[A-Za-z][a-z+]*)?")
_INVISIBLE = re.compile(r"[\ufeff\u200b-\u200f\u2060]")
_ODD_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
_DOS_END = "\x1a"
_PADDING = " \t,;"  # a spreadsheet fills short rows with separators
_SETTING = re.compile(r"\"?([A-Za-z][\w ]{0,40})[:：](.*)")


class LineFault(Enum):
    TOO_MANY = phrase("Problem", "The text has more than {limit} lines, too many for a board or a replay.")
    MISSING = phrase("Problem", "The header has no “{key}” line.")
    NUMBER = phrase("Problem", "Line {line} should give a whole number, not “{value}”.")
    REPEATED = phrase("Problem", "Line {line} gives “{key}” a second, different value.")


class TextLine(NamedTuple):
    number: int  # counted from 1, as in an editor
    text: str

    @property
    def excerpt(self) -> str:
        """Enough of the line to recognise it in a message."""
        return self.text if len(self.text) <= 60 else self.text[:59] + "…"


def split_lines(text: str) -> list[TextLine]:
    """Return the lines that are neither blank nor code fences, without quote marks and padding."""
    if sum(map(text.count, _LINE_ENDS)) - text.count("\r\n") > MAX_LINES:
        raise ProblemError(LineFault.TOO_MANY, limit=MAX_LINES)
    if not text.isascii():
        text = _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text))
    lines = []
    for number, raw in enumerate(text.removesuffix(_DOS_END).splitlines(), 1):
        line = raw.strip().lstrip("> ")
        if not _FENCE.fullmatch(line) and (line := line.strip("`").rstrip(_PADDING)).strip('"' + _PADDING):
            lines.append(TextLine(number, line))
    return lines


class Header:
    """`Key: value` lines. Keys are asked for in any letter case, and other lines are skipped."""

    def __init__(self, lines: list[TextLine]) -> None:
        self._values: dict[str, list[TextLine]] = {}
        for number, text in lines:
            if found := _SETTING.fullmatch(text):
                self._values.setdefault(found[1].strip().lower(), []).append(
                    TextLine(number, found[2].strip())
                )

    def __contains__(self, key: str) -> bool:
        return key.lower() in self._values

    def text(self, key: str) -> str:
        return self._values[key.lower()][0].text if key in self else ""

    def optional_number(self, key: str) -> int | None:
        return self.number(key) if self.text(key) else None

    def number(self, key: str) -> int:
        if key not in self:
            raise ProblemError(LineFault.MISSING, key=key)
        first, *others = self._values[key.lower()]
        if not re.fullmatch("[0-9]{1,9}", first.text):
            raise ProblemError(LineFault.NUMBER, line=first.number, value=first.excerpt)
        for other in others:
            if other.text != first.text:
                raise ProblemError(LineFault.REPEATED, line=other.number, key=key)
        return int(first.text)
