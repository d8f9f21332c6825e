"""A real launch that stops at a chosen point, says so, and waits there to be killed or told to go on.

    python -m tests.dying POINT ARGUMENTS...

Once the launch is over, it prints the game's id and the banner's notices. It then waits in the same way.
"""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def stopped_at(point, *argv):
    """Yield a process and its first line, and kill it afterwards."""
    command = [sys.executable, "-m", "tests.dying", point, *map(str, argv)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(command, cwd=Path(__file__).parents[1], env=environment, **pipes) as process:
        try:
            yield process, json.loads(process.stdout.readline())
        finally:
            process.kill()


def tell(news):
    print(json.dumps(news), flush=True)
    sys.stdin.readline()


def main(point, *argv):
    from PySide6.QtCore import QTimer

    from minesweeper_qt import app
    from minesweeper_qt.options import parse
    from minesweeper_qt.session.session import Session
    from minesweeper_qt.storage.library.games import Library
    from minesweeper_qt.ui.board.view import BoardView

    def stop_before(owner, name):
        def stopping(*args):
            setattr(owner, name, real)
            tell(point)
            return real(*args)

        real = getattr(owner, name)
        setattr(owner, name, stopping)

    def report(parts):
        def look():
            if not parts.context.jobs.is_busy(parts.window):
                tell([parts.context.session.game.id, parts.context.banner.notices])
                parts.window.close()

        start_background_work(parts)
        timer = QTimer(parts.window)
        timer.timeout.connect(look)
        timer.start()

    points = {"reading": (Library, "load"), "history": (Session, "begin"), "paint": (BoardView, "paintEvent")}
    if point != "play":
        stop_before(*points[point])
    start_background_work, app.Assembly.start_background_work = app.Assembly.start_background_work, report
    app.run(parse(argv))


if __name__ == "__main__":
    main(*sys.argv[1:])
