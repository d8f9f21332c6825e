"""The Open dialog on a real X display, where its completer shows a list of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from minesweeper_qt.formats import save
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from tests.ui.boards import BOARD

# Each step waits for what the one before it brought about. The keys come from the X server, as a hand's do.
TYPIST = """
import subprocess, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QLineEdit
from minesweeper_qt.app import create_window

app = QApplication([])
window = create_window(["--data-dir", sys.argv[1]])
window.show()

def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)

def focus(widget):
    while not widget.windowHandle().isExposed():
        yield
    xdotool("windowfocus", int(widget.winId()))
    while not widget.isActiveWindow():
        yield

def steps():
    yield from focus(window)
    xdotool("key", "ctrl+o")
    while not (dialog := app.activeModalWidget()):
        yield
    yield from focus(dialog)
    name = dialog.findChild(QLineEdit, "fileNameEdit")
    xdotool("type", "--delay", 1, sys.argv[2])
    while name.text() != sys.argv[2] or not app.activePopupWidget():
        yield
    xdotool("key", "Return")
    while ".msqt" not in window.windowTitle():
        yield
    yield
    print(window.windowTitle().split()[0])
    window.close()
    yield

timer, typist = QTimer(interval=5), steps()
timer.timeout.connect(lambda: next(typist))
timer.start()
app.exec()
"""


@pytest.mark.skipif(not all(map(shutil.which, ["xvfb-run", "xdotool"])), reason="needs Xvfb and xdotool")
def test_a_long_save_opens_when_enter_is_pressed_while_the_completer_shows(tmp_path):
    path = tmp_path / "long.msqt"
    path.write_bytes(save.encode(Record(Setup.fixed(BOARD), (Event(0, Kind.FLAG, 0, 0),) * 20_000)))
    path.with_name("long.msqt.old.msqt").touch()
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb", "MALLOC_PERTURB_": "165"}
    command = ["xvfb-run", "-a", "timeout", "60", sys.executable, "-c", TYPIST, tmp_path / "data", path]
    done = subprocess.run(
        command, cwd=Path(__file__).parents[3], env=environment, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout.strip()) == (0, "long.msqt"), done.stderr
