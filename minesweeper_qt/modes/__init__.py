"""The game modes, one file a family. Playing, loading, replaying and exporting take their rules from here."""

from dataclasses import replace
from functools import cache
from importlib import import_module

from minesweeper_qt.core import State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import DIFFICULTIES
from minesweeper_qt.core.symbols import NUMBERS
from minesweeper_qt.records.playthrough import Playthrough, Rules
from minesweeper_qt.records.record import CLASSIC, Record, Setup, Stakes
from minesweeper_qt.records.standing import Standing

from .base import GameMode

__all__: list[str] = []

# The key that saves and the library store, and its class, which is imported on first use.
_WITH_LEVELS = {  # the chooser and the command line offer these
    "classic": "classic.ClassicMode",
    "no-guess-easy": "no_guess.EasyNoGuessMode",
    "no-guess": "no_guess.NoGuessMode",
    "no-guess-hard": "no_guess.HardNoGuessMode",
    "fair": "moving_mines.FairMode",
    "strict": "moving_mines.StrictMode",
}
MODES = _WITH_LEVELS | {  # each of these brings its own board
    "lesson": "knowledge_map.KnowledgeMapMode",
    "challenge": "challenge.ChallengeMode",
    "daily": "daily.DailyMode",
    "guided": "guided.GuidedMode",
    "logic-puzzle": "logic_puzzle.LogicPuzzleMode",
}
FAMILIES = tuple(key for key in _WITH_LEVELS if not key.endswith(DIFFICULTIES))  # the choices of `--mode`


@cache
def mode_named(key: str) -> GameMode:
    file, name = MODES[key].split(".")
    mode: GameMode = getattr(import_module(f"{__name__}.{file}"), name)(has_levels=key in _WITH_LEVELS)
    return mode


def no_guess_mode(difficulty: str = "normal") -> GameMode:
    return next(mode for mode in map(mode_named, _WITH_LEVELS) if mode.difficulty == difficulty)


def rules_of(setup: Setup) -> Rules:
    """Return the rules of a game. Raise ProblemError if its mode cannot read the setup's details."""
    return mode_named(setup.mode).rules(setup)


def unopened_start(setup: Setup, state: State) -> Cell | None:
    """Return the marked start while covered. The player knows it is safe, and the solver does not."""
    start = mode_named(setup.mode).start_cell(setup)
    return None if start is None or state.cells[start[0]][start[1]] in NUMBERS else start


def standing_of(game: Playthrough) -> Standing:
    """Return the standing of what a game shows: that of the ending in force, if there is one."""
    return mode_named(game.setup.mode).standing(game, game.ending_in_force)


def may_rank(game: Playthrough) -> bool:
    """Say whether a game has neither ended nor had help, so that help now would cost it its rank."""
    return not game.outcome and standing_of(game).is_clean


def playable(record: Record) -> Record:
    """Return a game to be played on. Another program's Fair one becomes Classic, as its mines are fixed."""
    if record.setup.layout is None or mode_named(record.setup.mode).stakes is Stakes.REAL:
        return record
    return replace(record, setup=replace(record.setup, mode=CLASSIC))


def follow(record: Record) -> Playthrough:
    """Rebuild a game from its record. Raise ProblemError if that contradicts itself."""
    return Playthrough.of(record, rules_of(record.setup))
