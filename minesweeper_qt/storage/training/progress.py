"""How far the player is in the course, and the scores of the rush. Neither is part of the statistics."""

import sqlite3
from typing import NamedTuple

from ..tables.rows import counts, text_of


class LessonProgress(NamedTuple):
    right_answers: int = 0
    wrong_answers: int = 0
    streak: int = 0  # right answers since the last wrong one
    passed: bool = False  # for good


def course_progress(db: sqlite3.Connection) -> dict[str, LessonProgress]:
    """Return the progress in each lesson that has been begun, by the lesson's key."""
    query = """SELECT CAST(coalesce(lesson, '') AS BLOB), right_answers, wrong_answers, streak, passed
               FROM course"""
    progress = {}
    for key, *numbers in db.execute(query):
        right, wrong, streak, passed = counts(numbers)
        progress[text_of(key)] = LessonProgress(right, wrong, streak, bool(passed))
    return progress


def add_answer(db: sqlite3.Connection, lesson: str, is_right: bool, needed: int) -> LessonProgress:
    """Count an answer in a lesson, which is passed by `needed` right ones in a row. Return its progress."""
    right, wrong, streak, passed = course_progress(db).get(lesson, LessonProgress())
    streak = streak + 1 if is_right else 0
    progress = LessonProgress(right + is_right, wrong + (not is_right), streak, passed or streak >= needed)
    store_progress(db, lesson, progress)
    return progress


def store_progress(db: sqlite3.Connection, lesson: str, progress: LessonProgress) -> None:
    db.execute("INSERT OR REPLACE INTO course VALUES (?, ?, ?, ?, ?)", [lesson, *progress])


def best_rush(db: sqlite3.Connection) -> int:
    """Return the best score, which is 0 before the first rush."""
    return counts(db.execute("SELECT coalesce(max(score), 0) FROM rushes").fetchone())[0]


def add_rush(db: sqlite3.Connection, score: int, now: float) -> bool:
    """Keep the score of a rush, and say whether it beats every earlier one."""
    is_best = score > best_rush(db)
    db.execute("INSERT OR IGNORE INTO rushes VALUES (?, ?)", [int(now), score])
    return is_best
