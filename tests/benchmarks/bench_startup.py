"""From starting a process to its first painted window, seen from outside on an X display of its own."""

import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from .harness import Result, ms

ROOT = Path(__file__).parents[2]
EMPTY = """
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([])
window = QMainWindow()
window.resize(1000, 720)
window.show()
app.exec()
"""
# The least that any program with a table and a menu must do: PySide builds every enum of `Qt` on first use.
BARE_TABLE = EMPTY.replace(
    "window.show()",
    """from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTableView
window.setCentralWidget(QTableView())
window.menuBar().addMenu("Game")
window.show()""",
)


def game_command(folder):
    return [sys.executable, "-m", "minesweeper_qt", "--data-dir", str(folder)]


@contextmanager
def display():
    """Yield the name of a new black X display, and the file in which its pixels can be watched."""
    with tempfile.TemporaryDirectory() as folder:
        command = [
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x800x24",
            "-br",
            "-noreset",
            "-nocursor",
            "-fbdir",
            folder,
        ]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                name = ":" + server.stdout.readline().strip()
                with Path(folder, "Xvfb_screen0").open("rb", buffering=0) as pixels:
                    yield name, pixels
            finally:
                server.terminate()


@contextmanager
def session_bus():
    """Yield the address of a D-Bus of our own, as a desktop has one. KMines will not start without it."""
    command = ["dbus-daemon", "--session", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
        try:
            yield daemon.stdout.readline().strip()
        finally:
            daemon.terminate()


def time_to_paint(command, screen):
    """Return the seconds until a band across the screen, 250 pixels down, is no longer black."""
    name, pixels, bus = screen
    band = os.fstat(pixels.fileno()).st_size - (800 - 250) * 1280 * 4

    def wait_until(painted):
        deadline = time.perf_counter() + 30
        while bool(os.pread(pixels.fileno(), 1280 * 4, band).strip(b"\0")) != painted:
            assert time.perf_counter() < deadline, f"{command} did not paint"
            time.sleep(0.001)

    with tempfile.TemporaryDirectory() as config:
        environment = os.environ | {"DISPLAY": name, "QT_QPA_PLATFORM": "xcb", "XDG_CONFIG_HOME": config}
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        start = time.perf_counter()
        with subprocess.Popen(command, cwd=ROOT, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                wait_until(painted=True)
                taken = time.perf_counter() - start
            finally:
                process.send_signal(signal.SIGKILL)
    wait_until(painted=False)
    return taken


def medians(*commands, rounds=31):
    """Start each command in turn, once to warm the caches and then for the count."""
    with display() as (name, pixels), session_bus() as bus:
        screen = name, pixels, bus
        times = [[time_to_paint(command, screen) for command in commands] for _ in range(rounds + 1)]
    return [statistics.median(column) for column in zip(*times[1:], strict=True)]


def run():
    if not (shutil.which("Xvfb") and shutil.which("dbus-daemon")):
        yield Result("Start to first painted board", "needs Xvfb and D-Bus")
        return
    kmines = shutil.which("kmines", path=os.environ["PATH"] + os.pathsep + "/usr/games")
    with tempfile.TemporaryDirectory() as folder:
        scripts = [[sys.executable, "-c", script] for script in (EMPTY, BARE_TABLE)]
        ours, empty, table, *peer = medians(game_command(folder), *scripts, *([[kmines]] if kmines else []))
    yield Result(
        "Start to first painted board, against a window with only an empty table and one menu",
        f"{ms(ours)} against {ms(table)}: {ours / table:.2f}×",
    )
    yield Result("An empty PySide6 window", f"{ms(empty)}; ours is {ours / empty:.2f}× that")
    yield Result("KMines", f"{ms(peer[0])}; ours is {ours / peer[0]:.2f}× that" if peer else "not installed")
