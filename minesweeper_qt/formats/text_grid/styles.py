"""The table of styles: what the characters of a text grid stand for, in each program that writes one.

Coloured squares and blank cells have no usual meaning. The table gives them as the small letters below,
which a grid in capitals cannot hold, and each is tried in each part.
"""

from string import ascii_uppercase

from minesweeper_qt.core.symbols import COVERED, FLAG, HOLE, MINE, NUMBERS, SAFE

Key = dict[str, str]  # from a style's characters to those of our layouts and views

BLANK = "␣"  # what an empty cell of a box or a table is turned into
# Those likeliest to be covered come first.
SHAPES = "🟦🟩🟪🟫🟨🟧🔵🟢🔲⬛■◼◾▪█▓▒░⚫●⬜🔳□◻◽▫☐▢⚪○🟥🔴" + BLANK
SHAPE_PARTS = _COVERED_SHAPE, _EMPTY_SHAPE, _MINE_SHAPE = "c", "e", "m"
LABELS = ascii_uppercase.replace("F", "")  # beside x for covered, other letters name covered cells


def _key(covered: str = "", empty: str = "", mines: str = "", same: str = "") -> Key:
    return (
        {symbol: symbol for symbol in NUMBERS[1:] + same}
        | dict.fromkeys(covered, COVERED)
        | dict.fromkeys(empty, "0")
        | dict.fromkeys(mines, MINE)
        | ({"!": FLAG} if covered else {})
    )


# Layouts that give no counts.
LAYOUTS = [
    {"*": MINE, ".": SAFE, "-": HOLE},
    *({mine: MINE, safe: SAFE} for mine in "*M" for safe in ".0-_" + SHAPES),
    {"1": MINE, "0": SAFE},
]
# Layouts that look like positions before the first move, so that only a mine count or the player can tell.
DOUBTFUL_LAYOUTS = [{mine: MINE, safe: SAFE} for mine in "#X" + _MINE_SHAPE for safe in ".0-_" + _EMPTY_SHAPE]
# Layouts with every count.
SOLVED = [_key(empty=empty, mines=mine) for mine in "*9MXF@!" for empty in "0.-_" + _EMPTY_SHAPE]
# Positions, the likeliest first. `*` stands for a cell known to be a mine, which is shown as a flag.
OURS = _key("U", "0.", "*9M", same="F?-X@#")  # and Metasweeper's
POSITIONS = [
    OURS,
    _key("U", _EMPTY_SHAPE, "*9M", same="F?"),
    *(_key("H", empty, "*M?", same="F") for empty in ("0.", _EMPTY_SHAPE)),  # JSMinesweeper's
    *(_key("#", empty, "*MX", same="F?") for empty in "0.-_" + _EMPTY_SHAPE),
    *(_key("?", empty, "*MX", same="F") for empty in "0." + _EMPTY_SHAPE),
    *(_key(LABELS, empty, "*", same="F") for empty in "0." + _EMPTY_SHAPE),  # minesweepr's
    _key(_COVERED_SHAPE, "0", "*M9", same="F?X@#"),  # Metasweeper's emoji
    *(_key(_COVERED_SHAPE, empty, "*MX" + _MINE_SHAPE, same="F?") for empty in _EMPTY_SHAPE + "0.-_"),
    *(_key(covered, empty, "*M#X", same="F?") for covered in ".-_" for empty in "0" + _EMPTY_SHAPE),
    *(_key(covered, ".", "*M#X", same="F?") for covered in "-_"),
]


def is_lettered(text: str) -> bool:
    """Whether letters name a grid's covered cells. Beside U for covered, an X is a mine that was hit."""
    capitals = text.upper()
    return capitals.count("X") > capitals.count("U") or ("x" in text and "U" in text)
