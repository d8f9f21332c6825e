"""Anki's “Notes in Plain Text”, whose first lines say how to read the rest."""

import re
from collections.abc import Iterator
from itertools import count, islice, takewhile

from .table import Flashcards, Table, TableRow

_SETTING = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)",
    re.IGNORECASE,
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_CLOZE = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")
_OWN_TAGS = {"leech", "marked"}  # Anki sets these itself
_MAX_SETTINGS = 20


class AnkiHeader:
    def __init__(self, text: str) -> None:
        lines = text.lstrip("\r\n").splitlines()[:_MAX_SETTINGS]
        header = list(takewhile(lambda line: line.startswith("#"), lines))
        found = filter(None, map(_SETTING.match, header))
        self._settings = {match[1].lower(): match[2].strip(" ") for match in found}

    def __bool__(self) -> bool:
        return bool(self._settings)

    @property
    def separator(self) -> str | None:
        given = self._settings.get("separator", "")
        return given if given in _SEPARATORS.values() else _SEPARATORS.get(self._word("separator"))

    def notes(self, table: Table) -> Table:
        """Return the table without its settings, and with what they say of it."""
        own = {name: self._column(name) for name in ("guid", "notetype", "deck", "tags")}
        rows = table.rows[sum(1 for _ in takewhile(_is_setting, table.rows)) :]
        tags = [row.cells.get(own["tags"], "").split() for row in rows]
        useless = _OWN_TAGS | {
            tag for first in tags[:1] for tag in first if all(tag in each for each in tags)
        }
        decks = [row.cells.get(own["deck"], self._settings.get("deck", "")).split("::") for row in rows]
        front, back = islice((column for column in count() if column not in own.values()), 2)
        notes = []
        for row, row_tags in zip(rows, tags, strict=True):
            cells = {n: _field(text) for n, text in row.cells.items() if n not in own.values()}
            cells[own["tags"]] = "; ".join(tag for tag in row_tags if tag not in useless)
            if filled := {n: text for n, text in sorted(cells.items()) if text}:
                notes.append(TableRow(row.number, filled))
        is_html = {"true": True, "false": False}.get(self._word("html"))
        title = ": ".join(_shared_start(decks))
        return Table(notes, table.problem, flashcards=Flashcards(front, back, own["tags"], title, is_html))

    def _word(self, setting: str) -> str:
        return self._settings.get(setting, "").strip("\t,;").lower()  # a spreadsheet pads the line

    def _column(self, name: str) -> int:
        """Count from 0. A column that the file lacks is -1."""
        word = self._word(f"{name} column")
        return int(word) - 1 if re.fullmatch("[0-9]{1,3}", word) else -1


def _is_setting(row: TableRow) -> bool:
    first = row.cells.get(0, "")
    return first.startswith("#") and (len(row.cells) == 1 or bool(_SETTING.match(f"{first}:")))


def _field(text: str) -> str:
    return _CLOZE.sub(r"\1", _SOUND.sub("", text)).strip()


def _shared_start(paths: list[list[str]]) -> Iterator[str]:
    """Yield the decks and subdecks that hold every note."""
    for names in takewhile(lambda names: len(set(names)) == 1, zip(*paths, strict=False)):
        yield names[0]
