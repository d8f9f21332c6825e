"""Importing many replays: first all are read, and then those of the chosen players join the library.

In between, the games wait in a database in a scratch folder, so their number does not matter to memory.
Either step can run in another process, and can be stopped at any moment without harm.
"""

import os
import pickle
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, Self

from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.formats import reader
from minesweeper_qt.formats.catalogue import REPLAY_EXTENSIONS
from minesweeper_qt.formats.replays.reading.evfs import Source, games_in
from minesweeper_qt.formats.replays.reading.isolation import map_isolated

from ..files import explained, file_problem, read_limited
from ..library.backup import BackupFault
from ..library.database import Database
from ..tables.connection import FAILURES, connect, problem_of, uri_of
from . import imported
from .game import ImportedGame, prepare

Progress = Callable[[float], object]  # it is told the share that is done
Failure = tuple[Source, ProblemError]

_BATCH_BYTES = 2**19  # of games in one transaction, so that a window's own saving never waits long
_WAITING = """PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; DROP TABLE IF EXISTS waiting;
              CREATE TABLE waiting (id TEXT UNIQUE, player TEXT, date REAL, game BLOB)"""


class PlayerFound(NamedTuple):
    name: str
    games: int  # that the library lacks
    first_at: float
    last_at: float
    is_likely: bool  # games of this name were imported before; or none were, and it is the commonest


class Survey(NamedTuple):
    players: list[PlayerFound]  # the commonest first
    known: int  # games that the library has already
    repeats: int  # new games that were met again, under another file name or in another format
    other_files: int  # in folders, and not read, because no replay has their extension
    failures: list[Failure]
    warnings: dict[str, list[Failure]]  # for each name, of the new games whose files contradict themselves
    notices: list[ProblemError]  # about the library itself

    @classmethod
    def empty(cls) -> Self:
        return cls([], 0, 0, 0, [], {}, [])


class _Origin(NamedTuple):
    source: Source
    modified_at: float
    share: float  # of the files, with this one


def read_replays(
    paths: Iterable[Path], scratch: Path, library: Path, now: float, progress: Progress
) -> Survey:
    """Read files, and the replays in folders. A game without a date of its own takes that of its file."""
    survey, known, repeats = Survey.empty(), 0, 0
    files, others = _find(paths, survey.failures)
    with _opened(scratch, library, survey.notices) as (waiting, database):
        waiting.executescript(_WAITING)
        with closing(map_isolated(prepare, _contents(files), scratch=scratch)) as games:
            for (source, modified_at, share), game in games:
                if isinstance(game, ProblemError):
                    survey.failures.append((source, game))
                elif database.read(partial(imported.has, game=game)):
                    known += 1
                elif not _keep(waiting, game, modified_at, now):
                    repeats += 1
                elif game.dispute:
                    warnings = survey.warnings.setdefault(game.row["player"], [])
                    warnings += [(source, problem) for problem in game.dispute.problems()]
                progress(share)
        players = _players(waiting, database.read(imported.player_names))
    return survey._replace(players=players, known=known, repeats=repeats, other_files=others)


def add_games(
    scratch: Path, library: Path, names: Collection[str], progress: Progress
) -> tuple[int, list[ProblemError]]:
    """Add the waiting games of some players. Return how many, with any news of the library itself."""
    added, notices, chosen = 0, list[ProblemError](), set(names)
    with _opened(scratch, library, notices) as (waiting, database), database.patiently():
        rows = waiting.execute("SELECT rowid, date, player FROM waiting ORDER BY date, rowid")
        dates = {key: date for key, date, player in rows if player in chosen}
        if dates:
            places = database.write(partial(imported.make_room, dates=list(dates.values())))
            for done, batch in _batches(waiting, zip(dates, places, strict=True)):
                added += database.write(partial(imported.insert, games=batch))
                progress(done / len(dates))
            database.sync()
    return added, notices


@contextmanager
def _opened(
    scratch: Path, library: Path, notices: list[ProblemError]
) -> Iterator[tuple[sqlite3.Connection, Database]]:
    database = Database(library, notices.append)
    try:
        with closing(connect(uri_of(scratch / "waiting"))) as waiting, closing(database):
            with database.patiently():
                database.run(lambda _: None)  # so that a library that cannot be written says so at once
            if database.is_newer:
                raise ProblemError(BackupFault.LIBRARY_NEWER)
            yield waiting, database
    except FAILURES as error:
        raise problem_of(error) from error


def _find(paths: Iterable[Path], failures: list[Failure]) -> tuple[list[Path], int]:
    """Return the files to read, and how many others the folders hold. Hidden ones are the system's own."""

    def on_error(error: OSError) -> None:
        failures.append((Source(error.filename), file_problem(error)))

    files, others = [], 0
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 - this never raises, and reading will name the cause
            files.append(path)
            continue
        for folder, folders, names in os.walk(path, onerror=on_error):
            folders.sort()
            shown = sorted(name for name in names if not name.startswith("."))
            replays = [Path(folder, name) for name in shown if name.lower().endswith(REPLAY_EXTENSIONS)]
            files += replays
            others += len(shown) - len(replays)
    return files, others


def _contents(files: list[Path]) -> Iterator[tuple[_Origin, bytes | ProblemError]]:
    for number, path in enumerate(files, 1):
        share = number / len(files)
        try:
            with explained():
                data, modified_at = read_limited(path, reader.MAX_BYTES), path.stat().st_mtime
        except ProblemError as problem:
            yield _Origin(Source(str(path)), 0, share), problem
            continue
        unread = len(data)
        for source, game in games_in(str(path), data):
            unread = max(unread - len(game), 0)
            yield _Origin(source, modified_at, share - unread / (len(data) or 1) / len(files)), game


def _keep(waiting: sqlite3.Connection, game: ImportedGame, modified_at: float, now: float) -> bool:
    """Put a game with the others that wait, unless it is among them."""
    row = game.row
    if waiting.execute("SELECT 1 FROM waiting WHERE id IN (?, ?)", [row["id"], game.alias]).fetchone():
        return False
    date = float(min(max(row["started_at"] or modified_at, 0), now))
    row |= {"started_at": date, "played_at": date}
    values = row["id"], row["player"], date, pickle.dumps(game)
    waiting.execute("INSERT INTO waiting VALUES (?, ?, ?, ?)", values)
    return True


def _players(waiting: sqlite3.Connection, known: list[str]) -> list[PlayerFound]:
    query = "SELECT player, count(*), min(date), max(date) FROM waiting GROUP BY 1 ORDER BY 2 DESC, 1"
    return [
        PlayerFound(name, games, first_at, last_at, name in known if known else rank == 0)
        for rank, (name, games, first_at, last_at) in enumerate(waiting.execute(query))
    ]


def _batches(
    waiting: sqlite3.Connection, places: Iterable[tuple[int, int]]
) -> Iterator[tuple[int, list[ImportedGame]]]:
    """Yield the games of some rows with their places, and how many have been yielded."""
    batch, size, done = [], 0, 0
    for done, (key, place) in enumerate(places, 1):
        (data,) = waiting.execute("SELECT game FROM waiting WHERE rowid = ?", [key]).fetchone()
        batch.append(game := pickle.loads(data))
        game.row.update(begun=place, place=place)
        if (size := size + len(data)) >= _BATCH_BYTES:
            yield done, batch
            batch, size = [], 0
    yield done, batch
