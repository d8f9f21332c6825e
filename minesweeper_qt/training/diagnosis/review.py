"""What a finished game tells about its player: the patterns seen and missed, and positions to try again."""

from collections import Counter, deque
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from minesweeper_qt.core import Phase, State
from minesweeper_qt.core.grid import Cell
from minesweeper_qt.core.symbols import COVERED
from minesweeper_qt.modes import mode_named, rules_of
from minesweeper_qt.modes.base import Aid
from minesweeper_qt.records.playthrough import Playthrough
from minesweeper_qt.records.record import MOVES, OPENS, TRAVEL, Event, Kind, Record, Stakes
from minesweeper_qt.solver.advice.nearby import cells_opened, cheap_proofs
from minesweeper_qt.solver.advice.next_move import CellVerdict, judge
from minesweeper_qt.solver.advice.review import Judgement, judge_move
from minesweeper_qt.solver.board import places_of
from minesweeper_qt.solver.counting.frontier import PROVED_MINE, PROVED_SAFE
from minesweeper_qt.solver.deduction import Cause, Habit, PatternName, key_step

from .findings import Ending, Findings, Lapse, PatternCount, Puzzle
from .puzzle_position import puzzle_at

MOST_PUZZLES = 50  # of one game: its last
_CELLS_IN_ALL_MOVES = 50_000_000  # a move costs as much as its board is large, so only the last are judged
_MOST_MOVES = 5000
_OPENING_MS = 1000
_LONGEST_THOUGHT_MS = 30_000  # beyond which the player was probably away
_LEAST_HESITATION_MS = 5000
_HESITATION_IN_USUAL_WAITS = 4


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
    if Aid.REVIEW not in mode.aids or not mode.is_timed:
        return Findings(Ending.SKIPPED)
    last = min(last, _CELLS_IN_ALL_MOVES // (size.width * size.height))
    turns, ending = _last_turns(record, was_dealt, last)
    if not turns and ending is Ending.SKIPPED:
        return Findings(ending)
    reviewer = _Reviewer(mode.stakes, ending, median([turn.wait_ms for turn in turns] or [0]))
    for turn in turns:
        reviewer.take(turn)
    return reviewer.findings()


def is_in_opening(game: Playthrough) -> bool:
    """Say whether a game is in its first second, in which speed players click blindly until the board opens.

    They would rather start again than think, so such a move shows nothing of what they can see.
    """
    return 0 < game.clock_ms(game.time_ms) < _OPENING_MS


def _last_turns(record: Record, was_dealt: bool, most: int) -> tuple[deque[_Turn], Ending]:
    """Return the player's last moves that changed the board, and all that is known unjudged of the ending."""
    game = Playthrough(record.id, record.setup, rules_of(record.setup))
    turns: deque[_Turn] = deque(maxlen=most)
    may_know_mines, has_hint = record.setup.known and not was_dealt, False
    ending, since_ms = Ending.SKIPPED, 0
    for number, event in enumerate(record.events, 1):
        before, had_ended, moves = game.state, game.outcome is not None, game.moves_in_force
        game.apply(event)
        if event.kind in MOVES and game.state is not before:
            is_first_ending = game.outcome is not None and not had_ended
            is_fatal = game.state.phase is Phase.DEFEAT
            is_blind = is_in_opening(game)
            if is_first_ending and not is_blind:
                ending = Ending.UNCLEAR if is_fatal else Ending.WON
            if (before.phase is Phase.PLAYING or is_fatal) and not is_blind:
                is_unaided = not (may_know_mines or has_hint or had_ended)
                wait_ms = event.time_ms - since_ms
                turns.append(_Turn(number, before, event, wait_ms, is_unaided, is_fatal, is_first_ending))
            since_ms, has_hint = event.time_ms, has_hint and event.kind not in OPENS
        elif event.kind in TRAVEL and game.moves_in_force != moves:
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
        self._solved: Counter[Cause] = Counter()
        self._missed: set[tuple[Cause, frozenset[Cell]]] = set()  # with the numbers that show each
        self._solving_ms: Counter[Cause] = Counter()
        self._lost_by: Cause | None = None
        self._lapses: deque[tuple[_Turn, Lapse]] = deque(maxlen=MOST_PUZZLES)
        # Both hold a cell with whether it is a mine. Nothing is undone between unaided moves but marks.
        self._plain: set[tuple[Cell, bool]] = set()  # single numbers prove these
        self._credited: set[tuple[Cell, bool]] = set()  # a pattern that has been counted proves these

    def take(self, turn: _Turn) -> None:
        is_open = turn.move.kind in OPENS
        self._moves += is_open and turn.is_unaided
        is_proved = turn.is_unaided and not turn.is_fatal and self._credit(turn)
        if is_open and not is_proved and (turn.is_unaided or turn.is_fatal):
            judgement = judge_move(turn.before, turn.move, stakes=self._stakes, even_if_tangled=True)
            self._credit_guess(turn, judgement)
            if self._blame(turn, judgement):
                return
        if turn.wait_ms >= self._hesitation_ms and turn.before.phase is Phase.PLAYING:
            self._lapses.append((turn, Lapse.HESITATION))

    def findings(self) -> Findings:
        missed = Counter(name for name, _ in self._missed)
        counts = (
            (
                name,
                PatternCount(
                    self._solved[name], missed[name], self._solving_ms[name], int(name is self._lost_by)
                ),
            )
            for name in sorted(self._solved.keys() | missed.keys())
        )
        found = (
            puzzle_at(turn.number, turn.before, turn.move, lapse, turn.wait_ms)
            for turn, lapse in self._lapses
        )
        fatal = {turn.number for turn, _ in self._lapses if turn.is_fatal}
        # What single numbers show is no test of anyone, unless overlooking it lost the game.
        puzzles = _distinct(
            each for each, is_plain in filter(None, found) if each.event in fatal or not is_plain
        )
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
        name = PatternName.FULL
        while unproved := claims - self._plain - self._credited:
            advice = judge(before, min(unproved)[0])
            if advice.verdict is not (CellVerdict.MINE if is_mark else CellVerdict.SAFE):
                return False
            name = max(name, key_step(advice.steps).pattern, key=lambda name: name.rank)
            for step in advice.steps:
                self._credited.update([(cell, False) for cell in step.safe])
                self._credited.update([(cell, True) for cell in step.mines])
        cause = Habit.SLIP if name in (PatternName.FULL, PatternName.SATISFIED) else name
        self._solved[cause] += 1
        self._solving_ms[cause] += min(turn.wait_ms, _LONGEST_THOUGHT_MS)
        return True

    def _credit_guess(self, turn: _Turn, judgement: Judgement) -> None:
        """Count a guess that was not early, and a forced one that was not poor."""
        if turn.is_unaided and judgement.is_guess and judgement.exact:
            if judgement.cause is not Habit.EARLY_GUESS:
                self._solved[Habit.EARLY_GUESS] += 1
            if judgement.cause is None and self._stakes is Stakes.REAL:
                self._solved[Habit.POOR_GUESS] += 1

    def _blame(self, turn: _Turn, judgement: Judgement) -> bool:
        """Note what a move passed over, and say whether it was a mistake."""
        cause, lapse = judgement.cause, lapse_of(judgement)
        if turn.is_first_ending and turn.is_fatal:
            unavoidable = Ending.FORCED_GUESS if judgement.exact else Ending.UNCLEAR
            self._ending, self._lost_by = Ending(lapse.value) if lapse else unavoidable, cause
        if cause is None or lapse is None:
            return False
        self._mistakes += turn.is_unaided
        if turn.is_unaided or turn.is_first_ending:
            is_guess = cause in (Habit.EARLY_GUESS, Habit.POOR_GUESS)
            where = [(turn.move.row, turn.move.col)] if is_guess else key_step(judgement.steps).clues
            self._missed.add((cause, frozenset(where)))
        self._lapses.append((turn, lapse))
        return True


def lapse_of(judgement: Judgement) -> Lapse | None:
    """A flag that was placed on a forced guess is no lapse, unless that guess was poor."""
    if judgement.cause is None:
        return None
    return Lapse.POOR_GUESS if judgement.cause is Habit.POOR_GUESS else Lapse(judgement.verdict.value)


def gives_puzzle(before: State, fatal_move: Event, judgement: Judgement) -> bool:
    """Say whether `review_for_training` would make a puzzle of the move that lost a game."""
    lapse = lapse_of(judgement)
    return lapse is not None and puzzle_at(0, before, fatal_move, lapse) is not None


def _distinct(puzzles: Iterable[Puzzle]) -> tuple[Puzzle, ...]:
    """Undo and marks bring a position back. Keep its last mistake, or else its last hesitation."""
    mistakes_last = sorted(puzzles, key=lambda puzzle: puzzle.lapse is not Lapse.HESITATION)
    return tuple(sorted({puzzle.view: puzzle for puzzle in mistakes_last}.values()))
