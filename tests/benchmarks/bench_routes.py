"""Short routes: their length against DeepChain's, and their time against greedy ZiNi's."""

import time
from statistics import mean

from minesweeper_qt.core import Phase, from_layout
from minesweeper_qt.core.deal import deal
from minesweeper_qt.records import fewest_clicks, zini
from minesweeper_qt.records.routes.route import MOST_SIDE
from tests.records.routes.clicking import played
from tests.shared_data import rows_of

from .harness import Result, ms

ZINI_ROUNDS = 20


def measured(layout):
    """Return the clicks of a route and of greedy ZiNi, and the processor time of each."""
    start = time.process_time()
    route = fewest_clicks(layout)
    middle = time.process_time()
    greedy = min(zini(layout) for _ in range(ZINI_ROUNDS))
    times = middle - start, (time.process_time() - middle) / ZINI_ROUNDS
    assert played(from_layout(layout), route).phase is Phase.VICTORY
    return len(route), greedy, *times


def run():
    boards = rows_of("routes.jsonl")
    layouts = [board["rows"] for board in boards] or [deal(30, 16, 99, seed, 8, 15) for seed in range(20)]
    clicks, greedy, route_s, zini_s = map(mean, zip(*map(measured, layouts), strict=True))
    peer = mean(board["deep_chain"] for board in boards) if boards else None
    yield Result(
        f"Clicks of a route, on {len(layouts)} Expert boards",
        f"{clicks:.2f}, against greedy ZiNi's {greedy:.2f}"
        + (f" and DeepChain's {peer:.2f}" if peer else ""),
        "no more than DeepChain's",
        clicks <= peer if peer else None,
    )
    yield Result(
        "Its time, against greedy ZiNi's",
        f"{ms(route_s)} against {ms(zini_s)}: {route_s / zini_s:.0f}×",
        "at most 1,000×",
        route_s <= 1000 * zini_s,
    )
    clicks, greedy, route_s, _ = measured(deal(MOST_SIDE, MOST_SIDE, MOST_SIDE**2 * 99 // 480, 1, 8, 15))
    yield Result(
        f"The same on {MOST_SIDE}×{MOST_SIDE} at Expert's density, the largest board that gets one",
        f"{clicks} clicks against {greedy}, in {ms(route_s)}",
    )
