"""Copy Challenge: the result in words, and a code that holds the board without showing its mines."""

from enum import Enum

from PySide6.QtGui import QGuiApplication

from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import HOLE, MINE
from minesweeper_qt.formats.boards import tatham
from minesweeper_qt.modes import mode_named, standing_of
from minesweeper_qt.modes.logic_puzzle import PuzzleCode
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import CLASSIC, Kind, Setup, Stakes
from minesweeper_qt.records.standing import Grade
from minesweeper_qt.ui.context import Feature
from minesweeper_qt.ui.puzzle_text import help_used
from minesweeper_qt.ui.shell.banner_text import percent_open
from minesweeper_qt.ui.text import board_name, seconds, translate
from minesweeper_qt.ui.widgets.dialogs import reporting


class CopyFault(Enum):
    HOLES = phrase("Problem", "A challenge cannot hold a board with holes.")
    NO_START = phrase(
        "Problem", "A challenge needs a safe cell to start from, and this game's first was a mine."
    )
    MINES_MOVED = phrase("Problem", "A challenge cannot hold a game in which the mines moved.")


class CopyChallenge(Feature):
    def on_copy_challenge(self) -> None:
        with reporting(self.context.window, translate("Challenge", "This game cannot be a challenge.")):
            QGuiApplication.clipboard().setText(_text(self.context.session.game))
            copied = translate(
                "Challenge", "Challenge copied. Your friend pastes it into the game to play this board."
            )
            self.context.banner.show_note_briefly(copied)


def _board_title(setup: Setup) -> str:
    """Name a daily board, which it would spoil, and a mode whose promise holds for the friend too."""
    mode = mode_named(setup.mode)
    if day := mode.day(setup):
        return translate("Words", "Daily board of {day}").format(day=day.isoformat())
    holds = setup.layout is None and mode.stakes is Stakes.REAL
    return board_name(setup.mode if holds else CLASSIC, setup.size)


def _puzzle_text(game: Playthrough, code: PuzzleCode) -> str:
    """A code gives nothing away, so it can be passed on before the puzzle is solved."""
    result = translate("Challenge", "Can you solve it?")
    if game.has_won and standing_of(game).grade is not Grade.PRACTICE:
        result = translate("Challenge", "I solved it ({help}). Can you?").format(help=help_used(game))
    heading = translate("Challenge", "Minesweeper Qt challenge: {board}")
    return f"{heading.format(board=board_name(game.setup.mode, game.setup.size))}\n{result}\n{code}\n"


def _text(game: Playthrough) -> str:
    if code := mode_named(game.setup.mode).puzzle_code(game.setup):
        return _puzzle_text(game, code)
    ending, layout, moves = game.ending, game.state.layout(), [step.move for step in game.steps[: game.index]]
    assert ending is not None
    assert layout is not None
    first = next(move for move in moves if move.kind is Kind.OPEN)
    if any(HOLE in row for row in layout):
        raise ProblemError(CopyFault.HOLES)
    if layout[first.row][first.col] == MINE:
        raise ProblemError(CopyFault.NO_START)
    if any(move.layout for move in moves if move is not first):
        raise ProblemError(CopyFault.MINES_MOVED)
    if not ending.won:
        share = percent_open(game, ending.state)
        result = translate("Challenge", "I hit a mine with {percent} open. Can you clear it?").format(
            percent=share
        )
    elif standing_of(game).grade is Grade.PRACTICE:
        result = translate("Challenge", "I cleared it in {time}, in practice. Can you beat that?").format(
            time=seconds(ending.time_ms)
        )
    elif standing_of(game).is_clean:
        result = translate("Challenge", "I cleared it in {time}. Can you beat that?").format(
            time=seconds(ending.time_ms)
        )
    else:
        result = translate("Challenge", "I cleared it in {time}, with help. Can you beat that?").format(
            time=seconds(ending.time_ms)
        )
    heading = translate("Challenge", "Minesweeper Qt challenge: {board}").format(
        board=_board_title(game.setup)
    )
    return f"{heading}\n{result}\n{tatham.encode(layout, (first.row, first.col))}\n"
