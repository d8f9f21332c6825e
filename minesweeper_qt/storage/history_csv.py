"""The history as a table for spreadsheets."""

import csv
import io
import time
from collections.abc import Iterable

from ..core.limits import level_of
from ..records.metrics import bbbv_rate, efficiency
from .history import CUSTOM, Entry

_HEADER = (
    "started", "mode", "level", "width", "height", "mines", "result", "assisted", "practice", "ranked",
    "no_flag", "seconds", "3bv", "3bv_solved", "3bv_per_second", "clicks", "efficiency", "id",
    "restart",
)  # fmt: skip


def history_csv(history: Iterable[Entry]) -> bytes:
    """Return CSV with the byte-order mark by which Excel knows UTF-8.

    No cell can be taken for a formula: each is a number, a date, one of our own words, or an id behind a
    prefix (which also keeps an id such as 1234e5… from being read as a number).
    """
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_HEADER)
    writer.writerows(map(_row, history))
    return text.getvalue().encode("utf-8-sig")


def _row(entry: Entry) -> list[object]:
    size, game = entry.category.size, entry.summary
    solved, time_ms, clicks = game.bbbv_solved, game.time_ms, game.clicks
    rate = bbbv_rate(solved, time_ms) if solved is not None and time_ms is not None else None
    return [
        time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(entry.started_at)),
        entry.category.mode,
        level_of(size) or CUSTOM,
        size.width,
        size.height,
        size.mines,
        game.result.value,
        *("yes" if fact else "no" for fact in (game.assisted, game.practice, game.ranked, game.no_flag)),
        "" if time_ms is None else f"{time_ms / 1000:.3f}",
        game.bbbv,
        solved,
        "" if rate is None else f"{rate:.3f}",
        clicks,
        "" if solved is None or clicks is None else f"{efficiency(solved, clicks):.3f}",
        f"game-{entry.id}",
        "yes" if entry.restart else "no",
    ]
