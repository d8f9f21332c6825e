"""One launch of the self-check: the game starts as it always does, and the steps run between its events."""

import faulthandler
import logging
import os
import sys
import traceback
from pathlib import Path
from typing import NoReturn

from minesweeper_qt.options import parse

from .journal import Journal

_TURN_MS = 10


class _Failure(logging.Handler):
    """Ends the launch at its first fault. The game logs those that it survives, and its workers' too."""

    def __init__(self, journal: Journal) -> None:
        super().__init__(logging.WARNING)
        self._journal = journal

    def emit(self, record: logging.LogRecord) -> None:
        self.stop(self.format(record))

    def stop(self, cause: str) -> NoReturn:
        self._journal.fail(cause)
        os._exit(1)  # closing might ask a question, and a windowed build shows an exception in a dialog


def run(path: Path) -> int:
    """Play the launch that a journal is named after, with the game's data in a folder beside it."""
    journal = Journal(path)
    failure = _Failure(journal)
    logging.getLogger("minesweeper_qt").addHandler(failure)
    sys.excepthook = lambda _, error, __: failure.stop("".join(traceback.format_exception(error)))
    if sys.stderr is not None:
        faulthandler.enable()
    try:
        return _play(journal, failure)
    except Exception:
        failure.stop(traceback.format_exc())


def _play(journal: Journal, failure: _Failure) -> int:
    from PySide6.QtCore import QSettings, Qt, QTimer
    from PySide6.QtWidgets import QApplication

    from minesweeper_qt import app

    from .robot import CheckError, Robot, Waiting
    from .steps import SCRIPTS

    def play(robot: Robot) -> Waiting:
        for step in steps:
            journal.begin(step.__name__.replace("_", " "))
            yield from step(robot)
        journal.begin(f"it quits, having run on {QApplication.platformName()}")
        yield from robot.see(robot.window)
        robot.command("quit")
        journal.complete()

    def take_turn(playing: Waiting) -> None:
        try:
            next(playing)
        except StopIteration:
            return
        except CheckError as error:
            failure.stop(str(error))
        except Exception:
            failure.stop(traceback.format_exc())
        QTimer.singleShot(_TURN_MS, lambda: take_turn(playing))  # only now: sending an event runs timers

    def on_started(game: app.Assembly) -> None:
        QTimer.singleShot(0, lambda: take_turn(play(Robot(game))))

    arguments, steps = SCRIPTS[journal.path.name]
    folder = journal.path.parent / "self-check"
    # The system's own file dialogs take no events from us. Qt's remember their last folder in its settings.
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(folder))
    return app.run(parse([*arguments, f"--data-dir={folder}"]), on_started)
