"""ZiNi, and what keeping records by 3BV adds to storing a win."""

import statistics
import tempfile
import time
from functools import partial
from pathlib import Path

from minesweeper_qt.core.deal import deal
from minesweeper_qt.records import zini
from minesweeper_qt.records.zini_count import MOST_SIDE
from tests.storage.shelf import Shelf

from .harness import Result, ms, seconds

FRAME_S = 1 / 60
BOARDS = 200


def cpu_seconds(layout):
    start = time.process_time()
    zini(layout), zini(layout, human=True)
    return time.process_time() - start


def storing_a_win(folder):
    """Return the time to store a win, with the indexes for records and without them."""
    shelves = [Shelf(Path(folder, name)) for name in ("with", "without")]
    for name in "best_by_bbbv", "imported_wins":
        shelves[1].database.write(lambda db, name=name: db.execute(f"DROP INDEX {name}"))
    times = [[], []]
    for _ in range(300):
        for shelf, column in zip(shelves, times, strict=True):
            column.append(seconds(partial(shelf.finish, shelf.play("U"))))
    for shelf in shelves:
        shelf.database.close()
    return map(statistics.median, times)


def run():
    layouts = [deal(30, 16, 99, seed, 8, 15) for seed in range(BOARDS)]
    times = [statistics.median(cpu_seconds(layout) for _ in range(3)) for layout in layouts]
    yield Result(
        f"Greedy and human ZiNi together, on {BOARDS} Expert boards",
        f"median {ms(statistics.median(times))}, worst {ms(max(times))}",
        "within one frame",
        max(times) <= FRAME_S,
    )
    largest = deal(MOST_SIDE, MOST_SIDE, MOST_SIDE**2 * 99 // 480, 1, 8, 15)
    yield Result(
        f"The same on {MOST_SIDE}×{MOST_SIDE} at Expert's density, the largest board that gets one",
        ms(cpu_seconds(largest)),
    )
    with tempfile.TemporaryDirectory() as folder:
        kept, bare = storing_a_win(folder)
    yield Result(
        "Storing a win, against a library without the indexes for records",
        f"{ms(kept)} against {ms(bare)}",
        "guide: under 0.1 ms more",
        kept - bare < 0.0001,
    )
