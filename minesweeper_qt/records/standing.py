"""What a game counts as. The banner, the library, challenges and written replays all ask here."""

from enum import Enum, auto
from typing import NamedTuple

from .playthrough import Outcome, Playthrough
from .record import Kind


class Grade(Enum):
    CLEAN = auto()
    ASSISTED = auto()  # it counts as played, and never as a win
    PRACTICE = auto()  # it is kept, and is no part of any statistic


class Standing(NamedTuple):
    grade: Grade
    cause: Kind | None = None  # the first help; for practice, COPY, or None where the mines were known

    @property
    def is_clean(self) -> bool:
        return self.grade is Grade.CLEAN


def standing_at(game: Playthrough, ending: Outcome | None, undo_is_help: bool) -> Standing:
    """Return a game's standing at one of its endings, or else as it is now.

    Help after an ending leaves that ending as it was. What the library knew of the layout is in the record:
    a layout that it had met makes the setup `known`, and one that it meets later is logged as an EXPORT.
    """
    if game.setup.known:
        return Standing(Grade.PRACTICE)
    if game.is_copy:
        return Standing(Grade.PRACTICE, Kind.COPY)
    cause = (ending or game.counts).first_help if undo_is_help else game.counts.helped_by
    return Standing(Grade.ASSISTED, cause) if cause else Standing(Grade.CLEAN)
