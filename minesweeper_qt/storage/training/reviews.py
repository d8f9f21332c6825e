"""Reviewing stored games, keeping the findings, and reading what they add up to."""

import logging
import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from minesweeper_qt.core.limits import Size
from minesweeper_qt.modes import MODES
from minesweeper_qt.solver.deduction import CAUSES, Habit
from minesweeper_qt.training.diagnosis.findings import Ending, Findings, PatternCount
from minesweeper_qt.training.diagnosis.insights import (
    LATEST_GAMES,
    Insights,
    ReviewedGame,
    insights_of,
)

from ..tables.connection import FAILURES, connect, is_damage, problem_of, uri_of
from ..tables.rows import UNREADABLE, counts, read_record
from ..tables.schema import DATE, UnsoundError
from .backlog import UNREVIEWED
from .puzzles import add_puzzles

_log = logging.getLogger(__name__)
_READ_WAIT_S = 1.0
_ENDINGS = frozenset(Ending)


def review_stored(library: Path, game_ids: Iterable[str]) -> dict[str, Findings]:
    """Review games, in a process of its own: even reading a long log would hold up the window."""
    return {game_id: _review(library, game_id) for game_id in game_ids}


def _review(library: Path, game_id: str) -> Findings:
    from minesweeper_qt.training.diagnosis.review import review_for_training  # late: only a worker needs it

    try:
        with closing(connect(f"{uri_of(library)}?mode=ro", _READ_WAIT_S)) as db:
            db.execute("BEGIN")
            query = "SELECT key, imported AND NOT assisted FROM games WHERE id = ?"
            key, was_dealt = db.execute(query, [game_id]).fetchone()
            record = read_record(db, key)
        return review_for_training(record, bool(was_dealt))
    except (*UNREADABLE, MemoryError):
        _log.warning("Game %s could not be reviewed", game_id, exc_info=True)
        return Findings(Ending.FAILED)
    except FAILURES as error:
        if is_damage(error):  # a repair will have it tried again
            return Findings(Ending.FAILED)
        raise problem_of(error) from error


def store_findings(db: sqlite3.Connection, found: dict[str, Findings]) -> None:
    """Keep the findings of games, by their ids, unless a game has gone or been reviewed meanwhile."""
    query = f"SELECT key FROM games WHERE id = ? AND {UNREVIEWED}"
    for game_id, (ending, moves, mistakes, patterns, puzzles) in found.items():
        for (key,) in db.execute(query, [game_id]).fetchall():
            review = key, ending.value, moves, mistakes, len(patterns) + len(puzzles)
            db.execute("DELETE FROM reviews WHERE game = ?", [key])  # only damage can have left one
            db.execute("INSERT INTO reviews VALUES (?, ?, ?, ?, ?)", review)
            rows = [(key, name.value, *count) for name, count in patterns]
            db.executemany("INSERT INTO pattern_counts VALUES (?, ?, ?, ?, ?, ?)", rows)
            add_puzzles(db, game_id, puzzles)
            db.execute("UPDATE games SET reviewed = 1 WHERE key = ?", [key])


def _latest(size: Size | None) -> str:
    """Games go by their places, and not by dates, since the clock can be set back."""
    level = f"AND (width, height, mines) = {size.width, size.height, size.mines}" if size else ""
    return f"""SELECT reviews.* FROM games INDEXED BY reviewed_by_place CROSS JOIN reviews ON game = key
               WHERE reviewed AND ending NOT IN ('skipped', 'failed') {level}
               ORDER BY place DESC LIMIT {LATEST_GAMES}"""


def reviewed_sizes(db: sqlite3.Connection) -> list[Size]:
    """Return the boards of the latest reviewed games, the most played first."""
    query = f"""SELECT width, height, mines FROM ({_latest(None)}) JOIN games ON key = game
                GROUP BY width, height, mines ORDER BY count(*) DESC, mines"""
    return [Size(*counts(row)) for row in db.execute(query)]


def read_insights(db: sqlite3.Connection, size: Size | None = None) -> Insights:
    """Sum up the latest games, on one board or on all."""
    latest, known = _latest(size), ", ".join(f"'{name}'" for name in CAUSES)
    rows = f"FROM ({latest}) JOIN pattern_counts USING (game) WHERE pattern IN ({known})"
    query = f"SELECT pattern, sum(solved), sum(missed), sum(solving_ms), sum(lost) {rows} GROUP BY pattern"
    patterns = {CAUSES[name]: PatternCount(*counts(sums)) for name, *sums in db.execute(query)}
    query = f"SELECT game, sum(solved), sum(solving_ms) {rows} AND pattern NOT IN (?, ?, ?) GROUP BY game"
    solving = defaultdict(lambda: [0, 0], {game: sums for game, *sums in db.execute(query, list(Habit))})
    query = f"""SELECT game, mode, ending, {DATE}, width, height, mines, moves, review.mistakes
                FROM ({latest}) review JOIN games ON key = game ORDER BY place"""
    games = []
    for game, mode, ending, date, *numbers in db.execute(query).fetchall():
        if mode not in MODES or ending not in _ENDINGS:
            raise UnsoundError
        width, height, mines, *figures = counts([*numbers, *solving[game]])
        games.append(
            ReviewedGame((mode, Size(width, height, mines)), Ending(ending), *figures)._replace(
                started_at=date
            )
        )
    return insights_of(games, patterns)
