import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys

import pytest

from minesweeper_qt.cli import main
from minesweeper_qt.cli.autoplay import wilson_interval
from minesweeper_qt.core import Phase, new_game
from minesweeper_qt.solver.advice.selfplay import play_out

DENSE = ["--size", "8x8", "--mines", "18", "--seed", "1", "--games", "30"]


def result_of(capsys, *arguments):
    assert main(["autoplay", *arguments, "--json"]) == 0
    out, err = capsys.readouterr()
    assert not err  # no progress bar, as this is no terminal
    return json.loads(out)


@pytest.mark.parametrize("jobs", ["1", "3"])
def test_it_counts_the_wins_of_successive_seeds_however_many_processes_play(jobs, capsys):
    won = sum(play_out(new_game(8, 8, 18, seed), (3, 3)).phase is Phase.VICTORY for seed in range(1, 31))
    result = result_of(capsys, *DENSE, "--jobs", jobs)
    assert 0 < won < 30
    assert (result["games"], result["won"], result["interval"]) == (30, won, list(wilson_interval(won, 30)))
    assert not multiprocessing.active_children()


def test_it_wins_every_no_guess_game_and_says_so_in_words(capsys):
    main(["autoplay", *DENSE, "--no-guess", "--jobs", "1"])
    assert capsys.readouterr().out.splitlines() == [
        "Won 30 of 30: 100.0% (95% confidence interval 88.6% to 100.0%)",
        "Dealt with --size 8x8 --mines 18 --seed 1 --first 3,3 --no-guess",
    ]


@pytest.mark.parametrize(
    ("won", "played", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_interval_is_wilsons(won, played, interval):
    assert wilson_interval(won, played) == pytest.approx(interval, abs=1e-4)


def test_a_board_that_a_worker_cannot_deal_is_reported(capsys):
    assert main(["autoplay", "--size", "6x2", "--mines", "1", "--no-guess", "--jobs", "2"]) == 1
    assert "No 6×2 no-guess board" in capsys.readouterr().err


@pytest.fixture
def _interruptible():
    """A shell's background job ignores Ctrl+C, and would pass that on to the processes that it starts."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("_interruptible")
@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal and process groups")
def test_a_terminal_gets_a_progress_bar_and_ctrl_c_gives_the_result_so_far():
    import pty
    import termios

    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    command = [sys.executable, "-m", "minesweeper_qt.cli", "autoplay", "--games", "999999", "--jobs", "2"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, start_new_session=True
    ) as process:
        os.close(terminal)
        try:
            shown = b""
            while not re.search(rb"[1-9][0-9]*/999999", shown):
                shown += os.read(screen, 4096)
            os.killpg(process.pid, signal.SIGINT)
            out, _ = process.communicate(timeout=60)  # the workers share this pipe, so they have gone too
            shown += os.read(screen, 65536)
        finally:
            process.kill()
            os.close(screen)
    assert process.returncode == 130
    assert out.startswith(b"Won ")
    assert b"Stopped after" in shown
    assert b"Traceback" not in shown


@pytest.mark.parametrize("mode", ["fair", "strict"])
def test_the_hints_win_every_game_where_a_forced_guess_is_free(mode, capsys):
    assert main(["autoplay", "--mode", mode, "--games", "10", "--seed", "1", "--jobs", "1", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["mode"], result["won"]) == (mode, 10)
