"""The frozen program's start against the same game from source, and the sizes of the installers in dist/.

It freezes the game first, and needs Debian or a relative.
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from .harness import Result, ms

sys.path.append(str(Path(__file__).parents[2] / "packaging"))

from desktop import private_desktop, wait_for
from environment import ROOT
from installers import freeze
from playing import theme
from project import DIST, MAX_INSTALLER_BYTES, PROGRAM

ROUNDS = 21
MOST_SLOWDOWN = 1.15


def middle_of_screen(desktop):
    """Return a band of pixels taller than any tile. Reading only that leaves the cores to the game."""
    with desktop.screen_file.open("rb") as screen:
        screen.seek(desktop.screen_file.stat().st_size // 2)
        return screen.read(4 * desktop.SCREEN.right * 100)


def seconds_to_first_board(desktop, command):
    tile = bytes.fromhex(theme("light")["covered"].removeprefix("#"))[::-1]
    start = time.perf_counter()
    command = [*command, "--data-dir", desktop.folder / "data"]
    with subprocess.Popen(command, cwd=ROOT, env=desktop.variables) as game:
        try:
            while tile not in middle_of_screen(desktop):
                assert game.poll() is None, "The game stopped before it showed a board."
                time.sleep(0.003)
            return time.perf_counter() - start
        finally:
            game.kill()
            wait_for(lambda: tile not in middle_of_screen(desktop), "the window to go")


def run():
    if sys.platform == "linux":
        commands = [freeze() / PROGRAM], [sys.executable, "-m", "minesweeper_qt"]
        with private_desktop() as desktop:
            rounds = [[seconds_to_first_board(desktop, c) for c in commands] for _ in range(1 + ROUNDS)][1:]
        frozen, source = map(statistics.median, zip(*rounds, strict=True))
        yield Result(
            "Launch to a board on the screen, frozen",
            f"{ms(frozen)}, {frozen / source:.2f}× the {ms(source)} from source",
            f"at most {MOST_SLOWDOWN}×",
            frozen <= MOST_SLOWDOWN * source,
        )
    for file in sorted(DIST.glob(f"{PROGRAM}*")):
        size, limited = file.stat().st_size, file.suffix in (".deb", ".exe")
        target = f"at most {MAX_INSTALLER_BYTES / 1e6:.0f} MB" if limited else ""
        yield Result(
            file.name, f"{size / 1e6:.1f} MB", target, size <= MAX_INSTALLER_BYTES if limited else None
        )
