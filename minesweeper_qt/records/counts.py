"""What a player did in a game, which undo does not take back: clicks, flags, mistakes and help."""

from dataclasses import dataclass, field
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell

from .record import MARKS, Kind

_LEFT_CLICKS = frozenset({Kind.OPEN, Kind.MISS})
_RIGHT_CLICKS = MARKS - {Kind.UNFLAG}


class Clicks(NamedTuple):
    left: int = 0
    right: int = 0
    chord: int = 0

    @property
    def total(self) -> int:
        return self.left + self.right + self.chord


@dataclass(slots=True)
class PlayCounts:
    clicks: Clicks = field(default_factory=Clicks)
    no_flag: bool = True
    hits: list[Cell] = field(default_factory=list)  # every mine that was hit and survived
    wrong_flags: list[Cell] = field(default_factory=list)  # every flag that the rules found to be wrong
    guesses: int = 0  # that were not played; this and the next stop at the first ending
    hints: int = 0
    first_help: Kind | None = None  # what made the game assisted: a kind of help, or an undo
    helped_by: Kind | None = None  # the first help before the first ending, leaving undo aside

    @property
    def mistakes(self) -> int:
        return len(self.hits) + len(self.wrong_flags)

    def note_click(self, kind: Kind) -> None:
        left, right, chords = self.clicks
        self.clicks = Clicks(
            left + (kind in _LEFT_CLICKS), right + (kind in _RIGHT_CLICKS), chords + (kind is Kind.CHORD)
        )

    def note_move(self, kind: Kind, hit: Cell | None, wrong_flags: tuple[Cell, ...]) -> None:
        self.no_flag &= kind not in MARKS
        self.hits += [] if hit is None else [hit]
        self.wrong_flags += wrong_flags

    def note_help(self, kind: Kind, has_ended: bool) -> None:
        self.first_help = self.first_help or kind
        self.hints += kind is Kind.HINT and not has_ended
        if not has_ended and kind is not Kind.UNDO:
            self.helped_by = self.helped_by or kind
