"""The one-clue rule, applied to a whole board at once, and the clues that it leaves unsettled.

The board is held as `_Lanes`, so that the interpreter's arithmetic does the looping.
This settles most of a typical position in some microseconds.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress
from typing import Final, NamedTuple

from minesweeper_qt.core.bits import block_sums
from minesweeper_qt.core.symbols import NUMBERS

from ..board import UNOPENED, FlatBoard
from ..budget import ContradictionError
from ..clues import Clue

# What is known of a place. Zero is an open cell or a hole.
UNDECIDED: Final = 1
PROVED_SAFE: Final = 2
PROVED_MINE: Final = 4

_IS_COVERED = bytes(chr(code) in UNOPENED for code in range(256))
_IS_NUMBER = bytes(255 * (chr(code) in NUMBERS) for code in range(256))
_NUMBER = bytes(max(NUMBERS.find(chr(code)), 0) for code in range(256))

# Each round costs as much as the board is large. The odd long chain is left to the slower methods.
_LANES_IN_ALL_ROUNDS = 6_000_000


@dataclass(frozen=True, slots=True)
class Frontier:
    board: FlatBoard
    status: bytes  # what is known of each place
    needs: bytes  # one more than the need of each clue that has undecided neighbours, and elsewhere zero

    @property
    def mines_left(self) -> int:
        return self.board.mines - self.status.count(PROVED_MINE)

    @property
    def undecided(self) -> int:
        return self.status.count(UNDECIDED) + self.board.beyond

    def places(self) -> list[int]:
        """Return where the unsettled clues are."""
        return list(compress(range(len(self.needs)), self.needs))

    def clues(self, places: Iterable[int]) -> list[Clue]:
        status, needs, offsets = self.status, self.needs, self.board.offsets
        return [
            Clue(at, needs[at] - 1, tuple([at + step for step in offsets if status[at + step] == UNDECIDED]))
            for at in places
        ]


class Round(NamedTuple):
    """What one round of the rule found, by place. Neighbours are a bit for each of the board's offsets."""

    settled: bytes  # 1 for each cell that it decided
    clues_around: bytes  # the neighbours that decided a cell
    cells_around: bytes  # the neighbours that were undecided
    needs: bytes  # each clue's number, less the mines that were known


def frontier_of(
    board: FlatBoard, *, settle: bool = True, known_mines: bytes = b"", rounds: list[Round] | None = None
) -> Frontier:
    """Find the clues that touch covered cells; with `settle`, after drawing what follows from each alone.

    `known_mines` has a 1 at each place that is taken as a mine. Each round is added to `rounds`, if given.
    """
    lanes, stride = _Lanes(len(board.text)), board.stride
    undecided, on_clues, numbers = (lanes.pack(board.text, t) for t in (_IS_COVERED, _IS_NUMBER, _NUMBER))
    safe, mines = 0, int.from_bytes(known_mines, "little")
    undecided ^= mines
    rounds_left = _LANES_IN_ALL_ROUNDS // len(board.text) if settle else 0
    while True:
        room = block_sums(undecided, stride) & on_clues
        need = lanes.minus(numbers, block_sums(mines, stride) & on_clues)
        active = lanes.nonzero(room)
        satisfied, full = active ^ lanes.nonzero(need), active ^ lanes.nonzero(lanes.minus(room, need))
        if not (rounds_left and (satisfied or full)):
            break
        new_safe = lanes.nonzero(block_sums(satisfied, stride)) & undecided
        new_mines = lanes.nonzero(block_sums(full, stride)) & undecided
        if new_safe & new_mines:
            raise ContradictionError
        if rounds is not None:
            around = (lanes.neighbours(each, board.offsets) for each in (satisfied | full, undecided))
            rounds.append(Round(*map(lanes.unpack, (new_safe | new_mines, *around, need))))
        safe, mines, undecided = safe | new_safe, mines | new_mines, undecided ^ new_safe ^ new_mines
        rounds_left -= 1
    status = undecided * UNDECIDED | safe * PROVED_SAFE | mines * PROVED_MINE
    return Frontier(board, lanes.unpack(status), lanes.unpack(need + active))


class _Lanes:
    """Arithmetic on integers that have a byte, or *lane*, for each place. Each lane stays below 128."""

    def __init__(self, size: int) -> None:
        self._size, ones = size, int.from_bytes(b"\1" * size)
        self._tops = ones << 7
        self._below_tops = self._tops - ones

    def pack(self, text: bytes, table: bytes) -> int:
        return int.from_bytes(text.translate(table), "little")

    def unpack(self, lanes: int) -> bytes:
        return lanes.to_bytes(self._size, "little")

    def nonzero(self, lanes: int) -> int:
        return (lanes + self._below_tops & self._tops) >> 7

    def minus(self, lanes: int, others: int) -> int:
        difference = (lanes | self._tops) - others
        if difference & self._tops != self._tops:  # a lane went below zero and borrowed its top bit
            raise ContradictionError
        return difference ^ self._tops

    def neighbours(self, ones: int, offsets: Iterable[int]) -> int:
        """Return lanes that have a bit for each offset at which there is a one. These use all eight bits."""
        bits = 0
        for index, offset in enumerate(offsets):
            shift = index - 8 * offset
            bits |= ones << shift if shift > 0 else ones >> -shift
        return bits
