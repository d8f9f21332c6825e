"""Retelling a proof that says only "every layout agrees" as steps that a person can follow on the board."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from minesweeper_qt.core.grid import Cell

from ..board import FlatBoard
from ..budget import QUICK, Budget, OverBudgetError
from ..clues import Clue
from ..counting.frontier import PROVED_MINE, PROVED_SAFE, frontier_of
from ..counting.odds import odds_of
from ..counting.reasoner import Proof
from ..deduction import Deduction, Line, PatternName, Rule, Turn
from .pattern_rules import name_of
from .readings import ClueReading, Finding, Numbers
from .suppositions import Move, ProofGoal, Refutation, easiest_proof

_MARGIN = 10  # cells round a proof in which a simpler one is sought
_LONGEST = 40  # lines; nobody would follow more


def needs_walking(step: Deduction) -> bool:
    """Say whether a step gives no reason but that every layout agrees."""
    if step.walk or step.adds_up:
        return False
    is_count = step.rule is Rule.MINES_LEFT and 0 < step.mines_left < step.cells_left
    return is_count or step.pattern is PatternName.CHAIN


def walk_through(
    board: FlatBoard, cell: Cell, steps: Sequence[Deduction], *, any_safe_cell: bool = False
) -> tuple[Cell, tuple[Deduction, ...]] | None:
    """Prove again the cell that some steps prove, unless that is too much work to find or to follow.

    With `any_safe_cell`, another safe cell is taken if it is easier to prove.
    """
    needs_count = any(step.rule is Rule.MINES_LEFT for step in steps)
    if not needs_count:
        spans = (abs(a - b) for step in steps for clue in step.clues for a, b in zip(clue, cell, strict=True))
        board = board.crop(cell, max(spans) + _MARGIN)
    try:
        numbers = Numbers(board, Budget(QUICK))
    except OverBudgetError:
        return None
    task = _task(numbers, board.place(cell), steps, any_safe_cell, needs_count)
    if (proof := easiest_proof(numbers, task)) is None:
        return None
    goal, moves = proof
    told = tuple(_Teller(numbers, task.flagged).steps(moves, goal))
    return (_cells(numbers, goal)[0], told) if all(len(step.walk) <= _LONGEST for step in told) else None


def _task(
    numbers: Numbers, goal: int, steps: Sequence[Deduction], any_safe: bool, needs_count: bool
) -> ProofGoal:
    board = numbers.board
    status = odds_of(frontier_of(board), Budget(QUICK)).status
    own = {board.place(cell) for step in steps if needs_walking(step) for cell in step.mines + step.safe}
    mines = {board.place(cell) for step in steps for cell in step.mines + step.known_mines}
    mines.update(place for place in numbers.places if status[place] == PROVED_MINE)
    safe = {place for place in numbers.places if status[place] == PROVED_SAFE}
    flagged = mines.intersection(board.flags()) - {goal}
    order = sorted(
        ({goal} | own | safe | mines) - flagged,
        key=lambda place: (place not in own, board.distance(place, goal), place),
    )
    return ProofGoal(
        numbers.set_of(flagged),
        numbers.set_of({goal} | safe if any_safe else {goal}),
        [numbers.bit[place] for place in order],
        numbers.set_of(mines),
        needs_count,
    )


def _cells(numbers: Numbers, cells: int) -> tuple[Cell, ...]:
    return tuple(map(numbers.board.cell, numbers.places_in(cells)))


def _is_complete(lines: Sequence[Line]) -> bool:
    """Say whether every supposition breaks."""
    turns = [line.turn for line in lines]
    return turns.count(Turn.SUPPOSE) == turns.count(Turn.BREAK)


class _Teller:
    """Makes the moves of a proof afresh, so that each is told from just the marks that came before it."""

    def __init__(self, numbers: Numbers, flagged: int) -> None:
        self._numbers, self._mines, self._safe = numbers, flagged, 0
        self._certain = flagged
        self._premises: tuple[Cell, ...] = ()

    def steps(self, moves: Iterable[Move], goal: int) -> Iterator[Deduction]:
        for move in moves:
            if isinstance(move, ClueReading):
                for reading, found in self._findings(move):
                    yield self._deduction(reading, found)
                    self._decide(found.mines, found.safe)
                    if goal & (self._mines | self._safe):
                        return
            elif not move.cell & (self._mines | self._safe):
                yield self._refuted(move)
                if goal & (self._mines | self._safe):
                    return

    def _refuted(self, move: Refutation) -> Deduction:
        numbers, board = self._numbers, self._numbers.board
        self._certain = self._mines | self._safe
        walk = self._shortest_walk(move)
        readings = [line.reading for line in walk if line.reading]
        used = {board.place(clue) for reading in readings for clue in reading.clues}
        clues = tuple(index for index, clue in enumerate(numbers.clues) if clue.place in used)
        counts = any(reading.rule is Rule.MINES_LEFT for reading in readings)
        alike = numbers.covered & ~self._certain  # the walk would go the same way from each of these
        for clue in clues:
            alike &= numbers.around[clue] if numbers.around[clue] & move.cell else ~numbers.around[clue]
        found = Finding(alike * (not move.is_mine), alike * move.is_mine, False, 0)
        step = self._deduction(ClueReading(clues, counts), found)
        self._decide(found.mines, found.safe)
        if counts:
            return replace(step, adds_up=False, shared=(), walk=walk)
        return replace(step, rule=Rule.CLUE_SET, pattern=PatternName.CHAIN, shared=(), walk=walk)

    def _shortest_walk(self, move: Refutation) -> tuple[Line, ...]:
        """Leave out each move that a later one makes up for, as when two numbers clear the same cell."""
        walk = self._supposing(move)
        for at in reversed(range(len(move.moves))):
            shorter = move._replace(moves=move.moves[:at] + move.moves[at + 1 :])
            lines = self._supposing(shorter)
            if len(lines) < len(walk) and _is_complete(lines):
                move, walk = shorter, lines
        return tuple(walk)

    def _supposing(self, move: Refutation) -> list[Line]:
        """Return the lines from a supposition to what it breaks, and rub out its marks."""
        before = self._mines, self._safe, self._premises
        self._premises += _cells(self._numbers, move.cell)
        lines = [self._line(Turn.SUPPOSE, None, move.cell * move.is_mine, move.cell * (not move.is_mine))]
        for line in self._lines(move.moves):
            lines.append(line)
            if line.turn is Turn.BREAK and line.premises == self._premises:
                break
        self._mines, self._safe, self._premises = before
        return lines

    def _lines(self, moves: Iterable[Move]) -> Iterator[Line]:
        for move in moves:
            yield from self._plainly_broken()
            if isinstance(move, ClueReading):
                for reading, found in self._findings(move):
                    yield self._read_out(reading, found)
                    yield from self._plainly_broken()
            elif not move.cell & (self._mines | self._safe):
                yield from self._supposing(move)
                yield self._line(Turn.REVERSE, None, move.cell * (not move.is_mine), move.cell * move.is_mine)
            elif move.is_mine == bool(move.cell & self._mines):  # it needs no supposing after all
                yield from self._lines(move.moves)

    def _plainly_broken(self) -> Iterator[Line]:
        """A walk ends as soon as its marks break a single number, whichever one the search had in mind."""
        for clue in self._numbers.clues_at((self._mines | self._safe) & ~self._certain):
            found = self._numbers.read(ClueReading((clue,)), self._mines, self._safe)
            if found and found.is_broken:
                yield self._read_out(ClueReading((clue,)), found)

    def _findings(self, reading: ClueReading) -> Iterator[tuple[ClueReading, Finding]]:
        """Make a reading. The marks may show more than the search took, so that single numbers do for two."""
        numbers, readings = self._numbers, [reading]
        if reading.counts:
            free = ~(self._mines | self._safe)
            readings = [
                ClueReading(tuple(clue for clue in reading.clues if numbers.around[clue] & free), True)
            ]
        elif len(reading.clues) == 2 and not numbers.read(reading, self._mines, self._safe):
            readings = [ClueReading((clue,)) for clue in (*reading.clues, reading.clues[0])]
        for each in readings:
            if found := numbers.read(each, self._mines, self._safe):
                yield each, found

    def _read_out(self, reading: ClueReading, found: Finding) -> Line:
        if found.is_broken:
            return self._line(Turn.BREAK, self._deduction(reading, found._replace(mines=0, safe=0)), 0, 0)
        return self._line(Turn.FOLLOW, self._deduction(reading, found), found.mines, found.safe)

    def _line(self, turn: Turn, reading: Deduction | None, mines: int, safe: int) -> Line:
        self._decide(mines, safe)
        sets = self._mines & ~self._certain, self._safe & ~self._certain, mines | safe
        all_mines, all_safe, fresh = (_cells(self._numbers, each) for each in sets)
        return Line(turn, reading, self._premises, all_mines, all_safe, fresh)

    def _decide(self, mines: int, safe: int) -> None:
        self._mines, self._safe = self._mines | mines, self._safe | safe

    def _deduction(self, reading: ClueReading, found: Finding) -> Deduction:
        numbers, board, free = self._numbers, self._numbers.board, ~(self._mines | self._safe)
        groups = [numbers.around[clue] for clue in reading.clues]
        clues = tuple(
            Clue(numbers.clues[clue].place, numbers.need(clue, self._mines), numbers.places_in(cells & free))
            for clue, cells in zip(reading.clues, groups, strict=True)
        )
        touched = numbers.set_of(place for clue in reading.clues for place in numbers.clues[clue].cells)
        if reading.counts:
            rule, seen, shared = Rule.MINES_LEFT, numbers.covered, touched
        elif len(clues) == 2:
            rule, seen, shared = Rule.TWO_CLUES, touched, groups[0] & groups[1]
        else:
            rule, seen, shared = Rule.ONE_CLUE, touched, 0
        proof = Proof(rule, clues, numbers.places_in(found.safe), numbers.places_in(found.mines))
        return Deduction(
            rule=rule,
            pattern=name_of(proof, board.stride),
            clues=tuple(board.cell(clue.place) for clue in clues),
            safe=_cells(numbers, found.safe),
            mines=_cells(numbers, found.mines),
            numbers=tuple(numbers.clues[clue].need for clue in reading.clues),
            needs=tuple(clue.need for clue in clues),
            known_mines=_cells(numbers, seen & self._mines),
            known_safe=_cells(numbers, seen & self._safe),
            shared=_cells(numbers, shared & free),
            mines_left=board.mines - self._mines.bit_count() if reading.counts else 0,
            cells_left=(numbers.covered & free).bit_count() if reading.counts else 0,
            adds_up=reading.counts,
            room=len(clues[0].cells) if clues else 0,
        )
