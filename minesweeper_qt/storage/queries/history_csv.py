"""The history as a table for spreadsheets, and the one writer of such tables."""

import csv
import io
import time
from collections.abc import Iterable, Mapping

from minesweeper_qt.core.limits import level_of
from minesweeper_qt.records.measures.game_measures import GameMeasures
from minesweeper_qt.records.metrics import bbbv_rate, efficiency

from .history import CUSTOM, Entry

_HEADER = (
    "started", "mode", "level", "width", "height", "mines", "result", "assisted", "practice", "ranked",
    "no_flag", "seconds", "3bv", "3bv_solved", "3bv_per_second", "clicks", "efficiency", "id",
    "restart", "imported",
)  # fmt: skip
# The heading of each further measure, which is its name, and its decimal places.
_MEASURES = {
    "left": 0, "right": 0, "chord": 0, "effective": 0, "ioe": 3, "thrp": 3, "corr": 3, "rqp": 3, "stnb": 3,
    "path": 1, "openings": 0, "islands": 0, "zini": 0, "human_zini": 0,
}  # fmt: skip


def table_csv(header: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """Return CSV with the byte-order mark by which Excel knows UTF-8. A truth value is `yes` or `no`."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(header)
    writer.writerows(
        [("no", "yes")[cell] if isinstance(cell, bool) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def started(entry: Entry) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry.started_at))


def history_csv(history: Iterable[Entry], measures: Mapping[str, GameMeasures] = {}) -> bytes:
    """No cell can be taken for a formula: each is a number, a date, one of our own words, or an id behind a
    prefix (which also keeps an id such as 1234e5… from being read as a number).
    """
    rows = (_row(entry) + _measure_cells(measures.get(entry.id)) for entry in history)
    return table_csv([*_HEADER, *_MEASURES, "estimated_seconds"], rows)


def _row(entry: Entry) -> list[object]:
    size, game = entry.category.size, entry.summary
    solved, time_ms, clicks = game.bbbv_solved, game.time_ms, game.clicks
    rate = bbbv_rate(solved, time_ms) if solved is not None and time_ms is not None else None
    return [
        started(entry),
        entry.category.mode,
        level_of(size) or CUSTOM,
        size.width,
        size.height,
        size.mines,
        game.result.value,
        *(game.assisted, game.practice, game.ranked, game.no_flag),
        "" if time_ms is None else f"{time_ms / 1000:.3f}",
        game.bbbv,
        solved,
        "" if rate is None else f"{rate:.3f}",
        clicks,
        "" if solved is None or clicks is None else f"{efficiency(solved, clicks):.3f}",
        f"game-{entry.id}",
        *(entry.restart, entry.imported),
    ]


def _measure_cells(game: GameMeasures | None) -> list[object]:
    if game is None:
        return [""] * (len(_MEASURES) + 1)
    estimated_ms = game.estimated_ms
    numbers = [(getattr(game, name), places) for name, places in _MEASURES.items()]
    numbers.append((None if estimated_ms is None else estimated_ms / 1000, 3))
    return ["" if number is None else f"{number:.{places}f}" for number, places in numbers]
