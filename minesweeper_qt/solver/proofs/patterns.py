"""The named patterns in a position."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from minesweeper_qt.core.grid import Cell

from ..board import FlatBoard, places_of
from ..budget import FULL, Budget
from ..clues import Clue, components
from ..counting.frontier import PROVED_MINE, UNDECIDED, Frontier, Round, frontier_of
from ..counting.odds import Odds, odds_of, refusing_impossible
from ..counting.reasoner import Proof, Reasoner
from ..deduction import PatternName, Rule
from .fifty_fifty import fifty_fifties
from .pattern_rules import name_of, simplest_proofs

_ZERO = ord("0")
_AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
# For each set of neighbours, as the bits of a Round, the steps to them.
_STEPS = [[step for index, step in enumerate(_AROUND) if bits >> index & 1] for bits in range(256)]


class Pattern(NamedTuple):
    """Given what the patterns before it prove, the numbers at `clues` prove `safe` and `mines`."""

    name: PatternName
    clues: tuple[Cell, ...]
    safe: tuple[Cell, ...]
    mines: tuple[Cell, ...]
    reduced: bool = False  # known mines were first subtracted from its numbers
    undecided: tuple[Cell, ...] = ()  # the cells of a 50/50, which proves nothing


def find_patterns(view: Sequence[str], mines: int) -> list[Pattern]:
    """Return patterns that prove all that can be proved, in the order of their use, and then the 50/50s.

    A harder pattern is sought only where the simpler ones are used up. A flag counts as a known mine only
    if it can be proved. Raise ValueError if the view is malformed or impossible.
    """
    board = FlatBoard.of_view(view, mines)
    rounds: list[Round] = []
    with refusing_impossible(board):
        frontier = frontier_of(board, rounds=rounds)
        odds = odds_of(frontier, Budget(FULL))
        if flagged := _proved_flags(odds):
            frontier = frontier_of(board, known_mines=flagged, rounds=(rounds := []))
        return [*_of_single_clues(board, rounds), *_of_several_clues(frontier, odds), *_fifty_fifties(odds)]


def _proved_flags(odds: Odds) -> bytes:
    """Return a 1 at each place whose flag is proved right, or nothing at all if there is no such place."""
    marks = bytearray(len(odds.status))
    for place in odds.board.flags():
        marks[place] = odds.status[place] == PROVED_MINE
    return bytes(marks) if 1 in marks else b""


def _of_single_clues(board: FlatBoard, rounds: list[Round]) -> list[Pattern]:
    """Cite one number for each cell. Most of a position's patterns are these, so the loop is kept lean."""
    found, text, stride = [], board.text, board.stride
    full, satisfied, first = PatternName.FULL, PatternName.SATISFIED, board.place((0, 0))
    for settled, clues_around, cells_around, needs in rounds:
        cited: set[Cell] = set()
        for place in places_of(settled, 1):
            row, col = cell = divmod(place - first, stride)
            if cell not in cited:
                down, across = _STEPS[clues_around[place]][0]
                clue, row, col = place + down * stride + across, row + down, col + across
                steps, need = _STEPS[cells_around[clue]], needs[clue]
                cells = (cell,) if len(steps) == 1 else tuple([(row + r, col + c) for r, c in steps])
                cited.update(cells)
                reduced = text[clue] - _ZERO != need
                found.append(
                    Pattern(full, ((row, col),), (), cells, reduced)
                    if need
                    else Pattern(satisfied, ((row, col),), cells, (), reduced)
                )
    return found


def _of_several_clues(frontier: Frontier, odds: Odds) -> Iterator[Pattern]:
    board = odds.board
    if frontier.status == odds.status:
        return
    goals = {place for place in places_of(frontier.status, UNDECIDED) if odds.status[place] != UNDECIDED}
    for proof in _proofs(Reasoner(frontier.clues(frontier.places())), goals, odds):
        reduced = any(board.text[place] - _ZERO != need for place, need, _ in proof.clues)
        clues = _cells(board, sorted(clue.place for clue in proof.clues))
        safe, mines = _cells(board, proof.safe), _cells(board, proof.mines)
        yield Pattern(name_of(proof, board.stride), clues, safe, mines, reduced)


def _proofs(reasoner: Reasoner, goals: set[int], odds: Odds) -> Iterator[Proof]:
    """Yield proofs until every goal has one. The mine count comes last, for all that the clues leave."""
    by_clues = _proved_by_clues(goals, reasoner, odds)
    while left := goals - reasoner.known.keys():
        proofs = (
            simplest_proofs(reasoner, left, odds.board.stride)
            or _long_chains(reasoner, by_clues & left, odds)
            or [_proof(Rule.MINES_LEFT, reasoner.clues.values(), left, odds)]
        )
        yield from proofs
        if proofs[0].rule is Rule.MINES_LEFT:
            return
        for proof in proofs:
            reasoner.learn(proof)


def _proved_by_clues(goals: set[int], reasoner: Reasoner, odds: Odds) -> set[int]:
    """Return the goals that do not depend on the mine count."""
    found = {goal for goal in goals if reasoner.touching([goal])}
    for tally in odds.tallies:
        for cells, chances in tally.groups:
            if not found.isdisjoint(cells) and max(chances) > 0 and min(chances) < 1:
                found.difference_update(cells)
    return found


def _long_chains(reasoner: Reasoner, goals: set[int], odds: Odds) -> list[Proof]:
    """Cite all the clues that are linked to the goals. To drop the spare ones takes a count for each."""
    parts = components(list(reasoner.clues.values()))
    found = ((part, goals.intersection([cell for clue in part for cell in clue.cells])) for part in parts)
    return [_proof(Rule.CLUE_SET, part, proved, odds) for part, proved in found if proved]


def _proof(rule: Rule, clues: Iterable[Clue], proved: set[int], odds: Odds) -> Proof:
    mines = {place for place in proved if odds.status[place] == PROVED_MINE}
    return Proof(rule, tuple(sorted(clues)), tuple(sorted(proved - mines)), tuple(sorted(mines)))


def _fifty_fifties(odds: Odds) -> Iterator[Pattern]:
    board = odds.board
    for places in fifty_fifties(odds):
        around = sorted({place + step for place in places for step in board.offsets})
        clues = [place for place in around if chr(board.text[place]).isdigit()]
        yield Pattern(PatternName.FIFTY_FIFTY, _cells(board, clues), (), (), undecided=_cells(board, places))


def _cells(board: FlatBoard, places: Iterable[int]) -> tuple[Cell, ...]:
    return tuple(map(board.cell, places))
