"""A class's marks in words."""

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.knowledge.marking import AttemptMark, ClassMarks, Pupil, Status
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.ui.text import BETWEEN, translate

from ..text import listed, mistakes, out_of, study_mode_name

_UNSCORED = {
    Status.UNFINISHED: phrase("Class", "Unfinished"),
    Status.ASSISTED: phrase("Class", "Assisted"),
    Status.DELETED: phrase("Class", "Deleted"),
    Status.PRACTICE: phrase("Class", "Played another way"),
}


def quest_name(study: Study) -> str:
    return BETWEEN.join([*study.titles, study_mode_name(study.study_mode)])


def mark_text(mark: AttemptMark) -> str:
    if mark.score:
        is_resumed = mark.status is Status.RESUMED
        return listed([out_of(mark.score), translate("Class", "finished later") if is_resumed else ""])
    return listed(
        [translate("Class", _UNSCORED[mark.status]), mistakes(mark.mistakes) if mark.mistakes else ""]
    )


def attempt_lines(marks: tuple[AttemptMark, ...]) -> list[str]:
    line = translate("Class", "Attempt {number}: {result}")
    return [line.format(number=number, result=mark_text(mark)) for number, mark in enumerate(marks, 1)]


def remarks(marks: ClassMarks, pupil: Pupil) -> str:
    """Return what a teacher should know before taking a pupil's scores as they stand."""
    sharing, is_resumed = listed(marks.sharing_with(pupil)), pupil.marks[0].status is Status.RESUMED
    found = [
        translate("Class", "Same attempts as {names}").format(names=sharing) if sharing else "",
        translate("Class", "Went back to attempt 1 after a later one") if is_resumed else "",
        translate("Class", "Saw the targets outside an attempt") if pupil.saw_targets else "",
        translate("Class", "Another pupil has this name") if marks.has_namesake(pupil) else "",
        translate("Class", "Handed in %n time(s)", "", len(pupil.files)) if len(pupil.files) > 1 else "",
    ]
    return BETWEEN.join(filter(None, found))
