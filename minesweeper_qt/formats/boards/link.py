"""Links to a layout on PTTACGfans' ZiNi calculator or on Llamasweeper. Both end in `?b=SIZE&m=MINES`."""

import re
from collections.abc import Sequence
from enum import Enum

from minesweeper_qt.core.limits import check_sides
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import MINE, SAFE

from ..content import BoardFile

MAX_SIDE = 100  # for writing: Llamasweeper takes no more
PTTACGFANS = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/"
LLAMASWEEPER = "https://llamasweeper.com/#/game/board-editor"

_MAX_TEXT = 1 << 19  # over twice the link of the largest board
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_CELLS_A_DIGIT = 5
_GROUPS = [f"{value:05b}".translate(str.maketrans("10", MINE + SAFE)) for value in range(len(_DIGITS))]
_TO_CELLS = str.maketrans(dict(zip(_DIGITS, _GROUPS, strict=True)))
_TO_DIGIT = dict(zip(_GROUPS, _DIGITS, strict=True))

_SITE = re.compile(r"pttacgfans\.github\.io|llamasweeper\.com")
_QUERY = re.compile(r"\?((?:[a-z]{1,20}=[\w%-]*+&?)++)", re.ASCII)
_SPELLINGS = {"&amp;": "&", "\\&": "&", "%3f": "?", "%3d": "=", "%26": "&", "\u00ad": "", "\u200b": ""}
_MORE_DIGITS = re.compile(r"[\s>]++([0-9a-v]++)(?![w-z])")  # a chat may have wrapped a long link


class LinkFault(Enum):
    NO_BOARD = phrase("Problem", "The link holds no board: it has no “b=” with the size.")
    SIZE = phrase("Problem", "The link is damaged: “b={size}” is not the size of a board.")
    LENGTH = phrase(
        "Problem",
        "The link is damaged: a {width}×{height} board needs {wanted} characters after “m=”, "
        "and it has {found}.",
    )
    GARBLED = phrase("Problem", "The link is damaged: some of its characters were changed. Ask for it again.")
    SEVERAL = phrase("Problem", "The text holds links to more than one board. Give one at a time.")
    TOO_LARGE = phrase("Problem", "A link holds sides of up to {limit}, and this board is {width}×{height}.")


def encode(layout: Sequence[str], address: str) -> str:
    width, height = len(layout[0]), len(layout)
    if max(width, height) > MAX_SIDE:
        raise ProblemError(LinkFault.TOO_LARGE, limit=MAX_SIDE, width=width, height=height)
    cells = "".join(layout)
    groups = (cells[at : at + _CELLS_A_DIGIT] for at in range(0, len(cells), _CELLS_A_DIGIT))
    mines = "".join(_TO_DIGIT[group.ljust(_CELLS_A_DIGIT, SAFE)] for group in groups)
    return f"{address}?b={_size_code(width, height)}&m={mines}"


def decode(text: str) -> BoardFile | None:
    """Return the board of the link that is anywhere in a text. Raise ProblemError if it is damaged."""
    if len(text) > _MAX_TEXT:
        return None
    text = text.lower()
    for spelling, plain in _SPELLINGS.items():
        text = text.replace(spelling, plain)
    names_site, links = bool(_SITE.search(text)), {}
    for query in _QUERY.finditer(text):
        fields = dict(field.partition("=")[::2] for field in query[1].split("&"))
        if "b" in fields and (names_site or ("m" in fields and fields["b"].isdigit())):
            links[fields["b"], fields.get("m", "" if query[1].endswith("&") else None)] = query.end()
        if len(links) > 1:
            raise ProblemError(LinkFault.SEVERAL)
    if names_site and not links and len(text.strip().splitlines()) == 1:  # or it may be a grid's title
        raise ProblemError(LinkFault.NO_BOARD)
    return next((_board(size, mines, text, end) for (size, mines), end in links.items()), None)


def is_llamasweeper(text: str) -> bool:
    return "llamasweeper.com" in text.lower()


def _board(size: str, mines: str | None, text: str, end: int) -> BoardFile:
    """The sites take missing or wrong digits for safe cells, which would pass off a cut link as whole."""
    width, height = _sides(size)
    wanted = -(-width * height // _CELLS_A_DIGIT)
    pieces = ["0" * wanted if mines is None else mines]
    found = len(pieces[0])
    # The first piece of a wrapped link is long. After a short one, a word is more likely to be just a word.
    while found < wanted and len(pieces[0]) > 3 and (more := _MORE_DIGITS.match(text, end)):
        pieces.append(more[1])
        found, end = found + len(more[1]), more.end()
    if found != wanted:
        raise ProblemError(LinkFault.LENGTH, width=width, height=height, wanted=wanted, found=len(pieces[0]))
    cells = "".join(pieces).translate(_TO_CELLS)
    if len(cells) != wanted * _CELLS_A_DIGIT or MINE in cells[width * height :]:
        raise ProblemError(LinkFault.GARBLED)
    return BoardFile(tuple(cells[at : at + width] for at in range(0, width * height, width)))


def _sides(size: str) -> tuple[int, int]:
    if size in _LEVELS:
        return _LEVELS[size]
    if not re.fullmatch("[0-9]{2,8}", size):
        raise ProblemError(LinkFault.SIZE, size=size[:20])
    width, height = int(size[: len(size) // 2]), int(size[len(size) // 2 :])
    check_sides(width, height)
    return width, height


def _size_code(width: int, height: int) -> str:
    """Readers cut the code in the middle, so the sides may differ in length by one digit at most."""
    if level := next((code for code, sides in _LEVELS.items() if sides == (width, height)), None):
        return level
    digits = 3 if width < 10 and height == MAX_SIDE else len(str(width))
    return f"{width:0{digits}}{height:0{digits}}"
