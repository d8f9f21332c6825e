"""Game IDs of Simon Tatham's Mines, such as `7x5n6:4,4,m43cceb010`: size, start cell and masked mines."""

import re
from collections.abc import Sequence
from enum import Enum
from hashlib import sha1
from operator import xor
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import check_sides
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import MINE, SAFE
from minesweeper_qt.records.record import Layout

_ID = re.compile(
    r"(?<![0-9])(?P<width>[0-9]{1,4})(?:x(?P<height>[0-9]{1,4}))?(?:n(?P<mines>[0-9]{1,7}))?a?(?:X[0-9]+Y[0-9]+)?"
    r"(?::(?:(?P<col>[0-9]{1,4}),(?P<row>[0-9]{1,4}),)?(?P<form>[mur]?)(?P<hex>[0-9a-fA-F]*)|(?P<seed>#[0-9]{9}))"
)
_CLEARING = 9  # cells that Tatham keeps free of mines
_MORE_HEX = re.compile(r"[\s>]+([0-9a-fA-F]+)(?![0-9A-Za-z])")  # a chat may have wrapped a long code
_AS_TYPED = str.maketrans({"：": ":", "，": ",", "×": "x"} | dict.fromkeys("\u00ad\u200b\u2060"))
_TO_BITS, _FROM_BITS = str.maketrans(MINE + SAFE, "10"), str.maketrans("10", MINE + SAFE)


class CodeFault(Enum):
    LENGTH = phrase(
        "Problem",
        "The code is damaged: a {width}×{height} board needs {wanted} digits after its last comma, "
        "and it has {found}.",
    )
    GARBLED = phrase("Problem", "The code is damaged: some of its characters were changed. Ask for it again.")
    UNDEALT = phrase("Problem", "This code is for a board that is not dealt yet, so it holds no mines.")
    SEVERAL = phrase("Problem", "The text holds more than one code. Give one at a time.")


class GameId(NamedTuple):
    layout: Layout
    start: Cell | None
    before: str  # the text above it


def encode(layout: Sequence[str], start: Cell | None) -> str:
    """The count of mines shows when a masked code has been changed, but Tatham refuses one out of range."""
    bits = "".join(layout).translate(_TO_BITS)
    left, right = _halves(int(bits, 2) << -len(bits) % 8, len(bits))
    left = _mixed(left, right)
    masked = _without_padding(left + _mixed(right, left), len(bits))
    mines = bits.count("1")
    size = f"{len(layout[0])}x{len(layout)}" + f"n{mines}" * (0 < mines <= len(bits) - _CLEARING)
    first = "" if start is None else f"{start[1]},{start[0]},"
    return f"{size}:{first}m{masked.hex()[: _digits(len(bits))]}"


def find(text: str) -> GameId | None:
    """Return the game ID that is anywhere in a text. Raise ProblemError if it is damaged."""
    if ":" not in text and "#" not in text and "：" not in text and "%3" not in text:
        return None
    text = re.sub("%2[Cc]", ",", re.sub("%3[Aa]", ":", text.translate(_AS_TYPED)))  # as in a link
    matches = {match[0]: match for match in _ID.finditer(text) if _is_meant(match)}
    if len(matches) > 1:
        raise ProblemError(CodeFault.SEVERAL)
    return next((_decode(match, text) for match in matches.values()), None)


def _is_meant(match: re.Match[str]) -> bool:
    """Tell a code, even a damaged one, from a time of day or a heading such as `9x9:10`."""
    if match["col"] and (match["form"] or (match["height"] and len(match["hex"]) > 3)):
        return True
    cells = int(match["width"]) * int(match["height"] or match["width"])
    if match["form"] and len(match["hex"]) == _digits(cells) and (match["height"] or cells > 16):
        return True
    if not (match["height"] or match["mines"]):
        return False
    return bool(
        match["seed"]
        or (match["height"] and match["mines"])  # nothing else begins like `7x5n6:`
        or (match["form"] and re.search("[0-9]", match["hex"]))
        or len(match["hex"]) == _digits(cells) > 3
    )


def _decode(match: re.Match[str], text: str) -> GameId:
    if match["seed"] or match["form"] == "r":
        raise ProblemError(CodeFault.UNDEALT)
    width, height = int(match["width"]), int(match["height"] or match["width"])
    check_sides(width, height)
    cells, pieces, end = width * height, [match["hex"]], match.end()
    found = len(match["hex"])
    while found < _digits(cells) and (more := _MORE_HEX.match(text, end)):
        pieces.append(more[1])
        found, end = found + len(more[1]), more.end()
    if found != _digits(cells):
        raise ProblemError(CodeFault.LENGTH, width=width, height=height, wanted=_digits(cells), found=found)
    left, right = _halves(int("".join(pieces), 16) << 4 * (found % 2), cells)
    if match["form"] == "m":
        right = _without_padding(left + _mixed(right, left), cells)[len(left) :]
        left = _mixed(left, right)
    flat = f"{int.from_bytes(left + right):0{8 * len(left + right)}b}"[:cells].translate(_FROM_BITS)
    layout = tuple(flat[at : at + width] for at in range(0, cells, width))
    start = (int(match["row"]), int(match["col"])) if match["col"] else None
    is_start_safe = start is None or (start[0] < height and layout[start[0]][start[1] :][:1] == SAFE)
    if not is_start_safe or int(match["mines"] or flat.count(MINE)) != flat.count(MINE):
        raise ProblemError(CodeFault.GARBLED)
    return GameId(layout, start, text[: match.start()])


def _digits(cells: int) -> int:
    return (cells + 3) // 4


def _halves(bitmap: int, cells: int) -> tuple[bytes, bytes]:
    data = bitmap.to_bytes((cells + 7) // 8)
    return data[: len(data) // 2], data[len(data) // 2 :]


def _mixed(half: bytes, key: bytes) -> bytes:
    """Return one half of a bitmap XORed with the stream of SHA-1 digests that the other half gives."""
    keyed, stream = sha1(key, usedforsecurity=False), bytearray()
    while len(stream) < len(half):
        block = keyed.copy()
        block.update(b"%d" % (len(stream) // keyed.digest_size))
        stream += block.digest()
    return bytes(map(xor, half, stream))


def _without_padding(data: bytes, cells: int) -> bytes:
    spare = -cells % 8
    return data[:-1] + bytes([data[-1] >> spare << spare])
