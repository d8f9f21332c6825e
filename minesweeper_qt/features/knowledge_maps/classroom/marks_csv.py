"""A class's marks as CSV: a row for each pupil, and a column for each topic that was missed."""

from minesweeper_qt.knowledge.marking import ClassMarks, Pupil
from minesweeper_qt.storage.queries.history_csv import table_csv
from minesweeper_qt.storage.queries.map_results import as_text

_HEADER = (
    "pupil", "first_score", "best_score", "targets", "attempts", "best_attempt", "best_seconds",
    "first_result", "first_mistakes", "saw_targets", "same_attempts_as", "deck", "quest", "way", "files",
)  # fmt: skip


def marks_csv(marks: ClassMarks) -> bytes:
    cells = [cell for cell, _ in marks.most_missed]
    topics = (as_text(f"missed: {marks.study.topics[cell].label}") for cell in cells)
    rows = (_row(marks, pupil) + [int(cell in pupil.missed) for cell in cells] for pupil in marks.pupils)
    return table_csv([*_HEADER, *topics], rows)


def _row(marks: ClassMarks, pupil: Pupil) -> list[object]:
    first, (number, best) = pupil.marks[0], pupil.best or (None, None)
    return [
        as_text(marks.name_of(pupil)),
        pupil.first_score and pupil.first_score.points,
        best and best.score and best.score.points,
        len(marks.study.targets),
        len(pupil.marks),
        number,
        best and f"{(best.time_ms or 0) / 1000:.3f}",
        first.status.value,
        first.mistakes,
        pupil.saw_targets,
        as_text(" | ".join(marks.sharing_with(pupil))),
        *map(as_text, marks.study.titles),
        marks.study.study_mode.value,
        as_text(" | ".join(pupil.files)),
    ]
