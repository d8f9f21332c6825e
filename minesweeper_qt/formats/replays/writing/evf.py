"""Writing a game as EVF, Metasweeper's format, in version 4 or 3. Numbers are big-endian."""

import struct
from enum import Enum
from itertools import dropwhile
from typing import NamedTuple

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import MINE, SAFE
from minesweeper_qt.records.metrics import bbbv_progress
from minesweeper_qt.records.pointer.path import CELL_UNITS, PointerPath
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.pointer.replayer import MouseAction
from minesweeper_qt.records.record import Kind, Layout
from minesweeper_qt.records.standing import Grade

from .clicks_in_force import ClickLine, click_line
from .mouse_script import MouseEvent, mouse_script
from .origin import PROGRAM, PROGRAM_NAME, family_of, grade_of

MAX_SIDE = 255
LATEST = 4
VERSIONS = 3, LATEST

_WON, _FAIR, _NO_FLAG, _TRANSCODED = 0x80, 0x20, 0x10, 0x08  # the bit for an official game is never set
_QUESTIONS_OFF = 0x80
_CELL_PIXELS = range(5, 256)
_MAX_PIXELS = 2**15 - 1
_MAX_MS = {3: 2**24 - 1, 4: 2**32 - 1}
_NO_COUNTRY = "XX"
_WAIT, _LONGEST_WAIT_MS, _LONGEST_STEP_MS = 255, 2**16 - 1, 255
_CODES = {MouseAction(name): code for code, name in enumerate(["mv", "lc", "lr", "rc", "rr", "mc", "mr"], 1)}
_BITS = str.maketrans({MINE: "1", SAFE: "0"})

_STANDARD, _FIRST_OPENS = 0, 4  # modes: only the first cell is safe, or it is a zero too
_MODES = {"no-guess": 5, "strict": 7, "fair": 8}
_UNCLEAN_MODES = {Grade.PRACTICE: 1, Grade.ASSISTED: 2}


class EvfWriteFault(Enum):
    TOO_LARGE = phrase("Problem", "An EVF replay holds boards of up to {limit} cells a side.")
    NO_CLICKS = phrase("Problem", "An EVF replay needs a game in which a cell has been opened.")
    TOO_SLOW = phrase("Problem", "Version {version} of EVF holds games of up to {minutes} minutes.")


class _Game(NamedTuple):
    """What both versions write after the first twelve bytes."""

    time_ms: int
    start_us: int
    end_us: int
    program: str
    player: str
    mines: bytes
    events: list[MouseEvent]  # from time zero


def encode(recording: Recording, layout: Layout, version: int = LATEST) -> bytes:
    size = recording.record.setup.size
    if max(size.width, size.height) > MAX_SIDE:
        raise ProblemError(EvfWriteFault.TOO_LARGE, limit=MAX_SIDE)
    line, path = click_line(recording.record, for_rawvf=False), PointerPath(recording.record.path)
    if line.game.state.phase is Phase.IDLE:
        raise ProblemError(EvfWriteFault.NO_CLICKS)
    pixels = _cell_pixels(path.units, size)
    events = _from_first_press(mouse_script(line, path.points, pixels))
    if events[-1].time_ms > _MAX_MS[version]:
        raise ProblemError(EvfWriteFault.TOO_SLOW, version=version, minutes=_MAX_MS[version] // 60_000)
    grade, program = grade_of(recording, line.game), _program(recording)
    is_transcoded = version == LATEST and recording.is_foreign
    summary = _summary(line, layout, grade, version) | _TRANSCODED * is_transcoded
    board = size.height, size.width, size.mines, pixels
    mode, bbbv = _mode(recording, grade), bbbv_progress(line.game.state)[1]
    head = struct.pack(">5BHBHH", version, summary, _QUESTIONS_OFF, *board, mode, bbbv)
    start_us = round((recording.started_at or 0) * 1e6)
    end_us = start_us and start_us + line.time_ms * 1000
    game = _Game(line.time_ms, start_us, end_us, program, recording.player, _bitmap(layout), events)
    return head + (_body_4(game, is_transcoded) if version == LATEST else _body_3(game))


def _cell_pixels(recorded: int, size: Size) -> int:
    fits = recorded in _CELL_PIXELS and recorded * max(size.width, size.height) <= _MAX_PIXELS
    return recorded if fits else CELL_UNITS


def _from_first_press(events: list[MouseEvent]) -> list[MouseEvent]:
    events = list(dropwhile(lambda event: event.action is MouseAction.MOVE, events))
    return [event._replace(time_ms=event.time_ms - events[0].time_ms) for event in events]


def _program(recording: Recording) -> str:
    """Readers take this name for a statement of origin, so another program's never stands alone."""
    if recording.program.startswith(PROGRAM_NAME):
        return recording.program
    return f"{PROGRAM} (from {recording.program})" if recording.program else PROGRAM


def _mode(recording: Recording, grade: Grade) -> int:
    was_dealt_here = not recording.is_foreign and recording.record.setup.layout is None
    return _UNCLEAN_MODES.get(grade) or _MODES.get(
        family_of(recording), _FIRST_OPENS if was_dealt_here else _STANDARD
    )


def _summary(line: ClickLine, layout: Layout, grade: Grade, version: int) -> int:
    """Any right click ends a no-flag game in version 3, and only one on a mine does in version 4."""
    won = line.game.state.phase is Phase.VICTORY
    marked = [layout[row][col] for _, (kind, row, col), _ in line.clicks if kind is Kind.FLAG]
    no_flag = MINE not in marked if version == LATEST else not marked
    return _WON * won | _FAIR * (won and grade is Grade.CLEAN) | _NO_FLAG * no_flag


def _bitmap(layout: Layout) -> bytes:
    bits = "".join(layout).translate(_BITS)
    length = (len(bits) + 7) // 8
    return int(bits.ljust(8 * length, "0"), 2).to_bytes(length)


def _texts(*texts: object) -> bytes:
    return b"".join(f"{text}\0".encode() for text in texts)


def _body_3(game: _Game) -> bytes:
    """There is no competition, identifier, device or checksum, here or in version 4."""
    texts = _texts(game.program, game.player, "", "", game.start_us, game.end_us, _NO_COUNTRY, "")
    events = (
        struct.pack(">B3sHH", _CODES[action], time_ms.to_bytes(3), x, y)
        for time_ms, action, x, y in game.events
    )
    return b"".join([game.time_ms.to_bytes(3), texts, game.mines, *events, b"\xff"])


def _body_4(game: _Game, is_transcoded: bool) -> bytes:
    data = bytearray(struct.pack(">I2sQQ", game.time_ms, _NO_COUNTRY.encode(), game.start_us, game.end_us))
    data += _texts(game.program, *([PROGRAM, "utf-8"] if is_transcoded else []), game.player, "", "")
    data += bytes(2) + game.mines + bytes(2)  # the length of the device's name, and the number of metrics
    last = MouseEvent(0, MouseAction.MOVE, 0, 0)
    for event in game.events:
        gap_ms = event.time_ms - last.time_ms
        while gap_ms > _LONGEST_STEP_MS:
            data += struct.pack(">BH", _WAIT, min(gap_ms, _LONGEST_WAIT_MS))
            gap_ms -= min(gap_ms, _LONGEST_WAIT_MS)
        data += struct.pack(">BBhh", _CODES[event.action], gap_ms, event.x - last.x, event.y - last.y)
        last = event
    return bytes(data + bytes(3))  # the end of the events, and the length of the checksum
