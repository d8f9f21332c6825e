"""The wait for the next position of a lesson or of the rush, and the search that lies behind it."""

import time
from functools import partial
from itertools import islice
from random import Random
from statistics import median, quantiles

from PySide6.QtWidgets import QWidget

from minesweeper_qt.core.slices import finish
from minesweeper_qt.training.course.generator import lesson_searches, rush_searches
from minesweeper_qt.training.course.lessons import LESSONS

from .harness import Result, ms, seconds
from .window import game, paint

SEARCHES = 40  # of each lesson, and of each rush
IN_THE_WINDOW = 5  # positions of each lesson
GLANCE_S = 0.35  # for which each is on show: no longer than the rush shows a right answer
LIMIT_S = 0.1


def spread(times):
    high = quantiles(times, n=100, method="inclusive")[-1]
    return f"median {ms(median(times))}, 99 % within {ms(high)}, slowest {ms(max(times))}"


def search_time(search):
    start = time.process_time()
    finish(search)
    return time.process_time() - start


def waits(page, count):
    """Yield the time from asking for a position until it is painted."""
    for _ in range(count):
        end = time.perf_counter() + GLANCE_S
        while time.perf_counter() < end:
            time.sleep(0.001)
            paint()
        yield seconds(partial(show_next, page))


def show_next(page):
    page.proceed()
    page.repaint()


def run():
    lessons = [each for lesson in LESSONS for each in islice(lesson_searches(lesson, Random(1)), SEARCHES)]
    yield Result("Generating a lesson's position, CPU time", spread(list(map(search_time, lessons))))
    rushes = [each for seed in range(5) for each in islice(rush_searches(Random(seed)), SEARCHES)]
    yield Result("Generating a rush's position, CPU time", spread(list(map(search_time, rushes))))
    with game() as parts:
        times = []
        for lesson in LESSONS:
            parts.context.requests.open_lesson.emit(lesson)
            window = parts.window.findChild(QWidget, "train")
            for wait in waits(window.page, IN_THE_WINDOW):
                times.append(wait)
                window.page.record(is_right=False, was_hinted=False)  # or it would ask the same again
        yield Result("The next position of a lesson, painted", spread(times), "100 ms", max(times) <= LIMIT_S)
        window.open_rush()
        times = list(waits(window.page, SEARCHES))
        yield Result("The next position of the rush, painted", spread(times), "100 ms", max(times) <= LIMIT_S)
