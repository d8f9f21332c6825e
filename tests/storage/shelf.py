"""A library in a folder, with a quick way to put games in it."""

import random
import sqlite3
from contextlib import closing
from itertools import count

from minesweeper_qt.core.limits import Size
from minesweeper_qt.modes import mode_named
from minesweeper_qt.records.metrics import bbbv_progress
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import Event, Kind, Setup, new_id
from minesweeper_qt.records.summary import Bbbv
from minesweeper_qt.storage.library.database import Database
from minesweeper_qt.storage.library.games import Library
from minesweeper_qt.storage.queries import history, statistics
from minesweeper_qt.storage.queries.history import Category

LAYOUT = ("...*.", "...*.", "...*.")
BOARD = Category("classic", Size(5, 3, 3))


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def flipped(data, times):
    """Yield copies of a database, each with one bit changed somewhere that is in use."""
    dice, used = random.Random(1), [place for place, byte in enumerate(data) if byte]
    for _ in range(times):
        copy = bytearray(data)
        copy[dice.choice(used)] ^= 1 << dice.randrange(8)
        yield copy


class Shelf:
    def __init__(self, path):
        self.notices = []
        self.database = Database(path, self.notices.append)
        self.clock = count(1_800_000_000)
        self.library = Library(self.database, lambda: next(self.clock))

    @property
    def told(self):
        return [notice.reason for notice in self.notices]

    def store(self, game):
        bbbv = Bbbv(*bbbv_progress(game.outcome.state)) if game.outcome else None
        self.library.store(game, game.time_ms, mode_named("classic").summarise(game, bbbv))
        return game

    def play(self, letter, time_ms=5000, mode="classic"):
        """Store a game that is Won, Lost, Unfinished, a Restart, an Assisted win, or a won Practice game."""
        game = Playthrough(
            new_id(), Setup(BOARD.size, seed=1, mode=mode, known=letter == "P"), standard_rules
        )
        game.apply(Event(0, Kind.OPEN, 0, 0, layout=LAYOUT))
        if letter == "A":
            game.apply(Event(0, Kind.HINT))
        if letter == "U":
            for _ in range(3):
                game.apply(Event(0, Kind.OPEN, 0, 0))
        if letter == "L":
            game.apply(Event(time_ms, Kind.OPEN, 0, 3))
        return self.store(game) if letter in "LUR" else self.finish(game, time_ms)

    def finish(self, game, time_ms=5000):
        for row in range(3):
            game.apply(Event(time_ms, Kind.OPEN, row, 4))
        return self.store(game)

    def lose(self, game):
        game.apply(Event(5000, Kind.OPEN, 0, 3))
        return self.store(game)

    def waiting(self):
        return [entry.id for entry in self.database.read(lambda db: history.waiting(db, history.LATEST))]

    def statistics(self, playing="", board=BOARD, origin=False):
        return self.database.read(lambda db: statistics.statistics_of(db, board, playing, origin))

    def history(self):
        return self.database.read(history.everything)
