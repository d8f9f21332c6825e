"""The one-clue and two-clue rules, applied in rounds, with a note of what proved each cell."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..budget import ContradictionError
from ..clues import Clue, by_cell
from ..deduction import Rule


class Proof(NamedTuple):
    rule: Rule
    clues: tuple[Clue, ...]  # as they stood at the time
    safe: tuple[int, ...]
    mines: tuple[int, ...]


class Reasoner:
    def __init__(self, clues: Sequence[Clue]) -> None:
        self.clues = {clue.place: clue for clue in clues}  # what is left of each unsettled clue
        self.known: dict[int, bool] = {}  # whether each decided cell is a mine
        self.proofs: list[Proof] = []
        self.cause: dict[int, int] = {}  # the index of the proof that decided a cell
        self._touching = by_cell(clues)
        # The clues that changed since each rule last looked. Dicts serve as ordered sets.
        self._for_one = dict.fromkeys(self.clues)
        self._for_two = dict.fromkeys(self.clues)

    def apply_easiest_rule(self) -> bool:
        """Draw all that follows at once from the easiest rule that applies. Return whether any did."""
        proofs = self.easiest_proofs()
        for proof in proofs:
            self.learn(proof)
        return bool(proofs)

    def easiest_proofs(self) -> list[Proof]:
        """Return the proofs by the easiest rule that applies. Each is given once, and must be learnt."""
        return self._from_one_clue() or self._from_two_clues()

    def touching(self, cells: Iterable[int]) -> set[Clue]:
        """Return what is left of the clues that touch some undecided cells."""
        return {self.clues[clue.place] for cell in cells for clue in self._touching.get(cell, ())}

    def learn(self, proof: Proof) -> None:
        for cells, is_mine in (proof.safe, False), (proof.mines, True):
            for cell in cells:
                if cell not in self.known:
                    self.cause[cell] = len(self.proofs)
                    self.decide(cell, is_mine)
        self.proofs.append(proof)

    def decide(self, cell: int, is_mine: bool) -> None:
        self.known[cell] = is_mine
        for place, _, _ in self._touching.get(cell, ()):
            clue = self.clues[place].given(cell, is_mine)
            if not 0 <= clue.need <= len(clue.cells):
                raise ContradictionError
            if clue.cells:
                self.clues[place] = clue
                self._for_one[place] = self._for_two[place] = None
            else:
                del self.clues[place]

    def _unsettled(self, places: Iterable[int]) -> list[Clue]:
        return [self.clues[place] for place in places if place in self.clues]

    def _from_one_clue(self) -> list[Proof]:
        changed, self._for_one = self._unsettled(self._for_one), {}
        return [
            Proof(Rule.ONE_CLUE, (clue,), *(((), clue.cells) if clue.need else (clue.cells, ())))
            for clue in changed
            if clue.need in (0, len(clue.cells))
        ]

    def _from_two_clues(self) -> list[Proof]:
        changed, self._for_two = self._unsettled(self._for_two), {}
        proofs, done = [], set()
        for clue in changed:
            done.add(clue.place)
            shared: dict[int, int] = {}
            for cell in clue.cells:
                for place, _, _ in self._touching[cell]:
                    if place not in done:
                        shared[place] = shared.get(place, 0) + 1
            for place, overlap in shared.items():
                other = self.clues[place]
                for more, fewer in (clue, other), (other, clue):
                    if more.need - fewer.need == len(more.cells) - overlap and more.cells != fewer.cells:
                        safe = tuple(cell for cell in fewer.cells if cell not in more.cells)
                        mines = tuple(cell for cell in more.cells if cell not in fewer.cells)
                        proofs.append(Proof(Rule.TWO_CLUES, (more, fewer), safe, mines))
        return proofs
