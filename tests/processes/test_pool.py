"""The pool and its children, with real processes."""

import os
import signal
import sys
from contextlib import closing
from functools import partial
from multiprocessing import active_children
from operator import neg

import pytest

from minesweeper_qt.processes.child import Child, ChildLostError, Task
from minesweeper_qt.processes.pool import Pool, results_of


def run(pool, *works):
    with closing(pool):
        return [task for _, task in pool.run(enumerate(map(Task, works)))]


@pytest.mark.parametrize(("count", "batch"), [(101, 1), (101, 7), (3, 50)])
def test_results_come_in_order_whatever_the_batch_and_leave_no_process(count, batch):
    others = set(active_children())
    assert list(results_of(neg, count, jobs=2, batch=batch)) == [-number for number in range(count)]
    assert set(active_children()) <= others


def test_a_worker_that_dies_is_noticed():
    with pytest.raises(ChildLostError):
        list(results_of(os._exit, 2, jobs=2))


def test_a_child_serves_until_it_dies_which_costs_only_its_own_task():
    first, second, fatal, last = run(Pool(1), os.getpid, os.getpid, partial(os._exit, 1), os.getpid)
    assert isinstance(fatal.error, ChildLostError)
    assert first.answer == second.answer != last.answer
    assert last.error is None


def test_a_task_that_gets_no_process_ends_in_the_systems_error():
    def refuse():
        raise BlockingIOError

    (task,) = run(Pool(1, refuse), os.getpid)
    assert isinstance(task.error, BlockingIOError)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
def test_a_child_does_not_hear_ctrl_c_even_while_it_starts():
    def interrupted():
        child = Child()
        os.kill(child.process.pid, signal.SIGINT)
        return child

    (task,) = run(Pool(1, interrupted), partial(pow, 2, 5))
    assert task.answer == 32
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])
