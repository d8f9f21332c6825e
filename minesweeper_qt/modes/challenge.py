"""A friend's board, with a marked start and perhaps a time to beat. It is no part of the statistics."""

import re
from dataclasses import replace
from enum import Enum

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import SAFE
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Layout, Setup

from .base import GivenBoardMode, Remark

# The start's row and column, and the time to beat. Saves of version 2 may end with a word.
_DETAILS = "([0-9]{1,4}) ([0-9]{1,4})(?: ([0-9]{1,13}))?(?: again)?"


class ChallengeFault(Enum):
    DAMAGED = phrase("Problem", "The challenge inside this game is damaged.")


class ChallengeMode(GivenBoardMode):
    key = "challenge"
    title = phrase("Words", "{board}, challenge")
    name = phrase("Words", "Challenge")
    hides_layout = True

    def example(self) -> Setup:
        return challenge_setup(("..*", "...", "*.."), (0, 0), 1500)

    def start_cell(self, setup: Setup) -> Cell:
        return _details(setup)[0]

    def remarks(self, game: Playthrough) -> list[Remark]:
        to_beat_ms = time_to_beat(game.setup)
        if to_beat_ms is None and not game.state.phase.is_over:
            return [Remark(phrase("Words", "Can you clear it?"))]
        return race_remarks(game, to_beat_ms)


def challenge_setup(layout: Layout, start: Cell, to_beat_ms: int | None) -> Setup:
    numbers = start if to_beat_ms is None else (*start, to_beat_ms)
    return replace(Setup.fixed(layout, ChallengeMode.key), known=False, details=" ".join(map(str, numbers)))


def time_to_beat(setup: Setup) -> int | None:
    return _details(setup)[1]


def race_remarks(game: Playthrough, to_beat_ms: int | None) -> list[Remark]:
    """Return a friend's time, and after a win how it compares."""
    if to_beat_ms is None:
        return []
    remarks = [Remark(phrase("Words", "Time to beat: {time_ms}"), {"time_ms": to_beat_ms})]
    if (ending := game.ending_in_force) and ending.won:
        gap = ending.time_ms // 10 * 10 - to_beat_ms  # to hundredths, as both are shown
        faster, slower = (
            phrase("Words", "You were {gap_ms} faster"),
            phrase("Words", "You were {gap_ms} slower"),
        )
        text = faster if gap < 0 else slower if gap else phrase("Words", "A dead heat")
        remarks.append(Remark(text, {"gap_ms": abs(gap)}))
    return remarks


def _details(setup: Setup) -> tuple[Cell, int | None]:
    match = re.fullmatch(_DETAILS, setup.details)
    row, col = (int(match[1]), int(match[2])) if match else (0, 0)
    if not (match and setup.layout and row < len(setup.layout) and setup.layout[row][col : col + 1] == SAFE):
        raise ProblemError(ChallengeFault.DAMAGED)
    return (row, col), int(match[3]) if match[3] else None
