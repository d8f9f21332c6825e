"""A library that has lost its schema is salvaged whole, whichever version it began as."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from minesweeper_qt.storage.recovery.repair import sound_copy
from minesweeper_qt.storage.tables.migrations import MIGRATIONS
from minesweeper_qt.storage.tables.schema import migrate
from tests.storage.library.sample import SAMPLE
from tests.storage.shelf import run_sql

from .damage import PAGE, overwrite

NUMBERS = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {})"
# A library has grown by the time of its upgrade, so the new tables begin further on.
GROW = "INSERT INTO deleted SELECT printf('%032x', n) FROM numbers"
FILL = (
    "INSERT OR IGNORE INTO course SELECT 'lesson ' || n, n, 0, 1, 1 FROM numbers",
    "INSERT INTO rushes SELECT 1900000000 + n, n FROM numbers",
    "INSERT INTO layouts SELECT printf('%032x', n), printf('%032x', 0) FROM numbers",
    "INSERT INTO decks SELECT n, 'Deck ' || n, iif(n % 2, '{\"version\": 99}', NULL) FROM numbers",
    "INSERT INTO paths SELECT (SELECT min(game) FROM setups), n, randomblob(200) FROM numbers",
    "INSERT OR REPLACE INTO reviews SELECT min(game), 'won', 5, 0, 2 FROM setups",
    "INSERT INTO pattern_counts SELECT (SELECT min(game) FROM setups), 'p' || n, n, 0, 9, 0 FROM numbers",
    """INSERT INTO puzzles SELECT (SELECT min(game) FROM setups), 'hesitation', '1-1', 'U1', 100 + n,
           1, 0, 0, 0, 1800000000, 3, 2, 1900000000 FROM numbers""",
)


def upgraded(sample, path, rows):
    shutil.copy(sample, path)
    run_sql(path, f"{NUMBERS.format(rows)} {GROW}")
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete = OFF")  # as most builds of SQLite have it
        migrate(db)
        db.executescript(f"BEGIN; {';'.join(f'{NUMBERS.format(rows)} {each}' for each in FILL)}; COMMIT")
    return path


def kept(path):
    """Return the rows that a repair keeps, of every table but the measures, which are worked out again."""
    with sound_copy(path) as copy, closing(sqlite3.connect(copy.path)) as db:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT IN (?, ?)"
        tables = db.execute(query, ["measures", "sqlite_sequence"]).fetchall()
        return {name: set(db.execute(f"SELECT * FROM {name}")) for (name,) in tables}


def destroy_schema(path):
    data = path.read_bytes()
    for start in range(0, len(data), PAGE):
        if not start or b"CREATE " in data[start : start + PAGE]:
            overwrite(path, start, bytes(PAGE))


@pytest.mark.parametrize("rows", [2, 600])
@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_every_table_is_salvaged_without_the_first_page(tmp_path, version, rows):
    path = upgraded(SAMPLE.with_name(f"library-{version}.sqlite3"), tmp_path / "library", rows)
    before = kept(path)
    assert all(before.values())
    overwrite(path, 0, bytes(PAGE))
    assert kept(path) == before


def test_every_table_is_salvaged_without_any_page_of_the_schema(tmp_path):
    path = upgraded(SAMPLE.with_name("library-3.sqlite3"), tmp_path / "library", 2)
    before = kept(path)
    destroy_schema(path)
    assert kept(path) == before


def test_deleted_rows_in_free_pages_do_not_pass_for_a_table(tmp_path):
    path = upgraded(SAMPLE.with_name("library-3.sqlite3"), tmp_path / "library", 600)
    run_sql(path, "PRAGMA secure_delete = OFF; DELETE FROM rushes; DELETE FROM decks; DELETE FROM puzzles")
    run_sql(path, "DELETE FROM reviews; DELETE FROM pattern_counts")
    before = kept(path)
    overwrite(path, 0, bytes(PAGE))
    assert kept(path) == before


def test_a_table_whose_first_row_is_still_in_the_write_ahead_log_is_salvaged(shelf, tmp_path):
    shutil.copy(SAMPLE.with_name("library-3.sqlite3"), shelf.database.path)
    shelf.history()
    shelf.database.close()
    shelf.database.write(lambda db: db.execute("INSERT INTO rushes VALUES (1900000000, 7)"))
    for suffix in "", "-wal":
        shutil.copy(f"{shelf.database.path}{suffix}", tmp_path / f"crashed{suffix}")
    overwrite(tmp_path / "crashed", 0, bytes(PAGE))
    assert kept(tmp_path / "crashed")["rushes"] == {(1_900_000_000, 7)}
