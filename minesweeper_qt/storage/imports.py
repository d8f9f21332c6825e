"""The imported games in the library."""

import sqlite3
from dataclasses import replace

from ..records.dispute import Dispute, Stated, StatedResult
from ..records.mouse_import import Recording, one_line
from ..records.record import Record
from .schema import DATE

_RESULTS = {result.value.encode(): result for result in StatedResult}


def recording_of(db: sqlite3.Connection, record: Record) -> Recording:
    """Return a game with what the library knows of its origin. Text is read as bytes: it may be damaged."""
    query = f"""SELECT {DATE}, imported, assisted, CAST(player AS BLOB), CAST(program AS BLOB),
                       CAST(stated_result AS BLOB), CAST(stated_time_ms AS INTEGER),
                       CAST(stated_bbbv AS INTEGER), CAST(coalesce(time_ms, elapsed_ms) AS INTEGER),
                       CAST(coalesce(bbbv, 0) AS INTEGER)
                FROM games WHERE id = ?"""
    date, imported, *row = db.execute(query, [record.id]).fetchone() or (0, False)
    if not imported:
        return Recording(record, started_at=date or None)
    assisted, player, program, result, stated_ms, stated_bbbv, time_ms, bbbv = row
    player, program = (one_line((name or b"").decode(errors="replace")) for name in (player, program))
    stated = Stated(_RESULTS.get(result), stated_ms, stated_bbbv)
    recording = Recording(record, True, player, program, date or None, record.setup.mode, bool(assisted))
    return recording if stated == Stated() else replace(recording, dispute=Dispute(stated, time_ms, bbbv))
