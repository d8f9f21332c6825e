"""The coach as the player meets it: through the window, with its worker processes."""

import os
import statistics
import time
from contextlib import contextmanager
from functools import partial
from tempfile import TemporaryDirectory

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QApplication

from minesweeper_qt.app import Assembly
from minesweeper_qt.options import parse
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind
from minesweeper_qt.session.clock import TimeSource

from .harness import Result, ms, seconds, side_by_side

HINT_S = 1
STALL_S = 0.1
MOST_REPAINTS = 3


@contextmanager
def game(*argv):
    with TemporaryDirectory() as folder:
        app = Assembly(parse([*map(str, argv), "--data-dir", folder]), TimeSource())
        app.finish()
        app.context.preferences.change(motion=False)
        app.window.resize(1920, 1080)
        app.window.show()
        ready = time.perf_counter() + 1  # a hand on its way to the board, while the sounds are loaded
        until(lambda: None, lambda: time.perf_counter() > ready)
        yield app
        app.window.close()


def until(action, finished):
    """Return how long an action takes to finish, and the longest that it keeps the window from its events."""
    start = time.perf_counter()
    stall = seconds(action)
    while not finished():
        time.sleep(0.001)
        stall = max(stall, seconds(QApplication.processEvents))
    stall = max(stall, seconds(QApplication.processEvents))
    return time.perf_counter() - start, stall


def huge_board(mines):
    name = f"1000×1000, {mines:,} mines"
    with game("--size", "1000x1000", "--mines", mines, "--seed", 1) as app:
        app.context.session.play(Move(Kind.OPEN, 500, 500))
        app.context.board.view.reveal(500, 500)
        QApplication.processEvents()
        took, stall = until(app.context.actions["hint"].trigger, lambda: app.parts.coach.hints.advice)
        yield Result(f"First hint, with its process to start, {name}", ms(took), "≤ 1 s", took <= HINT_S)
        app.parts.coach.hints.clear()
        took, also = until(app.context.actions["probabilities"].trigger, lambda: app.parts.coach.odds.sheet)
        yield Result(f"First heat map, {name}", ms(took))
        stall = max(stall, also)
        yield Result(f"Longest stall of the window in both, {name}", ms(stall), "≤ 100 ms", stall <= STALL_S)
        app.context.board.zoom_to_fit()
        yield repaint(app, name)


def repaint(app, name):
    view = app.context.board.view
    overlays = view.overlays

    def paint(chosen):
        view.overlays = chosen
        view.viewport().repaint()

    plain, heated = side_by_side(lambda: paint([]), lambda: paint(overlays), rounds=9)
    figure = f"{ms(heated)}, {heated / plain:.1f}× without"
    work = f"Repaint {view.cell_size} px cells with the heat map, {name}"
    return Result(work, figure, f"≤ {MOST_REPAINTS}×", heated <= MOST_REPAINTS * plain)


def first_click(*flags):
    with game("--level", "expert", *flags) as app:
        times = []
        for _ in range(21):
            app.context.actions["new"].trigger()
            QApplication.processEvents()
            click = Move(Kind.OPEN, 3, 3)
            times.append(
                until(partial(app.context.session.play, click), lambda: app.context.session.state.field)[0]
            )
        return statistics.median(times), max(times)


def run():
    _application = QApplication.instance() or QApplication([])
    for mines in 200_000, 90_000:
        yield from huge_board(mines)
    (ordinary, _), (no_guess, worst) = first_click(), first_click("--no-guess")
    figure = f"{ms(no_guess)}, {no_guess / ordinary:.1f}× an ordinary one; at worst {ms(worst)}"
    yield Result("First click on a no-guess Expert board", figure, "≤ 100 ms", no_guess <= STALL_S)
