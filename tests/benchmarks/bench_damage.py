"""A library with one flipped bit, 200 times: launching, backing up and restoring it."""

import random
import shutil
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from minesweeper_qt.core.limits import LEVELS
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.modes import follow
from minesweeper_qt.records.record import Event, Kind, Record, Setup
from minesweeper_qt.storage.library.backup import back_up, restore
from minesweeper_qt.storage.queries import history, statistics
from minesweeper_qt.storage.queries.history_csv import history_csv
from tests.storage.shelf import Shelf, flipped

from .harness import Result

FLIPS = 200
GAMES = 30


def played(dice, ending):
    """Return a Beginner game that is won, lost or left halfway."""
    setup = Setup(LEVELS["beginner"], seed=dice.getrandbits(48))
    game = follow(Record(setup, (Event(0, Kind.OPEN, 4, 4),), id=f"{dice.getrandbits(128):032x}"))
    cells = [
        (row, col, cell) for row, line in enumerate(game.state.layout()) for col, cell in enumerate(line)
    ]
    safe, mines = ([cell[:2] for cell in cells if cell[2] == symbol] for symbol in ".*")
    for row, col in {"won": safe, "lost": safe[:20] + mines[:1], "left": safe[:20]}[ending]:
        if game.state.view()[row][col] == "U":
            game.apply(Event(game.time_ms + dice.randint(200, 2000), Kind.OPEN, row, col))
    return game


def rows_by_game(path, game_ids):
    """Return the log of each game that plain SQL can read. It shares no code with the repair."""
    queries = [
        f"SELECT {table}.* FROM games JOIN {table} ON game = key WHERE id = ?"
        for table in ("setups", "events", "deals")
    ]
    found = {}
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        for game_id in game_ids:
            with suppress(sqlite3.Error, UnicodeDecodeError, MemoryError):
                found[game_id] = [db.execute(query, [game_id]).fetchall() for query in queries]
    return found


def whole_games(shelf, games):
    found = set()
    for game in games:
        with suppress(ProblemError):
            if (record := shelf.library.load(game.id)) and (record.setup, [*record.events]) == (
                game.setup,
                game.events,
            ):
                found.add(game.id)
    return found


def trial(folder, games, original, dice):
    """Launch on the library in a folder, and count what became of it."""
    rows = rows_by_game(folder / "library", original)
    readable = {game_id for game_id in rows if rows[game_id] == original[game_id]}
    shutil.copy(folder / "library", folder / "untouched")
    counts = Counter(readable=len(readable))

    shelf, new = Shelf(folder / "library"), played(dice, "won")
    with closing(shelf.database):
        with suppress(ProblemError):
            shelf.library.load(shelf.library.current())
        with suppress(ProblemError):
            shelf.store(new)
        history_csv(shelf.history())
        for board in shelf.database.read(statistics.boards):
            shelf.statistics(board=board)
    relaunched = Shelf(folder / "library")
    with closing(relaunched.database):
        listed = {entry.id for entry in relaunched.database.read(history.everything)}
        whole = whole_games(relaunched, [*games, new])
    counts.update(kept=new.id in whole & listed, lost=len(readable - whole), whole=len(whole - {new.id}))
    counts.update(repaired=bool(shelf.told or relaunched.told))

    source, target = Shelf(folder / "untouched"), Shelf(folder / "target")
    with closing(source.database), closing(target.database), suppress(ProblemError):
        made = back_up(source.database, folder / "backup")
        counts.update(made=1)
        counts.update(restored=restore(target.database, folder / "backup", set()) == (made.games, 0, 0, 0))
        counts.update(not_backed_up=len(readable - whole_games(target, games)))
    return counts


def measure(flips):
    dice, counts = random.Random(13), Counter()
    games = [played(dice, ("won", "lost", "left")[number % 3]) for number in range(GAMES)]
    with tempfile.TemporaryDirectory() as name:
        shelf = Shelf(Path(name, "library"))
        for game in games:
            shelf.store(game)
        shelf.library.set_current(games[-1].id)
        shelf.database.close()
        original = rows_by_game(shelf.database.path, [game.id for game in games])
        for data in flipped(shelf.database.path.read_bytes(), flips):
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "library").write_bytes(data)
                counts += trial(Path(folder), games, original, dice)
    return counts


def run():
    counts = measure(FLIPS)
    kept, made, restored = counts["kept"], counts["made"], counts["restored"]
    yield Result("Launches that keep a new game", f"{kept} of {FLIPS}", "all", kept == FLIPS)
    yield Result("Backups made", f"{made} of {FLIPS}")
    yield Result(
        "Of those, restored with every game reported", f"{restored} of {made}", "all", restored == made
    )
    for name, where in ("lost", "the library"), ("not_backed_up", "the restored backup"):
        figure = f"{counts[name]} of {counts['readable']:,}"
        yield Result(f"Readable games missing from {where}", figure, "none", not counts[name])
    yield Result("Games whole after the launch, readable or not", f"{counts['whole']:,} of {FLIPS * GAMES:,}")
    yield Result("Libraries set aside and carried over", f"{counts['repaired']} of {FLIPS}")
