"""What a sound library holds, the checks that a file is one, and bringing it up to date."""

import sqlite3
from contextlib import closing
from functools import cache
from itertools import chain
from zlib import crc32

from .layouts import teach_keys
from .migrations import MIGRATIONS

APPLICATION_ID = 0x4D535154  # "MSQT"

# The newest version and its fingerprint, so that a launch need not build a model to compare with.
_NEWEST = 6, 0xFEFFE170

# The tables whose rows belong to one game, by the key in their column `game`.
GAME_TABLES = "setups", "events", "deals", "paths", "measures", "reviews", "pattern_counts", "puzzles"
LISTED = "(live OR NOT cleared) AND NOT deleted"  # the games in the history

# SQLite lets any column hold anything. These say what a row of `games` may hold.
MOST_MS = 10**13
_DATES = "BETWEEN 0 AND 3e10"  # what every system can show: from 1970 to the year 2920
DATE = f"CASE WHEN started_at {_DATES} THEN started_at WHEN played_at {_DATES} THEN played_at ELSE 0.0 END"
SOUND_ID = """typeof(id) = 'text' AND length(CAST(id AS BLOB)) = 32 AND length(id) = 32
              AND id NOT GLOB '*[^0-9a-f]*'"""
SOUND_ROW = f"""
    {SOUND_ID} AND typeof(mode) = 'text' AND result IN ('unfinished', 'won', 'lost')
    AND width BETWEEN 1 AND 1000 AND height BETWEEN 1 AND 1000 AND mines BETWEEN 0 AND 1e6
    AND progress BETWEEN 0 AND 1 AND elapsed_ms BETWEEN 0 AND {MOST_MS}
    AND coalesce(time_ms, -ranked) BETWEEN 0 AND {MOST_MS} AND coalesce(clicks, 0) BETWEEN 0 AND 1e9
    AND coalesce(bbbv, 0) BETWEEN 0 AND 1e6 AND coalesce(bbbv_solved, 0) BETWEEN 0 AND 1e6
    AND coalesce(mistakes, 0) BETWEEN 0 AND 1e6 AND typeof(coalesce(time_ms, 0) + begun + place) = 'integer'
    AND begun BETWEEN 1 AND place AND place <= 1e15 AND played BETWEEN 0 AND 1e15
    AND live IN (0, 1) AND assisted IN (0, 1) AND practice IN (0, 1) AND ranked IN (0, 1)
    AND no_flag IN (0, 1) AND cleared IN (0, 1) AND restart IN (0, 1) AND deleted IN (0, 1)
    AND imported IN (0, practice)
    AND typeof(title) != 'blob' AND typeof(quest) != 'blob'"""


class UnsoundError(sqlite3.DatabaseError):
    """The file holds what no sound library does: it is damaged, or it never was a library."""


class NewerError(sqlite3.DatabaseError):
    """A library from a later release."""


def version_of(db: sqlite3.Connection) -> int:
    """Return a library's version, which is 0 for an empty database."""
    owner, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        one_bit_off = (n for n in range(1, len(MIGRATIONS) + 1) if (n ^ version).bit_count() == 1)
        is_damaged = any(_definitions(db) == _expected(MIGRATIONS[:n]) for n in one_bit_off)
        raise UnsoundError if is_damaged else NewerError
    if (version or tables) and (owner != APPLICATION_ID or version < 1):
        raise UnsoundError
    return int(version)


def is_intact(db: sqlite3.Connection) -> bool:
    """Say whether a library has exactly the tables and indexes that its version should."""
    return _definitions(db) == _expected(MIGRATIONS[: version_of(db)])


def lacks_nothing(db: sqlite3.Connection) -> bool:
    """Say whether a library has the tables and indexes that it should, whatever a player has added."""
    version = version_of(db)
    return (version, fingerprint(db)) == _NEWEST or _definitions(db) >= _expected(MIGRATIONS[:version])


def fingerprint(db: sqlite3.Connection) -> int:
    return crc32("".join(sorted(_definitions(db))).encode())


def is_consistent(db: sqlite3.Connection) -> bool:
    """Say whether a library's tables and indexes are whole and agree. This reads the whole file."""
    return lacks_nothing(db) and db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _definitions(db: sqlite3.Connection) -> set[str]:
    rows = db.execute("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'").fetchall()
    return {"".join(str(sql).split()) for (sql,) in rows}


@cache
def _expected(migrations: tuple[tuple[str, ...], ...]) -> set[str]:
    with closing(sqlite3.connect(":memory:")) as model:
        teach_keys(model)
        for statement in chain(*migrations):
            model.execute(statement)
        return _definitions(model)


def migrate(db: sqlite3.Connection) -> None:
    """Bring a library up to date, all at once or not at all."""
    if version_of(db) == len(MIGRATIONS):
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = version_of(db)  # asked again: another copy may have been first
        if version and db.execute("PRAGMA quick_check(games)").fetchall() != [("ok",)]:
            raise UnsoundError  # rewriting damaged pages would spread the damage
        teach_keys(db)
        for migration in MIGRATIONS[version:]:
            for statement in migration:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
