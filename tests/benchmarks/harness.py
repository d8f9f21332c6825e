"""What every benchmark shares. A benchmark is a `bench_*` module whose `run()` yields Results."""

import statistics
import time
from typing import NamedTuple


class Result(NamedTuple):
    work: str
    figure: str
    target: str = ""
    met: bool | None = None  # None where there is no target, or a peer is not installed


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def side_by_side(*works, rounds=5):
    """Time the works in turns, so that a noisy machine slows them alike. Return each one's median."""
    times = [[seconds(work) for work in works] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


def ms(duration):
    return f"{duration * 1000:.3g} ms" if duration < 1 else f"{duration:.3g} s"
