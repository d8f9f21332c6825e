"""Reviewing a game: each open and chord is judged on what was visible when it was made."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from heapq import nlargest
from math import isclose

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.engine import redeal
from minesweeper_qt.core.grid import Cell, neighbours
from minesweeper_qt.core.symbols import FLAG, HOLE, MINE, NUMBERS
from minesweeper_qt.records.playthrough import Rules
from minesweeper_qt.records.record import MOVES, OPENS, Event, Kind, Record, Stakes
from minesweeper_qt.records.replay_frames import ReplayFrames

from ..board import FlatBoard, places_of
from ..budget import FULL, THOROUGH, Budget, OverBudgetError
from ..counting.frontier import PROVED_MINE, PROVED_SAFE, UNDECIDED, frontier_of
from ..counting.odds import Odds, odds_of
from ..deduction import Deduction, PatternName, key_step
from ..proofs.fifty_fifty import fifty_fifty_around
from .forced import forced_among
from .nearby import cells_opened, cheap_proofs
from .next_move import judge

HESITATIONS = 3
_LEAST_HESITATION_MS = 1000
_REPORTS = 100


class MoveVerdict(Enum):
    SAFE = auto()
    FORCED_GUESS = auto()  # no cell could be proved safe, or it lay in a sealed pocket
    NEEDLESS_GUESS = auto()
    PROVABLE_MINE = auto()
    WRONG_FLAG = auto()  # a chord that trusted one

    @property
    def is_mistake(self) -> bool:
        return self not in (MoveVerdict.SAFE, MoveVerdict.FORCED_GUESS)


@dataclass(frozen=True, slots=True)
class Judgement:
    """`other` is a forced guess's safest alternative, the safe cell that was missed, or the wrong flag."""

    verdict: MoveVerdict
    risk: float = 0.0  # the chance that the move would hit a mine
    best_risk: float = 0.0  # the lowest on offer
    other: Cell | None = None
    fatal: bool = False
    exact: bool = True  # otherwise the risks are estimates, and a proof may have been missed
    steps: tuple[Deduction, ...] = ()  # prove the mine, or `other` safe
    sealed: bool = False  # its cells had to be guessed, though a cell elsewhere was safe
    rescued: bool = False  # it would have hit a mine, had the mines not moved
    stakes: Stakes = Stakes.REAL
    fifty_fifty: tuple[Cell, ...] = ()  # the real 50/50 that the move was a guess at

    @property
    def pattern(self) -> PatternName | None:
        """The pattern that was missed, or else the 50/50."""
        return _pattern(self.steps, self.fifty_fifty)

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
        return _pattern(self.steps, self.fifty_fifty)


@dataclass(frozen=True, slots=True)
class Review:
    """Both go by the index, in the game's ReplayFrames, of the frame that the move led to."""

    judgements: dict[int, Judgement]
    hesitations: dict[int, Hesitation]


def _pattern(steps: tuple[Deduction, ...], fifty_fifty: tuple[Cell, ...]) -> PatternName | None:
    if steps:
        return key_step(steps).pattern
    return PatternName.FIFTY_FIFTY if fifty_fifty else None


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
                judgement = _judge(before, frame.event, THOROUGH, proved, stakes)
                judgements[index] = given_start(_explained(judgement, before, frame.event), start)
        if progress and index % (len(frames) // _REPORTS + 1) == 0:
            progress(index / len(frames))
    return Review(judgements, dict(_hesitations(replay)))


def judge_move(before: State, move: Event, effort: int = THOROUGH, stakes: Stakes = Stakes.REAL) -> Judgement:
    """Judge an open or a chord that changes a state.

    The hidden mines tell only whether it was fatal and, for a fatal chord, which flag was wrong.
    A mistake comes with its proof, unless the position is too tangled to count.
    """
    judgement = _judge(before, move, effort, set(), stakes)
    return _explained(judgement, before, move, effort) if judgement.exact else judgement


def given_start(judgement: Judgement, start: Cell | None) -> Judgement:
    """No guess is forced while the board's marked start is covered."""
    if start and judgement.verdict is MoveVerdict.FORCED_GUESS and not judgement.sealed:
        return replace(judgement, verdict=MoveVerdict.NEEDLESS_GUESS, other=start, fifty_fifty=())
    return judgement


def _judge(before: State, move: Event, effort: int, proved: set[Cell], stakes: Stakes) -> Judgement:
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
            judgement = _weigh(played_on, move, effort, proved, stakes)
            return replace(judgement, rescued=bool(move.layout) and not judgement.fatal, stakes=stakes)
    return Judgement(MoveVerdict.SAFE)


def _weigh(before: State, move: Event, effort: int, proved: set[Cell], stakes: Stakes) -> Judgement:
    """Judge a move by the odds on the whole board."""
    assert before.field is not None
    board, targets, hidden = FlatBoard.of(before), cells_opened(before, move), before.field.rows
    frontier = frontier_of(board)
    odds = odds_of(frontier, Budget(effort))
    proved.update(map(board.cell, places_of(odds.status, PROVED_SAFE)))
    if proved.issuperset(targets):
        return Judgement(MoveVerdict.SAFE)
    risk, exact = _risk(odds, [board.place(cell) for cell in targets], effort)
    fatal = any(hidden[row][col] == MINE for row, col in targets)
    here = board.place((move.row, move.col))
    guessed = [place for place in map(board.place, targets) if odds.status[place] == UNDECIDED]
    even = fifty_fifty_around(odds, guessed) if isclose(risk, 0.5) else ()
    judged = partial(Judgement, risk=risk, fatal=fatal, exact=exact, fifty_fifty=even)
    if fatal and move.kind is Kind.CHORD and (risk == 1 or stakes is not Stakes.STRICT):
        around = neighbours(move.row, move.col, before.width, before.height)
        wrong = [(row, col) for row, col in around if before.cells[row][col] == FLAG]
        wrong = [(row, col) for row, col in wrong if hidden[row][col] != MINE]
        flag = min(wrong, key=lambda cell: odds.chance(board.place(cell)))
        is_sealed = risk < 1 and bool(_sealed_pocket(odds, guessed))
        return judged(MoveVerdict.WRONG_FLAG, other=flag, sealed=is_sealed)
    if odds.status[here] == PROVED_MINE:
        return Judgement(MoveVerdict.PROVABLE_MINE, 1.0, fatal=True)
    pocket = _sealed_pocket(odds, guessed)
    for status in () if pocket else (frontier.status, odds.status):  # single clues are the easier to see
        if (safe := board.nearest(status, PROVED_SAFE, here)) is not None:
            return judged(MoveVerdict.NEEDLESS_GUESS, other=board.cell(safe))
    best = _safest(odds, here, pocket)
    lowest, cell = odds.chance(best), board.cell(best)
    return judged(MoveVerdict.FORCED_GUESS, best_risk=lowest, other=cell, sealed=bool(pocket))


def _sealed_pocket(odds: Odds, places: list[int]) -> Collection[int]:
    """Return the pocket that made a guess forced although some cell was safe, if there is one."""
    if not odds.exact or PROVED_SAFE not in odds.status:
        return ()
    try:
        return forced_among(odds, places, Budget(FULL))
    except OverBudgetError:
        return ()


def _risk(odds: Odds, places: list[int], effort: int) -> tuple[float, bool]:
    """Return the chance of a mine in any of some places, and whether that is exact.

    Each place is weighed given that those before it are safe. A hole is just such a cell: it holds no
    mine, and shows no number.
    """
    first, *others = [place for place in places if odds.status[place] != PROVED_SAFE]
    survival, exact, text = 1 - odds.chance(first), odds.exact, bytearray(odds.board.text)
    text[first] = ord(HOLE)
    for place in others:
        if not survival or not exact:  # an estimate may have missed that a place cannot be safe
            survival = min(survival, 1 - odds.chance(place))
            continue
        odds = odds_of(frontier_of(replace(odds.board, text=bytes(text))), Budget(effort))
        survival, exact, text[place] = survival * (1 - odds.chance(place)), odds.exact, ord(HOLE)
    return 1 - survival, exact


def _safest(odds: Odds, near: int, pocket: Collection[int]) -> int:
    """Return the undecided place with the lowest chance of a mine, and of several the nearest."""
    places = list(pocket or odds.chances)
    if not pocket and (untouched := odds.board.nearest(odds.untouched(), UNDECIDED, near)) is not None:
        places.append(untouched)
    return min(places, key=lambda place: (round(odds.chance(place), 9), odds.board.distance(place, near)))


def _explained(judgement: Judgement, before: State, move: Event, effort: int = FULL) -> Judgement:
    if not judgement.verdict.is_mistake:
        return judgement
    return replace(judgement, steps=judge(before, judgement.other or (move.row, move.col), effort).steps)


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
