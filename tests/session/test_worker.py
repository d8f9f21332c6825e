"""The worker, with real processes."""

import multiprocessing.connection
import os
import subprocess
import sys
from functools import partial
from pathlib import Path
from threading import Event, Thread

import pytest

from minesweeper_qt.core.limits import BoardFault, check_sides
from minesweeper_qt.session.worker import Worker, WorkerFault
from minesweeper_qt.solver.dealing.no_guess import deal_no_guess

ROOT = Path(__file__).parents[2]
FOR_EVER = partial(exec, "while True: pass")
PATIENCE_S = 20


class Outcomes(list):
    """Runs jobs, and collects their answers and their problems."""

    def __init__(self, worker, qtbot):
        self.worker, self.qtbot = worker, qtbot

    def start(self, work, progress=None):
        self.worker.run(work, self.append, self.append, progress)

    def last(self):
        self.qtbot.waitUntil(lambda: not self.worker.busy)
        return self[-1]

    def of(self, work, progress=None):
        self.start(work, progress)
        return self.last()


@pytest.fixture
def worker(qapp):
    worker = Worker(qapp)
    yield worker
    worker.close()
    worker.deleteLater()


@pytest.fixture
def outcomes(worker, qtbot):
    return Outcomes(worker, qtbot)


def hang_the_first_time(marker, progress):
    if not marker.exists():
        marker.touch()
        progress()
        Event().wait()
    return "second time"


def test_jobs_run_in_one_other_process(outcomes, worker):
    assert outcomes.of(os.getpid) == outcomes.of(os.getpid) == worker.process.pid != os.getpid()


def test_a_warm_process_takes_the_first_job_and_has_loaded_no_qt(outcomes, worker):
    worker.warm_up("minesweeper_qt.solver")
    warm = worker.process
    modules = outcomes.of(partial(eval, "list(__import__('sys').modules)"))
    assert worker.process is warm
    assert "minesweeper_qt.solver" in modules
    assert "PySide6" not in modules


def test_progress_arrives_in_order(outcomes):
    shares = []
    assert len(outcomes.of(partial(deal_no_guess, 30, 16, 99, 3, 3, 1), shares.append)) == 16
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_waiting_delivers_an_answer_without_the_event_loop(outcomes, worker):
    outcomes.start(partial(pow, 2, 5))
    worker.wait(PATIENCE_S)
    assert outcomes == [32]


def test_a_problem_keeps_its_reason_and_details(outcomes):
    problem = outcomes.of(partial(check_sides, 0, 5))
    assert (problem.reason, problem.details["value"]) == (BoardFault.WIDTH, 0)


@pytest.mark.parametrize("work", [partial(divmod, 1, 0), lambda: "cannot be pickled"])
def test_an_unexpected_error_fails_the_job_and_is_raised_to_be_logged(outcomes, qtbot, work):
    with qtbot.captureExceptions() as raised:
        assert outcomes.of(work).reason is WorkerFault.BROKE
    assert len(raised) == 1
    assert outcomes.of(partial(pow, 2, 5)) == 32


def test_a_new_job_ends_the_one_under_way(outcomes, worker):
    outcomes.start(FOR_EVER)
    first = worker.process
    outcomes.of(partial(pow, 2, 5))
    assert outcomes == [32]
    assert not first.is_alive()


def test_an_answer_that_is_already_on_its_way_is_dropped_by_cancel(outcomes, worker):
    outcomes.start(partial(pow, 2, 3))
    worker._listener.join()
    worker.close()
    outcomes.of(partial(pow, 2, 5))
    assert outcomes == [32]


def test_a_process_killed_in_a_job_is_replaced_and_the_job_run_again(outcomes, worker, tmp_path):
    work = partial(hang_the_first_time, tmp_path / "marker")
    assert outcomes.of(work, progress=lambda: worker.process.kill()) == "second time"


def test_a_process_that_died_while_idle_is_replaced(outcomes, worker):
    first = outcomes.of(os.getpid)
    worker.process.kill()
    assert outcomes.of(os.getpid) == worker.process.pid != first


def test_a_job_that_kills_two_processes_is_given_up(outcomes, worker):
    assert outcomes.of(partial(os._exit, 1)).reason is WorkerFault.DIED
    assert worker.process is None


@pytest.mark.parametrize("size", [1, 2**22], ids=["small job", "job that fills the pipe"])
def test_cancelling_a_process_that_is_still_starting_does_not_wait_for_it(
    outcomes, worker, monkeypatch, size
):
    """Windows keeps a copy of the child's end of the pipe open in the parent until the child takes it."""
    if sys.platform != "win32":
        make, copies = multiprocessing.connection.Pipe, []

        def pipe_as_on_windows(duplex):
            ours, theirs = make(duplex)
            copies.append(multiprocessing.connection.Connection(os.dup(theirs.fileno())))
            return ours, theirs

        monkeypatch.setattr(multiprocessing.connection, "Pipe", pipe_as_on_windows)
    outcomes.start(partial(len, bytes(size)))
    cancelling = Thread(target=worker.close, daemon=True)
    cancelling.start()
    cancelling.join(PATIENCE_S)
    hung = cancelling.is_alive()
    for copy in () if sys.platform == "win32" else copies:
        copy.close()
    assert not hung
    assert outcomes.of(partial(pow, 2, 5)) == 32


GAME = """
import sys
from PySide6.QtWidgets import QApplication
from minesweeper_qt.app import create_window
from minesweeper_qt.session.worker import Worker
from functools import partial

app = QApplication([])
window = create_window(["--data-dir", sys.argv[1]])
Worker(window).run(partial(exec, "print('working', flush=True)\\nwhile True: pass"), print, print)
sys.stdin.readline()
"""


@pytest.mark.parametrize("killed", [True, False])
def test_no_busy_worker_outlives_a_game_that_is_killed_or_just_ends(tmp_path, killed):
    script = tmp_path / "game.py"  # it has no main guard, so a worker that ran it again would fail
    script.write_text(GAME)
    with subprocess.Popen(
        [sys.executable, script, tmp_path / "data"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        text=True,
    ) as game:
        assert game.stdout.readline() == "working\n"
        if killed:
            game.kill()
        # The worker shares the game's output, which therefore ends only when both are gone.
        assert game.communicate(timeout=PATIENCE_S)[0] == ""
