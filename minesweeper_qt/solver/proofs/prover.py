"""Explaining a proved cell as a person would: by a chain of the easiest deductions that reach it."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from heapq import nsmallest

from minesweeper_qt.core.grid import Cell

from ..budget import FULL, QUICK, Budget, OverBudgetError
from ..clues import Clue, components, outward_from
from ..counting.frontier import PROVED_MINE, UNDECIDED, frontier_of
from ..counting.minimal_clues import forced_by, forced_in_patches, needed_clues, needed_with_count
from ..counting.odds import Odds
from ..counting.reasoner import Proof, Reasoner
from ..deduction import Deduction, Rule
from .pattern_rules import name_of, simplest_proofs

_CHAINS_COMPARED = 200
_SETS_COMPARED = 6
_NEARBY_CLUES = 20


def explain(odds: Odds, goals: Collection[int], near: int) -> tuple[Cell, tuple[Deduction, ...]]:
    """Return the easiest to prove of some proved cells, the nearest among equals, and its proof."""
    return _Prover(odds, set(goals), near).prove()


def _length(chain: list[Proof]) -> tuple[Rule, int, int]:
    """The hardest rule counts most, then the steps that read several numbers, and then all of them."""
    rules = [proof.rule for proof in chain]
    return max(rules), len(rules) - rules.count(Rule.ONE_CLUE), len(rules)


class _Prover:
    def __init__(self, odds: Odds, goals: set[int], near: int) -> None:
        self._odds, self._board, self._goals, self._near = odds, odds.board, goals, near
        self._budget = Budget(QUICK)  # for shortening: a proof is still found when it is spent
        frontier = frontier_of(self._board, settle=False)
        clues = frontier.clues(frontier.places())
        self._around = {clue.place: clue.cells for clue in clues}
        self._reasoner = Reasoner(clues)
        self._provable = self._proved(cell for clue in clues for cell in clue.cells)
        for flag in self._board.flags():
            if odds.status[flag] == PROVED_MINE and flag not in goals:
                self._reasoner.decide(flag, True)

    def prove(self) -> tuple[Cell, tuple[Deduction, ...]]:
        reasoner = self._reasoner
        while self._goals.isdisjoint(reasoner.known):
            proofs = simplest_proofs(reasoner, self._provable, self._board.stride)
            for proof in proofs or [self._from_a_set() or self._from_the_count()]:
                reasoner.learn(proof)
        reached = self._nearest(self._goals.intersection(reasoner.known), _CHAINS_COMPARED)
        chains = {goal: self._chain(goal) for goal in reached}
        goal = min(reached, key=lambda at: _length(chains[at]))
        return self._board.cell(goal), tuple(map(self._deduction, chains[goal]))

    def _nearest(self, places: Iterable[int], count: int) -> list[int]:
        return nsmallest(count, places, key=lambda at: (self._board.distance(at, self._near), at))

    def _is_mine(self, place: int) -> bool:
        return self._odds.status[place] == PROVED_MINE

    def _proved(self, places: Iterable[int]) -> set[int]:
        return {place for place in places if self._odds.status[place] != UNDECIDED}

    def _from_a_set(self) -> Proof | None:
        """Return a small set of clues that proves a goal, or a smaller one that may be a step towards it."""
        best: tuple[int, Sequence[Clue], int] | None = None
        for component, goals, others in self._provable_components():
            for cell in goals + others:
                try:
                    needed = needed_clues(component, cell, self._is_mine(cell), self._budget)
                except OverBudgetError:
                    continue
                if needed is not None:
                    cost = len(needed) + 2 * (cell not in goals)
                    if best is None or cost < best[0]:
                        best = cost, needed, cell
            if best is None:
                best = len(component), component, (goals + others)[0]
        if best is None:
            return None
        _, needed, cell = best
        forced = {cell}
        with suppress(OverBudgetError):
            forced.update(self._proved(forced_by(needed, self._budget)))
        return self._proof(Rule.CLUE_SET, needed, forced)

    def _provable_components(self) -> list[tuple[list[Clue], list[int], list[int]]]:
        """Return the nearest components that may force a goal, with some goals and other forced cells."""
        found = []
        parts = components(list(self._reasoner.clues.values()))
        budget = Budget(FULL)
        for part in sorted(parts, key=lambda part: self._board.distance(part[0].place, self._near)):
            if forced := self._forced_towards_a_goal(part, budget):
                goals = self._nearest(forced & self._goals, _SETS_COMPARED)
                found.append((part, goals, self._nearest(forced - self._goals, _SETS_COMPARED)))
                if len(found) == _SETS_COMPARED:
                    break
        return found

    def _forced_towards_a_goal(self, component: list[Clue], budget: Budget) -> set[int]:
        """Return cells that a component forces, unless it is clear that no goal is among them."""
        goals = self._goals.intersection(cell for clue in component for cell in clue.cells)
        if not goals:
            return set()
        trials = [component]
        if len(component) > 2 * _NEARBY_CLUES:  # a part may do, and the whole may be a tangle
            trials.insert(0, outward_from(self._nearest(goals, 1)[0], component)[:_NEARBY_CLUES])
        try:
            for clues in trials:
                if (forced := self._proved(forced_by(clues, budget))) & goals:
                    return forced
        except OverBudgetError:
            return self._proved(forced_in_patches(component, budget))
        return set()

    def _from_the_count(self) -> Proof:
        (goal,) = self._nearest(self._goals, 1)
        clues = list(self._reasoner.clues.values())
        cells_left, mines_left = self._left(self._reasoner.known)
        needed = needed_with_count(clues, goal, self._is_mine(goal), cells_left, mines_left, self._budget)
        return self._proof(Rule.MINES_LEFT, needed, {goal})

    def _left(self, known: Collection[int]) -> tuple[int, int]:
        """Return how many cells, and how many mines, are left besides the known ones."""
        return self._board.covered - len(known), self._board.mines - sum(map(self._is_mine, known))

    def _proof(self, rule: Rule, clues: Sequence[Clue], forced: set[int]) -> Proof:
        mines = set(filter(self._is_mine, forced))
        return Proof(rule, tuple(sorted(clues)), tuple(sorted(forced - mines)), tuple(sorted(mines)))

    def _premises(self, proof: Proof) -> set[int]:
        """Return the cells that a proof takes as known."""
        if proof.rule is Rule.MINES_LEFT:  # always the last proof
            return self._reasoner.known.keys() - {*proof.safe, *proof.mines}
        return {cell for clue in proof.clues for cell in self._around[clue.place] if cell not in clue.cells}

    def _chain(self, goal: int) -> list[Proof]:
        cause, proofs = self._reasoner.cause, self._reasoner.proofs
        needed, waiting = {cause[goal]}, [cause[goal]]
        while waiting:
            for cell in self._premises(proofs[waiting.pop()]):
                if cell in cause and cause[cell] not in needed:  # a flag that is proved has no cause
                    needed.add(cause[cell])
                    waiting.append(cause[cell])
        return [proofs[index] for index in sorted(needed)]

    def _deduction(self, proof: Proof) -> Deduction:
        def cells(places: Iterable[int]) -> tuple[Cell, ...]:
            return tuple(map(self._board.cell, places))

        rule, clues = proof.rule, proof.clues
        premises = sorted(self._premises(proof))
        is_pair = rule is Rule.TWO_CLUES and len(clues) == 2
        shared = sorted({*clues[0].cells} & {*clues[1].cells}) if is_pair else []
        cells_left, mines_left = self._left(premises) if rule is Rule.MINES_LEFT else (0, 0)
        return Deduction(
            rule=rule,
            pattern=name_of(proof, self._board.stride),
            clues=cells(clue.place for clue in clues),
            safe=cells(proof.safe),
            mines=cells(proof.mines),
            numbers=tuple(int(chr(self._board.text[clue.place])) for clue in clues),
            needs=tuple(clue.need for clue in clues),
            known_mines=cells(filter(self._is_mine, premises)),
            known_safe=cells(place for place in premises if not self._is_mine(place)),
            shared=cells(shared),
            mines_left=mines_left,
            cells_left=cells_left,
        )
