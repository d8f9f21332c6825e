"""A real game process that plays at random until it is killed, and the check of what it leaves behind.

    python -m tests.restless FOLDER SEED [SETTING=VALUE]

It prints one line for the position that it starts in, and one for each position that has been painted.
"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

from minesweeper_qt.modes import follow


def start(folder, seed, *extra):
    command = [sys.executable, "-m", "tests.restless", str(folder), str(seed), *extra]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    root = Path(__file__).parents[1]
    return subprocess.Popen(
        command, cwd=root, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )


def kill_after(process, lines, linger_s=0):
    """Let a process print some lines and go on for a moment, then kill it. Return all that it printed."""
    with process:
        shown = [process.stdout.readline() for _ in range(lines)]
        deadline = time.perf_counter() + linger_s
        while time.perf_counter() < deadline:
            shown.append(process.stdout.readline())
        process.kill()
        shown += process.stdout.readlines()
    return [json.loads(line) for line in shown if line.endswith(b"\n")]


def came_back(last, first):
    """Say whether a launch began, paused, with all of the game that the life before it was playing."""
    if last is None or not last["steps"] or last["leaving"]:
        return first["phase"] != "PLAYING"
    return (first["id"], first["phase"] != "PLAYING") == (last["id"], True) and first["events"] >= last[
        "events"
    ]


def loss(last, folder):
    """Return whether the last position shown is in the library, and how many milliseconds the clock lost."""
    from minesweeper_qt.records.record import Record

    from .storage.shelf import Shelf

    if not last["steps"]:
        return True, 0
    shelf = Shelf(Path(folder, "library.sqlite3"))
    record = shelf.library.load(last["id"])
    shelf.database.close()
    game = follow(Record(record.setup, record.events[: last["events"]]))
    whole = not shelf.told and (game.state.view(), len(game.steps)) == (last["view"], last["steps"])
    return whole, max(last["play_ms"] - record.elapsed_ms, 0)


def main(folder, seed, *settings):
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from minesweeper_qt.app import Assembly
    from minesweeper_qt.core import Phase
    from minesweeper_qt.core.limits import LEVELS
    from minesweeper_qt.options import parse
    from minesweeper_qt.session.clock import TimeSource

    app, dice = QApplication([]), random.Random(seed)
    clock = [0.0]  # it moves only while the player thinks, so the speed of the machine does not matter
    parts = Assembly(parse(["--data-dir", folder]), TimeSource(lambda: clock[0], lambda: 1.8e9 + clock[0]))
    parts.finish()
    timer = parts.window.findChild(QTimer, "clock_timer")
    parts.context.preferences.change(
        size=LEVELS["expert"], sound=False, **dict(each.split("=") for each in settings)
    )
    parts.window.show()
    session, board = parts.context.session, parts.context.board.view
    while True:
        app.processEvents()
        game, state, choice = session.game, session.state, dice.random()
        shown = {
            "id": game.id,
            "events": len(game.events),
            "steps": len(game.steps),
            "play_ms": session.play_ms(),
        }
        print(
            json.dumps(shown | {"view": state.view(), "phase": state.phase.name, "leaving": choice < 0.01}),
            flush=True,
        )
        if state.phase is Phase.PAUSED:
            parts.context.actions["pause"].trigger()
        elif choice < 0.01:
            parts.context.actions["new"].trigger()
        elif choice < 0.1 or state.phase.is_over:
            parts.context.actions["undo"].trigger()
        elif choice < 0.2:
            parts.context.actions["redo"].trigger()
        elif choice < 0.35:
            for _ in range(
                dice.randrange(80) * timer.isActive()
            ):  # thinking, across several saves of the clock
                clock[0] += timer.interval() / 1000
                timer.timeout.emit()
        else:
            index = board.model().index(dice.randrange(state.height), dice.randrange(state.width))
            button = dice.choice([Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton])
            QTest.mouseClick(board.viewport(), button, pos=board.visualRect(index).center())


if __name__ == "__main__":
    main(*sys.argv[1:])
