"""What every mode answers. The answers here are those of the standard game; a mode says how it differs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from enum import Flag, auto
from typing import TYPE_CHECKING, NamedTuple

from minesweeper_qt.core import State
from minesweeper_qt.core.engine import random_seed
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import Size, level_of
from minesweeper_qt.core.problem import ProblemError
from minesweeper_qt.core.symbols import FLAG
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.playthrough import Outcome, Playthrough, Rules, standard_rules
from minesweeper_qt.records.record import CLASSIC, Kind, Setup, Stakes
from minesweeper_qt.records.standing import Standing, standing_at
from minesweeper_qt.records.summary import Bbbv, Summary, summarise

if TYPE_CHECKING:
    from .logic_puzzle import PuzzleCode


class Aid(Flag):
    NONE = 0
    HINTS = auto()  # and probabilities
    REVIEW = auto()  # replays, and verdicts on moves
    MOUSE_EXPORT = auto()  # as clicks, which another program will play by the standard rules


class MineSearch(NamedTuple):
    """The work of finding mines for a move. Its answer goes into the log, so it is never done twice.

    `work` can be pickled and returns a layout. For a first open it takes `progress`. For a later move
    the layout is empty if the mines stay where they are.
    """

    work: Callable[..., list[str]]
    activity: str  # what it is doing, and the next its failure, to be translated in the context "Dealing"
    failure: str
    doubt: ProblemError | None = None  # why it may well fail, so that the player is asked first
    is_done: bool = False  # `work` only hands over the answer, so it needs no other process


class Remark(NamedTuple):
    """A short fact for the banner. A field whose name ends in `_ms` is shown as a time."""

    text: str  # to be translated in the context "Words"
    fields: Mapping[str, object] = {}


class GameMode:
    """A mode's words, traits and rules. Its words are translated in the context "Words"."""

    key: str  # what saves and the library store
    family = CLASSIC  # the mode that the command line and other programs' replays know it by
    difficulty = ""  # tells apart the modes of one family
    title = "{board}"  # around the board's name
    name: str
    promise: str  # only a mode with levels needs this and the next
    upcoming: str
    aids = Aid.HINTS | Aid.REVIEW | Aid.MOUSE_EXPORT
    stakes = Stakes.REAL
    in_statistics = True  # its results make up the statistics and the best times
    has_details = False  # its setup is a fixed layout with details, and a save without them is damaged
    has_deck = False  # its board is a knowledge map
    keeps_attempts = False  # wiping the statistics keeps a row of each game, to forbid a second first try
    undo_is_help = True
    hides_layout = False  # its fixed layouts are new to the player, unless the library has met them
    new_repeats = False  # New begins the same board afresh, and not another of the chosen level
    fades_finished = False  # numbers with nothing left to tell fade, whatever the player's setting
    is_timed = True  # its clock is on show, and a long think counts as a hesitation
    shows_pencil = False  # the pencil's button is in the bar before the pencil has been used
    search_module = ""  # what `mines_for` needs, for a worker to import ahead of the first click

    def __init__(self, has_levels: bool) -> None:
        self.has_levels = has_levels  # the player chooses the size of its boards

    def example(self) -> Setup:
        """Return a small game of this mode, on which to try that it is played, saved and replayed alike."""
        return self.new_setup(Size(6, 5, 6), seed=3)

    def new_setup(self, size: Size, seed: int | None = None) -> Setup:
        """Return the setup of a new board. A seed that the player chose makes it a known one."""
        return Setup(size, random_seed() if seed is None else seed, mode=self.key, known=seed is not None)

    def restarted(self, setup: Setup, layout: list[str]) -> Setup:
        """Return the setup for playing the same mines again."""
        return Setup.fixed(layout, self.key)

    def handed_out(self, game: Playthrough) -> Setup | None:
        """Return the setup to begin afresh, if a save holds only a task that someone has set."""
        return None

    def start_cell(self, setup: Setup) -> Cell | None:
        """Return the safe cell that is marked on a fixed layout, and must be opened first."""
        return None

    def day(self, setup: Setup) -> date | None:
        """Return the date whose board a game is played on, if it is a daily one."""
        return None

    def puzzle_code(self, setup: Setup) -> "PuzzleCode | None":
        """Return what deals a game's board again, if it is a logic puzzle."""
        return None

    def title_fields(self, size: Size) -> dict[str, object]:
        """Return what `title` needs besides the board's name."""
        return {}

    def refused_cell(self, state: State, move: Move) -> Cell | None:
        """Return the cell for which a move is not played, but logged as a guess."""
        return None

    def may_come_first(self, move: Move, start: Cell, state: State) -> bool:
        """Say whether a move opens the marked start, or takes off the flag that a stored game has there."""
        row, col = start
        return (move.row, move.col) == start and (move.kind is Kind.OPEN) != (state.cells[row][col] == FLAG)

    def remarks(self, game: Playthrough) -> list[Remark]:
        """Return what the banner adds, in play and with a result."""
        return []

    def rules(self, setup: Setup) -> Rules:
        return standard_rules

    def mines_for(self, state: State, move: Move) -> MineSearch | None:
        """Return the search that must end before a move, or None if the engine needs no help."""
        return None

    def standing(self, game: Playthrough, ending: Outcome | None) -> Standing:
        return standing_at(game, ending, self.undo_is_help)

    def is_triumph(self, game: Playthrough) -> bool:
        """Say whether a game that has just been won earns a fanfare."""
        return True

    def file_title(self, setup: Setup) -> str:
        """Return what the name of a file that is made from a game begins with."""
        return level_of(setup.size) or "custom"

    def summarise(self, game: Playthrough, bbbv: Bbbv | None) -> Summary:
        summary = summarise(game, self.standing(game, game.outcome), bbbv)
        return summary if self.in_statistics else summary._replace(ranked=False)


class GivenBoardMode(GameMode):
    """A mode that hands the player a fixed layout with details, outside the statistics."""

    in_statistics = False
    has_details = True

    def restarted(self, setup: Setup, layout: list[str]) -> Setup:
        return replace(setup, known=True)

    def rules(self, setup: Setup) -> Rules:
        self.start_cell(setup)  # which reads the details, and raises ProblemError if they are damaged
        return standard_rules
