"""One order for the games of two libraries, each of which has counted its own.

Each library's order stands, and the games that both hold line the two up. Dates decide only what is left.
"""

import heapq
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

_Moment = tuple[str, str]  # a game's id, and what happened to it
_Timeline = dict[_Moment, float]  # in order, with the date of each

_RESULTS = """
    SELECT id, 'begun', started_at, begun AS number, key, 0 AS half FROM {0}.games UNION ALL
    SELECT id, 'ended', iif(begun = place, started_at, played_at), place, key, 1 FROM {0}.games
    WHERE result != 'unfinished' ORDER BY number, key, half"""
_WAITING = "SELECT id, 'played', played_at FROM {0}.games WHERE live ORDER BY played"


@contextmanager
def merged_order(db: sqlite3.Connection) -> Iterator[None]:
    """Number the library's games again, after a block that adds games from the database `backup`."""
    results, waiting = (
        _interleave(_timeline(db, query.format("main")), _timeline(db, query.format("backup")))
        for query in (_RESULTS, _WAITING)
    )
    yield
    numbers: dict[_Moment, int] = {}
    number, previous = 0, ""
    for moment in results:
        number += moment[0] != previous  # a game that ended before anything else happened has one place
        numbers[moment], previous = number, moment[0]
    numbers |= {moment: number for number, moment in enumerate(waiting, 1)}
    query = "SELECT id, result != 'unfinished', begun, place, played FROM main.games"
    for game_id, has_ended, *old in db.execute(query).fetchall():
        begun = numbers[game_id, "begun"]
        place = max(begun, numbers[game_id, "ended"]) if has_ended else begun
        new = [begun, place, numbers.get((game_id, "played"), old[-1])]
        if new != old:
            db.execute("UPDATE main.games SET begun = ?, place = ?, played = ? WHERE id = ?", [*new, game_id])


def _timeline(db: sqlite3.Connection, query: str) -> _Timeline:
    rows = db.execute(query)
    return {(game_id, what): date if isinstance(date, float) else 0 for game_id, what, date, *_ in rows}


def _interleave(ours: _Timeline, theirs: _Timeline) -> list[_Moment]:
    date_of = (theirs | ours).__getitem__
    own, index_of = list(ours), {moment: index for index, moment in enumerate(ours)}
    merged: list[_Moment] = []
    new: list[_Moment] = []
    done = 0
    for moment in theirs:
        if moment not in ours:
            new.append(moment)
        elif (index := index_of[moment]) >= done:
            merged += [*heapq.merge(new, own[done:index], key=date_of), moment]
            new, done = [], index + 1
    return [*merged, *heapq.merge(new, own[done:], key=date_of)]
