"""What a finished game tells about its player: the patterns seen and missed, and positions to try again."""

from collections import Counter, deque
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.position import StaticPosition
from minesweeper_qt.core.symbols import COVERED
from minesweeper_qt.modes import mode_named, rules_of
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import MOVES, OPENS, TRAVEL, Event, Kind, Record, Stakes
from minesweeper_qt.solver.advice.nearby import cells_opened, cheap_proofs
from minesweeper_qt.solver.advice.next_move import CellVerdict, advise, judge
from minesweeper_qt.solver.advice.review import Judgement, MoveVerdict, judge_move
from minesweeper_qt.solver.board import places_of
from minesweeper_qt.solver.counting.frontier import PROVED_MINE, PROVED_SAFE
from minesweeper_qt.solver.deduction import Deduction, PatternName, key_step

from .findings import Ending, Findings, Lapse, PatternCount, Puzzle
from .puzzle_position import position_for_puzzle

MOST_PUZZLES = 50  # of one game: its last
_CELLS_IN_ALL_MOVES = 50_000_000  # a move costs as much as its board is large, so only the last are judged
_MOST_MOVES = 5000
_LONGEST_THOUGHT_MS = 30_000  # beyond which the player was probably away
_LEAST_HESITATION_MS = 5000
_HESITATION_IN_USUAL_WAITS = 4
_LAPSES = {
    MoveVerdict.NEEDLESS_GUESS: Lapse.NEEDLESS_GUESS,
    MoveVerdict.PROVABLE_MINE: Lapse.PROVABLE_MINE,
    MoveVerdict.WRONG_FLAG: Lapse.WRONG_FLAG,
}


class _Turn(NamedTuple):
    number: int
    before: State
    move: Event
    wait_ms: int
    is_unaided: bool  # so that it shows what the player can see
    is_fatal: bool
    is_first_ending: bool


def review_for_training(record: Record, was_dealt: bool = False, last: int = _MOST_MOVES) -> Findings:
    """Review a game, or only its `last` moves. Raise ProblemError if the record contradicts itself.

    `was_dealt` says that a fixed layout was new to the player, as that of an imported game was.
    """
    mode, size = mode_named(record.setup.mode), record.setup.size
    if Aid.REVIEW not in mode.aids:
        return Findings(Ending.SKIPPED)
    last = min(last, _CELLS_IN_ALL_MOVES // (size.width * size.height))
    turns, ending = _last_turns(record, was_dealt, last)
    if not turns and ending is Ending.SKIPPED:
        return Findings(ending)
    reviewer = _Reviewer(mode.stakes, ending, median([turn.wait_ms for turn in turns] or [0]))
    for turn in turns:
        reviewer.take(turn)
    return reviewer.findings()


def _last_turns(record: Record, was_dealt: bool, most: int) -> tuple[deque[_Turn], Ending]:
    """Return the player's last moves that changed the board, and all that is known unjudged of the ending."""
    game = Playthrough(record.id, record.setup, rules_of(record.setup))
    turns: deque[_Turn] = deque(maxlen=most)
    may_know_mines, has_hint = record.setup.known and not was_dealt, False
    ending, since_ms = Ending.SKIPPED, 0
    for number, event in enumerate(record.events, 1):
        before, had_ended = game.state, game.outcome is not None
        game.apply(event)
        if event.kind in MOVES and game.state is not before:
            is_first_ending = game.outcome is not None and not had_ended
            is_fatal = game.state.phase is Phase.DEFEAT
            if is_first_ending:
                ending = Ending.UNCLEAR if is_fatal else Ending.WON
            if before.phase is Phase.PLAYING or is_fatal:
                is_unaided = not (may_know_mines or has_hint or had_ended)
                wait_ms = event.time_ms - since_ms
                turns.append(_Turn(number, before, event, wait_ms, is_unaided, is_fatal, is_first_ending))
            since_ms, has_hint = event.time_ms, has_hint and event.kind not in OPENS
        elif event.kind in TRAVEL:
            since_ms = event.time_ms
            may_know_mines |= game.state.safe_left > before.safe_left
        elif event.kind is Kind.HINT:
            has_hint = True
        elif event.kind in (Kind.ODDS, Kind.EXPORT):
            may_know_mines = True
        elif event.kind is Kind.COPY:  # the moves so far are those of another game
            turns.clear()
            ending, may_know_mines = Ending.SKIPPED, True
    return turns, ending


class _Reviewer:
    def __init__(self, stakes: Stakes, ending: Ending, usual_wait_ms: float) -> None:
        self._stakes, self._ending = stakes, ending
        self._hesitation_ms = max(_HESITATION_IN_USUAL_WAITS * usual_wait_ms, _LEAST_HESITATION_MS)
        self._moves = self._mistakes = 0
        self._solved: Counter[PatternName] = Counter()
        self._missed: set[tuple[PatternName, frozenset[Cell]]] = set()  # with the numbers that show each
        self._solving_ms: Counter[PatternName] = Counter()
        self._lapses: deque[tuple[_Turn, Lapse, PatternName | None]] = deque(maxlen=MOST_PUZZLES)
        # Both hold a cell with whether it is a mine. Nothing is undone between unaided moves but marks.
        self._plain: set[tuple[Cell, bool]] = set()  # single numbers prove these
        self._credited: set[tuple[Cell, bool]] = set()  # a pattern that has been counted proves these

    def take(self, turn: _Turn) -> None:
        is_open = turn.move.kind in OPENS
        self._moves += is_open and turn.is_unaided
        is_proved = turn.is_unaided and not turn.is_fatal and self._credit(turn)
        if is_open and not is_proved and (turn.is_unaided or turn.is_fatal):
            judgement = judge_move(turn.before, turn.move, stakes=self._stakes)
            if self._blame(turn, judgement):
                return
        if turn.wait_ms >= self._hesitation_ms and turn.before.phase is Phase.PLAYING:
            self._lapses.append((turn, Lapse.HESITATION, None))

    def findings(self) -> Findings:
        missed = Counter(name for name, _ in self._missed)
        names = sorted(self._solved.keys() | missed.keys())
        counts = ((n, PatternCount(self._solved[n], missed[n], self._solving_ms[n])) for n in names)
        puzzles = _distinct(filter(None, (_puzzle(*lapse) for lapse in self._lapses)))
        ending = Ending.SKIPPED if self._ending is Ending.WON and not self._moves else self._ending
        return Findings(ending, self._moves, self._mistakes, tuple(counts), puzzles)

    def _credit(self, turn: _Turn) -> bool:
        """Count the pattern that proves a move right, and say whether there is one."""
        before, move = turn.before, turn.move
        is_mark = move.kind not in OPENS
        claims = {(cell, is_mark) for cell in cells_opened(before, move)}
        if is_mark and before.cells[move.row][move.col] != COVERED:
            return False
        if claims <= self._credited:
            return True
        if not claims <= self._plain:
            board, status = next(cheap_proofs(before, (move.row, move.col), 0))
            for code, is_mine in (PROVED_SAFE, False), (PROVED_MINE, True):
                self._plain.update((board.cell(place), is_mine) for place in places_of(status, code))
        name = PatternName.FULL if is_mark else PatternName.SATISFIED
        while unproved := claims - self._plain - self._credited:
            advice = judge(before, min(unproved)[0])
            if advice.verdict is not (CellVerdict.MINE if is_mark else CellVerdict.SAFE):
                return False
            name = max(name, key_step(advice.steps).pattern, key=lambda name: name.rank)
            for step in advice.steps:
                self._credited.update([(cell, False) for cell in step.safe])
                self._credited.update([(cell, True) for cell in step.mines])
        self._solved[name] += 1
        self._solving_ms[name] += min(turn.wait_ms, _LONGEST_THOUGHT_MS)
        return True

    def _blame(self, turn: _Turn, judgement: Judgement) -> bool:
        """Note what a move passed over, and say whether it was a mistake."""
        step = _passed_over(turn, judgement)
        if turn.is_first_ending and turn.is_fatal:
            unavoidable = Ending.FORCED_GUESS if judgement.exact else Ending.UNCLEAR
            self._ending = Ending(_LAPSES[judgement.verdict].value) if step else unavoidable
        if step is None:
            return False
        self._mistakes += turn.is_unaided
        if turn.is_unaided or turn.is_first_ending:
            self._missed.add((step.pattern, frozenset(step.clues)))
        self._lapses.append((turn, _LAPSES[judgement.verdict], step.pattern))
        return True


def gives_puzzle(before: State, fatal_move: Event, judgement: Judgement) -> bool:
    """Say whether `review_for_training` would make a puzzle of the move that lost a game."""
    turn = _Turn(0, before, fatal_move, 0, is_unaided=False, is_fatal=True, is_first_ending=False)
    step = _passed_over(turn, judgement)
    return step is not None and _puzzle(turn, _LAPSES[judgement.verdict], step.pattern) is not None


def _passed_over(turn: _Turn, judgement: Judgement) -> Deduction | None:
    """Return the step that would have prevented a mistake. A flag placed on a forced guess is none."""
    if not judgement.verdict.is_mistake or judgement.verdict.is_forced:
        return None
    before, move, steps = turn.before, turn.move, judgement.steps
    if not steps and judgement.risk == 1:  # a chord that opened a certain mine
        steps = next(filter(None, (judge(before, cell).steps for cell in cells_opened(before, move))), ())
    if not steps and not judgement.sealed:
        steps = advise(before, (move.row, move.col)).steps
    return key_step(steps) if steps else None


def _distinct(puzzles: Iterable[Puzzle]) -> tuple[Puzzle, ...]:
    """Undo and marks bring a position back. Keep its last mistake, or else its last hesitation."""
    mistakes_last = sorted(puzzles, key=lambda puzzle: puzzle.lapse is not Lapse.HESITATION)
    return tuple(sorted({puzzle.view: puzzle for puzzle in mistakes_last}.values()))


def _puzzle(turn: _Turn, lapse: Lapse, name: PatternName | None) -> Puzzle | None:
    before, cells = turn.before, cells_opened(turn.before, turn.move)
    near = max(cells, key=lambda cell: judge(before, cell).mine_chance) if len(cells) > 1 else cells[0]
    if (position := position_for_puzzle(before, near, lapse)) is None:
        return None
    view, mines, near = position
    if name is None:
        name = key_step(advise(StaticPosition(view, mines), near).steps).pattern
    return Puzzle(turn.number, lapse, name, view, mines, near, turn.wait_ms)
