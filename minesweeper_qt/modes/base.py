"""The classic game: mines at random, and every guess at its real risk. Other modes say how they differ."""

from collections.abc import Callable, Mapping
from enum import Flag, auto
from typing import NamedTuple

from minesweeper_qt.core import State
from minesweeper_qt.core.engine import random_seed
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import Size, level_of
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import FLAG
from minesweeper_qt.records.gestures import Move
from minesweeper_qt.records.playthrough import Outcome, Playthrough, Rules, standard_rules
from minesweeper_qt.records.record import CLASSIC, Kind, Setup, Stakes
from minesweeper_qt.records.standing import Standing, standing_at
from minesweeper_qt.records.summary import Bbbv, Summary, summarise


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
    key = CLASSIC
    title = (
        "{board}"  # around the board's name; this and the next three are translated in the context "Words"
    )
    name = phrase("Words", "Classic")
    promise = phrase("Words", "Mines lie at random, so now and then you have to guess.")
    upcoming = phrase("Words", "The next new game will be an ordinary board.")
    aids = Aid.HINTS | Aid.REVIEW | Aid.MOUSE_EXPORT
    stakes = Stakes.REAL
    has_levels = True  # it deals boards of any size, and their results make up the statistics
    undo_is_help = True
    hides_layout = False  # its fixed layouts are new to the player, unless the library has met them
    new_repeats = False  # New begins the same board afresh, and not another of the chosen level
    search_module = ""  # what `mines_for` needs, for a worker to import ahead of the first click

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

    def file_title(self, setup: Setup) -> str:
        """Return what the name of a file that is made from a game begins with."""
        return level_of(setup.size) or "custom"

    def summarise(self, game: Playthrough, bbbv: Bbbv | None) -> Summary:
        return summarise(game, self.standing(game, game.outcome), bbbv)


MODE = GameMode()
