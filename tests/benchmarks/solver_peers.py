"""The programs that the solver is compared with."""

import json
import shutil
import subprocess
import sys
import time
from importlib.util import find_spec
from tempfile import TemporaryDirectory

# Any error in ms_toollib aborts its interpreter and leaves a log in the current folder, hence the child.
_TOOLLIB = """
import json, sys, time
import ms_toollib
for line in sys.stdin:
    view, mines = json.loads(line)
    board = [[10 if symbol == "U" else int(symbol) for symbol in row] for row in view]
    start = time.perf_counter()
    ms_toollib.cal_probability_onboard(board, mines)
    print(time.perf_counter() - start, flush=True)
"""


def toollib_seconds(positions):
    """Yield, as each is asked for, ms_toollib's time for the probabilities of a position."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        TemporaryDirectory() as folder,
        subprocess.Popen([sys.executable, "-c", _TOOLLIB], cwd=folder, **pipes) as child,
    ):
        for position in positions:
            print(json.dumps(position), file=child.stdin, flush=True)
            yield float(child.stdout.readline())


def has_toollib():
    return find_spec("ms_toollib") is not None


def sgt_mines():
    return shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")


def sgt_seconds(width, height, mines, seed):
    """Return sgt-mines' time to deal one board, less the time that it takes to start and deal a tiny one."""

    def run(parameters):
        start = time.perf_counter()
        subprocess.run(
            [sgt_mines(), "--generate", "1", f"{parameters}#{seed}"], check=True, capture_output=True
        )
        return time.perf_counter() - start

    return run(f"{width}x{height}n{mines}") - run("4x4n1")
