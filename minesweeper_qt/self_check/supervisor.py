"""Launching the program twice, and reporting how it went.

This process never loads Qt, so it is still there to tell of a missing library, a crash or a hang.
"""

import os
import platform
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from minesweeper_qt import __version__
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.storage.files import file_problem, write_atomically
from minesweeper_qt.streams import checked_output
from minesweeper_qt.system.scratch import Scratch

from .journal import LAUNCHES, Journal

_PROGRAM = "minesweeper-qt"
_LAUNCH_S = 300
_PASSED, _FAILED = "The self-check passed.", "The self-check failed."


def run(report: Path | None) -> int:
    """Print the report, and write it to a file too, since a windowed program on Windows has no console."""
    lines: list[str] = []
    for line in _check():
        lines.append(line)
        if report is not None:  # line by line, so that a check which is killed has said how far it came
            try:
                write_atomically(report, "\n".join([*lines, ""]).encode(errors="backslashreplace"))
            except ProblemError as problem:
                _say(f"{_PROGRAM}: Cannot write {report}. {problem}")
                return 2
        _say(line)
    return 0 if lines[-1] == _PASSED else 1


def _say(line: str) -> None:
    with checked_output(_PROGRAM):
        print(line.encode("ascii", "backslashreplace").decode())  # whatever the console's code page


def _check() -> Iterator[str]:
    yield f"Minesweeper Qt {__version__} on {sys.platform}, Python {platform.python_version()}"
    try:
        with Scratch() as folder:
            for name in LAUNCHES:
                journal = Journal(folder / name)
                ending, output = _launch(journal)
                yield from journal.lines(ending)
                said = dict.fromkeys(output.decode(errors="replace").splitlines())  # each line once
                yield from (f"said    {line}" for line in said if line)
                if ending or not journal.is_complete():
                    yield _FAILED
                    return
    except OSError as error:
        yield f"FAILED  the game is launched in a scratch folder: {file_problem(error)}"
        yield _FAILED
    else:
        yield _PASSED


def _launch(journal: Journal) -> tuple[str, bytes]:
    """Return what was wrong with the way that the launch ended, if anything, and all that it printed."""
    program = [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-m", "minesweeper_qt"]
    try:
        done = subprocess.run(
            [
                *program,
                f"--self-check-launch={journal.path}",
            ],  # macOS would take a bare path as a file to open
            env=os.environ
            | {"PYINSTALLER_RESET_ENVIRONMENT": "1"},  # a new instance, and no worker of this one
            input=b"",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=_LAUNCH_S,
            check=False,
        )
    except subprocess.TimeoutExpired as error:
        return f"The game was still running after {_LAUNCH_S} seconds.", error.output or b""
    return f"The game ended with status {done.returncode}." if done.returncode else "", done.stdout
