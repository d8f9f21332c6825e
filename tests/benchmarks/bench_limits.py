"""Costly files, each read by a process of its own that has 1 GB of address space. It needs Linux."""

import io
import json
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from minesweeper_qt import cli
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats.window_reader import read_for_window
from minesweeper_qt.modes import follow, rules_of
from minesweeper_qt.records.pointer.recording import Recording
from minesweeper_qt.records.replay_frames import ReplayFrames
from tests import limit_cases as cases

from .harness import Result, ms

ADDRESS_SPACE = 10**9
GUIDE_S = 10
MOST_GROWTH = 15

# Each is read at its size, and at ten times that.
GROWING = [
    ("{:,} deals of 1000×1000, each undone", cases.deals, 2500),
    ("{:,} flags and as many whole-history undos and redos", cases.whole_history_travel, 10_000),
    ("RAWVF of 1000×1000, {:,} right clicks before the first open", cases.early_right_clicks, 10_000),
    ("{:,} empty events", cases.empty_events, 1_300_000),
    ("{:,} lines that end in form feeds", cases.form_feeds, 800_000),
    ("{:,} floods of 1000×1000, each undone", cases.floods, 10),
    ("{:,} chords, each undone", cases.chords, 4000),
    ("RAWVF of 1000×1000, {:,} flags", cases.replayed_flags, 15_000),
    ("{:,} lines of 38,000 accents", cases.accents, 20),
    ("{:,} rows of 1000×1000 cleared at Expert's density", cases.cleared_rows, 100),
]
AT_THE_LIMIT = [
    ("{:,} floods of 1000×1000, each undone", cases.floods, 2500),
    ("{:,} floods of a winding corridor, each undone", cases.corridor_floods, 2500),
    ("{:,} deals of 10×1, each undone", cases.small_deals, 499_000),
    ("{:,} flags on 1000×1000", cases.flags, 999_000),
]


def run():
    for work, make, count in GROWING:
        (small, _, first), (large, megabytes, last) = measure(make(count)), measure(make(10 * count))
        figure = f"{first} in {ms(small)}; ten times as many {last} in {ms(large)} and {megabytes} MB"
        growth = large / small
        yield Result(
            work.format(count),
            f"{figure}: {growth:.1f}×",
            f"linear (under {MOST_GROWTH}×); guide: {GUIDE_S} s",
            growth < MOST_GROWTH and last != "out of memory",
        )
    for work, make, count in AT_THE_LIMIT:
        seconds, megabytes, verdict = measure(make(count))
        figure = f"{verdict} in {ms(seconds)} and {megabytes} MB"
        yield Result(
            work.format(count), figure, f"fits in 1 GB; guide: {GUIDE_S} s", verdict != "out of memory"
        )


def measure(data):
    """Return the CPU seconds, the peak address space and the verdict of the slower way of reading."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "input")
        path.write_bytes(data)
        commands = ([sys.executable, "-m", __name__, way, path] for way in WAYS)
        return max(json.loads(subprocess.check_output(command)) for command in commands)


def as_console(path):
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()) as errors:
        cli.main(["analyze", path])
    return errors.getvalue()


def as_window(path):
    try:
        content = read_for_window(Path(path).read_bytes())[0].reading.content
        if isinstance(content, Recording):
            ReplayFrames.of(content.record, rules_of(content.record.setup))
        else:
            follow(content)
    except ProblemError as problem:
        return str(problem)
    return ""


WAYS = {"console": as_console, "window": as_window}


def report(way, path):
    import resource

    resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
    start = time.process_time()
    problem = WAYS[way](path)
    seconds = time.process_time() - start
    kilobytes = int(Path("/proc/self/status").read_text().partition("VmPeak:")[2].split()[0])
    verdict = "out of memory" if "memory" in problem else "refused" if problem else "read"
    print(json.dumps([seconds, kilobytes * 1024 // 10**6, verdict]))


if __name__ == "__main__":
    report(*sys.argv[1:])
