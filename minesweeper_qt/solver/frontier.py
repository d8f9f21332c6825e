"""The one-clue rule, applied to a whole board at once, and the clues that it leaves unsettled.

The board is held as `_Lanes`, so that the interpreter's arithmetic does the looping.
This settles most of a typical position in some microseconds.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import compress
from typing import Final, NamedTuple

from ..core.bits import block_sums
from ..core.symbols import NUMBERS
from .board import UNOPENED, FlatBoard, places_of
from .clues import Clue
from .errors import ContradictionError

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


def frontier_of(board: FlatBoard, *, settle: bool = True) -> Frontier:
    """Find the clues that touch covered cells; with `settle`, after drawing what follows from each alone."""
    lanes = _Lanes(len(board.text))
    rounds = _rounds(board, lanes, 0)
    last = deque(rounds, maxlen=1)[0] if settle else next(rounds)
    return last.frontier(board, lanes)


def one_clue_rounds(board: FlatBoard, known_mines: Iterable[int]) -> Iterator[tuple[Frontier, list[int]]]:
    """Yield the frontier before each round of the rule, with the clues that then settle their cells.

    The last is the frontier that the rule leaves, with no such clues.
    """
    lanes, mines = _Lanes(len(board.text)), bytearray(len(board.text))
    for place in known_mines:
        mines[place] = 1
    for each in _rounds(board, lanes, int.from_bytes(mines, "little")):
        yield each.frontier(board, lanes), list(places_of(lanes.unpack(each.settling), 1))


class _Round(NamedTuple):
    """A board in lanes, before a round of the rule."""

    undecided: int
    safe: int
    mines: int
    needs: int
    settling: int  # the clues that the round uses

    def frontier(self, board: FlatBoard, lanes: "_Lanes") -> Frontier:
        status = self.undecided * UNDECIDED | self.safe * PROVED_SAFE | self.mines * PROVED_MINE
        return Frontier(board, lanes.unpack(status), lanes.unpack(self.needs))


def _rounds(board: FlatBoard, lanes: "_Lanes", mines: int) -> Iterator[_Round]:
    covered, on_clues, numbers = (lanes.pack(board.text, t) for t in (_IS_COVERED, _IS_NUMBER, _NUMBER))
    undecided, safe, stride = covered ^ mines, 0, board.stride
    rounds = _LANES_IN_ALL_ROUNDS // len(board.text)
    while True:
        room = block_sums(undecided, stride) & on_clues
        need = lanes.minus(numbers, block_sums(mines, stride) & on_clues)
        active = lanes.nonzero(room)
        satisfied, full = active ^ lanes.nonzero(need), active ^ lanes.nonzero(lanes.minus(room, need))
        settling = satisfied | full if rounds else 0
        yield _Round(undecided, safe, mines, need + active, settling)
        if not settling:
            return
        new_safe = lanes.nonzero(block_sums(satisfied, stride)) & undecided
        new_mines = lanes.nonzero(block_sums(full, stride)) & undecided
        if new_safe & new_mines:
            raise ContradictionError
        safe, mines, undecided = safe | new_safe, mines | new_mines, undecided ^ new_safe ^ new_mines
        rounds -= 1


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
