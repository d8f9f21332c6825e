"""The library with 100,000 games in it, and after 200 kills."""

import random
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget

from minesweeper_qt.features.statistics.window import StatisticsWindow
from minesweeper_qt.storage.tables.migrations import MEASURE_COLUMNS
from tests import restless
from tests.storage.shelf import Shelf

from .bench_startup import game_command, medians
from .harness import Result, ms, seconds
from .window import EXPERT, game, paint

GAMES = 100_000
KILLS = 200
_MEASURES = {"left": "clicks - bbbv / 2 - bbbv / 3", "right": "bbbv / 2", "chord": "bbbv / 3"}
_MEASURES |= dict.fromkeys(["effective", "openings", "islands", "zini", "human_zini"], "abs(random() % 120)")


def fill(folder, games=GAMES):
    """Make a library of games with 20 events each, all on Expert since one level is the hardest case."""
    shelf, dice = Shelf(Path(folder, "library.sqlite3")), random.Random(1)

    def row(number):
        won, time_ms = dice.random() < 0.4, round(dice.lognormvariate(11.7 - 0.4 * number / games, 0.2))
        bbbv, started = dice.randint(120, 230), 1.7e9 + number * 900
        facts = (
            "won" if won else "lost",
            won,
            time_ms,
            bbbv + dice.randint(20, 120),
            bbbv,
            bbbv if won else 60,
        )
        return f"{dice.getrandbits(128):032x}", started, started, time_ms, *facts, number + 1, number + 1

    def write(db):
        db.executemany(
            """INSERT INTO games (id, started_at, played_at, elapsed_ms, result, ranked, time_ms, clicks,
                   bbbv, bbbv_solved, begun, place, mode, width, height, mines, live, progress, assisted,
                   practice, no_flag)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 'classic', 30, 16, 99, 0, 1, 0, 0, 0)""",
            map(row, range(games)),
        )
        db.execute(
            """WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 20)
               INSERT INTO events SELECT key, n, n * 100, 'open', 1, 1, 0
               FROM games CROSS JOIN numbers"""
        )
        values = ", ".join(_MEASURES.get(name, "abs(random() % 500) / 100.0") for name in MEASURE_COLUMNS)
        db.execute(f"INSERT INTO measures SELECT key, {values} FROM games")

    shelf.database.write(write)
    shelf.database.close()


def statistics_costs(folder):
    with game(*EXPERT, folder=folder) as parts:

        def open_window():
            parts.context.actions["statistics"].trigger()
            paint()

        opening = seconds(open_window)
        window = parts.window.findChild(StatisticsWindow)
        window.findChild(QTabWidget).setCurrentIndex(1)
        paint()
        table, costs = window.history.table, []
        records = seconds(lambda: (parts.context.preferences.change(show_measures=True), paint()))
        for column in range(table.model().columnCount()):
            for order in Qt.SortOrder:
                costs.append(seconds(lambda: (table.sortByColumn(column, order), paint())))  # noqa: B023
                costs.append(seconds(lambda: (table.scrollToBottom(), paint())))
        costs.append(seconds(lambda: (table.selectAll(), paint())))
        table.sortByColumn(0, Qt.SortOrder.DescendingOrder)
        filters, filtering = window.history.filters, []
        for box in filters.level, filters.mode, filters.result, filters.period:
            for index in reversed(range(box.count())):
                box.setCurrentIndex(index)
                filtering.append(seconds(lambda: (window.history.filters.changed.emit(), paint())))
        parts.context.preferences.change(show_measures=False)
        window.reject()
    return opening, max(costs), max(filtering), records


def run():
    with tempfile.TemporaryDirectory() as full, tempfile.TemporaryDirectory() as small:
        fill(full)
        fill(small, 100)
        statistics_costs(small)  # loads the modules and the fonts
        works = (
            "Open Statistics",
            "Sort or scroll the history, worst",
            "Filter the history, worst",
            "Show the measures",
        )
        for work, large, little in zip(works, statistics_costs(full), statistics_costs(small), strict=True):
            yield Result(
                f"{work}: 100,000 games against 100",
                f"{ms(large)} against {ms(little)}",
                "guide: under 100 ms",
                large < 0.1,
            )
        large, little = medians(game_command(full), game_command(small))
        figure = f"{ms(large)} against {ms(little)}: {large / little:.2f}×"
        yield Result(
            "Start-up: 100,000 games against 100", figure, "no slower, within 10 %", large <= 1.1 * little
        )
    with tempfile.TemporaryDirectory() as folder:
        dice, losses, last = random.Random(2), [], None
        for life in range(KILLS):
            shown = restless.kill_after(
                restless.start(folder, life), dice.randint(1, 40), dice.random() * 0.05
            )
            whole, lost_ms = restless.loss(shown[-1], folder)
            losses.append((whole and restless.came_back(last, shown[0]), lost_ms))
            last = shown[-1]
        whole, worst = sum(whole for whole, _ in losses), max(lost for _, lost in losses) / 1000
        yield Result(
            f"Killed in play {KILLS} times: the relaunch has every move that was shown",
            f"{whole} times",
            "every time",
            whole == KILLS,
        )
        yield Result("The most time that the clock lost", ms(worst), "at most 5 s", worst <= 5)
