"""Reading the files that a class has handed in. Nothing of them joins the library."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import Enum
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.formats import hand_in
from minesweeper_qt.formats.catalogue import HAND_IN_EXTENSION, REPLAY_EXTENSIONS
from minesweeper_qt.knowledge.marking import ClassMarks, Pupil
from minesweeper_qt.knowledge.study import Study
from minesweeper_qt.knowledge.study_json import study_of

from ..files import explained, file_problem, read_limited

MAX_FILES = 5000
_GLANCE = 1000  # files and folders that the window looks at, to tell what a drop holds
_QUICK_BYTES = 2**16
_SYSTEM_FILES = "thumbs.db", "desktop.ini", "__macosx"


class FolderFault(Enum):
    TOO_MANY = phrase(
        "Problem", "There are more than {limit} files. Put the class’s in a folder of their own."
    )


class Collected(NamedTuple):
    quests: list[ClassMarks]  # the one with the most pupils first
    failures: list[tuple[str, ProblemError]]  # by the file's name


def are_hand_ins(paths: list[Path]) -> bool:
    """Say by their names whether files and folders hold hand-ins, and no fewer of them than replays."""
    names = [path.name.lower() for path, _ in islice(_walk(paths, lambda _: None), _GLANCE)]
    found = sum(name.endswith(HAND_IN_EXTENSION) for name in names)
    return found >= max(1, sum(name.endswith(REPLAY_EXTENSIONS) for name in names))


def is_quick(paths: list[Path]) -> bool:
    """Say whether `collect` is sure to be done at once."""
    with suppress(OSError):
        return (
            all(path.is_file() for path in paths)
            and sum(path.stat().st_size for path in paths) <= _QUICK_BYTES
        )
    return False


def collect(paths: list[Path]) -> Collected:
    """Mark every hand-in among some files and folders, whatever it is called, and name each other file."""
    failures: list[tuple[str, ProblemError]] = []
    found = _walk(
        paths, lambda error: failures.append((_shown(Path(error.filename).name), file_problem(error)))
    )
    files = dict(islice(((path, name) for path, name in found if name), MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise ProblemError(FolderFault.TOO_MANY, limit=MAX_FILES)
    studies: dict[str | None, Study] = {}
    pupils: dict[str | None, list[Pupil]] = defaultdict(list)
    for path, name in files.items():
        try:
            handed = _read(path)
            study, pupil = study_of(handed.setup), handed.marked(name)
        except ProblemError as problem:
            failures.append((name, problem))
        else:
            studies.setdefault(study.result_key, study)
            pupils[study.result_key].append(pupil)
    quests = (ClassMarks.of(study, pupils[key]) for key, study in studies.items())
    return Collected(sorted(quests, key=lambda marks: -len(marks.pupils)), failures)


def _read(path: Path) -> hand_in.HandIn:
    with explained():
        if path.is_file():  # a pupil's film is neither read through nor called too large
            with path.open("rb") as file:
                hand_in.check_kind(file.read(hand_in.HEAD_BYTES))
    return hand_in.decode(read_limited(path, hand_in.MAX_BYTES))


def _walk(paths: Iterable[Path], on_error: Callable[[OSError], None]) -> Iterator[tuple[Path, str]]:
    """Yield each file with its name within what was chosen, and each folder with no name."""
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112 - this never raises, and reading will name the cause
            yield path, _shown(path.name)
            continue
        for folder, folders, names in os.walk(path, onerror=on_error):
            folders[:] = sorted(filter(_is_shown, folders))
            yield Path(folder), ""
            for file in (Path(folder, name) for name in sorted(filter(_is_shown, names))):
                yield file, _shown(file.relative_to(path).as_posix())


def _is_shown(name: str) -> bool:
    return not name.startswith(".") and name.lower() not in _SYSTEM_FILES


def _shown(name: str) -> str:
    """A name from an archive may be in no encoding at all."""
    return " ".join(name.encode(errors="replace").decode().splitlines())
