"""What the reviews of many games add up to. A conclusion is None until the numbers bear it out."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum, auto
from math import sqrt
from typing import NamedTuple

from minesweeper_qt.core.limits import Size
from minesweeper_qt.solver.deduction import Cause, Habit, PatternName

from ..course.lessons import ODDS
from .findings import Ending, PatternCount

LATEST_GAMES = 500  # older ones tell of another player
LEAST_GAMES = 10
LEAST_LOSSES = 5
LEAST_MISSES = 3
LEAST_SOLVED = 5
LEAST_FOR_A_TREND = 30  # games on one kind of board

_LEAST_WEIGHT = 0.05  # as much as one game lost in twenty
_OFTEN = 3  # games for each miss, at most
_SURE = 1.64  # standard errors, for a rate that is reached 19 times in 20
_SLOW_IN_PLAIN_MOVES = 1.5
_PERIODS, _LEAST_IN_A_PERIOD = 10, 5
# Standard errors. A player looks again and again, so the usual two would often find a change in mere luck.
_CLEAR_CHANGE = 2.6
_LEAST_CHANGE = 0.1
_LEAST_EVENTS = 10  # in both halves together
_LESSONS: dict[Cause, str] = {
    Habit.SLIP: PatternName.SATISFIED,
    Habit.EARLY_GUESS: PatternName.FIFTY_FIFTY,
    Habit.POOR_GUESS: ODDS,
}


class ReviewedGame(NamedTuple):
    board: tuple[str, Size]  # with its mode
    ending: Ending
    moves: int
    mistakes: int
    solved: int  # patterns
    solving_ms: int
    started_at: float = 0  # seconds since 1970, or 0 if unknown


class Direction(Enum):
    BETTER = auto()
    WORSE = auto()
    UNCLEAR = auto()


class Comparison(NamedTuple):
    """A rate in the earlier and in the later half of some games. Lower is better."""

    earlier: float
    later: float
    direction: Direction


class Period(NamedTuple):
    games: int
    mistake_rate: float


class Trend(NamedTuple):
    """Progress on the most played kind of board alone, since a move to an easier one is no improvement."""

    board: tuple[str, Size]
    games: int
    periods: list[Period]  # oldest first
    mistakes: Comparison | None  # for each move
    solving_ms: Comparison | None  # for each pattern
    dates: tuple[float, float]  # of the first game and the last


class Recommendation(NamedTuple):
    cause: Cause
    is_missed: bool  # or else the player is slow on it
    by_puzzles: bool  # or else by its lesson


class Insights(NamedTuple):
    games: int
    bad_luck: int  # games lost on a sound guess
    patterns: Mapping[Cause, PatternCount]
    trend: Trend | None

    @property
    def is_enough(self) -> bool:
        return self.games >= LEAST_GAMES

    @property
    def lost_by_mistake(self) -> int:
        return sum(count.lost for count in self.patterns.values())

    @property
    def losses(self) -> int:
        """Those that could be judged."""
        return self.bad_luck + self.lost_by_mistake

    @property
    def avoidable_share(self) -> float | None:
        return self.lost_by_mistake / self.losses if self.is_enough and self.losses >= LEAST_LOSSES else None

    def weight(self, cause: Cause) -> float:
        """Add the share of games that it lost to the share of its chances that are surely missed.

        The second counts in full only from one miss in three games, so that a rarity does not lead.
        """
        count = self.patterns[cause]
        return count.lost / self.games + _at_least(count) * min(_OFTEN * count.missed / self.games, 1)

    @property
    def missed(self) -> list[Cause]:
        """The patterns that were missed and the habits that showed, the weightiest first."""
        names = (name for name, count in self.patterns.items() if count.missed)
        return sorted(names, key=lambda name: (-self.weight(name), name))

    @property
    def weakest(self) -> Cause | None:
        often = (name for name in self.missed if self.patterns[name].missed >= LEAST_MISSES)
        return next((n for n in often if self.weight(n) >= _LEAST_WEIGHT), None) if self.is_enough else None

    @property
    def plain_ms(self) -> float | None:
        """The mean time of a move that a single number shows."""
        count = self.patterns.get(Habit.SLIP, PatternCount())
        return count.solving_ms / count.solved if count.solved >= LEAST_SOLVED else None

    @property
    def mean_ms(self) -> dict[PatternName, float]:
        """The mean time of each pattern that was solved often enough, the slowest first."""
        timed = ((name, count) for name, count in self.patterns.items() if isinstance(name, PatternName))
        means = {name: c.solving_ms / c.solved for name, c in timed if c.solved >= LEAST_SOLVED}
        return dict(sorted(means.items(), key=lambda item: -item[1]))

    @property
    def slowest(self) -> PatternName | None:
        if not self.is_enough or (plain_ms := self.plain_ms) is None:
            return None
        return next((n for n, ms in self.mean_ms.items() if ms > _SLOW_IN_PLAIN_MOVES * plain_ms), None)

    def next_step(
        self, passed: Collection[str], has_puzzles: Callable[[Cause], bool]
    ) -> Recommendation | None:
        """Choose what to practise, given the lessons that are passed. No lesson teaches care or patience."""
        if (name := self.weakest or self.slowest) is None:
            return None
        is_taught = name in (Habit.SLIP, Habit.EARLY_GUESS) or lesson_for(name) in passed
        return Recommendation(name, name is self.weakest, is_taught and has_puzzles(name))


def lesson_for(cause: Cause) -> str:
    """Return the key of the lesson that comes closest."""
    return _LESSONS.get(cause, cause)


def insights_of(games: Sequence[ReviewedGame], patterns: Mapping[Cause, PatternCount]) -> Insights:
    """Sum up some games, which are given oldest first."""
    bad_luck = sum(game.ending is Ending.FORCED_GUESS for game in games)
    return Insights(len(games), bad_luck, patterns, _trend([game for game in games if game.moves]))


def _at_least(count: PatternCount) -> float:
    """Return the low end of Wilson's interval for the rate of misses: 3 in 3 says less than 30 in 30."""
    missed, total = count.missed, max(count.came_up, 1)
    spread = _SURE * sqrt(missed * (total - missed) / total + _SURE**2 / 4)
    return (missed + _SURE**2 / 2 - spread) / (total + _SURE**2)


def compare(samples: Sequence[tuple[int, int]]) -> Comparison | None:
    """Compare the two halves of some games, each given as an amount and the chances that it had.

    The games are the samples, and not the moves: mistakes come in clusters, as on a careless evening.
    """
    if len(samples) < LEAST_FOR_A_TREND:
        return None
    middle = len(samples) // 2
    (earlier, one), (later, other) = _rate(samples[:middle]), _rate(samples[middle:])
    least = max(_CLEAR_CHANGE * sqrt(one + other), _LEAST_CHANGE * earlier)
    if abs(later - earlier) <= least or sum(amount for amount, _ in samples) < _LEAST_EVENTS:
        return Comparison(earlier, later, Direction.UNCLEAR)
    return Comparison(earlier, later, Direction.BETTER if later < earlier else Direction.WORSE)


def _rate(samples: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """Return the ratio of the sums, and the variance of that estimate."""
    total, count = sum(chances for _, chances in samples), len(samples)
    rate = sum(amount for amount, _ in samples) / total
    spread = sum((amount - rate * chances) ** 2 for amount, chances in samples)
    return rate, spread * count / (count - 1) / total**2


def _trend(games: list[ReviewedGame]) -> Trend | None:
    if not games:
        return None
    ((board, count),) = Counter(game.board for game in reversed(games)).most_common(1)
    games = [game for game in games if game.board == board]
    mistakes = [(game.mistakes, game.moves) for game in games]
    parts = min(count // _LEAST_IN_A_PERIOD, _PERIODS)
    groups = (mistakes[count * part // parts : count * (part + 1) // parts] for part in range(parts))
    periods = [Period(len(group), _rate(group)[0]) for group in groups]
    times = [(game.solving_ms, game.solved) for game in games if game.solved]
    return Trend(
        board, count, periods, compare(mistakes), compare(times), (games[0].started_at, games[-1].started_at)
    )
