"""The daily board: one no-guess board for each date, with a marked start. It is no part of the statistics."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import date
from enum import Enum
from typing import NamedTuple

from ..core.grid import Cell
from ..core.limits import Size
from ..core.problem import ProblemError, phrase
from ..core.symbols import SAFE
from ..records.playthrough import Playthrough, Rules
from ..records.record import Setup
from ..records.summary import Bbbv, Summary, summarise
from .classic import GameMode, Remark

_EARLIEST_S, _LATEST_S = 947_000_000, 3e10  # from 2000 to 2920, which every system can turn into a date
_LATE = " late"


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


class Occasion(NamedTuple):
    """A day's board, and whether it was opened on that day."""

    day: date
    on_time: bool

    def encode(self) -> str:
        return self.day.isoformat() + ("" if self.on_time else _LATE)

    @staticmethod
    def decode(text: str) -> "Occasion":
        """Raise ValueError for text that `encode` did not write."""
        return Occasion(date.fromisoformat(text.removesuffix(_LATE)), not text.endswith(_LATE))


class DailyMode(GameMode):
    key = "daily"
    title = name = phrase("Words", "Daily board")
    has_levels = False

    def restarted(self, setup: Setup, layout: list[str]) -> Setup:
        return replace(setup, known=True)

    def rules(self, setup: Setup) -> Rules:
        _details(setup)
        return super().rules(setup)

    def start_cell(self, setup: Setup) -> Cell:
        return _details(setup)[0]

    def remarks(self, game: Playthrough) -> list[Remark]:
        day, on_time = occasion_of(game.setup)
        remarks = [Remark(phrase("Words", "Daily board of {day}"), {"day": day.isoformat()})]
        if not (game.setup.known or game.is_copy or game.assisted or game.outcome):
            first = phrase("Words", "This first attempt counts")
            remarks.append(Remark(first if on_time else phrase("Words", "Outside the streak")))
        return remarks

    def summarise(self, game: Playthrough, bbbv: Bbbv | None) -> Summary:
        """The occasion goes into the game's row, which stays when its log is deleted."""
        return summarise(game, bbbv)._replace(ranked=False, quest=occasion_of(game.setup).encode())


MODE = DailyMode()


def local_day(wall_s: float) -> date:
    """Return the player's date at a reading of the system's clock, however wrong that is."""
    return date.fromtimestamp(min(max(wall_s, _EARLIEST_S), _LATEST_S))


def deal_daily(day: date) -> DailyBoard:
    from hashlib import sha256  # these two late, to keep start-up short

    from ..solver.no_guess import no_guess_layout

    size, difficulty = WEEK[day.weekday()]
    down, right = sha256(day.isoformat().encode()).digest()[:2]
    start = 2 + down % (size.height - 4), 2 + right % (size.width - 4)
    layout = no_guess_layout(size.width, size.height, size.mines, *start, _seed_of(day), difficulty)
    return DailyBoard(day, start, layout)


def daily_setup(board: DailyBoard, on_time: bool, is_first: bool) -> Setup:
    """The details are the occasion, a slash, and the start's row and column."""
    details = f"{Occasion(board.day, on_time).encode()}/{board.start[0]},{board.start[1]}"
    return replace(Setup.fixed(board.layout, MODE.key), known=not is_first, details=details)


def occasion_of(setup: Setup) -> Occasion:
    return _details(setup)[1]


def _seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def _details(setup: Setup) -> tuple[Cell, Occasion]:
    if setup.layout and (match := re.fullmatch("(.{10,15})/([0-9]{1,4}),([0-9]{1,4})", setup.details)):
        row, col = int(match[2]), int(match[3])
        with suppress(ValueError, IndexError):
            if setup.layout[row][col] == SAFE:
                return (row, col), Occasion.decode(match[1])
    raise ProblemError(DailyFault.DAMAGED)
