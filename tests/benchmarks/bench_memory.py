"""Memory on a million cells. Each figure comes from a process of its own, and is read from /proc."""

import subprocess
import sys
from pathlib import Path

from .harness import Result

STATUS = Path("/proc/self/status")


def resident(field="VmRSS"):
    return next(
        int(line.split()[1]) * 1024 for line in STATUS.read_text().splitlines() if line.startswith(field)
    )


def measure(what):
    from PySide6.QtCore import QEvent

    from .bench_window import MOVES, Mover
    from .window import APP, MILLION, aim, game, paint

    with game(*MILLION) as parts:
        if what == "moves":
            mover = Mover(parts)
            before = resident()
            mover.skip(MOVES)
            paint()
            return before, resident("VmHWM")
        sizes = []
        for _ in range(1100):
            parts.context.actions["new"].trigger()
            aim(parts, 5, 5)()
            APP.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as only a running event loop does
            sizes.append(resident())
        return max(sizes[:100]), max(sizes[-100:])


def measured(what):
    command = [sys.executable, "-m", __name__, what]
    return map(int, subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.split())


def run():
    if not STATUS.exists():
        yield Result("Memory", "measured only on Linux")
        return
    before, after = measured("moves")
    each = (after - before) / 10_000
    yield Result(
        "History for a small move on 1000×1000", f"{each / 1000:.1f} KB", "at most 16 KB", each <= 16_000
    )
    yield Result(
        "The whole process after 10,000 moves", f"{after / 1e6:.0f} MB", "under 250 MB", after < 250e6
    )
    before, after = measured("games")
    figure = f"{before / 1e6:.0f} MB, then {after / 1e6:.0f} MB"
    yield Result(
        "Before and after 1,000 new games on 1000×1000", figure, "flat, within 5 %", after <= 1.05 * before
    )


if __name__ == "__main__":
    print(*measure(sys.argv[1]))
