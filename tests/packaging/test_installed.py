"""The game as pip installs it, away from the checkout. Its dependencies are borrowed from this Python."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from environment import ROOT

from minesweeper_qt import __version__

PLAY = """
import json, sys
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableView
from minesweeper_qt.app import create_window
from minesweeper_qt.resources import resource

app = QApplication([])
window = create_window(["--level", "expert", "--seed", "1", "--data-dir", "data"])
window.show()
QTest.qWaitForWindowExposed(window)
board = window.findChild(QTableView, "board")
cell = board.model().index(8, 15)
QTest.mouseClick(board.viewport(), Qt.MouseButton.LeftButton, pos=board.visualRect(cell).center())
print(json.dumps({"resources": str(resource()), "cell": cell.data()}))
window.close()
"""


@pytest.fixture
def source(tmp_path):
    """A copy of what is built from, as it now stands."""
    copy = tmp_path / "source"
    for folder in "minesweeper_qt", "resources":
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in "pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes":
        shutil.copy(ROOT / file, copy)
    return copy


def run(*command, folder, **variables):
    done = subprocess.run(
        command, cwd=folder, env=os.environ | variables, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def built_wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", folder=source)  # by way of an sdist
    return str(next(source.glob("dist/*.whl")))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    author = "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"
    for command in ("init",), ("add", "."), (*author, "commit", "--message", "Everything"):
        run("git", *command, folder=source)
    return f"git+{source.as_uri()}"


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("origin", [built_wheel, git_url])
def test_an_installed_game_finds_its_resources_and_plays(origin, source, tmp_path):
    site = tmp_path / "site"
    offline = "--no-index", "--no-deps", "--no-build-isolation", "--no-compile"
    run(sys.executable, "-m", "pip", "install", *offline, "--target", site, origin(source), folder=tmp_path)
    away = {"folder": tmp_path, "PYTHONPATH": str(site)}

    played = json.loads(run(sys.executable, "-c", PLAY, **away))
    assert played["cell"] == "0"
    assert Path(played["resources"]) == site / "minesweeper_qt" / "_resources"
    assert files_in(Path(played["resources"])) == files_in(source / "resources")
    for program in "minesweeper-qt", "minesweeper-qt-cli":
        assert __version__ in run(shutil.which(program, path=site / "bin"), "--version", **away)
