"""What the characters of a text grid mean. There is no standard, so each known dialect is tried."""

from collections.abc import Iterator
from enum import Enum
from string import ascii_uppercase
from typing import NamedTuple

from ...core.problem import ProblemError, phrase
from ...core.symbols import COVERED, FLAG, HOLE, MINE, NUMBERS, SAFE
from ..boards.consistency import check_numbers, has_buried_mine, is_flooded
from ..catalogue import Format
from ..content import BarePosition, BoardFile, Meaning, Reading, content_of_view
from .cells import check_symbols
from .grid_finder import SYMBOLS, GridFault, TextGrid

Key = dict[str, str]  # from a dialect's characters to those of our layouts and views


class DialectFault(Enum):
    AMBIGUOUS = phrase(
        "Problem",
        "“{symbol}” can be read in more than one way here. Write a layout with * for a mine and . for a safe "
        "cell, or a position with U for covered, F for a flag and 0 to 8 for open.",
    )
    MIXTURE = phrase("Problem", "No known kind of board uses these characters together: {symbols}")


def _key(covered: str = "", empty: str = "", mines: str = "", same: str = "") -> Key:
    return (
        {symbol: symbol for symbol in NUMBERS[1:] + same}
        | dict.fromkeys(covered, COVERED)
        | dict.fromkeys(empty, "0")
        | dict.fromkeys(mines, MINE)
    )


_LABELS = ascii_uppercase.replace("F", "")  # beside x for covered, other letters name covered cells

# Layouts that give no counts.
_LAYOUTS = [
    {"*": MINE, ".": SAFE, "-": HOLE},
    *({mine: MINE, safe: SAFE} for mine in "*M" for safe in ".0-_"),
    {"1": MINE, "0": SAFE},
]
# Layouts with every count.
_SOLVED = [_key(empty=empty, mines=mine) for mine in "*9MXF@" for empty in "0.-_"]
# Positions, the likeliest first. `*` stands for a cell known to be a mine, which is shown as a flag.
_POSITIONS = [
    _key("U", "0.", "*9M", same="F?-X@#"),  # ours, and Metasweeper's
    _key("H", "0.", "*M?", same="F"),  # JSMinesweeper's
    *(_key("#", empty, "*MX", same="F?") for empty in "0.-_"),
    *(_key("?", empty, "*MX", same="F") for empty in "0."),
    *(_key(_LABELS, empty, "*", same="F") for empty in "0."),  # minesweepr's
    *(_key(covered, "0", "*M#X", same="F?") for covered in ".-_"),
    *(_key(covered, ".", "*M#X", same="F?") for covered in "-_"),
]

_MEANINGS = {
    "U": Meaning.COVERED,
    "0": Meaning.EMPTY,
    ".": Meaning.SAFE,
    "*": Meaning.MINE,
    "@": Meaning.MINE,
    "F": Meaning.FLAG,
    "?": Meaning.QUESTION,
    "-": Meaning.HOLE,
    "X": Meaning.HIT_MINE,
    "#": Meaning.WRONG_FLAG,
}
_HIDE_NUMBERS = str.maketrans(NUMBERS, SAFE * len(NUMBERS))


class _Candidate(NamedTuple):
    key: Key  # only for the characters that occur
    rows: list[str]

    @property
    def is_solved(self) -> bool:
        return set(self.key.values()) <= set(NUMBERS + MINE)


def interpret(grid: TextGrid) -> Reading:
    """Return the one sensible reading of a grid, or raise ProblemError to say why there is none."""
    text = "\n".join(grid.rows)
    used = set(text) - {"\n"}
    allowed = SYMBOLS + (ascii_uppercase if used & set("xX") and not used & set("UuHh") else "")
    if not used <= set(allowed + allowed.lower()):
        for line, row in zip(grid.lines, grid.rows, strict=True):
            check_symbols(line, row, allowed)
    text, used = text.upper(), {symbol.upper() for symbol in used}
    if len(grid.rows) == 1 and text.isalpha() and not used <= set("UF") and grid.mines is None:
        raise ProblemError(GridFault.NONE)  # only a word
    layout_keys = [key for key in _LAYOUTS if used <= key.keys() and SAFE in map(key.get, used)]
    if used == {MINE} or (layout_keys and not used <= set("-_")):
        key, rows = _apply((layout_keys or _LAYOUTS)[0], used, text)
        return _reading(grid, key, BoardFile.checked(rows, None, grid.mines))
    chosen = _choose(used, text)
    if chosen.is_solved:
        layout = [row.translate(_HIDE_NUMBERS) for row in chosen.rows]
        key = {symbol: SAFE if ours == "0" else ours for symbol, ours in chosen.key.items()}
        return _reading(grid, key, BoardFile.checked(layout, None, grid.mines))
    shown_as = "@" if "X" in chosen.key.values() else FLAG
    return _reading(
        grid, chosen.key, content_of_view([r.replace(MINE, shown_as) for r in chosen.rows], grid.mines)
    )


def _choose(used: set[str], text: str) -> _Candidate:
    fitting: list[_Candidate] = []
    faults: list[ProblemError] = []
    for candidate in _candidates(used, text):
        try:
            check_numbers(candidate.rows)
        except ProblemError as fault:
            faults.append(fault)
        else:
            fitting.append(candidate)
    # If x can be covered, it is taken for a mine only when the numbers prove every one to be a mine.
    if (
        len(fitting) > 1
        and fitting[0].key.get("X") == MINE
        and fitting[0].is_solved
        and has_buried_mine(fitting[0].rows)
    ):
        del fitting[0]
    if not used & set(NUMBERS[1:]) and len(used) == 2 and used & set("#X") and used & set(".0-_"):
        # With no number to go by, these could as well be mines among safe cells.
        raise ProblemError(DialectFault.AMBIGUOUS, symbol=min(used & set("#X")))
    if not fitting:
        raise faults[0] if faults else ProblemError(DialectFault.MIXTURE, symbols=" ".join(sorted(used)))
    best, *others = fitting
    if others and not is_flooded(best.rows):
        symbol = min(symbol for symbol in used if best.key[symbol] != others[0].key[symbol])
        raise ProblemError(DialectFault.AMBIGUOUS, symbol=symbol)
    return best


def _candidates(used: set[str], text: str) -> Iterator[_Candidate]:
    """Yield the grid as each dialect that has all its characters would read it, without repeats."""
    keys = [key for key in _SOLVED if MINE in map(key.get, used)]
    keys += [key for key in _POSITIONS if COVERED in map(key.get, used)]
    if "X" not in used or used & set("UH"):
        keys = [key for key in keys if not key.keys() >= set(_LABELS)]
    if not any(used <= key.keys() for key in keys):
        keys = _POSITIONS[:1]  # a view of ours with no cell left that is merely covered
    seen = []
    for key in keys:
        if used <= key.keys() and (meanings := [key[symbol] for symbol in used]) not in seen:
            seen.append(meanings)
            yield _apply(key, used, text)


def _apply(key: Key, used: set[str], text: str) -> _Candidate:
    key = {symbol: key[symbol] for symbol in sorted(used)}
    return _Candidate(key, text.translate(str.maketrans(key)).split("\n"))


def _reading(grid: TextGrid, key: Key, content: BoardFile | BarePosition) -> Reading:
    legend = tuple((symbol, _MEANINGS[ours]) for symbol, ours in key.items() if ours in _MEANINGS)
    return Reading(Format.TEXT, content, legend, tuple(line.excerpt for line in grid.skipped))
