"""The one way out for Export, Copy Board and the console: any content, in any format that can hold it."""

from dataclasses import replace
from enum import Enum
from typing import NamedTuple

from minesweeper_qt.core import State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import HOLE, SAFE
from minesweeper_qt.modes import follow, mode_named, playable
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.pointer.recording import Recording, one_line
from minesweeper_qt.records.record import Event, Kind, Layout, Record, Setup, Stakes, new_id

from . import save
from .boards import jsminesweeper, link, mbf, metasweeper, plain, tatham
from .catalogue import CODES, MOUSE_REPLAYS, WRITABLE, Format, Holds
from .content import BarePosition, BoardFile, Content, visible_position
from .lines import MAX_LINES
from .reader import MAX_FOREIGN_BYTES
from .replays.writing import evf, rawvf


class WriteFault(Enum):
    READ_ONLY = phrase("Problem", "{extension} files can be read, but not written.")
    NO_MINES = phrase(
        "Problem", "A {extension} file needs to know where the mines are, and a position does not say."
    )
    NOT_DEALT = phrase(
        "Problem", "The mines are not laid until the first cell is opened, so there is no board yet."
    )
    NO_COUNT = phrase(
        "Problem", "A {extension} file needs the number of mines, which this position does not give."
    )
    HOLES = phrase("Problem", "A {extension} file cannot hold a board with holes.")
    TOO_LONG = phrase("Problem", "The game has too many moves for a {extension} file.")
    STUDY = phrase("Problem", "A {extension} file cannot hold the moves of a knowledge map.")
    MOVING_MINES = phrase(
        "Problem", "A {extension} file cannot hold a Fair or Strict game, in which the mines can move."
    )


class ReplayOptions(NamedTuple):
    player: str = ""  # for a game that names none
    evf_version: int = evf.LATEST


_USUAL = ReplayOptions()


def can_hold_moves(format_: Format, setup: Setup) -> bool:
    """Say whether a mouse replay can hold a game. Only EVF has a way to say that its mines moved."""
    mode = mode_named(setup.mode)
    if mode.stakes is Stakes.REAL:
        return Aid.MOUSE_EXPORT in mode.aids
    return format_ is Format.EVF or setup.layout is not None


def write(content: Content, format_: Format, options: ReplayOptions = _USUAL) -> bytes:
    """Return a file's bytes, or raise ProblemError if the format cannot hold the content."""
    extension = format_.extensions[0]
    if format_ not in WRITABLE:
        raise ProblemError(WriteFault.READ_ONLY, extension=extension)
    if isinstance(content, BarePosition):
        if Holds.POSITION not in format_.holds:
            raise ProblemError(WriteFault.NO_MINES, extension=extension)
        if not content.mines_known and format_ is not Format.TEXT:
            raise ProblemError(WriteFault.NO_COUNT, extension=extension)
        _check_holes(content.position.rows, format_)
        return _text(content, format_).encode()
    if format_ is Format.SAVE:
        return _save(_recording(content))
    board = _board(content)
    _check_holes(board.layout, format_)
    if format_ in MOUSE_REPLAYS:
        return _mouse_replay(_recording(content), board.layout, format_, options)
    if format_ in CODES:
        return f"{_code(content, board, format_)}\n".encode()
    if format_ is Format.MBF:
        return mbf.encode(board)
    return (mbf.encode_hex(board) if format_ is Format.HEX else _text(board, format_)).encode()


def write_moment(state: State, format_: Format) -> bytes:
    """Return a file with the mines of a game and its position at one moment, but none of its moves."""
    return write(_board_at(state), format_)


def copy_text(board: State | StaticPosition) -> str:
    """Return the text for Copy Board: what the player sees until the game is over, then the layout."""
    if isinstance(board, StaticPosition):
        return plain.encode(BarePosition(board))
    if board.phase.is_over and (layout := board.layout()):
        return plain.encode(BoardFile(tuple(layout)))
    return plain.encode(visible_position(board))


def _save(recording: Recording) -> bytes:
    """An imported game's own id would let its save open that game, which must stay as it was recorded."""
    game_id = new_id() if recording.is_foreign else recording.record.id
    return save.encode(replace(playable(recording.record), id=game_id, started_at=recording.started_at))


def _mouse_replay(recording: Recording, layout: Layout, format_: Format, options: ReplayOptions) -> bytes:
    mode, extension = mode_named(recording.record.setup.mode), format_.extensions[0]
    if not can_hold_moves(format_, recording.record.setup):
        fault = WriteFault.STUDY if mode.has_deck else WriteFault.MOVING_MINES
        raise ProblemError(fault, extension=extension)
    player = recording.player or one_line(options.player)
    recording = replace(recording, record=_from_all_covered(recording.record), player=player)
    if format_ is Format.EVF:
        data, lines = evf.encode(recording, layout, options.evf_version), 0
    else:
        data = rawvf.encode(recording, layout).encode()
        lines = data.count(b"\n")
    if len(data) > MAX_FOREIGN_BYTES or lines > MAX_LINES:  # which could not be read back
        raise ProblemError(WriteFault.TOO_LONG, extension=extension)
    return data


def _from_all_covered(record: Record) -> Record:
    """Other programs know no cells that are open at the start, so a click opens each before play begins."""
    if not record.setup.opened:
        return record
    opens = tuple(Event(0, Kind.OPEN, *cell) for cell in record.setup.opened)
    return replace(record, setup=replace(record.setup, opened=()), events=opens + record.events, path=())


def _text(content: BoardFile | BarePosition, format_: Format) -> str:
    encoders = {
        Format.MINE: jsminesweeper.encode,
        Format.BOARD: metasweeper.encode,
        Format.TEXT: plain.encode,
    }
    return encoders[format_](content)


def _code(content: BoardFile | Record | Recording, board: BoardFile, format_: Format) -> str:
    if format_ is Format.TATHAM:
        return tatham.encode(board.layout, _start(content, board))
    return link.encode(board.layout, link.LLAMASWEEPER if format_ is Format.LLAMA else link.PTTACGFANS)


def _start(content: BoardFile | Record | Recording, board: BoardFile) -> Cell | None:
    """Return a safe cell to begin from: the marked one, a game's first, or else a position's first zero."""
    if isinstance(content, BoardFile):
        zeros = ((row, text.find("0")) for row, text in enumerate(board.view or ()) if "0" in text)
        return board.start or next(zeros, None)
    record = _recording(content).record
    opens = ((event.row, event.col) for event in record.events if event.kind is Kind.OPEN)
    safe = ((row, col) for row, col in opens if board.layout[row][col] == SAFE)
    return mode_named(record.setup.mode).start_cell(record.setup) or next(safe, None)


def _check_holes(rows: tuple[str, ...], format_: Format) -> None:
    if Holds.HOLES not in format_.holds and any(HOLE in row for row in rows):
        raise ProblemError(WriteFault.HOLES, extension=format_.extensions[0])


def _recording(content: BoardFile | Record | Recording) -> Recording:
    if isinstance(content, Recording):
        return content
    record = content.record() if isinstance(content, BoardFile) else content
    return Recording(record, started_at=record.started_at)


def _board(content: BoardFile | Record | Recording) -> BoardFile:
    if isinstance(content, BoardFile):
        return content
    record = _recording(content).record
    return _board_at(follow(record).state)


def _board_at(state: State) -> BoardFile:
    if (layout := state.layout()) is None:
        raise ProblemError(WriteFault.NOT_DEALT)
    return BoardFile.checked(
        layout, state.view() if state.phase.is_over else visible_position(state).position.rows, None
    )
