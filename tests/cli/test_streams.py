"""The real programs, with standard streams that are closed or full."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.formats import samples

CLI, GAME = "minesweeper_qt.cli", "minesweeper_qt"
DECK = Path(__file__).parents[1] / "formats" / "samples" / "deck-v1.csv"
PRINTING = [
    [CLI, "--help"],
    [CLI, "analyze", "-"],
    [CLI, "convert", "-", "--to", "mbf"],
    [CLI, "check-deck", DECK],
    [CLI, "generate", "--count", "100"],  # more than a buffer holds
    [CLI, "autoplay", "--level", "beginner", "--games", "2", "--jobs", "2"],
    [GAME, "--version"],
]
every_command = pytest.mark.parametrize("command", PRINTING, ids=lambda command: command[1])
needs_full_device = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
needs_shell = pytest.mark.skipif(sys.platform == "win32", reason="needs a shell that can close a stream")


@pytest.fixture(autouse=True)
def _buffered(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def run(command, redirection="", stdout=subprocess.PIPE):
    shell = ["sh", "-c", f'exec "$@" {redirection}', "sh"] if redirection else []
    return subprocess.run(
        [*shell, sys.executable, "-m", *command],
        input=samples.RAWVF,
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
    )


def complaint(done):
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    return line.partition(": ")[2]


@every_command
def test_a_closed_pipe_gets_one_line(command):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        assert complaint(run(command, stdout=pipe)) == "Cannot write the output. It has been closed."


@needs_full_device
@every_command
def test_a_full_disk_gets_one_line(command):
    assert complaint(run(command, ">/dev/full")) == "Cannot write the output. The disk is full."


@needs_full_device
def test_a_disk_too_full_for_the_complaint_still_gives_status_1():
    assert run([CLI, "generate"], ">/dev/full 2>&1").returncode == 1


@needs_shell
@pytest.mark.parametrize("command", PRINTING[:-1], ids=lambda command: command[1])
def test_a_closed_output_gets_one_line(command):
    assert complaint(run(command, ">&-")) == "Cannot write the output. It has been closed."


@needs_shell
@pytest.mark.parametrize(
    ("redirection", "cause"), [("<&-", "Standard input is closed."), ("0>/dev/null", "The system reported")]
)
def test_an_input_that_cannot_be_read_gets_one_line(redirection, cause):
    assert complaint(run([CLI, "analyze", "-"], redirection)).startswith(cause)


@needs_shell
def test_with_standard_error_closed_no_remark_gets_into_the_output():
    done = run([CLI, "generate", "--level", "beginner"], "2>&-")
    assert (done.returncode, set(done.stdout)) == (0, set("*.\n"))
