"""The job runner: whose job is whose, and when one ends."""

import logging
import os
import time
from functools import partial
from itertools import count
from math import inf

import pytest
from PySide6.QtCore import QObject

from minesweeper_qt.core.limits import BoardFault, check_sides
from minesweeper_qt.core.problem import JobFault
from minesweeper_qt.session.jobs import Job, Jobs
from tests.player import settle


@pytest.fixture
def jobs(qapp):
    readings = count()
    parent = QObject()
    jobs = Jobs(lambda: next(readings), parent)  # each look at the clock finds that a slice is used up
    yield jobs
    jobs.close()


def counting(log, to=3):
    try:
        for number in range(to):
            log.append(number)
            yield number / to
        return "done"
    finally:
        log.append("closed")


def test_slices_leave_turns_for_other_events_and_report_their_share(jobs, qtbot):
    log, owner = [], QObject()
    jobs.in_slices(counting(log), owner, log.append).progressed.connect(
        lambda share: log.append(f"{share:.1f}")
    )
    qtbot.waitUntil(lambda: not jobs.is_busy(owner))
    assert log == [0, "0.0", 1, "0.3", 2, "0.7", "closed", "done"]


def test_a_new_job_cancels_its_owners_old_one_and_no_other(jobs):
    old, new, other, owner, stranger = [], [], [], QObject(), QObject()
    jobs.in_slices(counting(old), owner, old.append)
    jobs.in_slices(counting(other), stranger, other.append)
    jobs.wait(owner, 0)
    jobs.in_slices(counting(new), owner, new.append)
    jobs.wait(owner, inf)
    jobs.wait(stranger, inf)
    assert (old, new[-1], other[-1]) == ([0, "closed"], "done", "done")


def test_a_job_and_its_process_die_with_their_owner(jobs, qtbot):
    answers, owner = [], QObject()
    job = jobs.in_process(partial(time.sleep, 600), owner, answers.append, answers.append)
    qtbot.waitUntil(lambda: job.worker is not None)
    process = job.worker.process
    owner.deleteLater()
    settle()
    assert (process.is_alive(), answers, jobs.findChildren(Job)) == (False, [], [])


def test_a_long_job_holds_up_no_other_and_a_process_serves_again(jobs, qtbot):
    answers, slow, quick = [], QObject(), QObject()
    jobs.in_process(partial(time.sleep, 600), slow, answers.append)
    for _ in range(2):
        jobs.in_process(os.getpid, quick, answers.append)
        qtbot.waitUntil(lambda: not jobs.is_busy(quick))
    assert answers[0] == answers[1] != os.getpid()
    assert jobs.is_busy(slow)


def test_small_work_is_done_here_and_at_once_and_other_work_in_a_process(jobs, qtbot):
    answers, problems, owner = [], [], QObject()
    assert jobs.run(os.getpid, owner, answers.append, problems.append, here=True).is_over
    jobs.run(partial(check_sides, 0, 5), owner, answers.append, problems.append, here=True)
    assert (answers, [problem.reason for problem in problems]) == ([os.getpid()], [BoardFault.WIDTH])
    jobs.run(os.getpid, owner, answers.append, problems.append, here=False)
    qtbot.waitUntil(lambda: not jobs.is_busy(owner))
    assert answers[1] != os.getpid()


def test_an_unexpected_error_ends_the_job_and_is_raised(jobs):
    owner = QObject()
    jobs.in_slices((1 / number for number in [0]), owner, print)
    with pytest.raises(ZeroDivisionError):
        jobs.wait(owner, inf)
    assert not jobs.is_busy(owner)


def test_a_process_that_runs_out_of_memory_says_so_and_its_warnings_are_logged(qtbot, caplog):
    owner, problems = QObject(), []
    jobs = Jobs(time.monotonic, owner)
    for work in partial(logging.getLogger("minesweeper_qt.trial").warning, "Careful"), partial(bytes, 2**62):
        jobs.in_process(work, owner, lambda _: None, problems.append)
        qtbot.waitUntil(lambda: not jobs.is_busy(owner), timeout=60_000)
    jobs.close()
    assert (caplog.messages, [problem.reason for problem in problems]) == (["Careful"], [JobFault.MEMORY])
