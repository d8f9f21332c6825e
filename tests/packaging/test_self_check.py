"""`--self-check`, run as a player or the workflow runs it. Faults are put into its launches."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from environment import ROOT

from minesweeper_qt.options import parse

FAULTY = """
import os, sys
if any(argument.startswith("--self-check-launch") for argument in sys.argv + sys.orig_argv):
    {}
"""


@pytest.fixture
def self_check(tmp_path):
    """Return a function that runs the check, with a line of Python run first in each launch."""

    def run(fault="pass", report=tmp_path / "report.txt"):
        (tmp_path / "sitecustomize.py").write_text(FAULTY.format(fault))
        (temporary := tmp_path / "temporary").mkdir()
        variables = dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(temporary))
        variables["PYTHONPATH"] = os.pathsep.join([str(tmp_path), str(ROOT)])
        command = sys.executable, "-m", "minesweeper_qt", "--self-check", "--report", report
        done = subprocess.run(
            command, env=os.environ | variables, capture_output=True, text=True, check=False
        )
        return done.returncode, done.stdout

    return run


def test_a_sound_program_passes_and_leaves_nothing_behind(self_check, tmp_path):
    pytest.importorskip("PySide6.QtMultimedia", exc_type=ImportError)
    status, printed = self_check()
    assert (status, printed.splitlines()[-1]) == (0, "The self-check passed."), printed
    assert "ok      a relaunch resumes the game and its redo\n" in printed
    assert (tmp_path / "report.txt").read_text("utf-8") == printed
    assert not [*(tmp_path / "temporary").iterdir()]
    home = Path(os.environ["XDG_DATA_HOME"]).parent
    assert [path for path in home.rglob("*") if path.is_file() and "cache" not in path.parts] == []


@pytest.mark.parametrize(
    ("fault", "step", "cause"),
    [
        ("sys.modules['PySide6.QtWidgets'] = None", "the game starts", "import of PySide6.QtWidgets halted"),
        ("os._exit(7)", "the game starts", "The game ended with status 7."),
        ("os._exit(0)", "the game starts", "The game quit before it was asked to."),
        (
            "from minesweeper_qt.ui.shell.game_menu import GameMenu; GameMenu.undo = lambda _: None",
            "keys undo and redo",
            "Expected the key to undo a flag.",
        ),
        (  # which the game itself logs and survives
            "from minesweeper_qt.ui.shell.game_menu import GameMenu; GameMenu.undo = lambda _: 1 / 0",
            "keys undo and redo",
            "ZeroDivisionError",
        ),
        (
            "from minesweeper_qt.storage.library.games import Library; Library.current = lambda _: None",
            "a relaunch resumes the game and its redo",
            "Expected the game of the first launch.",
        ),
        (
            "sys.modules['minesweeper_qt.features.train.window'] = None",
            "every feature loads",
            "minesweeper_qt.features.train.window",
        ),
    ],
    ids=["no Qt", "crash", "early exit", "dead key", "exception", "lost game", "missing feature"],
)
def test_a_fault_fails_the_check_with_its_step_and_cause(self_check, tmp_path, fault, step, cause):
    status, _ = self_check(fault)
    report = (tmp_path / "report.txt").read_text("utf-8")
    assert status == 1
    assert cause in report.partition(f"FAILED  {step}\n")[2], report
    assert report.endswith("The self-check failed.\n")


def test_a_report_that_cannot_be_written_is_a_failure(self_check, tmp_path):
    status, printed = self_check(report=tmp_path)
    assert status == 2
    assert f"Cannot write {tmp_path}." in printed


@pytest.mark.parametrize(
    "arguments",
    ["--self-check --data-dir mine", "--self-check game.msqt", "--self-check --seed 0", "--report r"],
)
def test_the_check_takes_no_folder_or_game_of_the_players(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(arguments.split())
    assert "--self-check" in capsys.readouterr().err.splitlines()[-1]
