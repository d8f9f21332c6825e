"""Telling a list of quests, as in “mammal, flies”, from one whose title has a comma in it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from .names import COMMAS, loose, split_names

_INSTRUCTION = re.compile(r"(?:flag|find|mark) |[标標找选選]出")
_ONE_WORD = re.compile(r"[^\s\u3040-\u9fff]+|\S{1,4}")  # Chinese has no spaces, and short words
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_SERIAL = re.compile(r"\d+[a-z]?\b|\d+|\b(?:[a-z]|[ivx]+)\b|[一二三四五六七八九十]")
_AFTER_COMMA = re.compile(f"(?<={COMMAS})")


class QuestTags:
    """Goes by the whole column: a part that is also found without the others is a quest of its own."""

    def __init__(self, cells: Iterable[str], declared: set[str]) -> None:
        self._declared = declared
        entries = {loose(entry) for cell in cells for entry in self._entries(cell)}
        self._alone = entries | declared
        self._lists_with = Counter(part for entry in self._alone for part in set(map(loose, _parts(entry))))

    def split(self, cell: str) -> Iterator[str]:
        for entry in self._entries(cell):
            parts = [loose(part) for part in _parts(entry)]
            if self._is_declared(entry) or _only_groups_digits(entry):
                yield entry
            elif not all(part in self._alone for part in parts) and _INSTRUCTION.match(loose(entry)):
                yield from self._instructions(entry)
            elif all(map(_ONE_WORD.fullmatch, parts)) or any(self._lists_with[part] > 1 for part in parts):
                yield from split_names(entry, self._is_declared)
            else:
                yield entry

    def may_be_several(self, tag: str) -> bool:
        return len(_parts(_THOUSANDS.sub("", tag))) > 1 and not _INSTRUCTION.match(loose(tag))

    def _is_declared(self, text: str) -> bool:
        return loose(text) in self._declared

    def _entries(self, cell: str) -> Iterator[str]:
        return split_names(cell, self._is_declared, at_commas=False)

    def _instructions(self, entry: str) -> Iterator[str]:
        """Split “Flag the big, warm animals, Flag the fish” only where another quest begins."""
        titles: list[list[str]] = []
        for piece in _AFTER_COMMA.split(entry):
            name = loose(re.sub(COMMAS, "", piece))
            if not titles or _INSTRUCTION.match(name) or name in self._alone:
                titles.append([])
            titles[-1].append(piece)
        return (re.sub(rf"{COMMAS}\Z", "", "".join(pieces).strip()).strip() for pieces in titles)


def differ_by_a_letter(first: str, second: str) -> bool:
    """Whether one tag may be a slip for the other. “Week 1” and “Week 2”, or “Set A” and “Set B”, are not."""
    one, other = loose(first), loose(second)
    if max(len(one), len(other)) < 4 or _SERIAL.sub("", one) == _SERIAL.sub("", other):
        return False
    same = next(n for n in range(len(one) + 1) if one[n : n + 1] != other[n : n + 1])
    one, other = one[same:], other[same:]
    is_swap = one[:2] == other[1::-1] and one[2:] == other[2:]
    return is_swap or one[1:] in (other, other[1:]) or one == other[1:]


def _only_groups_digits(entry: str) -> bool:
    """Whether a title's commas are all like that in “Over 1,000 km”. Numbers alone may be a list."""
    return any(map(str.isalpha, entry)) and len(_parts(_THOUSANDS.sub("", entry))) == 1


def _parts(entry: str) -> list[str]:
    return [part.strip() for part in re.split(COMMAS, entry) if part.strip()]
