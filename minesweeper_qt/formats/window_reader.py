"""All the slow work of opening a file or a pasted text, in one call that another process can make."""

from typing import NamedTuple

from minesweeper_qt.core.symbols import COVERED, FLAG, MINE, QUESTION, SAFE
from minesweeper_qt.records.record import Record

from .content import BarePosition, BoardFile, Meaning, Reading
from .reader import read, with_fitting_count
from .replays.reading import binary_replays
from .text_grid.dialects import AmbiguousError

_QUICK_LENGTH = 6000  # an Expert board in any text format, and a few milliseconds' work
_LAYOUT_KEY = {(MINE, Meaning.MINE), (SAFE, Meaning.SAFE)}
_VIEW_KEY = {
    (COVERED, Meaning.COVERED),
    (FLAG, Meaning.FLAG),
    (QUESTION, Meaning.QUESTION),
    ("0", Meaning.EMPTY),
}


class WindowReading(NamedTuple):
    reading: Reading
    game: Record | None  # for a board: a new game on it, at its position unless that game is over

    @property
    def is_doubtful(self) -> bool:
        """Whether the player should check the reading first: it guessed, or left something out."""
        reading, legend = self.reading, set(self.reading.legend)
        if isinstance(reading.content, BarePosition) and reading.content.was_uncounted:
            return True
        return bool(reading.skipped) or not (legend <= _LAYOUT_KEY or legend <= _VIEW_KEY)


def read_for_window(source: bytes | str) -> list[WindowReading]:
    """Return what a source holds, or the readings of a grid that the player must choose from."""
    try:
        return [_with_game(read(source))]
    except AmbiguousError as error:
        return [_with_game(with_fitting_count(reading)) for reading in error.readings]


def _with_game(reading: Reading) -> WindowReading:
    if not isinstance(board := reading.content, BoardFile):
        return WindowReading(reading, None)
    return WindowReading(reading, (BoardFile(board.layout) if board.is_over else board).record())


def is_quick(source: bytes | str) -> bool:
    """Say whether `read_for_window` is sure to be done at once."""
    return len(source) <= _QUICK_LENGTH and (isinstance(source, str) or not binary_replays.recognise(source))
