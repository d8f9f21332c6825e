"""A replay file, turned into the rows that the library will hold for it."""

import json
from calendar import timegm
from datetime import datetime
from enum import Enum
from hashlib import sha256
from typing import Any, NamedTuple

from minesweeper_qt.core import Phase
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.formats import reader
from minesweeper_qt.formats.save import encode_setup
from minesweeper_qt.modes import follow
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.pointer.dispute import Dispute, Stated
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.record import OPENS, Pieces

from ..tables.layouts import layout_key
from ..tables.rows import imported_row


class ImportFault(Enum):
    NO_REPLAY = phrase("Problem", "It is a board or a saved game, not a replay.")
    NO_MOVES = phrase("Problem", "No cell is opened in this replay.")


class ImportedGame(NamedTuple):
    row: dict[str, Any]  # by the columns of `games`; its date is None if the file gives none
    alias: str  # its id, had its file given the date with a time zone if it gives none, or the reverse
    setup: str
    events: list[tuple[int, int, str, int, int]]  # number, time, kind, row, column
    path: Pieces
    layout_key: str | None
    opens: list[tuple[int, int, int]]  # the time, row and column of each open and chord that had an effect
    dispute: Dispute | None


def prepare(data: bytes) -> ImportedGame:
    if not isinstance(recording := reader.read(data).content, Recording):
        raise ProblemError(ImportFault.NO_REPLAY)
    record = recording.record
    game = follow(record)
    if game.state.phase is Phase.IDLE:
        raise ProblemError(ImportFault.NO_MOVES)
    stated = recording.dispute.stated if recording.dispute else Stated()
    row = imported_row(game, record.elapsed_ms, recording.assisted or recording.dispute is not None) | {
        "id": _identity(game, recording.player, recording.date),
        "started_at": recording.started_at,
        "player": recording.player,
        "program": recording.program,
        "stated_result": stated.result and stated.result.value,
        "stated_time_ms": stated.time_ms,
        "stated_bbbv": stated.bbbv,
    }
    events = [(number, e.time_ms, e.kind.value, e.row, e.col) for number, e in enumerate(game.events, 1)]
    setup, key = json.dumps(encode_setup(record.setup)), layout_key(record.setup.layout or ())
    opens = [(move.time_ms, move.row, move.col) for move, *_ in game.steps if move.kind in OPENS]
    alias = _identity(game, recording.player, recording.date and _other_form(recording.date))
    return ImportedGame(row, alias, setup, events, record.path, key, opens, recording.dispute)


def _other_form(date: datetime) -> datetime:
    """Converting a replay gives a date without a zone the local one."""
    return date.astimezone().replace(tzinfo=None) if date.tzinfo else date.astimezone()


def _identity(game: Playthrough, player: str, date: datetime | None) -> str:
    """Return an id that is the same for a game under any file name, in any format and in any time zone."""
    seconds = timegm(date.utctimetuple()) if date else 0
    moves = [(max(game.clock_ms(step.move.time_ms), 0), step.move.row, step.move.col) for step in game.steps]
    return sha256(json.dumps([game.setup.layout, moves, player, seconds]).encode()).hexdigest()[:32]
