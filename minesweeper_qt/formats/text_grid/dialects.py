"""What the characters of a text grid mean. There is no standard, so each style in the table is tried."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum
from itertools import chain, permutations, product
from string import ascii_uppercase
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import COVERED, FLAG, MINE, NUMBERS, SAFE

from ..boards.consistency import check_numbers, has_buried_mine, is_flooded, is_possible
from ..catalogue import Format
from ..content import BoardFile, Content, Meaning, Reading, content_of_view
from .cells import RowFault, check_symbols
from .grid_finder import SYMBOLS, GridFault, TextGrid
from .styles import (
    BLANK,
    DOUBTFUL_LAYOUTS,
    LABELS,
    LAYOUTS,
    OURS,
    POSITIONS,
    SHAPE_PARTS,
    SHAPES,
    SOLVED,
    Key,
    is_lettered,
)


class DialectFault(Enum):
    AMBIGUOUS = phrase(
        "Problem",
        "“{symbol}” can be read in more than one way here. Write a layout with * for a mine and . for a safe "
        "cell, or a position with U for covered, F for a flag and 0 to 8 for open.",
    )
    MIXTURE = phrase("Problem", "No known kind of board uses these characters together: {symbols}")


class AmbiguousError(ProblemError):
    """A grid that only its author can explain. `readings` are those to choose from."""

    readings: tuple[Reading, ...] = ()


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

    @property
    def shapes(self) -> Key:
        return {symbol: ours for symbol, ours in self.key.items() if symbol in SHAPES}


def interpret(grid: TextGrid) -> Reading:
    """Return the one sensible reading of a grid, or raise ProblemError to say why there is none."""
    try:
        return _interpret(grid)
    except ProblemError as fault:
        if isinstance(fault, AmbiguousError) or not (compact := _without_spacing(grid)):
            raise
    return _interpret(compact)


def _without_spacing(grid: TextGrid) -> TextGrid | None:
    """Return the grid without its blanks, if it has some and they all fill whole rows or columns."""
    filled = {line: row for line, row in zip(grid.lines, grid.rows, strict=True) if row.strip(BLANK)}
    rows, text = [row.replace(BLANK, "") for row in filled.values()], "".join(grid.rows)
    places = {tuple(map(len, row.split(BLANK))) for row in filled.values()}
    return replace(grid, rows=rows, lines=list(filled)) if BLANK in text and len(places) == 1 else None


def _interpret(grid: TextGrid) -> Reading:
    text = "\n".join(grid.rows)
    lettered, used = is_lettered(text), set(text) - {"\n"}
    allowed = SYMBOLS + ascii_uppercase * lettered
    if not used <= set(allowed + allowed.lower()):
        for line, row in zip(grid.lines, grid.rows, strict=True):
            check_symbols(line, row, allowed)
    text, used = text.upper(), {symbol.upper() for symbol in used}
    if len(grid.rows) == 1 and text.isalpha() and not used <= set("UF") and grid.mines is None:
        raise ProblemError(GridFault.NONE)  # only a word
    layout_keys = [key for key in LAYOUTS if used <= key.keys() and SAFE in map(key.get, used)]
    if used == {MINE} or (layout_keys and not used <= set("-_" + SHAPES)):
        return _reading(grid, _apply((layout_keys or LAYOUTS)[0], used, text))
    if len(used) == 2 and (layouts := list(_candidates(DOUBTFUL_LAYOUTS, used, text))):
        layouts.sort(key=lambda layout: "".join(layout.rows).count(MINE))
        return _settled(grid, layouts, is_sure=grid.mines is not None)
    fitting = _fitting(grid, list(_candidates(_styles(used, text, lettered), used, text)))
    return _settled(grid, fitting, is_sure=True)


def _styles(used: set[str], text: str, lettered: bool) -> list[Key]:
    """Return the styles to try. In a lettered grid, an F that follows an E is one more label."""
    ours_too = lettered and "U" in used and used <= OURS.keys()
    keys = [key for key in SOLVED + POSITIONS if lettered or not key.keys() >= set(LABELS)]
    if lettered and "E" in used and text.count(FLAG) == 1:
        keys = [key | {FLAG: COVERED} for key in keys]
    return [key for key in keys if not (ours_too and key is OURS)]


def _candidates(keys: list[Key], used: set[str], text: str) -> Iterator[_Candidate]:
    """Yield the grid as each style that has all its characters would read it, without repeats."""
    shapes, seen = [shape for shape in SHAPES if shape in used], []
    for style, parts in product(keys, permutations(SHAPE_PARTS, len(shapes))):
        key = style | {shape: style[part] for shape, part in zip(shapes, parts, strict=True) if part in style}
        if not used <= key.keys() or key.get(BLANK) == MINE:
            continue
        if BLANK in used and "#" in used and key["#"] == "#":  # far likelier covered than a wrong flag
            continue
        meanings = [key[symbol] for symbol in used]
        if (COVERED if COVERED in key.values() else MINE) in meanings and meanings not in seen:
            seen.append(meanings)
            yield _apply(key, used, text)
    if not seen and used <= OURS.keys() and keys is not DOUBTFUL_LAYOUTS:
        yield _apply(OURS, used, text)  # a view with no cell left that is merely covered


def _fitting(grid: TextGrid, candidates: list[_Candidate]) -> list[_Candidate]:
    """Return the best reading that the numbers allow, followed by any that are as good."""
    fitting: list[_Candidate] = []
    faults: list[ProblemError] = []
    for candidate in candidates:
        try:
            check_numbers(candidate.rows)
        except ProblemError as fault:
            faults.append(fault)
        else:
            fitting.append(candidate)
    if faults and not fitting:
        raise faults[0]
    # A blank beside a covered cell is more likely spacing than a zero.
    if not (fitting := [each for each in fitting if each.key.get(BLANK) != "0" or is_flooded(each.rows)]):
        raise _mixture(grid)
    # If x can be covered, it is taken for a mine only when the numbers prove every one to be a mine.
    first = fitting[0]
    if len(fitting) > 1 and first.key.get("X") == MINE and first.is_solved and has_buried_mine(first.rows):
        del fitting[0]
    if len(fitting) > 1 and first.shapes:
        flooded = [each for each in fitting if is_flooded(each.rows, COVERED + FLAG)] or fitting
        fitting = [each for each in flooded if len(flooded) == 1 or is_possible(each.rows)] or flooded
        fitting = [each for each in fitting if "0" in each.key.values()] or fitting
    best, *others = fitting
    if others and is_flooded(best.rows):  # then only a shape, which has no usual meaning, leaves doubt
        others = [other for other in others if other.shapes != best.shapes]
    return [best, *others]


def _mixture(grid: TextGrid) -> ProblemError:
    used = set("".join(grid.rows).upper())
    if BLANK in used:
        line = next(line for line, row in zip(grid.lines, grid.rows, strict=True) if BLANK in row)
        return ProblemError(RowFault.BLANK_CELL, line=line.number)
    return ProblemError(DialectFault.MIXTURE, symbols=" ".join(sorted(used)))


def _settled(grid: TextGrid, candidates: list[_Candidate], is_sure: bool) -> Reading:
    """Return the one reading that suits the mine count. Without `is_sure`, even one is only offered."""
    readings: list[Reading] = []
    for candidate in candidates:
        with suppress(ProblemError):
            readings.append(_reading(grid, candidate))
    if not readings or (is_sure and len(readings) == 1):
        return readings[0] if readings else _reading(grid, candidates[0])  # which names the fault
    first, last = candidates[0].key, candidates[-1].key
    differing = (symbol for symbol in first if first[symbol] != last[symbol] and symbol != BLANK)
    mines = (symbol for symbol in first if first[symbol] == MINE)
    error = AmbiguousError(DialectFault.AMBIGUOUS, symbol=next(chain(differing, mines), BLANK))
    error.readings = tuple(readings)
    raise error


def _apply(key: Key, used: set[str], text: str) -> _Candidate:
    key = {symbol: key[symbol] for symbol in sorted(used)}
    return _Candidate(key, text.translate(str.maketrans(key)).split("\n"))


def _reading(grid: TextGrid, candidate: _Candidate) -> Reading:
    key, rows = candidate
    content: Content
    if candidate.is_solved or SAFE in key.values():
        key = {symbol: SAFE if ours == "0" else ours for symbol, ours in key.items()}
        content = BoardFile.checked([row.translate(_HIDE_NUMBERS) for row in rows], None, grid.mines)
    else:
        shown_as = "@" if "X" in key.values() else FLAG
        content = content_of_view([row.replace(MINE, shown_as) for row in rows], grid.mines)
    legend = tuple((symbol, _MEANINGS[ours]) for symbol, ours in key.items() if ours in _MEANINGS)
    return Reading(Format.TEXT, content, legend, tuple(line.excerpt for line in grid.skipped))
