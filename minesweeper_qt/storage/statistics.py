"""The statistics of one kind of board, worked out by the database."""

import sqlite3
from contextlib import closing
from itertools import pairwise, takewhile
from typing import NamedTuple

from ..core.limits import MAX_SIDE, Size
from ..modes import MODES, mode_named
from .deletion import delete
from .history import Category, Entry, entries
from .schema import DATE, MOST_MS, ForeignError
from .training_upkeep import clear_findings

BEST_SHOWN = 10
TIMES_PLOTTED = 500
_BINS = 20

_BOARD = "mode = ? AND width = ? AND height = ? AND mines = ?"
_RANKED = f"{_BOARD} AND ranked AND NOT cleared"
_COUNTED = f"{_BOARD} AND cleared = 0 AND practice = 0"
_NOT_PLAYING = "key IS NOT (SELECT key FROM games WHERE id = ? AND result = 'unfinished')"
_LETTER = """CASE WHEN result = 'lost' THEN 'L' WHEN result != 'won' THEN iif(restart, 'R', 'U')
                  WHEN assisted THEN 'A' ELSE 'W' END"""
_BREAKS = str.maketrans("LURA", "    ")
_LEFT_AND_FAILED = "begun != place AND (result = 'lost' OR assisted) AND NOT (cleared OR practice)"
_LAST_PLACE = 2**63 - 1


class Statistics(NamedTuple):
    played: int
    won: int  # unassisted
    assisted_wins: int
    unfinished: int
    practice: int  # not among those played
    restarts: int  # nor are these
    streak: int
    longest_streak: int
    best: list[Entry]
    recent_times: list[tuple[float, int]]  # when, and how many milliseconds; oldest first
    bin_ms: int
    distribution: dict[int, int]  # how many ranked times fall in each bin, by the bin's number


class Standing(NamedTuple):
    """What a win means among the games on its board."""

    rank: int | None  # from 1, or None for a win that is not ranked
    ranked_wins: int
    best_before_ms: int | None  # the best time among the results stored before it
    streak: int  # as it is now


def _values(board: Category) -> list[object]:
    return [board.mode, board.size.width, board.size.height, board.size.mines]


def boards(db: sqlite3.Connection) -> list[Category]:
    """Return every kind of board that has statistics."""
    # From each board, seek the next in the index: DISTINCT would read every game.
    query = """SELECT mode, width, height, mines FROM games
               WHERE (mode, width, height, mines, cleared) > (?, ?, ?, ?, 1) AND NOT cleared
               ORDER BY mode, width, height, mines LIMIT 1"""
    rows, row = [], ("", 0, 0, 0)
    while (row := db.execute(query, row).fetchone()) and row not in rows:
        rows.append(row)
    sound = (row for row in rows if all(type(n) is int and 0 <= n <= MAX_SIDE**2 for n in row[1:]))
    return [
        Category(mode, Size(*size)) for mode, *size in sound if mode in MODES and mode_named(mode).has_levels
    ]


def best_games(db: sqlite3.Connection, board: Category, limit: int = BEST_SHOWN) -> list[Entry]:
    """Return the quickest ranked wins. Of two equal times the earlier stays ahead."""
    clauses = f"INDEXED BY best WHERE {_RANKED} ORDER BY time_ms, place LIMIT ?"
    return entries(db, clauses, [*_values(board), limit])


def statistics_of(db: sqlite3.Connection, board: Category, playing: str) -> Statistics:
    """Return a board's statistics. The game with the id `playing` does not count as unfinished."""
    values = _values(board)
    letters = _letters(db, values, playing)
    streaks = letters.translate(_BREAKS).split(" ")
    query = f"""SELECT count(*) FROM games
                WHERE {_BOARD} AND cleared = 0 AND practice = 1 AND NOT imported AND {_NOT_PLAYING}"""
    (practice,) = db.execute(query, [*values, playing]).fetchone()
    recent = db.execute(
        f"""SELECT {DATE}, time_ms FROM games INDEXED BY by_board
            WHERE {_COUNTED} AND ranked ORDER BY place DESC LIMIT ?""",
        [*values, TIMES_PLOTTED],
    ).fetchall()
    _require_times(*(time_ms for _, time_ms in recent))
    return Statistics(
        sum(map(letters.count, "WALU")),
        letters.count("W"),
        letters.count("A"),
        letters.count("U"),
        practice,
        letters.count("R"),
        len(streaks[-1]),
        max(map(len, streaks)),
        best_games(db, board),
        recent[::-1],
        *_distribution(db, values),
    )


def standing_of(db: sqlite3.Connection, game_id: str) -> Standing | None:
    """Return a stored win's standing, or None for any other game."""
    found = entries(db, "WHERE id = ? AND result = 'won' AND NOT (cleared OR deleted)", [game_id])
    if not found:
        return None
    values, game = _values(found[0].category), found[0].summary
    (place,) = db.execute("SELECT place FROM games WHERE id = ?", [game_id]).fetchone()
    ranked = f"FROM games INDEXED BY best WHERE {_RANKED}"
    (total,) = db.execute(f"SELECT count(*) {ranked}", values).fetchone()
    query = f"SELECT count(*) {ranked} AND (time_ms, place) <= (?, ?)"
    (rank,) = db.execute(query, [*values, game.time_ms, place]).fetchone()
    query = f"SELECT time_ms {ranked} AND place < ? ORDER BY time_ms LIMIT 1"
    best = [time_ms for (time_ms,) in db.execute(query, [*values, place])]
    _require_times(*best)
    return Standing(rank if game.ranked else None, total, min(best, default=None), _streak(db, values))


def _streak(db: sqlite3.Connection, values: list[object]) -> int:
    """Return the current streak, reading no further back than it goes."""
    query = f"""SELECT {_LETTER} FROM games INDEXED BY by_board WHERE {_COUNTED} AND place > (
                    SELECT coalesce(max(begun), 0) FROM games WHERE {_BOARD} AND {_LEFT_AND_FAILED})
                ORDER BY place DESC"""
    with closing(db.execute(query, values * 2)) as letters:
        return sum(1 for _ in takewhile(lambda row: row == ("W",), letters))


def _letters(db: sqlite3.Connection, values: list[object], playing: str) -> str:
    """Return one letter a game, in order: streaks are runs of W, and no Python loop sees 100,000 rows.

    A space stands where a game was left that was later lost, or won with help. Without it, putting off
    the risky games and losing them afterwards would join the streaks between them.
    """
    query = f"SELECT begun FROM games WHERE {_BOARD} AND {_LEFT_AND_FAILED} ORDER BY begun"
    gaps = [begun for (begun,) in db.execute(query, values)]
    # The game on screen is passed over by cutting the range there, which is quicker than testing each row.
    query = f"SELECT place FROM games WHERE id = ? AND result = 'unfinished' AND {_BOARD}"
    passed = [place for (place,) in db.execute(query, [playing, *values])]
    if not all(type(place) is int for place in gaps + passed):
        raise ForeignError
    cuts = sorted([(gap, gap, " ") for gap in gaps] + [(place - 1, place, "") for place in passed])
    query = f"""SELECT coalesce(group_concat(letter, ''), '') FROM (
                    SELECT {_LETTER} AS letter FROM games INDEXED BY by_board
                    WHERE {_COUNTED} AND place > ? AND place <= ? ORDER BY place)"""
    spans = pairwise([(0, 0, ""), *cuts, (_LAST_PLACE, 0, "")])
    return "".join(
        db.execute(query, [*values, after, last]).fetchone()[0] + mark
        for (_, after, _), (last, _, mark) in spans
    )


def _require_times(*times: object) -> None:
    if not all(type(time_ms) is int and 0 <= time_ms <= MOST_MS for time_ms in times):
        raise ForeignError


def _distribution(db: sqlite3.Connection, values: list[object]) -> tuple[int, dict[int, int]]:
    """Bin the ranked times. The slowest fiftieth joins the last bin, or one long lunch would flatten it."""
    ranked = f"FROM games INDEXED BY best WHERE {_RANKED}"
    (total,) = db.execute(f"SELECT count(*) {ranked}", values).fetchone()
    if not total:
        return 1000, {}
    (quickest,) = db.execute(f"SELECT min(time_ms) {ranked}", values).fetchone()
    query = f"SELECT time_ms {ranked} ORDER BY time_ms DESC LIMIT 1 OFFSET ?"
    (slow,) = db.execute(query, [*values, total // 50]).fetchone() or [None]
    _require_times(quickest, slow)
    widths = (step * 10**power for power in range(2, 13) for step in (1, 2, 5))
    bin_ms = next(width for width in widths if width * _BINS >= slow - quickest)
    query = f"SELECT count(*) {ranked} AND time_ms >= ? AND time_ms < ?"
    first, last = quickest // bin_ms, slow // bin_ms
    bins = {
        number: db.execute(query, [*values, number * bin_ms, (number + 1) * bin_ms]).fetchone()[0]
        for number in range(first, last)
    }
    return bin_ms, bins | {last: total - sum(bins.values())}


def clear(db: sqlite3.Connection, in_use: set[str]) -> None:
    """Delete the finished games and restarts. Other games, and those on screen, stay but stop counting."""
    db.execute("INSERT OR IGNORE INTO deleted SELECT id FROM games WHERE restart OR result != 'unfinished'")
    marks = ", ".join("?" * len(in_use))
    # The row of a daily board stays, and so does a short first attempt: a day must never get a second.
    delete(
        db, [row[0] for row in db.execute("SELECT id FROM games WHERE mode = 'daily' AND NOT live")], in_use
    )
    db.execute(
        f"DELETE FROM games WHERE (restart OR NOT live) AND mode != 'daily' AND id NOT IN ({marks})",
        [*in_use],
    )
    db.execute("UPDATE games SET cleared = 1")
    clear_findings(db)
