"""The statistics of one kind of board, worked out by the database."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from itertools import pairwise, takewhile
from typing import Any, NamedTuple

from minesweeper_qt.core.limits import MAX_SIDE, Size
from minesweeper_qt.modes import MODES, mode_named
from minesweeper_qt.records.summary import least_bbbv

from ..tables.migrations import IMPORTED_WIN
from ..tables.rows import counts, text_of
from ..tables.schema import DATE, LISTED, MOST_MS, UnsoundError
from .history import Category, Entry, Origin, entries

BEST_SHOWN = 10
TIMES_PLOTTED = 500
_BINS = 20

_BOARD = "mode = ? AND width = ? AND height = ? AND mines = ?"
RANKED = f"{_BOARD} AND ranked AND NOT cleared"
COUNTED = f"{_BOARD} AND cleared = 0 AND practice = 0"
NOT_PLAYING = "key IS NOT (SELECT key FROM games WHERE id = ? AND result = 'unfinished')"
_LETTER = """CASE WHEN result = 'lost' THEN 'L' WHEN result != 'won' THEN iif(restart, 'R', 'U')
                  WHEN assisted THEN 'A' ELSE 'W' END"""
_BREAKS = str.maketrans("LURA", "    ")
_LEFT_AND_FAILED = "begun != place AND (result = 'lost' OR assisted) AND NOT (cleared OR practice)"
_IMPORTED = f"FROM games INDEXED BY imports WHERE imported AND {LISTED}"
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


class Progress(NamedTuple):
    """How the latest games on a board went, for a player who has yet to win there."""

    cleared: list[tuple[float, float]]  # when, and the share of the safe cells opened; oldest first
    mistakes: Sequence[int]  # of each game that has been reviewed


class Placing(NamedTuple):
    """What a win means among the games on its board."""

    rank: int | None  # from 1, or None for a win that is not ranked
    ranked_wins: int
    best_before_ms: int | None  # the best time among the results stored before it
    streak: int  # as it is now


def board_values(board: Category) -> list[object]:
    return [board.mode, board.size.width, board.size.height, board.size.mines]


def ranked_wins(board: Category, origin: Origin, index: str = "best") -> tuple[str, list[object]]:
    """Return the clauses and values that select the ranked wins, or the imported ones that would rank.

    The index serves the wins made here.
    """
    if origin is False:
        return f"FROM games INDEXED BY {index} WHERE {RANKED}", board_values(board)
    test, values = _imported(board, origin)
    trivial = f"bbbv < {least_bbbv(board.size)}"
    return f"FROM games INDEXED BY imported_wins WHERE {test} AND {IMPORTED_WIN} AND NOT {trivial}", values


def latest_wins(
    db: sqlite3.Connection, board: Category, origin: Origin, columns: str, limit: int
) -> list[Any]:
    """The wins made here go by the order in which they were stored, and imported ones by their dates."""
    (source, values), order = ranked_wins(board, origin), DATE
    if origin is False:
        source, order = f"FROM games INDEXED BY by_board WHERE {COUNTED} AND ranked", "place"
    return db.execute(f"SELECT {columns} {source} ORDER BY {order} DESC LIMIT ?", [*values, limit]).fetchall()


def _imported(board: Category, origin: Origin) -> tuple[str, list[object]]:
    if isinstance(origin, str):
        return f"{_BOARD} AND coalesce(player, '') = ?", [*board_values(board), origin]
    return _BOARD, board_values(board)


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


def players(db: sqlite3.Connection, board: Category) -> list[str]:
    """Return the names in a board's imported games, the commonest first."""
    query = f"""SELECT CAST(coalesce(player, '') AS BLOB) {_IMPORTED} AND {_BOARD}
                GROUP BY player ORDER BY count(*) DESC, 1"""
    return [text_of(name) for (name,) in db.execute(query, board_values(board))]


def best_games(
    db: sqlite3.Connection, board: Category, limit: int = BEST_SHOWN, origin: Origin = False
) -> list[Entry]:
    """Return the quickest ranked wins. Of two equal times the earlier stays ahead."""
    source, values = ranked_wins(board, origin)
    return entries(
        db, f"{source.removeprefix('FROM games')} ORDER BY time_ms, place LIMIT ?", [*values, limit]
    )


def statistics_of(
    db: sqlite3.Connection, board: Category, playing: str, origin: Origin = False
) -> Statistics:
    """Return a board's statistics. The game with the id `playing` does not count as unfinished."""
    values, practice = board_values(board), 0
    if origin is False:
        letters = _letters(db, values, playing)
        query = f"""SELECT count(*) FROM games
                    WHERE {_BOARD} AND cleared = 0 AND practice = 1 AND NOT imported AND {NOT_PLAYING}"""
        (practice,) = db.execute(query, [*values, playing]).fetchone()
    else:  # people keep only some of their replays, so these make no streaks: spaces part them
        test, values = _imported(board, origin)
        query = f"SELECT coalesce(group_concat({_LETTER}, ' '), '') {_IMPORTED} AND {test}"
        (letters,) = db.execute(query, values).fetchone()
    streaks = letters.translate(_BREAKS).split(" ")
    recent = latest_wins(db, board, origin, f"{DATE}, time_ms", TIMES_PLOTTED)
    counts([time_ms for _, time_ms in recent], MOST_MS)
    return Statistics(
        sum(map(letters.count, "WALU")),
        letters.count("W"),
        letters.count("A"),
        letters.count("U"),
        practice,
        letters.count("R"),
        len(streaks[-1]),
        max(map(len, streaks)),
        best_games(db, board, origin=origin),
        recent[::-1],
        *_distribution(db, *ranked_wins(board, origin)),
    )


def progress_of(db: sqlite3.Connection, board: Category, playing: str) -> Progress:
    """A row keeps the board as it was left, so it does not tell how far a game got without help or undo."""
    query = f"""SELECT {DATE}, progress, assisted OR EXISTS (
                           SELECT 1 FROM events WHERE game = key AND kind = 'undo'),
                       (SELECT reviews.mistakes FROM reviews
                        WHERE game = key AND ending NOT IN ('skipped', 'failed'))
                FROM games INDEXED BY by_board
                WHERE {COUNTED} AND NOT (restart OR deleted) AND {NOT_PLAYING} ORDER BY place DESC LIMIT ?"""
    games = db.execute(query, [*board_values(board), playing, TIMES_PLOTTED]).fetchall()[::-1]
    if not all(type(share) is float and 0 <= share <= 1 for _, share, *_ in games):
        raise UnsoundError
    return Progress(
        [(date, share) for date, share, had_help, _ in games if not had_help],
        counts([mistakes for *_, mistakes in games if mistakes is not None]),
    )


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


def _distribution(db: sqlite3.Connection, source: str, values: list[object]) -> tuple[int, dict[int, int]]:
    """Bin some wins' times. The slowest fiftieth joins the last bin, or a long lunch would flatten it."""

    def count(test: str = "", *limits: int) -> int:
        return int(db.execute(f"SELECT count(*) {source} {test}", [*values, *limits]).fetchone()[0])

    if not (total := count()):
        return 1000, {}
    times = f"SELECT time_ms {source} ORDER BY time_ms"
    (quickest,) = db.execute(f"{times} LIMIT 1", values).fetchone() or [None]
    query = f"{times} DESC LIMIT 1 OFFSET ?"
    (slow,) = db.execute(query, [*values, total // 50]).fetchone() or [None]
    counts([quickest, slow], MOST_MS)
    if total < 50:  # too few for a fiftieth, so the median tells what is slow
        (middle,) = db.execute(query, [*values, total // 2]).fetchone() or [None]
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
