"""What recording the pointer costs: for a move, for motion at 1,000 Hz, and in bytes."""

import math
import random
import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from minesweeper_qt.core.limits import LEVELS
from minesweeper_qt.formats import save
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.pointer.path import CELL_UNITS, LEFT, PointerPath
from minesweeper_qt.records.pointer.sampler import PathSampler
from minesweeper_qt.records.record import Event, Kind, Setup, new_id
from minesweeper_qt.session.pointer_recorder import PIECE_MS
from minesweeper_qt.storage.library.database import Database
from minesweeper_qt.storage.library.games import Library

from .bench_window import Mover, in_turns
from .harness import Result, ms, seconds, side_by_side
from .window import APP, EXPERT, game

SIZE = LEVELS["expert"]
MOST_BYTES = 50_000
CELL_PIXELS = 32
_NO_BUTTON, _NO_KEY = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier


def hand(duration_ms, rests):
    """Yield the time, the place in pixels and the buttons of a 1,000 Hz mouse that hops between cells.

    It speeds up and slows down, trembles by a pixel, and clicks after each hop. It may then lie still.
    """
    chance, now, place = random.Random(1), 0, complex(400, 200)
    while now < duration_ms:
        hop = complex(chance.gauss(0, 3), chance.gauss(0, 3)) * CELL_PIXELS
        aim = place + hop
        aim = complex(abs(aim.real) % (SIZE.width * CELL_PIXELS), abs(aim.imag) % (SIZE.height * CELL_PIXELS))
        moving_ms = chance.randrange(150, 450)
        for step in range(moving_ms + 70):
            at = place + (aim - place) * (1 - math.cos(math.pi * min(step / moving_ms, 1))) / 2
            buttons = LEFT if moving_ms <= step < moving_ms + 60 else 0
            yield now + step, at.real + chance.random(), at.imag + chance.random(), buttons
        place, now = aim, now + moving_ms + 70 + (chance.randrange(2000) if rests else 0)


def recorded(duration_ms, rests):
    sampler = PathSampler((), SIZE)
    for time_ms, x, y, buttons in hand(duration_ms, rests):
        sampler.add(time_ms, int(x) * CELL_UNITS // CELL_PIXELS, int(y) * CELL_UNITS // CELL_PIXELS, buttons)
        if sampler.waiting_since_ms is not None and time_ms - sampler.waiting_since_ms >= PIECE_MS:
            sampler.pack()
    return sampler.pack()


def library_bytes(path, games=20):
    with tempfile.TemporaryDirectory() as folder:
        database = Database(Path(folder, "library"), print)
        for _ in range(games):
            played = Playthrough(new_id(), Setup(SIZE, 1), standard_rules)
            played.apply(Event(0, Kind.OPEN, 0, 0))
            played.path = path
            Library(database, lambda: 0).store(played, 0, mode_named("classic").summarise(played, None))
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        (size,) = database.read(lambda db: db.execute(query).fetchone())
        database.close()
    return size / games, played.record()


def size_results():
    bare, _ = library_bytes(())
    for minutes, rests in (1, False), (4, False), (15, True), (30, False):
        path = recorded(minutes * 60_000, rests)
        stored, record = library_bytes(path)
        added = stored - bare, len(save.encode(record)) - len(save.encode(replace(record, path=())))
        how = "with rests of up to 2 s" if rests else "never at rest"
        figure = f"{added[0] / 1000:.1f} KB in the library and {added[1] / 1000:.1f} KB in a save"
        yield Result(
            f"The path of an Expert game of {minutes} min, at 1,000 Hz, {how}",
            f"{figure}, for {len(PointerPath(path).points):,} points",
            "at most 50 KB",
            max(added) <= MOST_BYTES,
        )


class RestlessMover(Mover):
    """Moves the pointer before each click, so that there is a path to keep."""

    def __init__(self, parts):
        super().__init__(parts)
        self._hand = hand(math.inf, rests=False)

    def glide(self, count):
        window, view = self.parts.window, self.parts.context.board.view
        for _, (_, x, y, _) in zip(range(count), self._hand, strict=False):
            at = view.viewport().mapTo(window, QPointF(x, y) * (view.cell_size / CELL_PIXELS))
            event = QMouseEvent(
                QEvent.Type.MouseMove, at, window.mapToGlobal(at), _NO_BUTTON, _NO_BUTTON, _NO_KEY
            )
            APP.sendEvent(window.windowHandle(), event)

    def timed(self):
        self.glide(10)
        return super().timed()


def time_results():
    with game(*EXPERT, record_pointer=False) as plain, game(*EXPERT) as recording:
        movers = RestlessMover(plain), RestlessMover(recording)
        without, with_path = map(statistics.median, in_turns(*movers, 600))
        still, moving = side_by_side(*(lambda mover=mover: mover.glide(1000) for mover in movers))
        movers[1].glide(1000)
        packing = seconds(recording.context.session.pointer.flush)
        assert recording.context.session.game.path
        assert not plain.context.session.game.path
    yield Result(
        "Small move, click to pixels, while recording against without",
        f"{ms(with_path)} against {ms(without)}: {with_path / without:.2f}×",
        "at most 1.1×",
        with_path <= 1.1 * without,
    )
    figure = f"{ms(moving)} against {ms(still)}: recording takes {(moving - still):.1%} of a core"
    yield Result("A second of motion at 1,000 Hz, while recording against without", figure)
    yield Result("Packing and storing a piece, between moves", ms(packing))


def run():
    yield from time_results()
    yield from size_results()
