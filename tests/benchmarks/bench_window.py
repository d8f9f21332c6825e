"""Moves, repaints, long games and stalls on a million cells, through the real window."""

import gc
import statistics
import tempfile
import time
from itertools import islice
from pathlib import Path

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QStyledItemDelegate, QTableView

from minesweeper_qt.core.slices import finish
from minesweeper_qt.formats import save
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.record import Kind
from minesweeper_qt.storage.files import write_atomically

from .harness import Result, ms, seconds, side_by_side
from .window import APP, EXPERT, LEFT, MILLION, aim, game, paint, small_moves

MOVES = 10_000


class Mover:
    """Makes one small move after another in a window, and times each from the click to the pixels."""

    def __init__(self, parts):
        self.parts = parts
        self._begin()

    def _begin(self):
        aim(self.parts, 0, 0)()
        self._moves = small_moves(self.parts.context.session.state)

    def skip(self, count):
        for row, col, button in islice(self._moves, count):
            self.parts.context.session.play(Move(Kind.OPEN if button == LEFT else Kind.FLAG, row, col))

    def timed(self):
        if self.parts.context.session.state.safe_left < 150:
            self.parts.context.actions["new"].trigger()
            self._begin()
        row, col, button = next(self._moves)
        click, count = aim(self.parts, row, col), self.parts.context.session.stack.count()
        took = seconds(lambda: click(button))
        assert self.parts.context.session.stack.count() == count + 1
        return took


def in_turns(one, other, turns):
    times = [(one.timed(), other.timed()) for _ in range(turns)]
    return [sorted(column) for column in zip(*times, strict=True)]


def small_move_results():
    with game(*EXPERT) as expert, game(*MILLION) as million:
        small, large = in_turns(Mover(expert), Mover(million), 1000)
    ratio = statistics.median(large) / statistics.median(small)
    figure = f"{ms(statistics.median(large))} against {ms(statistics.median(small))}: {ratio:.2f}×"
    yield Result("Small move, click to pixels: 1000×1000 against Expert", figure, "at most 2×", ratio <= 2)
    yield Result("Its 99th percentile on 1000×1000", ms(large[989]), "guide: under 5 ms", large[989] < 0.005)
    for panel in False, True:
        with game(*MILLION) as young, game(*MILLION) as old:
            movers = Mover(young), Mover(old)
            movers[1].skip(MOVES - 100)
            for parts in (young, old) if panel else ():
                parts.context.actions["moves"].trigger()
            early, late = map(statistics.median, in_turns(*movers, 200))
        work = "The 10,000th move against the 100th" + (", Moves panel open" if panel else "")
        yield Result(
            work, f"{ms(late)} against {ms(early)}: {late / early:.2f}×", "at most 1.2×", late <= 1.2 * early
        )


def repaint_result():
    with game("--size", "1000x1000", "--mines", "90000", "--seed", "1") as parts:
        parts.context.session.play(Move(Kind.OPEN, 500, 500))
        Mover(parts).skip(3000)
        ours, stock = parts.context.board.view, QTableView()
        ours.set_cell_size(12)
        ours.scroll_to(ours.offset() * 0)
        stock.setModel(ours.model())
        stock.setItemDelegate(QStyledItemDelegate(stock))
        for header in stock.horizontalHeader(), stock.verticalHeader():
            header.hide()
            header.setMinimumSectionSize(1)
            header.setDefaultSectionSize(12)
        stock.show()
        for view in ours, stock:
            view.resize(view.size() - view.viewport().size() + QPixmap(1920, 1080).size())
            assert view.viewport().size().toTuple() == (1920, 1080)
        canvas = QPixmap(1920, 1080)
        quick, slow = side_by_side(
            *(lambda view=view: view.viewport().render(canvas) for view in (ours, stock))
        )
        stock.close()
    figure = f"{ms(quick)} against {ms(slow)}: {slow / quick:.0f}× faster"
    return Result(
        "Full repaint, 1920×1080, 12 px cells, against the stock delegate",
        figure,
        "at least 15×",
        slow >= 15 * quick,
    )


def open_whole(parts, path):
    parts.context.requests.open_file.emit(path)
    while parts.context.jobs.is_busy(parts.window):
        paint()


def long_game_costs(moves):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "long.msqt")
        with game(*MILLION, folder=folder) as parts:
            Mover(parts).skip(moves - 1)
            stack, played = parts.context.session.stack, parts.context.session.game
            costs = {"Saving": seconds(lambda: write_atomically(path, save.encode_game(played, 0)))}
            jumps = [seconds(lambda end=end: (stack.setIndex(end), paint())) for end in (0, moves)]
            costs["Jumping to either end of"] = max(jumps)
        with game(*EXPERT, folder=folder) as parts:
            costs["Resuming"] = seconds(lambda: (finish(parts.context.games.resume(played.id)), paint()))
        with game(*EXPERT) as parts:
            costs["Opening the save of"] = seconds(lambda: open_whole(parts, path))
            assert parts.context.session.stack.count() == moves
    return costs


def long_game_results():
    rounds = [(long_game_costs(MOVES // 2), long_game_costs(MOVES)) for _ in range(3)]
    for work in rounds[0][0]:
        half, whole = (
            statistics.median(costs[work] for costs in column) for column in zip(*rounds, strict=True)
        )
        figure = f"{ms(whole)}: {whole / half:.1f}× that of 5,000"
        yield Result(
            f"{work} a 10,000-move game",
            figure,
            "linear (under 2.5×); guide: 2 s",
            whole < min(2.5 * half, 2),
        )


def longest_block(action):
    """Return the longest turn of the event loop: the action and its paint, or any in the second after."""
    gc.collect()  # the windows of earlier benchmarks
    longest, until = seconds(lambda: (action(), APP.processEvents())), time.perf_counter() + 1
    while time.perf_counter() < until:
        longest = max(longest, seconds(APP.processEvents))
        time.sleep(0.002)
    return longest


def click_block(parts, row, col):
    return longest_block(aim(parts, row, col, then=lambda: None))


def stall_results():
    stalls = {}
    with game(*MILLION, size=(1920, 1080), motion=True) as parts:
        mover, actions = Mover(parts), parts.context.actions
        mover.skip(MOVES)
        stalls["Pause"] = max(longest_block(actions["pause"].trigger) for _ in range(2))
        stalls["Theme change"] = max(
            longest_block(lambda t=t: parts.context.preferences.change(theme=t)) for t in ("dark", "light")
        )
        stalls["Opening the Moves panel"] = longest_block(actions["moves"].trigger)
        stalls["Defeat and its metrics"] = click_block(
            parts, 900, parts.context.session.state.field.rows[900].index("*")
        )
        stalls["New game"] = longest_block(actions["new"].trigger)
    with game(
        "--size", "1000x1000", "--mines", "1000", "--seed", "1", size=(1920, 1080), motion=True
    ) as parts:
        stalls["A first open that floods the board"] = click_block(parts, 10, 10)
        *most, (row, col, _) = (move for move in small_moves(parts.context.session.state) if move[2] == LEFT)
        for move in most:
            parts.context.session.play(Move(Kind.OPEN, *move[:2]))
        stalls["Victory and its metrics"] = click_block(parts, row, col)
        assert parts.context.session.game.outcome.won
    for work, stall in stalls.items():
        yield Result(
            f"Longest block on 1000×1000: {work[0].lower()}{work[1:]}",
            ms(stall),
            "at most 100 ms",
            stall <= 0.1,
        )


def run():
    yield from small_move_results()
    yield repaint_result()
    yield from long_game_results()
    yield from stall_results()
