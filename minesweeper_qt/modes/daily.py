"""The daily board: one no-guess board for each date, with a marked start. It is no part of the statistics."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import Enum
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.limits import Size
from minesweeper_qt.core.problem import ProblemError, phrase
from minesweeper_qt.core.symbols import SAFE
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import Setup
from minesweeper_qt.records.summary import Bbbv, Summary

from .base import GivenBoardMode, Remark
from .challenge import race_remarks
from .no_guess import NoGuessMode

# The date, the start's row and column, and a friend's time. In a save 2, a word may follow the date.
_DETAILS = "(.{10})(?: late)?/([0-9]{1,4}),([0-9]{1,4})(?:/([0-9]{1,13}))?"


class DailyFault(Enum):
    DAMAGED = phrase("Problem", "The date or the start of this daily board is damaged.")
    FUTURE = phrase("Problem", "The board of {day} cannot be played before that day.")


class Weekday(NamedTuple):
    size: Size
    difficulty: str


# From Monday. Any change to this table, or to `deal_daily`, changes boards that people have played.
WEEK = (
    Weekday(Size(9, 9, 12), "easy"),
    Weekday(Size(16, 16, 40), "easy"),
    Weekday(Size(16, 16, 46), "normal"),
    Weekday(Size(22, 16, 68), "normal"),
    Weekday(Size(30, 16, 99), "normal"),
    Weekday(Size(30, 16, 99), "hard"),
    Weekday(Size(30, 16, 112), "hard"),
)


class DailyBoard(NamedTuple):
    day: date
    start: Cell
    layout: list[str]

    @property
    def seed(self) -> int:
        return _seed_of(self.day)


class _Details(NamedTuple):
    day: date
    start: Cell
    to_beat_ms: int | None


class DailyMode(GivenBoardMode):
    key = "daily"
    keeps_attempts = True
    family = NoGuessMode.family
    title = name = phrase("Words", "Daily board")
    hides_layout = True

    def example(self) -> Setup:
        return daily_setup(deal_daily(date(2027, 1, 11)), is_first=True)

    def start_cell(self, setup: Setup) -> Cell:
        return _details(setup).start

    def day(self, setup: Setup) -> date:
        return day_of(setup)

    def remarks(self, game: Playthrough) -> list[Remark]:
        day, _, to_beat_ms = _details(game.setup)
        name = Remark(phrase("Words", "Daily board of {day}"), {"day": day.isoformat()})
        return [name, *race_remarks(game, to_beat_ms)]

    def file_title(self, setup: Setup) -> str:
        return f"{self.key} {day_of(setup).isoformat()}"

    def summarise(self, game: Playthrough, bbbv: Bbbv | None) -> Summary:
        """The day goes into the game's row, which stays when its log is deleted."""
        return super().summarise(game, bbbv)._replace(quest=day_of(game.setup).isoformat())


def deal_daily(day: date) -> DailyBoard:
    from hashlib import sha256  # these two late, to keep start-up short

    from minesweeper_qt.solver.dealing.no_guess import no_guess_layout

    size, difficulty = WEEK[day.weekday()]
    down, right = sha256(day.isoformat().encode()).digest()[:2]
    start = 2 + down % (size.height - 4), 2 + right % (size.width - 4)
    layout = no_guess_layout(size.width, size.height, size.mines, *start, _seed_of(day), difficulty)
    return DailyBoard(day, start, layout)


def daily_setup(board: DailyBoard, is_first: bool, to_beat_ms: int | None = None) -> Setup:
    details = f"{board.day.isoformat()}/{board.start[0]},{board.start[1]}"
    details += "" if to_beat_ms is None else f"/{to_beat_ms}"
    return replace(Setup.fixed(board.layout, DailyMode.key), known=not is_first, details=details)


def day_of(setup: Setup) -> date:
    return _details(setup).day


def _seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def _details(setup: Setup) -> _Details:
    if setup.layout and (match := re.fullmatch(_DETAILS, setup.details)):
        row, col = int(match[2]), int(match[3])
        with suppress(ValueError, IndexError):
            if setup.layout[row][col] == SAFE:
                return _Details(date.fromisoformat(match[1]), (row, col), int(match[4]) if match[4] else None)
    raise ProblemError(DailyFault.DAMAGED)
