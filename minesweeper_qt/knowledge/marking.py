"""Marking what a class has handed in. A file states no score: each is worked out from an attempt's log."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple, Self

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.standing import standing_at

from .score import Score
from .study import Study

MAX_NAME = 60  # characters
_JOINERS = "\u200c\u200d"  # invisible, but part of the spelling of Persian and Indian names
_CODE_LENGTH = 4


class Status(Enum):
    """What became of an attempt. Each counts as one, and only the first two kinds have a score."""

    COMPLETE = "complete"
    RESUMED = "resumed"  # it was finished after a later one began, so it is no first try
    UNFINISHED = "unfinished"
    ASSISTED = "assisted"  # its targets were let out, or it went on from a save
    DELETED = "deleted"  # the pupil's library no longer has its log
    PRACTICE = "practice"  # it was played in another way than the one that was handed out


class AttemptMark(NamedTuple):
    id: str  # the game's
    status: Status
    score: Score | None = None
    mistakes: int | None = None
    time_ms: int | None = None
    missed: frozenset[Cell] = frozenset()  # opened targets, and topics that were wrongly flagged
    events: int = 0  # of two copies of an attempt, the one with more is the later

    @classmethod
    def of(cls, game: Playthrough, is_resumed: bool) -> Self:
        """Mark a game that has been followed no further than its first finish."""
        counts, outcome = game.counts, game.outcome
        missed, status = frozenset(counts.hits + counts.wrong_flags), Status.UNFINISHED
        score = None
        if not standing_at(game, outcome, undo_is_help=False).is_clean:
            status = Status.ASSISTED
        elif outcome:
            status = Status.RESUMED if is_resumed else Status.COMPLETE
            score = Score.of(game.setup.size.mines, outcome.mistakes)
        time_ms = outcome.time_ms if outcome else None
        return cls(game.id, status, score, counts.mistakes, time_ms, missed, len(game.events))


class Pupil(NamedTuple):
    name: str
    marks: tuple[AttemptMark, ...]  # at least one, the first attempt first
    files: tuple[str, ...]
    saw_targets: bool = False  # outside any attempt

    @property
    def first_score(self) -> Score | None:
        return self.marks[0].score if self.marks[0].status is Status.COMPLETE else None

    @property
    def best(self) -> tuple[int, AttemptMark] | None:
        """The first attempt with the highest score, and its number."""
        scored = [(number, mark) for number, mark in enumerate(self.marks, 1) if mark.score]
        return max(scored, key=lambda each: each[1].score or (), default=None)

    @property
    def missed(self) -> frozenset[Cell]:
        return frozenset().union(*(mark.missed for mark in self.marks))

    def shares_attempts_with(self, other: Self) -> bool:
        return not {mark.id for mark in self.marks}.isdisjoint(mark.id for mark in other.marks)

    def has_name_of(self, other: Self) -> bool:
        return self.name.casefold() == other.name.casefold()


class ClassMarks(NamedTuple):
    """The marks of all who handed in one quest."""

    study: Study
    pupils: list[Pupil]

    @classmethod
    def of(cls, study: Study, hand_ins: Iterable[Pupil]) -> Self:
        """Files are one pupil's if they have the name and an attempt in common, so nobody is merged away."""
        pupils: list[Pupil] = []
        for new in hand_ins:
            same = [each for each in pupils if each.has_name_of(new) and each.shares_attempts_with(new)]
            pupils = [each for each in pupils if each not in same] + [_merged([*same, new])]
        return cls(study, sorted(pupils, key=lambda pupil: (pupil.name.casefold(), pupil.marks[0].id)))

    @property
    def most_missed(self) -> list[tuple[Cell, int]]:
        """Each topic that was missed, with the number of pupils who missed it in any attempt."""
        counts = Counter(cell for pupil in self.pupils for cell in pupil.missed)
        return sorted(counts.items(), key=lambda each: (-each[1], each[0]))

    def has_namesake(self, pupil: Pupil) -> bool:
        return any(other is not pupil and other.has_name_of(pupil) for other in self.pupils)

    def name_of(self, pupil: Pupil) -> str:
        """Return a pupil's name, with the code from their file's name if another pupil has it too."""
        return f"{pupil.name} ({pupil_code(pupil.marks[0].id)})" if self.has_namesake(pupil) else pupil.name

    def sharing_with(self, pupil: Pupil) -> list[str]:
        """Name those who handed in some of the same attempts: from one computer, or in a copied file."""
        return [each.name for each in self.pupils if each is not pupil and each.shares_attempts_with(pupil)]


def pupil_code(first_attempt: str) -> str:
    """Return what tells two pupils with one name apart, and is the same each time that one hands in."""
    return first_attempt[:_CODE_LENGTH]


def tidy_name(text: str) -> str:
    """Return a name on one line, without characters that would hide or reorder the text around it."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    shown = (
        each for each in line if unicodedata.category(each) not in ("Cc", "Cf", "Cs") or each in _JOINERS
    )
    return " ".join("".join(shown).split()).strip(_JOINERS + " ")


def _merged(hand_ins: Sequence[Pupil]) -> Pupil:
    """Keep every attempt, each with its longest log, in the order of the file that has the most."""
    fullest_first = sorted(hand_ins, key=lambda pupil: -len(pupil.marks))
    marks: dict[str, AttemptMark] = {}
    for mark in (mark for pupil in fullest_first for mark in pupil.marks):
        marks[mark.id] = max(marks.get(mark.id, mark), mark, key=lambda each: each.events)
    files = tuple(name for pupil in hand_ins for name in pupil.files)
    saw_targets = any(pupil.saw_targets for pupil in hand_ins)
    return Pupil(fullest_first[0].name, tuple(marks.values()), files, saw_targets)
