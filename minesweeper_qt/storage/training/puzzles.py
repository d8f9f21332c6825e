"""The puzzles from the player's games, and which of them is next."""

import sqlite3
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from minesweeper_qt.solver.deduction import CAUSES, Cause
from minesweeper_qt.training.diagnosis.findings import INTERVALS_S, Lapse, Puzzle, Schedule

from ..tables.rows import counts, text_of
from ..tables.schema import DATE, UnsoundError

_IS_NAMED = f"""pattern IN ({", ".join(f"'{name}'" for name in CAUSES)})"""
_KNOWN = f"+{_IS_NAMED}"  # the plus keeps SQLite from choosing an index for it
_RETURNS_AT = f"""answered_at + CASE step
    {" ".join(f"WHEN {step} THEN {seconds}" for step, seconds in enumerate(INTERVALS_S, 1))} END"""
# A puzzle that was answered in the future must not wait for a clock that was wrong then.
_IS_DUE = f"step > 0 AND ({_RETURNS_AT} <= :now OR answered_at > :now)"
_GAME = "(SELECT key FROM games WHERE id = :id)"
_SELECT = """SELECT (SELECT id FROM games WHERE key = game), lapse, pattern, CAST(coalesce(view, '') AS BLOB),
                    begun_at, event, mines, row, col, wait_ms, tries, step, answered_at FROM puzzles"""


class StoredPuzzle(NamedTuple):
    game_id: str
    begun_at: int  # when its game was, in seconds since 1970
    puzzle: Puzzle
    schedule: Schedule = Schedule()

    @property
    def key(self) -> tuple[str, int]:
        return self.game_id, self.puzzle.event


class PuzzleCounts(NamedTuple):
    new: int
    due: int  # missed, and back now
    later: int  # missed, and not yet back
    next_return: int | None  # of those

    @property
    def waiting(self) -> int:
        return self.new + self.due


def add_puzzles(db: sqlite3.Connection, game_id: str, puzzles: Iterable[Puzzle]) -> None:
    """Add a game's puzzles. One that is there already keeps its schedule."""
    query = f"""INSERT OR IGNORE INTO puzzles
                SELECT key, ?, ?, ?, ?, ?, ?, ?, ?, CAST({DATE} AS INTEGER), 0, 0, 0
                FROM games WHERE id = ? AND NOT deleted
                ON CONFLICT (game, event) DO UPDATE SET lapse = excluded.lapse, pattern = excluded.pattern,
                    view = excluded.view, mines = excluded.mines, row = excluded.row, col = excluded.col"""
    for event, lapse, pattern, view, mines, near, wait_ms in puzzles:
        db.execute(query, [lapse.value, pattern.value, "/".join(view), event, mines, *near, wait_ms, game_id])


def puzzles_of_game(db: sqlite3.Connection, game_id: str) -> list[StoredPuzzle]:
    """Return a game's puzzles, from its last move back."""
    query = f"{_SELECT} WHERE game = {_GAME} AND {_KNOWN} ORDER BY event DESC"
    return [_stored(*row) for row in db.execute(query, {"id": game_id})]


def next_puzzle(
    db: sqlite3.Connection,
    now: float,
    pattern: Cause | None = None,
    passed_over: Collection[tuple[str, int]] = (),
) -> StoredPuzzle | None:
    """Return the missed puzzle that has been back for longest, or else a new one from the latest game."""
    wanted = _KNOWN if pattern is None else "pattern = :pattern"
    values = {"now": now, "pattern": pattern, "limit": len(passed_over) + 1}
    for rows in (
        f"INDEXED BY missed_puzzles WHERE {_IS_DUE} AND {wanted} ORDER BY {_RETURNS_AT}",
        f"WHERE tries = 0 AND {wanted} ORDER BY begun_at DESC, game DESC, event DESC",
    ):
        for row in db.execute(f"{_SELECT} {rows} LIMIT :limit", values).fetchall():
            if (stored := _stored(*row)).key not in passed_over:
                return stored
    return None


def puzzle_counts(db: sqlite3.Connection, now: float) -> PuzzleCounts:
    query = f"SELECT count(*) FROM puzzles INDEXED BY new_puzzles_by_pattern WHERE tries = 0 AND {_IS_NAMED}"
    (new,) = db.execute(query).fetchone()
    query = f"""SELECT count(*) FILTER (WHERE {_IS_DUE}), count(*) FILTER (WHERE NOT ({_IS_DUE})),
                       min({_RETURNS_AT}) FILTER (WHERE NOT ({_IS_DUE}))
                FROM puzzles WHERE step > 0 AND {_KNOWN}"""
    return PuzzleCounts(new, *db.execute(query, {"now": now}).fetchone())


def answer_puzzle(db: sqlite3.Connection, stored: StoredPuzzle, is_right: bool, now: float) -> Schedule:
    """Count an answer, and return the puzzle's new schedule. Another window may have changed the old one."""
    row, values = f"game = {_GAME} AND event = :event", {"id": stored.game_id, "event": stored.puzzle.event}
    old = db.execute(f"SELECT tries, step, answered_at FROM puzzles WHERE {row}", values).fetchone()
    schedule = _schedule(old or stored.schedule).after(is_right, now)
    query = f"UPDATE puzzles SET tries = :tries, step = :step, answered_at = :answered_at WHERE {row}"
    db.execute(query, values | schedule._asdict())
    return schedule


def discard_puzzle(db: sqlite3.Connection, stored: StoredPuzzle) -> None:
    query = f"DELETE FROM puzzles WHERE game = {_GAME} AND event = :event"
    db.execute(query, {"id": stored.game_id, "event": stored.puzzle.event})


def _stored(game_id: str, lapse: str, pattern: str, view: bytes, *numbers: object) -> StoredPuzzle:
    begun_at, event, mines, row, col, wait_ms, *schedule = counts(numbers)
    if lapse not in set(Lapse) or pattern not in CAUSES:
        raise UnsoundError
    position = tuple(text_of(view).split("/")), mines, (row, col)
    puzzle = Puzzle(event, Lapse(lapse), CAUSES[pattern], *position, wait_ms)
    return StoredPuzzle(game_id, begun_at, puzzle, _schedule(schedule))


def _schedule(numbers: Sequence[object]) -> Schedule:
    schedule = Schedule(*counts(numbers))
    if schedule.step > len(INTERVALS_S):
        raise UnsoundError
    return schedule
