"""Reading RAWVF, the text form of a replay: a header, a board and mouse events."""

import re
from enum import Enum
from math import floor

from minesweeper_qt.core.limits import check_sides
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import MINE, SAFE
from minesweeper_qt.records.pointer.dispute import Stated, StatedResult
from minesweeper_qt.records.pointer.path import MAX_UNITS
from minesweeper_qt.records.pointer.recording import MouseTrack, Recording, ReplayFacts, replay_mouse
from minesweeper_qt.records.pointer.replayer import Habits, MouseAction, MouseFault
from minesweeper_qt.records.record import CLASSIC

from ...content import BoardFile
from ...lines import Header, LineFault, TextLine
from ...text_grid.cells import read_rows
from .dates import read_date

CELL_PIXELS = 16

_HEADER_LINES = 200
_BOARD = re.compile(r"\"?board\s*:\"?", re.IGNORECASE)
_TIMED = re.compile(
    r"\"?([-+−]?[0-9]{1,7}(?:[.,][0-9]{1,20})?)[\s,;]+(mv|[lrm][cr]|sc|mt|won|boom)\b", re.IGNORECASE
)
_UNTIMED = re.compile(r"(?:\S+\s+)?(?:[lrm][cr]|sc)\s[^(]*+\(", re.IGNORECASE)
_PIXELS = re.compile(r"[^(]*+\(\s*+(-?[0-9]{1,10}(?:\.[0-9]+)?)[\s,;]++(-?[0-9]{1,10}(?:\.[0-9]+)?)\s*+\)")
_SECONDS = re.compile(r"([0-9]{1,7})(?:[.,]([0-9]{1,20}))? ?(?:s|sec|seconds)?", re.IGNORECASE)
_RULE_CHANGES = "Lives", "Autoflag", "Lawnmower", "ElmarTechnique", "NonoMouse", "SuperFlag"
_ON, _OFF = {"on", "true", "yes", "1"}, {"off", "false", "no", "0", ""}
_RESULTS = (
    dict.fromkeys(["won", "win"], StatedResult.WON)
    | dict.fromkeys(["lost", "loss", "boom", "blast"], StatedResult.LOST)
    | dict.fromkeys(["unfinished", "abandoned"], StatedResult.NOT_WON)
)
# The other modes have known or moving mines, help, or boards that were picked for being easy.
_OUR_MODES = dict.fromkeys(["", "classic", "normal", "density"], CLASSIC) | {"classic ng": "no-guess"}
_CLEARS_FLAGS = "llamasweeper"  # the program in which an opening takes away the wrong flags that it meets


class RawvfFault(Enum):
    SWITCH = phrase("Problem", "“{key}” should be On or Off, not “{value}”.")
    SQUARE_SIZE = phrase("Problem", "The replay is damaged: its cells are {pixels} pixels wide.")
    EVENT = phrase("Problem", "Line {line} is a damaged mouse event: “{text}”.")
    SECOND = phrase("Problem", "Line {line} begins a second replay. Give one replay at a time.")


def is_rawvf(lines: list[TextLine]) -> bool:
    header = Header(lines[:_HEADER_LINES])
    if "RawVF_Version" in header:
        return True
    # A plain grid may have the same labels, but it does not spell its safe cells as RAWVF does.
    board = _board_line(lines)
    has_size = "Width" in header or "Height" in header
    return (
        board is not None and has_size and not any(SAFE in line.text for line in lines[board + 1 : board + 2])
    )


def decode(lines: list[TextLine]) -> Recording | BoardFile:
    """Return the replay, or just the layout if the file has no mouse events."""
    if (start := _board_line(lines)) is None:
        raise ProblemError(LineFault.MISSING, key="Board")
    header = Header(lines[:start])
    for rule in _RULE_CHANGES:
        if (value := header.text(rule).lower()) not in _OFF and (rule, value) != ("Lives", "1"):
            raise ProblemError(MouseFault.OPTION, rule=rule)
    if "Scenario" in header:  # LlamaSweeper's practice rounds, which begin half open
        raise ProblemError(MouseFault.OPTION, rule="Scenario")
    width, height = header.number("Width"), header.number("Height")
    check_sides(width, height)
    rows = read_rows(lines[start + 1 :], width, height, "0" + MINE)
    board = BoardFile.checked([row.replace("0", SAFE) for row in rows], None, header.optional_number("Mines"))
    pixels = header.optional_number("SquareSize")
    if pixels is not None and not 0 < pixels <= MAX_UNITS:
        raise ProblemError(RawvfFault.SQUARE_SIZE, pixels=pixels)
    track, ending = _events(lines[start + 1 + height :], pixels or CELL_PIXELS)
    return replay_mouse(board.layout, track, _facts(header, ending)) if track.times else board


def _board_line(lines: list[TextLine]) -> int | None:
    return next(
        (index for index, line in enumerate(lines[:_HEADER_LINES]) if _BOARD.fullmatch(line.text)), None
    )


def _is_on(header: Header, key: str) -> bool:
    value = header.text(key)
    if value.lower() not in _ON | _OFF:
        raise ProblemError(RawvfFault.SWITCH, key=key, value=value[:60])
    return value.lower() in _ON


def _facts(header: Header, ending: StatedResult | None) -> ReplayFacts:
    program, mode = f"{header.text('Program')} {header.text('Version')}", header.text("Mode").lower()
    habits = Habits(_is_on(header, "Marks"), _is_on(header, "SuperClick"), _CLEARS_FLAGS in program.lower())
    time_ms, precision_ms = None, 10
    if seconds := _SECONDS.fullmatch(header.text("Time")):
        whole, decimals = seconds.groups("")
        time_ms = round(float(f"{whole}.{decimals}") * 1000)
        precision_ms = 1000 // 10 ** min(len(decimals), 2)
    bbbv = header.text("BBBV")
    stated = Stated(
        _RESULTS.get(header.text("Status").lower(), ending),
        time_ms,
        (int(bbbv) or None) if re.fullmatch("[0-9]{1,7}", bbbv) else None,
    )
    origin = header.text("Player"), program, read_date(header.text("Timestamp"))
    ours, is_assisted = _OUR_MODES.get(mode, CLASSIC), mode not in _OUR_MODES
    return ReplayFacts([habits], *origin, ours, is_assisted, stated, precision_ms)


def _events(lines: list[TextLine], cell_pixels: int) -> tuple[MouseTrack, StatedResult | None]:
    """Return the mouse events, and the result if a line among them gives it."""
    track, ending = MouseTrack([], [], [], [], cell_pixels), None
    for line in lines:
        if timed := _TIMED.match(line.text):
            if (action := timed[2].lower()) in _RESULTS:
                ending = ending or _RESULTS[action]
                continue
            pixels = _PIXELS.match(line.text, timed.end())
            if pixels is None and action != MouseAction.SWITCH_QUESTIONS.value:
                raise ProblemError(RawvfFault.EVENT, line=line.number, text=line.excerpt)
            track.times.append(round(float(timed[1].replace(",", ".").replace("−", "-")) * 1000))
            track.actions.append(action)
            track.xs.append(floor(float(pixels[1])) if pixels else 0)
            track.ys.append(floor(float(pixels[2])) if pixels else 0)
        elif _UNTIMED.match(line.text):  # to skip a click would be to replay another game
            raise ProblemError(RawvfFault.EVENT, line=line.number, text=line.excerpt)
        elif _BOARD.fullmatch(line.text):
            raise ProblemError(RawvfFault.SECOND, line=line.number)
    return track, ending
