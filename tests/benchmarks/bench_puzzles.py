"""Puzzles, Insights and the background review, with 100,000 games in the library."""

import statistics
import tempfile
import time
from copy import copy
from functools import partial
from pathlib import Path

from minesweeper_qt.core.limits import LEVELS
from minesweeper_qt.features.statistics.window import StatisticsWindow
from minesweeper_qt.features.train.window import TrainWindow
from minesweeper_qt.session.worker import Worker
from minesweeper_qt.storage.training.backlog import backlog
from minesweeper_qt.storage.training.reviews import store_findings
from minesweeper_qt.training.diagnosis.review import review_for_training
from tests.storage.shelf import Shelf
from tests.training.games import simulated

from .bench_library import GAMES, fill
from .bench_startup import game_command, medians
from .bench_window import Mover
from .harness import Result, ms, seconds
from .window import EXPERT, aim, game, paint

PLAYED = 60  # Expert games, whose findings stand in for those of all the others
PUZZLES = 60
ROUNDS, MOVES = 20, 20


def add_findings(folder, findings):
    shelf = Shelf(Path(folder, "library.sqlite3"))
    ids = shelf.database.read(lambda db: db.execute("SELECT id FROM games").fetchall())
    found = {game_id: findings[number % len(findings)] for number, (game_id,) in enumerate(ids)}
    shelf.database.write(partial(store_findings, found=found))
    shelf.database.close()


def add_backlog(folder, games):
    shelf = Shelf(Path(folder, "library.sqlite3"))
    for number in range(10 * len(games)):
        played = copy(games[number % len(games)])
        played.id = f"{number:032x}"
        shelf.store(played)
    shelf.database.close()


def overview_and_insights(parts):
    overview = seconds(lambda: (parts.context.actions["statistics"].trigger(), paint()))
    (window,) = [each for each in parts.window.findChildren(StatisticsWindow) if each.isVisible()]
    window.reject()
    parts.context.actions["train"].trigger()
    paint()
    (train,) = [each for each in parts.window.findChildren(TrainWindow) if each.isVisible()]
    insights = seconds(lambda: (train.home.insights.click(), paint()))
    assert train.page.progress.chart.bars
    train.close()
    paint()
    return overview, insights


def puzzle_costs(parts):
    parts.context.requests.open_puzzles.emit("")
    paint()
    page, costs = parts.window.findChildren(TrainWindow)[-1].page, []
    for number in range(PUZZLES):
        page.record(is_right=number % 2 == 0, was_hinted=False)
        costs.append(seconds(lambda: (page.proceed(), paint())))
        assert page.exercise
    return costs


def play_a_round(parts, with_review):
    """Return the cost of a game's first click, those of later ones, and the longest stall in between."""
    context, reviewer = parts.context, parts.parts.reviewer
    context.actions["new"].trigger()
    paint()
    if with_review:
        before = context.database.read(backlog).done
        reviewer.on_review_games(parts.window.update)
        while context.database.read(backlog).done == before:
            paint()
            time.sleep(0.005)
        paint()
        assert any(worker.busy for worker in reviewer.findChildren(Worker))
    time.sleep(0.05)  # alike for both, since a processor that has been idle is slow to start
    first, stalls = seconds(aim(parts, 0, 0)), []
    for _ in range(50):
        time.sleep(0.001)
        stalls.append(seconds(paint))
    mover = Mover(parts)
    return first, [mover.timed() for _ in range(MOVES)], max(stalls)


def move_results(busy, idle):
    with game(*EXPERT, folder=busy) as reviewing, game(*EXPERT, folder=idle) as resting:
        rounds = [(play_a_round(reviewing, True), play_a_round(resting, False)) for _ in range(ROUNDS)]
    sides = list(zip(*rounds, strict=True))
    first = [statistics.median(each[0] for each in side) for side in sides]
    later = [statistics.median(cost for each in side for cost in each[1]) for side in sides]
    for work, (one, other) in ("The first click", first), ("A later move", later):
        figure = f"{ms(one)} against {ms(other)}: {one / other:.2f}×"
        work += ": with a backlog under review against none"
        yield Result(work, figure, "no slower, within 10 %", one <= 1.1 * other)
    stall = statistics.median(each[2] for each in sides[0])
    yield Result("Stopping the review, once that click is painted", ms(stall))


def run():
    games = [simulated(seed, 0.3, LEVELS["expert"]) for seed in range(PLAYED)]
    findings = []
    took = seconds(lambda: findings.extend(review_for_training(each.record()) for each in games))
    yield Result("Review an Expert game for its findings, on average", ms(took / PLAYED))
    with tempfile.TemporaryDirectory() as full:
        fill(full)
        add_findings(full, findings)
        with game(*EXPERT, folder=full) as parts:
            overview_and_insights(parts)  # loads the modules and the fonts
            times = [overview_and_insights(parts) for _ in range(5)]
            overview, insights = map(statistics.median, zip(*times, strict=True))
            figure = f"{ms(insights)} against {ms(overview)}: {insights / overview:.2f}×"
            work = f"Open Insights against the Overview, {GAMES:,} games"
            yield Result(work, figure, "at most 2×", insights <= 2 * overview)
            costs = puzzle_costs(parts)
            work = f"The next Expert puzzle, to its pixels: the slowest of {PUZZLES}"
            yield Result(work, ms(max(costs)), "under 100 ms", max(costs) < 0.1)
    with tempfile.TemporaryDirectory() as busy, tempfile.TemporaryDirectory() as idle:
        for folder in busy, idle:
            add_backlog(folder, games)
        add_findings(idle, findings)
        waiting, done = medians(game_command(busy), game_command(idle))
        figure = f"{ms(waiting)} against {ms(done)}: {waiting / done:.2f}×"
        yield Result(
            "Start-up: with a backlog against none", figure, "no slower, within 10 %", waiting <= 1.1 * done
        )
        yield from move_results(busy, idle)
