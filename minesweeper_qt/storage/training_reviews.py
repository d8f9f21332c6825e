"""Which finished games still wait for their review, and what the reviews of the others found."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from ..core.limits import Size
from ..modes import MODES
from ..solver.advice import SMALL_BOARD
from ..solver.pattern_name import PatternName
from ..training.findings import Ending, Findings, PatternCount
from ..training.insights import LATEST_GAMES, PLAIN, Insights, ReviewedGame, insights_of
from .connection import FAILURES, connect, problem_of, uri_of
from .library import UNREADABLE, read_record
from .schema import DATE
from .training_puzzles import add_puzzles

_UNREVIEWED = "result != 'unfinished' AND NOT (reviewed OR cleared OR deleted)"
_READ_WAIT_S = 1.0


class Backlog(NamedTuple):
    waiting: int
    done: int
    failed: int  # among those done


def backlog(db: sqlite3.Connection) -> Backlog:
    counts = f"games WHERE {_UNREVIEWED}", "reviews", "reviews WHERE ending = 'failed'"
    return Backlog(*(db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0] for rows in counts))


def next_to_review(db: sqlite3.Connection, most: int) -> list[str]:
    """Return the ids of the latest games that wait. Large boards take long, so they come last and alone."""
    query = f"""SELECT id FROM games INDEXED BY unreviewed WHERE {_UNREVIEWED} AND (width * height > ?) = ?
                ORDER BY started_at DESC LIMIT ?"""
    rows = db.execute(query, [SMALL_BOARD, False, most]).fetchall()
    return [str(game_id) for (game_id,) in rows or db.execute(query, [SMALL_BOARD, True, 1])]


def examine_stored(library: Path, game_ids: Iterable[str]) -> dict[str, Findings]:
    """Review games, in a process of its own: even reading a long log would hold up the window."""
    return {game_id: _examine(library, game_id) for game_id in game_ids}


def _examine(library: Path, game_id: str) -> Findings:
    from ..training.examination import examine  # which the window's own process seldom needs

    try:
        with closing(connect(f"{uri_of(library)}?mode=ro", _READ_WAIT_S)) as db:
            db.execute("BEGIN")
            key, imported = db.execute("SELECT key, imported FROM games WHERE id = ?", [game_id]).fetchone()
            record = read_record(db, key)
        return examine(record, bool(imported))
    except (*UNREADABLE, MemoryError):
        return Findings(Ending.FAILED)
    except FAILURES as error:  # the file is to blame, and not the game
        raise problem_of(error) from error


def store_findings(db: sqlite3.Connection, found: dict[str, Findings]) -> None:
    """Keep the findings of games, by their ids, unless a game has gone or been reviewed meanwhile."""
    query = f"SELECT key, CAST({DATE} AS INTEGER) FROM games WHERE id = ? AND {_UNREVIEWED}"
    for game_id, (ending, moves, mistakes, patterns, puzzles) in found.items():
        for key, begun_at in db.execute(query, [game_id]).fetchall():
            review = key, ending.value, begun_at, moves, mistakes, len(patterns) + len(puzzles)
            db.execute("DELETE FROM reviews WHERE game = ?", [key])  # only damage can have left one
            db.execute("INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?)", review)
            counts = [(key, name.value, *count) for name, count in patterns]
            db.executemany("INSERT INTO pattern_counts VALUES (?, ?, ?, ?, ?)", counts)
            add_puzzles(db, game_id, puzzles)
            db.execute("UPDATE games SET reviewed = 1 WHERE key = ?", [key])


def read_insights(db: sqlite3.Connection) -> Insights:
    """Sum up the latest games. They go by their dates, since imported ones may be of any age."""
    latest = f"""SELECT * FROM reviews INDEXED BY latest_reviews WHERE ending NOT IN ('skipped', 'failed')
                 ORDER BY begun_at DESC, game DESC LIMIT {LATEST_GAMES}"""
    known = ", ".join(f"'{name}'" for name in PatternName)
    counts = f"FROM ({latest}) JOIN pattern_counts USING (game) WHERE pattern IN ({known})"
    query = f"SELECT pattern, sum(solved), sum(missed), sum(solving_ms) {counts} GROUP BY pattern"
    patterns = {PatternName(name): PatternCount(*sums) for name, *sums in db.execute(query)}
    query = f"SELECT game, sum(solved), sum(solving_ms) {counts} AND pattern NOT IN (?, ?) GROUP BY game"
    solving = defaultdict(lambda: [0, 0], {game: sums for game, *sums in db.execute(query, PLAIN)})
    query = f"""SELECT game, mode, width, height, mines, ending, moves, review.mistakes
                FROM ({latest}) review JOIN games ON key = game ORDER BY begun_at, game"""
    games = [
        ReviewedGame((mode, Size(width, height, mines)), Ending(ending), moves, mistakes, *solving[game])
        for game, mode, width, height, mines, ending, moves, mistakes in db.execute(query)
        if mode in MODES
    ]
    return insights_of(games, patterns)
