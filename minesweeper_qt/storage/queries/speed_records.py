"""What speed players follow on one kind of board: the day's play, recent averages, and records."""

import sqlite3
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from minesweeper_qt.records.metrics import bbbv_rate, efficiency

from ..tables.rows import counts, text_of
from ..tables.schema import DATE, MOST_MS
from .history import Category, Origin
from .statistics import COUNTED, NOT_PLAYING, board_values, latest_wins, ranked_wins

AVERAGED = 5, 12, 100  # wins

_WIN = "time_ms, bbbv, clicks"
_QUICKEST = "SELECT key FROM (SELECT key, min(time_ms) {} GROUP BY bbbv)"
_MOST_EFFICIENT = "SELECT key {} ORDER BY 1.0 * bbbv / clicks DESC, place LIMIT 1"


class Win(NamedTuple):
    id: str
    started_at: float
    time_ms: int
    bbbv: int
    clicks: int
    imported: bool

    @property
    def rate(self) -> float | None:
        return bbbv_rate(self.bbbv, self.time_ms)

    @property
    def ioe(self) -> float:
        return efficiency(self.bbbv, self.clicks)


class Average(NamedTuple):
    """The plain means of some wins' measures."""

    time_ms: int
    rate: float | None
    ioe: float


class PeriodSummary(NamedTuple):
    """The games that were begun in a stretch of time."""

    played: int
    won: int
    best_ms: int | None
    average: Average | None


class Bests(NamedTuple):
    time: Win | None
    rate: Win | None
    ioe: Win | None


def periods(
    db: sqlite3.Connection, board: Category, playing: str, starts: Sequence[float], end: float
) -> list[PeriodSummary]:
    """Sum up the games begun between each of some times and an end, as the overview counts them."""
    query = f"""SELECT started_at, result = 'won' AND NOT assisted, ranked, {_WIN} FROM games NOT INDEXED
                WHERE started_at >= ? AND started_at < ? AND {COUNTED} AND NOT restart AND {NOT_PLAYING}"""
    games = db.execute(query, [min(starts), end, *board_values(board), playing]).fetchall()
    return [_period([game[1:] for game in games if game[0] >= start]) for start in starts]


def averages(
    db: sqlite3.Connection, board: Category, origin: Origin = False
) -> tuple[dict[int, Average], int]:
    """Return the average of each number of latest ranked wins that there are, and how many were looked at."""
    wins = latest_wins(db, board, origin, _WIN, max(AVERAGED))
    return {count: _average(wins[:count]) for count in AVERAGED if count <= len(wins)}, len(wins)


class WinsByBbbv:
    """A board's quickest win for each 3BV, among which are its records for speed, and its most efficient."""

    def __init__(
        self, db: sqlite3.Connection, board: Category, no_flag: bool, origin: Origin = False
    ) -> None:
        def find(keys: str, origin: Origin) -> list[Win]:
            source, values = ranked_wins(board, origin, "best_by_bbbv")
            return _wins(db, keys.format(f"{source} AND no_flag >= ?"), [*values, no_flag])

        self._quickest, self._most_efficient = find(_QUICKEST, origin), find(_MOST_EFFICIENT, origin)
        self._imported = find(_QUICKEST, True) if origin is False else []

    def bests(self) -> Bests:
        """Return the records. Of two equal ones the earlier stands."""
        return Bests(
            min(self._quickest, key=lambda win: win.time_ms, default=None),
            max((win for win in self._quickest if win.rate), key=lambda win: win.rate or 0, default=None),
            next(iter(self._most_efficient), None),
        )

    def plotted(self) -> list[Win]:
        """Return the quickest win for each 3BV, and beside one made here any imported one that is quicker."""
        own = {win.bbbv: win.time_ms for win in self._quickest}
        quicker = [win for win in self._imported if win.time_ms < own.get(win.bbbv, win.time_ms + 1)]
        return sorted(self._quickest + quicker, key=lambda win: (win.bbbv, win.time_ms))


def _wins(db: sqlite3.Connection, keys: str, values: list[object]) -> list[Win]:
    """Return the wins whose keys a query gives, in the order in which they were stored."""
    query = f"""SELECT CAST(id AS BLOB), {DATE}, {_WIN}, imported FROM games
                WHERE key IN ({keys}) ORDER BY place"""
    rows = db.execute(query, values).fetchall()
    _require_wins([row[2:5] for row in rows])
    return [
        Win(text_of(game_id), date, time_ms, bbbv, clicks, bool(imported))
        for game_id, date, time_ms, bbbv, clicks, imported in rows
    ]


def _period(games: list[tuple[int, ...]]) -> PeriodSummary:
    wins = [game[2:] for game in games if game[1]]
    average = _average(wins) if wins else None
    best_ms = min((time_ms for time_ms, *_ in wins), default=None)
    return PeriodSummary(len(games), sum(bool(game[0]) for game in games), best_ms, average)


def _average(wins: list[tuple[int, ...]]) -> Average:
    _require_wins(wins)
    rates = [rate for time_ms, bbbv, _ in wins if (rate := bbbv_rate(bbbv, time_ms))]
    return Average(
        sum(time_ms for time_ms, *_ in wins) // len(wins),
        fmean(rates) if rates else None,
        fmean(efficiency(bbbv, clicks) for _, bbbv, clicks in wins),
    )


def _require_wins(wins: list[tuple[int, ...]]) -> None:
    counts([number for win in wins for number in win], MOST_MS)
