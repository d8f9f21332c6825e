"""The library's tables, as the list of migrations that builds them.

A released migration is never edited: to change the schema, add one. The version of a library is the
number of migrations that it has had. Each must change a table or an index, since that is how a newer
library is told from one whose version number is damaged.
"""

# These two are parts of the second migration.
_SORTED_BY = {
    "by_cells": "width * height * 1000000 + mines",
    "by_result": "result",
    "by_time": "time_ms",
    "by_bbbv": "bbbv",
    "by_rate": "1.0 * bbbv_solved / time_ms",
    "by_clicks": "clicks",
    "by_efficiency": "1.0 * bbbv_solved / clicks",
}
FILL_VERSION_2 = (
    """UPDATE games SET played = number
       FROM (SELECT key AS game, row_number() OVER (ORDER BY played_at, key) AS number FROM games WHERE live)
       WHERE key = game AND place = 0""",
    """UPDATE games SET begun = key, place = key, restart = result = 'unfinished' AND elapsed_ms <= 10000 AND
           (SELECT count(*) FROM events WHERE game = key AND kind IN ('open', 'flag', 'mark', 'chord')) <= 3
       WHERE place = 0""",
)


def _counts(*names: str) -> str:
    """Define columns that hold whole numbers, none of them negative. This is part of the third migration."""
    check = "CHECK (typeof({0}) = 'integer' AND {0} BETWEEN 0 AND 1e12)"
    return ", ".join(f"{name} INTEGER NOT NULL {check.format(name)}" for name in names)


# These two are parts of the third. Each column is an attribute of GameMeasures.
MEASURE_COLUMNS = (
    "left", "right", "chord", "effective", "thrp", "corr", "path", "estimated_ms", "rqp", "stnb", "openings",
    "islands", "zini", "human_zini",
)  # fmt: skip
IMPORTED_WIN = "imported AND result = 'won' AND NOT (assisted OR cleared OR deleted)"

# These two are parts of the fourth. Before it, a daily's row said " late" unless it was opened on its day,
# and a first attempt during which the same board was begun in another window still passed for clean.
_FILL_DAYS = (
    """UPDATE games SET assisted = 1 WHERE mode = 'daily' AND begun_on IS NULL AND begun != place AND EXISTS (
           SELECT 1 FROM games other WHERE other.mode = 'daily' AND other.begun > games.begun
           AND other.begun < games.place AND substr(other.quest, 1, 10) = substr(games.quest, 1, 10))""",
    """UPDATE games SET
           begun_on = iif(length(quest) = 10 AND NOT practice
                              AND started_at < CAST(strftime('%s', quest, '+36 hours') AS REAL),
                          quest, date(started_at, 'unixepoch', 'localtime')),
           has_won = (result = 'won' OR progress = 1 AND (deleted OR EXISTS (
                          SELECT 1 FROM events WHERE game = key AND kind = 'undo')))
               AND (SELECT kind FROM events WHERE game = key ORDER BY number DESC LIMIT 1) IS NOT 'copy'
       WHERE mode = 'daily' AND begun_on IS NULL""",
)
FILL_VERSION_4 = (
    *_FILL_DAYS,
    """INSERT OR IGNORE INTO layouts
       SELECT deal_key(width, height, deals.mines), id FROM deals JOIN games ON key = game
       UNION ALL SELECT setup_key(CAST(setup AS BLOB)), id FROM setups JOIN games ON key = game
       WHERE instr(setup, '"layout"')""",
)

FILL_VERSION_6 = (
    "UPDATE games SET restart = 0 WHERE restart AND mode = 'lesson' AND quest IS NOT NULL",
    # The mine that the guide asks for is not a guided game's result.
    """UPDATE games SET result = iif(live, 'unfinished', 'won'), time_ms = iif(live, NULL, elapsed_ms),
                        clicks = NULL, bbbv = NULL, bbbv_solved = NULL
       WHERE mode = 'guided' AND result = 'lost' AND (live OR progress = 1)""",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        # One row a game. Most of it is derived from the log, and kept here for quick queries.
        """CREATE TABLE games (
            key INTEGER PRIMARY KEY AUTOINCREMENT,
            id TEXT NOT NULL UNIQUE,
            started_at REAL NOT NULL,
            played_at REAL NOT NULL,
            elapsed_ms INTEGER NOT NULL,
            mode TEXT NOT NULL,
            width INTEGER NOT NULL,
            height INTEGER NOT NULL,
            mines INTEGER NOT NULL,
            live INTEGER NOT NULL,
            progress REAL NOT NULL,
            result TEXT NOT NULL CHECK (result IN ('unfinished', 'won', 'lost')),
            assisted INTEGER NOT NULL,
            practice INTEGER NOT NULL,
            ranked INTEGER NOT NULL,
            no_flag INTEGER NOT NULL,
            time_ms INTEGER,
            clicks INTEGER,
            bbbv INTEGER,
            bbbv_solved INTEGER,
            title TEXT,
            quest TEXT,
            mistakes INTEGER,
            cleared INTEGER NOT NULL DEFAULT 0
        )""",
        """CREATE TABLE setups (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            setup TEXT NOT NULL
        )""",
        """CREATE TABLE events (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            time_ms INTEGER NOT NULL,
            kind TEXT NOT NULL,
            row INTEGER NOT NULL,
            col INTEGER NOT NULL,
            steps INTEGER NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        # Apart from the events, where a large row would slow every search of the table.
        """CREATE TABLE deals (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            mines BLOB NOT NULL,
            PRIMARY KEY (game, number)
        )""",
        "CREATE TABLE current (only INTEGER PRIMARY KEY CHECK (only = 1), id TEXT)",
        # The ids of finished games that were cleared away, so that a backup cannot offer a second try.
        "CREATE TABLE deleted (id TEXT PRIMARY KEY) WITHOUT ROWID",
        "CREATE INDEX waiting ON games (played_at) WHERE live",
        """CREATE INDEX by_board ON games (
            mode, width, height, mines, cleared, practice, started_at, result, assisted, ranked, time_ms
        )""",
        "CREATE INDEX best ON games (mode, width, height, mines, time_ms) WHERE ranked AND NOT cleared",
        "CREATE INDEX by_quest ON games (quest, mistakes, time_ms) WHERE quest IS NOT NULL",
        "CREATE INDEX by_start ON games (started_at) WHERE live OR NOT cleared",
        "CREATE INDEX by_cells ON games (width * height * 1000000 + mines) WHERE live OR NOT cleared",
        "CREATE INDEX by_result ON games (result) WHERE live OR NOT cleared",
        "CREATE INDEX by_time ON games (time_ms) WHERE live OR NOT cleared",
        "CREATE INDEX by_bbbv ON games (bbbv) WHERE live OR NOT cleared",
        "CREATE INDEX by_rate ON games (1.0 * bbbv_solved / time_ms) WHERE live OR NOT cleared",
        "CREATE INDEX by_clicks ON games (clicks) WHERE live OR NOT cleared",
        "CREATE INDEX by_efficiency ON games (1.0 * bbbv_solved / clicks) WHERE live OR NOT cleared",
    ),
    (
        *(f"DROP INDEX {name}" for name in ("waiting", "by_board", "best", "by_start", *_SORTED_BY)),
        # Games are ordered by these counters, and not by dates, since the system's clock can be set back.
        # `begun` is a game's place when it was first stored, and `place` is the same until it has a result.
        # `played` orders the unfinished games by when each was last stored.
        "ALTER TABLE games ADD COLUMN begun INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN place INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN played INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN restart INTEGER NOT NULL DEFAULT 0",
        # The game has no log any more. Its row stays, to count against the win rate and end a streak.
        "ALTER TABLE games ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0",
        *FILL_VERSION_2,
        "CREATE INDEX waiting ON games (played, restart) WHERE live",
        "CREATE INDEX by_place ON games (place)",
        """CREATE INDEX by_board ON games (
            mode, width, height, mines, cleared, practice, place, result, assisted, ranked, restart
        )""",
        """CREATE INDEX best ON games (mode, width, height, mines, time_ms, place)
           WHERE ranked AND NOT cleared""",
        """CREATE INDEX left_and_failed ON games (mode, width, height, mines, begun)
           WHERE begun != place AND (result = 'lost' OR assisted) AND NOT (cleared OR practice)""",
        *(
            f"""CREATE INDEX {name} ON games ({value}, key, restart)
                WHERE (live OR NOT cleared) AND NOT deleted"""
            for name, value in ({"by_start": "begun"} | _SORTED_BY).items()
        ),
    ),
    (
        # Training. A row that fails its check is damaged, and a repair leaves it out.
        f"""CREATE TABLE course (
            lesson TEXT NOT NULL UNIQUE CHECK (typeof(lesson) = 'text'),
            {_counts("right_answers", "wrong_answers", "streak", "passed")}
        )""",
        f"CREATE TABLE rushes ({_counts('ended_at', 'score')}, UNIQUE (ended_at, score))",
        # It says whether the game has a row in `reviews`, so that an index can list those that have none.
        "ALTER TABLE games ADD COLUMN reviewed INTEGER NOT NULL DEFAULT 0",
        """CREATE INDEX unreviewed ON games (started_at)
           WHERE result != 'unfinished' AND NOT (reviewed OR cleared OR deleted)""",
        # `findings` is how many rows the review added to the next two tables.
        f"""CREATE TABLE reviews (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            ending TEXT NOT NULL CHECK (ending IN ('won', 'forced-guess', 'needless-guess', 'provable-mine',
                                                   'wrong-flag', 'unclear', 'skipped', 'failed')),
            {_counts("moves", "mistakes", "findings")}
        )""",
        "CREATE INDEX reviewed_by_place ON games (place) WHERE reviewed",
        "CREATE INDEX failed_reviews ON reviews (game) WHERE ending = 'failed'",
        f"""CREATE TABLE pattern_counts (
            game INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
            pattern TEXT NOT NULL CHECK (typeof(pattern) = 'text'),
            {_counts("solved", "missed", "solving_ms")},
            UNIQUE (game, pattern)
        )""",
        f"""CREATE TABLE puzzles (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            lapse TEXT NOT NULL
                CHECK (lapse IN ('needless-guess', 'provable-mine', 'wrong-flag', 'hesitation')),
            pattern TEXT NOT NULL CHECK (typeof(pattern) = 'text'),
            view TEXT NOT NULL CHECK (typeof(view) = 'text'),
            {_counts("event", "mines", "row", "col", "wait_ms", "begun_at", "tries", "step", "answered_at")},
            UNIQUE (game, event),
            CHECK (step <= 5)
        )""",
        "CREATE INDEX new_puzzles ON puzzles (begun_at, game, event) WHERE tries = 0",
        "CREATE INDEX new_puzzles_by_pattern ON puzzles (pattern, begun_at, game, event) WHERE tries = 0",
        "CREATE INDEX missed_puzzles ON puzzles (answered_at, step, pattern) WHERE step > 0",
        # The pointer's path, in the pieces that `records/pointer/path.py` packs.
        """CREATE TABLE paths (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            number INTEGER NOT NULL,
            piece BLOB NOT NULL,
            PRIMARY KEY (game, number)
        )""",
        # The measures that only a game's log can give, of the finished games that have been measured.
        f"""CREATE TABLE measures (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, {", ".join(MEASURE_COLUMNS)}
        )""",
        *(f"CREATE INDEX measures_by_{name} ON measures ({name})" for name in MEASURE_COLUMNS),
        """CREATE INDEX best_by_bbbv ON games (
            mode, width, height, mines, bbbv, time_ms, place, clicks, no_flag
        ) WHERE ranked AND NOT cleared""",
        # An imported game is `practice` and never `ranked`, which keeps it out of every streak and record.
        # It is `assisted` only if its file says that it had help, or contradicts itself.
        "ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN player TEXT",
        "ALTER TABLE games ADD COLUMN program TEXT",
        # What the file's header says, where its moves give something else.
        "ALTER TABLE games ADD COLUMN stated_result TEXT",
        "ALTER TABLE games ADD COLUMN stated_time_ms INTEGER",
        "ALTER TABLE games ADD COLUMN stated_bbbv INTEGER",
        "CREATE INDEX imports ON games (player) WHERE imported AND (live OR NOT cleared) AND NOT deleted",
        f"""CREATE INDEX imported_wins ON games (
            mode, width, height, mines, time_ms, bbbv, no_flag, started_at, played_at
        ) WHERE {IMPORTED_WIN}""",
        # The decks in the gallery. One that has been removed leaves its title.
        "CREATE TABLE decks (key INTEGER PRIMARY KEY, title TEXT NOT NULL UNIQUE, deck TEXT)",
    ),
    (
        # The key of each layout that a game has begun or let out. It outlasts the game.
        """CREATE TABLE layouts (
            layout TEXT NOT NULL CHECK (typeof(layout) = 'text' AND length(layout) = 32),
            id TEXT NOT NULL CHECK (typeof(id) = 'text' AND length(id) = 32),
            UNIQUE (layout, id)
        )""",
        # The player's date at the first move, and whether any ending was a win. The calendar goes by these.
        "ALTER TABLE games ADD COLUMN begun_on TEXT",
        "ALTER TABLE games ADD COLUMN has_won INTEGER NOT NULL DEFAULT 0",
        # The save of a board that has no move yet, and so no row in `games`.
        "ALTER TABLE current ADD COLUMN untouched BLOB",
        *FILL_VERSION_4,
    ),
    (
        # Poor guesses, and the causes of losses. Every game is reviewed again; a puzzle keeps its tries.
        "CREATE TABLE tried AS SELECT * FROM puzzles WHERE tries > 0",
        *(f"DROP TABLE {name}" for name in ("puzzles", "pattern_counts", "reviews")),
        "UPDATE games SET reviewed = 0 WHERE reviewed",
        f"""CREATE TABLE reviews (
            game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
            ending TEXT NOT NULL CHECK (ending IN ('won', 'forced-guess', 'poor-guess', 'needless-guess',
                'provable-mine', 'wrong-flag', 'unclear', 'skipped', 'failed')),
            {_counts("moves", "mistakes", "findings")}
        )""",
        "CREATE INDEX failed_reviews ON reviews (game) WHERE ending = 'failed'",
        # In this table and the next, `pattern` is the name of a pattern or of a habit.
        f"""CREATE TABLE pattern_counts (
            game INTEGER NOT NULL REFERENCES reviews ON DELETE CASCADE,
            pattern TEXT NOT NULL CHECK (typeof(pattern) = 'text'),
            {_counts("solved", "missed", "solving_ms", "lost")},
            UNIQUE (game, pattern)
        )""",
        f"""CREATE TABLE puzzles (
            game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
            lapse TEXT NOT NULL
                CHECK (lapse IN ('poor-guess', 'needless-guess', 'provable-mine', 'wrong-flag',
                                 'hesitation')),
            pattern TEXT NOT NULL CHECK (typeof(pattern) = 'text'),
            view TEXT NOT NULL CHECK (typeof(view) = 'text'),
            {_counts("event", "mines", "row", "col", "wait_ms", "begun_at", "tries", "step", "answered_at")},
            UNIQUE (game, event),
            CHECK (step <= 5)
        )""",
        "INSERT OR IGNORE INTO puzzles SELECT * FROM tried WHERE game IN (SELECT key FROM games)",
        "DROP TABLE tried",
        "CREATE INDEX new_puzzles ON puzzles (begun_at, game, event) WHERE tries = 0",
        "CREATE INDEX new_puzzles_by_pattern ON puzzles (pattern, begun_at, game, event) WHERE tries = 0",
        "CREATE INDEX missed_puzzles ON puzzles (answered_at, step, pattern) WHERE step > 0",
    ),
    (
        # Every attempt at a knowledge map's quest counts, and has its number.
        *FILL_VERSION_6,
        "CREATE INDEX attempts ON games (quest, begun) WHERE quest IS NOT NULL",
    ),
)
