"""Reading RAWVF, the text form of a replay: a header, a board and mouse events."""

import re
from collections.abc import Iterator
from enum import Enum

from ...core.limits import check_sides
from ...core.problem import ProblemError, phrase
from ...core.symbols import MINE, SAFE
from ...records.mouse_import import MouseAction, MouseEvent, Recording, recorded_options, replay_mouse
from ...records.pointer_path import Point
from ..content import BoardFile
from ..lines import Header, Line, LineFault
from ..text_grid.cells import read_rows

CELL_PIXELS = 16

_HEADER_LINES = 200
_BOARD = re.compile(r"\"?board\s*:\"?", re.IGNORECASE)
_TIMED = re.compile(r"\"?([-+−]?[0-9]{1,7}(?:[.,][0-9]{1,20})?)[\s,;]+(mv|[lrm][cr]|sc|mt)\b", re.IGNORECASE)
_UNTIMED = re.compile(r"(?:\S+\s+)?(?:[lrm][cr]|sc)\s[^(]*+\(", re.IGNORECASE)
_PIXELS = re.compile(r"[^(]*+\(\s*+(-?[0-9]{1,10}(?:\.[0-9]+)?)[\s,;]++(-?[0-9]{1,10}(?:\.[0-9]+)?)\s*+\)")
_RULE_CHANGES = "Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"
_ON, _OFF = {"on", "true", "yes", "1"}, {"off", "false", "no", "0", ""}


class RawvfFault(Enum):
    RULES = phrase(
        "Problem", "The game was played with “{rule}”, which changes the rules, so it cannot be replayed."
    )
    SWITCH = phrase("Problem", "“{key}” should be On or Off, not “{value}”.")
    SQUARE_SIZE = phrase("Problem", "The replay is damaged: its cells are 0 pixels wide.")
    EVENT = phrase("Problem", "Line {line} is a damaged mouse event: “{text}”.")
    SECOND = phrase("Problem", "Line {line} begins a second replay. Give one replay at a time.")


def is_rawvf(lines: list[Line]) -> bool:
    header = Header(lines[:_HEADER_LINES])
    if "RawVF_Version" in header:
        return True
    # A plain grid may have the same labels, but it does not spell its safe cells as RAWVF does.
    board = _board_line(lines)
    has_size = "Width" in header or "Height" in header
    return (
        board is not None and has_size and not any(SAFE in line.text for line in lines[board + 1 : board + 2])
    )


def decode(lines: list[Line]) -> Recording | BoardFile:
    """Return the replay, or just the layout if the file has no mouse events."""
    if (start := _board_line(lines)) is None:
        raise ProblemError(LineFault.MISSING, key="Board")
    header = Header(lines[:start])
    for rule in _RULE_CHANGES:
        if (value := header.text(rule).lower()) not in _OFF and (rule, value) != ("Lives", "1"):
            raise ProblemError(RawvfFault.RULES, rule=rule)
    width, height = header.number("Width"), header.number("Height")
    check_sides(width, height)
    rows = read_rows(lines[start + 1 :], width, height, "0" + MINE)
    board = BoardFile.checked([row.replace("0", SAFE) for row in rows], None, header.optional_number("Mines"))
    if (pixels := header.optional_number("SquareSize")) == 0:
        raise ProblemError(RawvfFault.SQUARE_SIZE)
    events = list(_events(lines[start + 1 + height :], pixels or CELL_PIXELS))
    if not events:
        return board
    options = recorded_options(_is_on(header, "Marks"), _is_on(header, "SuperClick"))
    program = f"{header.text('Program')} {header.text('Version')}"
    return replay_mouse(board.layout, events, options, header.text("Player"), program, pixels or CELL_PIXELS)


def _board_line(lines: list[Line]) -> int | None:
    return next(
        (index for index, line in enumerate(lines[:_HEADER_LINES]) if _BOARD.fullmatch(line.text)), None
    )


def _is_on(header: Header, key: str) -> bool:
    value = header.text(key)
    if value.lower() not in _ON | _OFF:
        raise ProblemError(RawvfFault.SWITCH, key=key, value=value[:60])
    return value.lower() in _ON


def _events(lines: list[Line], cell_pixels: int) -> Iterator[MouseEvent]:
    for line in lines:
        if timed := _TIMED.match(line.text):
            time_ms = round(float(timed[1].replace(",", ".").replace("−", "-")) * 1000)
            signal = MouseAction(timed[2].lower())
            if pixels := _PIXELS.match(line.text, timed.end()):
                yield MouseEvent(
                    signal, Point(time_ms, float(pixels[1]) / cell_pixels, float(pixels[2]) / cell_pixels)
                )
            elif signal is MouseAction.SWITCH_QUESTIONS:
                yield MouseEvent(signal, Point(time_ms, 0, 0))
            else:
                raise ProblemError(RawvfFault.EVENT, line=line.number, text=line.excerpt)
        elif _UNTIMED.match(line.text):  # to skip a click would be to replay another game
            raise ProblemError(RawvfFault.EVENT, line=line.number, text=line.excerpt)
        elif _BOARD.fullmatch(line.text):
            raise ProblemError(RawvfFault.SECOND, line=line.number)
