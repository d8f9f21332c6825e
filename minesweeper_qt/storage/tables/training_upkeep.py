"""Keeping the training tables in step with the games, through a restore or a repair."""

import sqlite3

FINDINGS = "reviews", "pattern_counts", "puzzles"  # the tables of training that come from the player's games

_MARK_REVIEWED = """UPDATE main.games SET reviewed = key IN (SELECT game FROM main.reviews)
                    WHERE reviewed IS NOT (key IN (SELECT game FROM main.reviews))"""
# Two machines can end one game in two ways, and the findings of one say nothing of the other.
_SAME_GAMES = """main.games ours JOIN backup.games theirs ON ours.id = theirs.id
    AND ours.result = theirs.result AND ours.time_ms IS theirs.time_ms AND ours.clicks IS theirs.clicks
    AND NOT (ours.deleted OR ours.cleared)"""
_MERGE = (
    # Counts cannot be added up, since the two libraries may share the answers that they count.
    """INSERT INTO main.course SELECT * FROM backup.course WHERE true ON CONFLICT (lesson) DO UPDATE SET
           streak = iif(excluded.right_answers + excluded.wrong_answers > right_answers + wrong_answers,
                        excluded.streak, streak),
           right_answers = max(right_answers, excluded.right_answers),
           wrong_answers = max(wrong_answers, excluded.wrong_answers),
           passed = max(passed, excluded.passed)""",
    "INSERT OR IGNORE INTO main.rushes SELECT * FROM backup.rushes",
    # A review that failed on either side gives way to the other's, or else is tried again.
    "DELETE FROM main.reviews WHERE ending = 'failed'",
    _MARK_REVIEWED,
    f"""INSERT INTO main.reviews SELECT ours.key, ending, moves, t.mistakes, findings
        FROM {_SAME_GAMES} JOIN backup.reviews t ON t.game = theirs.key
        WHERE NOT ours.reviewed AND ending != 'failed'""",
    f"""INSERT INTO main.pattern_counts SELECT ours.key, pattern, solved, missed, solving_ms, lost
        FROM {_SAME_GAMES} JOIN backup.pattern_counts t ON t.game = theirs.key WHERE NOT ours.reviewed""",
    f"""INSERT INTO main.puzzles
        SELECT ours.key, lapse, pattern, view, event, t.mines, row, col, wait_ms, begun_at,
               tries, step, answered_at
        FROM {_SAME_GAMES} JOIN backup.puzzles t ON t.game = theirs.key WHERE true
        ON CONFLICT (game, event) DO UPDATE
        SET tries = max(tries, excluded.tries), step = excluded.step, answered_at = excluded.answered_at
        WHERE excluded.answered_at > answered_at""",
    _MARK_REVIEWED,
)


def merge_training(db: sqlite3.Connection) -> None:
    """Add the training of the database `backup`, once its games are in. A puzzle goes by its last answer."""
    for statement in _MERGE:
        db.execute(statement)


def training_totals(db: sqlite3.Connection) -> list[object]:
    """Return figures that grow with any training, to tell whether a restore brought some."""
    sums = "total(right_answers + wrong_answers + passed) FROM course", "count(*) FROM rushes"
    return [db.execute(f"SELECT {each}").fetchone() for each in (*sums, "total(answered_at) FROM puzzles")]


def drop_stray_findings(db: sqlite3.Connection) -> None:
    """Delete the findings of deleted games, and mark as reviewed just the games that have a review."""
    for table in "reviews", "puzzles":
        db.execute(f"DELETE FROM {table} WHERE game IN (SELECT key FROM games WHERE deleted)")
    db.execute("DELETE FROM pattern_counts WHERE game NOT IN (SELECT game FROM reviews)")
    db.execute(_MARK_REVIEWED)


def drop_doubtful_rows(db: sqlite3.Connection) -> None:
    """After a salvage, have games reviewed again if that failed before, or some findings are lost.

    Without its schema, a file may also have yielded any two numbers as a rush. Its date gives that away.
    """
    db.execute(
        """DELETE FROM reviews WHERE ending = 'failed' OR findings >
               (SELECT count(*) FROM pattern_counts WHERE game = reviews.game)
               + (SELECT count(*) FROM puzzles WHERE game = reviews.game)"""
    )
    db.execute("DELETE FROM rushes WHERE ended_at < 1e9")
