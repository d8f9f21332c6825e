"""The statistics of one kind of board, worked out by the database."""

import heapq
import sqlite3
from contextlib import closing
from itertools import pairwise, takewhile
from typing import NamedTuple

from minesweeper_qt.core.limits import MAX_SIDE, Size
from minesweeper_qt.modes import MODES, mode_named
from minesweeper_qt.records.summary import least_bbbv

from ..tables.rows import counts
from ..tables.schema import DATE, IMPORTED_WIN, MOST_MS
from .history import Category, Entry, entries

BEST_SHOWN = 10
TIMES_PLOTTED = 500
_BINS = 20

_BOARD = "mode = ? AND width = ? AND height = ? AND mines = ?"
RANKED = f"{_BOARD} AND ranked AND NOT cleared"
COUNTED = f"{_BOARD} AND cleared = 0 AND practice = 0"
LATEST_RANKED = f"FROM games INDEXED BY by_board WHERE {COUNTED} AND ranked ORDER BY place DESC"
NOT_PLAYING = "key IS NOT (SELECT key FROM games WHERE id = ? AND result = 'unfinished')"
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
    distribution: dict[int, int]  # how many times fall in each bin, by the bin's number
    imported_wins: int  # they join the ranked wins in the recent times and the distribution, and nowhere else


class Placing(NamedTuple):
    """What a win means among the games on its board."""

    rank: int | None  # from 1, or None for a win that is not ranked
    ranked_wins: int
    best_before_ms: int | None  # the best time among the results stored before it
    streak: int  # as it is now


def board_values(board: Category) -> list[object]:
    return [board.mode, board.size.width, board.size.height, board.size.mines]


def imported_wins(board: Category) -> str:
    """Return the clauses that select the imported wins which would rank, had they been played here."""
    trivial = f"bbbv < {least_bbbv(board.size)}"
    return f"FROM games INDEXED BY imported_wins WHERE {_BOARD} AND {IMPORTED_WIN} AND NOT {trivial}"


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
        Category(mode, Size(*size))
        for mode, *size in sound
        if mode in MODES and mode_named(mode).in_statistics
    ]


def best_games(db: sqlite3.Connection, board: Category, limit: int = BEST_SHOWN) -> list[Entry]:
    """Return the quickest ranked wins. Of two equal times the earlier stays ahead."""
    clauses = f"INDEXED BY best WHERE {RANKED} ORDER BY time_ms, place LIMIT ?"
    return entries(db, clauses, [*board_values(board), limit])


def best_imported_games(db: sqlite3.Connection, board: Category, limit: int) -> list[Entry]:
    clauses = f"WHERE key IN (SELECT key {imported_wins(board)} ORDER BY time_ms LIMIT ?) ORDER BY time_ms"
    return entries(db, clauses, [*board_values(board), limit])


def statistics_of(db: sqlite3.Connection, board: Category, playing: str) -> Statistics:
    """Return a board's statistics. The game with the id `playing` does not count as unfinished."""
    values = board_values(board)
    letters = _letters(db, values, playing)
    streaks = letters.translate(_BREAKS).split(" ")
    query = f"""SELECT count(*) FROM games
                WHERE {_BOARD} AND cleared = 0 AND practice = 1 AND NOT imported AND {NOT_PLAYING}"""
    (practice,) = db.execute(query, [*values, playing]).fetchone()
    (imported,) = db.execute(f"SELECT count(*) {imported_wins(board)}", values).fetchone()
    sources = [f"FROM games INDEXED BY best WHERE {RANKED}", *([imported_wins(board)] if imported else [])]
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
        _recent_times(db, board),
        *_distribution(db, sources, values),
        imported,
    )


def _recent_times(db: sqlite3.Connection, board: Category) -> list[tuple[float, int]]:
    """The wins made here keep the order in which they were stored, and imported ones join them by date."""
    own = f"SELECT {DATE}, time_ms {LATEST_RANKED}"
    imported = f"SELECT {DATE} AS date, time_ms {imported_wins(board)} ORDER BY date DESC"
    lists = (
        db.execute(f"{query} LIMIT ?", [*board_values(board), TIMES_PLOTTED]).fetchall()
        for query in (own, imported)
    )
    recent = [*heapq.merge(*lists, key=lambda win: -win[0])][:TIMES_PLOTTED]
    counts([time_ms for _, time_ms in recent], MOST_MS)
    return recent[::-1]


def placing_of(db: sqlite3.Connection, game_id: str) -> Placing | None:
    """Return a stored win's placing, or None for any other game."""
    found = entries(db, "WHERE id = ? AND result = 'won' AND NOT (cleared OR deleted)", [game_id])
    if not found:
        return None
    values, game = board_values(found[0].category), found[0].summary
    (place,) = db.execute("SELECT place FROM games WHERE id = ?", [game_id]).fetchone()
    ranked = f"FROM games INDEXED BY best WHERE {RANKED}"
    (total,) = db.execute(f"SELECT count(*) {ranked}", values).fetchone()
    query = f"SELECT count(*) {ranked} AND (time_ms, place) <= (?, ?)"
    (rank,) = db.execute(query, [*values, game.time_ms, place]).fetchone()
    query = f"SELECT time_ms {ranked} AND place < ? ORDER BY time_ms LIMIT 1"
    best = [time_ms for (time_ms,) in db.execute(query, [*values, place])]
    counts(best, MOST_MS)
    return Placing(rank if game.ranked else None, total, min(best, default=None), _streak(db, values))


def _streak(db: sqlite3.Connection, values: list[object]) -> int:
    """Return the current streak, reading no further back than it goes."""
    query = f"""SELECT {_LETTER} FROM games INDEXED BY by_board WHERE {COUNTED} AND place > (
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
    counts(gaps + passed)
    cuts = sorted([(gap, gap, " ") for gap in gaps] + [(place - 1, place, "") for place in passed])
    query = f"""SELECT coalesce(group_concat(letter, ''), '') FROM (
                    SELECT {_LETTER} AS letter FROM games INDEXED BY by_board
                    WHERE {COUNTED} AND place > ? AND place <= ? ORDER BY place)"""
    spans = pairwise([(0, 0, ""), *cuts, (_LAST_PLACE, 0, "")])
    return "".join(
        db.execute(query, [*values, after, last]).fetchone()[0] + mark
        for (_, after, _), (last, _, mark) in spans
    )


def _distribution(
    db: sqlite3.Connection, sources: list[str], values: list[object]
) -> tuple[int, dict[int, int]]:
    """Bin some wins' times. The slowest fiftieth joins the last bin, or a long lunch would flatten it."""

    def count(test: str = "", *limits: int) -> int:
        queries = (f"SELECT count(*) {source} {test}" for source in sources)
        return sum(db.execute(query, [*values, *limits]).fetchone()[0] for query in queries)

    if not (total := count()):
        return 1000, {}
    times, all_values = (
        " UNION ALL ".join(f"SELECT time_ms {source}" for source in sources),
        values * len(sources),
    )
    (quickest,) = db.execute(f"{times} ORDER BY time_ms LIMIT 1", all_values).fetchone() or [None]
    query = f"{times} ORDER BY time_ms DESC LIMIT 1 OFFSET ?"
    (slow,) = db.execute(query, [*all_values, total // 50]).fetchone() or [None]
    counts([quickest, slow], MOST_MS)
    if total < 50:  # too few for a fiftieth, so the median tells what is slow
        (middle,) = db.execute(query, [*all_values, total // 2]).fetchone() or [None]
        counts([middle], MOST_MS)
        slow = min(slow, 3 * middle)
    widths = (step * 10**power for power in range(2, 13) for step in (1, 2, 5))
    bin_ms = next(width for width in widths if width * _BINS >= slow - quickest)
    first, last = quickest // bin_ms, slow // bin_ms
    bins = {
        number: count("AND time_ms >= ? AND time_ms < ?", number * bin_ms, (number + 1) * bin_ms)
        for number in range(first, last)
    }
    return bin_ms, bins | {last: total - sum(bins.values())}
