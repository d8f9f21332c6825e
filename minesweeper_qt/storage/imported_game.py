"""A replay file, turned into the rows that the library will hold for it."""

import json
from calendar import timegm
from dataclasses import replace
from enum import Enum
from hashlib import sha256
from typing import Any, NamedTuple

from ..core import Phase
from ..core.problem import ProblemError, phrase
from ..formats import reader
from ..formats.save import encode_setup
from ..modes import follow
from ..records.dispute import Dispute, Stated
from ..records.metrics import bbbv_progress
from ..records.mouse_import import Recording
from ..records.playthrough import Playthrough
from ..records.record import Pieces
from ..records.summary import Bbbv, summarise
from .library import row_values
from .mine_bits import layout_to_bits


class ImportFault(Enum):
    NO_REPLAY = phrase("Problem", "It is a board or a saved game, not a replay.")
    NO_MOVES = phrase("Problem", "No cell is opened in this replay.")


class ImportedGame(NamedTuple):
    row: dict[str, Any]  # by the columns of `games`; its date is None if the file gives none
    setup: str
    events: list[tuple[int, int, str, int, int]]  # number, time, kind, row, column
    path: Pieces
    mines: bytes  # as the library keeps a deal
    dispute: Dispute | None


def prepare(data: bytes) -> ImportedGame:
    if not isinstance(recording := reader.read(data).content, Recording):
        raise ProblemError(ImportFault.NO_REPLAY)
    record = replace(recording.record, setup=replace(recording.record.setup, mode=recording.mode))
    game = follow(record)
    if game.state.phase is Phase.IDLE:
        raise ProblemError(ImportFault.NO_MOVES)
    summary = summarise(game, Bbbv(*bbbv_progress(game.state)) if game.outcome else None)._replace(
        live=False,  # an unfinished one is not offered under Resume
        assisted=recording.assisted or recording.dispute is not None,
        time_ms=game.clock_ms(game.time_ms),
    )
    stated = recording.dispute.stated if recording.dispute else Stated()
    row = row_values(game, record.elapsed_ms, summary) | {
        "id": _identity(game, recording),
        "started_at": recording.started_at,
        "restart": False,
        "imported": True,
        "player": recording.player,
        "program": recording.program,
        "stated_result": stated.result and stated.result.value,
        "stated_time_ms": stated.time_ms,
        "stated_bbbv": stated.bbbv,
    }
    events = [(number, e.time_ms, e.kind.value, e.row, e.col) for number, e in enumerate(game.events, 1)]
    setup, mines = json.dumps(encode_setup(record.setup)), layout_to_bits(record.setup.layout or ())
    return ImportedGame(row, setup, events, record.path, mines, recording.dispute)


def _identity(game: Playthrough, recording: Recording) -> str:
    """Return an id that is the same for a game under any file name, in any format and in any time zone."""
    date = timegm(recording.date.utctimetuple()) if recording.date else 0
    moves = [(max(game.clock_ms(step.move.time_ms), 0), step.move.row, step.move.col) for step in game.steps]
    return sha256(json.dumps([game.setup.layout, moves, recording.player, date]).encode()).hexdigest()[:32]
