"""What a moment can be exported as, and in which formats."""

from enum import Enum
from typing import NamedTuple

from minesweeper_qt.core.problem import phrase
from minesweeper_qt.core.symbols import HOLE
from minesweeper_qt.formats.boards import link, mbf
from minesweeper_qt.formats.catalogue import MOUSE_REPLAYS, PICTURE_EXTENSION, WRITABLE, Format, Holds
from minesweeper_qt.formats.replays.writing import evf
from minesweeper_qt.formats.writer import ReplayOptions, can_hold_moves
from minesweeper_qt.records.record import Kind
from minesweeper_qt.ui.context import Moment
from minesweeper_qt.ui.text import translate

_OPENING = Kind.OPEN, Kind.CHORD


class Subject(Enum):
    """The values are translated in the context "Export"."""

    PICTURE = phrase("Export", "&Picture")
    REPLAY = phrase("Export", "&Replay")
    BOARD = phrase("Export", "&Board")


class Choice(NamedTuple):
    format: Format | None  # None for a picture
    with_mines: bool = False
    to_clipboard: bool = False
    options: ReplayOptions = ReplayOptions()

    @property
    def subject(self) -> Subject:
        if self.format is None:
            return Subject.PICTURE
        return Subject.REPLAY if Holds.MOVES in self.format.holds else Subject.BOARD

    @property
    def title(self) -> str:
        return translate("Format", self.format.title) if self.format else translate("Export", "PNG image")

    @property
    def extension(self) -> str:
        return self.format.extensions[0] if self.format else PICTURE_EXTENSION


def formats_for(subject: Subject, moment: Moment) -> list[Format | None]:
    """Return the formats that can hold this subject of a moment, the plainest first."""
    if subject is Subject.PICTURE:
        return [None]
    if subject is Subject.REPLAY:
        exists = any(event.kind in _OPENING for event in moment.recording.record.events)
    else:
        exists = moment.state.field is not None
    formats = sorted(WRITABLE, key=lambda each: (each is not Format.TEXT, Holds.POSITION not in each.holds))
    return [each for each in formats if exists and Choice(each).subject is subject and _fits(each, moment)]


def alternatives(choice: Choice, moment: Moment) -> list[Format]:
    """Return the formats that a typed extension may choose. They let out no more than the choice does."""
    formats = filter(None, formats_for(choice.subject, moment))
    return [each for each in formats if choice.with_mines or Holds.POSITION in each.holds]


def _fits(format_: Format, moment: Moment) -> bool:
    setup = moment.recording.record.setup
    if Holds.HOLES not in format_.holds and any(HOLE in row for row in setup.layout or ()):
        return False
    if format_ in (Format.MBF, Format.HEX):
        return max(setup.size.width, setup.size.height) <= mbf.MAX_SIDE
    if format_ in (Format.LINK, Format.LLAMA):
        return max(setup.size.width, setup.size.height) <= link.MAX_SIDE
    if format_ is Format.EVF and max(setup.size.width, setup.size.height) > evf.MAX_SIDE:
        return False
    return format_ not in MOUSE_REPLAYS or can_hold_moves(format_, setup)
