"""Reviewing a game: each open and chord is judged on what was visible when it was made."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from heapq import nlargest
from math import isclose, prod

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.engine import redeal
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.symbols import FLAG, MINE, NUMBERS
from minesweeper_qt.records.playthrough import Rules
from minesweeper_qt.records.record import MOVES, OPENS, Event, Kind, Record, Stakes
from minesweeper_qt.records.replay_frames import ReplayFrames

from ..board import FlatBoard, places_of
from ..budget import FULL, THOROUGH, Budget, OverBudgetError
from ..counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from ..counting.odds import Odds, odds_of
from ..deduction import Cause, Deduction, Habit, PatternName, key_step, runs
from ..proofs.fifty_fifty import fifty_fifty_around
from .chances import risk_of_all, wins_of_safe_moves
from .forced import forced_among
from .missed import Missed, missed_at
from .nearby import cells_opened, cheap_proofs
from .next_move import judge
from .pricing import Price, Reason, price

POOR = 0.05  # what a forced guess must give away to be a mistake
HESITATIONS = 3
_LEAST_HESITATION_MS = 1000
_REPORTS = 100


class MoveVerdict(StrEnum):
    SAFE = "safe"
    FORCED_GUESS = "forced-guess"  # no cell could be proved safe, or it lay in a sealed pocket
    POOR_GUESS = "poor-guess"  # a forced guess that gave too much away
    NEEDLESS_GUESS = "needless-guess"
    PROVABLE_MINE = "provable-mine"
    WRONG_FLAG = "wrong-flag"  # a chord that trusted one

    @property
    def is_mistake(self) -> bool:
        return self not in (MoveVerdict.SAFE, MoveVerdict.FORCED_GUESS)

    @property
    def is_forced(self) -> bool:
        return self in (MoveVerdict.FORCED_GUESS, MoveVerdict.POOR_GUESS)


@dataclass(frozen=True, slots=True)
class Judgement:
    """`other` is the hint's guess beside a forced one, the safe cell that was missed, or the wrong flag."""

    verdict: MoveVerdict
    risk: float = 0.0  # the chance that the move would hit a mine
    best_risk: float = 0.0  # that of the best move
    other: Cell | None = None
    fatal: bool = False
    exact: bool = True  # otherwise the risks are estimates, and a proof may have been missed
    missed: Missed | None = None
    sealed: bool = False  # its cells had to be guessed, though a cell elsewhere was safe
    rescued: bool = False  # it would have hit a mine, had the mines not moved
    stakes: Stakes = Stakes.REAL
    fifty_fifty: tuple[Cell, ...] = ()  # the real 50/50 that the move was a guess at
    win_chance: float | None = None  # by this move and then perfect play, where that is known exactly
    best_win_chance: float | None = None  # the same by the best move
    poor_for: Reason | None = None  # why another guess was much better, even if this one trusted a flag

    @property
    def steps(self) -> tuple[Deduction, ...]:
        return self.missed.steps if self.missed else ()

    @property
    def proof_steps(self) -> int | None:
        """The length of the proof as it is shown, if there is one."""
        return len(runs(self.steps)) or None

    @property
    def cause(self) -> Cause | None:
        """What would have prevented the move. A flag that was a fair guess has no cause."""
        if self.missed is None:
            return Habit.POOR_GUESS if self.poor_for else None
        return self.missed.cause

    @property
    def pattern(self) -> PatternName | None:
        """The pattern that was missed, or else the 50/50."""
        if isinstance(cause := self.cause, PatternName):
            return cause
        return PatternName.FIFTY_FIFTY if self.fifty_fifty and cause is None else None

    @property
    def lesson(self) -> PatternName | None:
        """The pattern, or for a slip the rule of single numbers that would have prevented it."""
        return key_step(self.steps).pattern if self.cause is Habit.SLIP else self.pattern

    @property
    def is_guess(self) -> bool:
        return 0 < self.risk < 1

    @property
    def is_punished(self) -> bool:
        """Whether the guess lost for being needless, wherever the mines were."""
        return self.stakes is Stakes.STRICT and self.verdict is MoveVerdict.NEEDLESS_GUESS and self.fatal


@dataclass(frozen=True, slots=True)
class Hesitation:
    duration_ms: int
    steps: tuple[Deduction, ...]  # what could be proved of the move that ended it
    fifty_fifty: tuple[Cell, ...] = ()  # or else the real 50/50 that it was in

    @property
    def pattern(self) -> PatternName | None:
        if self.steps:
            return key_step(self.steps).pattern
        return PatternName.FIFTY_FIFTY if self.fifty_fifty else None


@dataclass(frozen=True, slots=True)
class Review:
    """Both go by the index, in the game's ReplayFrames, of the frame that the move led to."""

    judgements: dict[int, Judgement]
    hesitations: dict[int, Hesitation]

    @property
    def luck(self) -> float:
        """The chance that all of the game's guesses would have been safe."""
        return prod((1 - each.risk for each in self.judgements.values() if each.is_guess), start=1.0)


def review(
    record: Record,
    rules: Rules,
    safe_start: bool = False,
    progress: Callable[[float], None] | None = None,
    stakes: Stakes = Stakes.REAL,
    marked: Cell | None = None,
) -> Review:
    """Judge every open and chord that changed the board, those that were undone included.

    `safe_start` says that a fixed layout was dealt around its first open, as a recorded game's was.
    `marked` is a cell that the board showed as the safe one to start from.
    """
    replay = ReplayFrames.of(record, rules)
    frames, judgements = replay.frames, {}
    proved: set[Cell] = set()  # safe cells stay proved until a move is undone
    for index in range(replay.staged + 1, len(frames)):
        before, frame = frames[index - 1].state, frames[index]
        assert frame.event is not None
        if frame.event.kind is Kind.UNDO:
            proved.clear()
        elif frame.event.kind in OPENS and frame.changed:
            start = marked if marked and before.cells[marked[0]][marked[1]] not in NUMBERS else None
            is_first = safe_start and before.phase is Phase.IDLE and frame.state.phase is not Phase.DEFEAT
            if (frame.event.row, frame.event.col) == start or (is_first and start is None):
                judgements[index] = Judgement(MoveVerdict.SAFE)
            else:
                judgement = _judge(before, frame.event, THOROUGH, proved, stakes, even_if_tangled=True)
                judgements[index] = given_start(judgement, start)
        if progress and index % (len(frames) // _REPORTS + 1) == 0:
            progress(index / len(frames))
    safe = {index for index, each in judgements.items() if each.verdict is MoveVerdict.SAFE}
    for index, chance in wins_of_safe_moves(replay, safe).items():
        judgements[index] = replace(judgements[index], win_chance=chance, best_win_chance=chance)
    return Review(judgements, dict(_hesitations(replay)))


def judge_move(
    before: State,
    move: Event,
    effort: int = THOROUGH,
    stakes: Stakes = Stakes.REAL,
    even_if_tangled: bool = False,
) -> Judgement:
    """Judge an open or a chord that changes a state.

    The hidden mines tell only whether it was fatal and, for a fatal chord, which flag was wrong.
    A mistake comes with its proof, unless the position is too tangled to count and that is not asked for.
    """
    return _judge(before, move, effort, set(), stakes, even_if_tangled)


def given_start(judgement: Judgement, start: Cell | None) -> Judgement:
    """No guess is forced while the board's marked start is covered."""
    if start and judgement.verdict.is_forced and not judgement.sealed:
        early = Missed(start, (), is_elsewhere=True)
        needless = Judgement(MoveVerdict.NEEDLESS_GUESS, judgement.risk, other=start, missed=early)
        kept = {name: getattr(judgement, name) for name in ("fatal", "exact", "rescued", "stakes")}
        return replace(needless, **kept)
    return judgement


def _judge(
    before: State, move: Event, effort: int, proved: set[Cell], stakes: Stakes, even_if_tangled: bool
) -> Judgement:
    if before.field is None:
        return Judgement(MoveVerdict.SAFE)  # the mines are dealt around the first open
    targets = cells_opened(before, move)
    if not proved.issuperset(targets):
        for board, status in cheap_proofs(before, (move.row, move.col), effort // 8):
            proved.update(map(board.cell, places_of(status, PROVED_SAFE)))
            if proved.issuperset(targets):
                break
        else:
            played_on = redeal(before, move.layout) if move.layout else before
            judgement = _weigh(played_on, move, effort, proved, stakes, even_if_tangled)
            return replace(judgement, rescued=bool(move.layout) and not judgement.fatal, stakes=stakes)
    return Judgement(MoveVerdict.SAFE)


def _weigh(
    before: State, move: Event, effort: int, proved: set[Cell], stakes: Stakes, even_if_tangled: bool
) -> Judgement:
    """Judge a move by the odds on the whole board. A proof in a tangle can take seconds."""
    assert before.field is not None
    board, targets, hidden = FlatBoard.of(before), cells_opened(before, move), before.field.rows
    odds = odds_of(frontier_of(board), Budget(effort))
    proved.update(map(board.cell, places_of(odds.status, PROVED_SAFE)))
    if proved.issuperset(targets):
        return Judgement(MoveVerdict.SAFE)
    risk, exact = risk_of_all(odds, [board.place(cell) for cell in targets], effort)
    fatal = any(hidden[row][col] == MINE for row, col in targets)
    unsafe = [place for place in map(board.place, targets) if odds.status[place] != PROVED_SAFE]
    unsafe.sort(key=odds.chance, reverse=True)
    guessed = [place for place in unsafe if odds.status[place] == UNDECIDED]
    pocket = _sealed_pocket(odds, guessed) if risk < 1 else ()
    is_forced = risk < 1 and (bool(pocket) or PROVED_SAFE not in odds.status)
    cost = _price(odds, unsafe[0], pocket, risk)
    judgement = Judgement(
        MoveVerdict.FORCED_GUESS,
        risk,
        cost.best_risk,
        fatal=fatal,
        exact=exact,
        sealed=bool(pocket),
        fifty_fifty=fifty_fifty_around(odds, guessed) if isclose(risk, 0.5) else (),
        win_chance=cost.win_chance,
        best_win_chance=cost.best_win_chance,
    )
    is_explained = not is_forced and (exact or even_if_tangled)
    mines = [place for place in unsafe if odds.status[place] == PROVED_MINE]
    if is_forced and exact and stakes is Stakes.REAL and cost.given_away >= POOR:
        judgement = replace(judgement, verdict=MoveVerdict.POOR_GUESS, poor_for=cost.reason or Reason.SAFER)
    if fatal and move.kind is Kind.CHORD and (risk == 1 or stakes is not Stakes.STRICT):
        around = neighbours(move.row, move.col, before.width, before.height)
        flags = [(row, col) for row, col in around if before.cells[row][col] == FLAG]
        wrong = [board.place((row, col)) for row, col in flags if hidden[row][col] != MINE]
        looked_at = [place for place in wrong if odds.status[place] == PROVED_SAFE] + mines or guessed
        missed = missed_at(odds, looked_at) if is_explained else None
        flag = min(wrong, key=lambda at: (missed is None or board.cell(at) != missed.cell, odds.chance(at)))
        return replace(judgement, verdict=MoveVerdict.WRONG_FLAG, other=board.cell(flag), missed=missed)
    missed = missed_at(odds, mines or guessed) if is_explained else None
    if mines:
        return replace(judgement, verdict=MoveVerdict.PROVABLE_MINE, missed=missed)
    if is_forced:
        return replace(judgement, other=cost.best)
    safe = missed.cell if missed else board.cell(board.nearest(odds.status, PROVED_SAFE, unsafe[0]) or 0)
    return replace(judgement, verdict=MoveVerdict.NEEDLESS_GUESS, other=safe, missed=missed)


def _price(odds: Odds, riskiest: int, pocket: Collection[int], risk: float) -> Price:
    """A chord is worth what its riskiest cell is, if that one's being safe makes the others so."""
    cost = price(odds, riskiest, pocket)
    if isclose(risk, cost.risk):
        return cost
    return Price(cost.best, risk, cost.best_risk, reason=Reason.SAFER)


def _sealed_pocket(odds: Odds, places: list[int]) -> Collection[int]:
    """Return the pocket that made a guess forced although some cell was safe, if there is one."""
    if not odds.exact or PROVED_SAFE not in odds.status:
        return ()
    try:
        return forced_among(odds, places, Budget(FULL))
    except OverBudgetError:
        return ()


def _hesitations(replay: ReplayFrames) -> Iterator[tuple[int, Hesitation]]:
    """Yield the longest waits, with the clock running, between one change of the board and the next move."""
    waits, since_ms = {}, 0
    for index, frame in enumerate(replay.frames):
        if frame.changed and frame.event:
            if frame.event.kind in MOVES and replay.frames[index - 1].state.phase is Phase.PLAYING:
                waits[index] = frame.time_ms - since_ms
            since_ms = frame.time_ms
    for index in sorted(nlargest(HESITATIONS, waits, key=waits.__getitem__)):
        before, move = replay.frames[index - 1].state, replay.frames[index].event
        if move and waits[index] >= _LEAST_HESITATION_MS:
            advice = judge(before, cells_opened(before, move)[0])
            yield index, Hesitation(waits[index], advice.steps, advice.fifty_fifty)
