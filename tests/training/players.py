"""Simulated players who play as the hint does, but for one planted weakness each."""

import random
from collections import defaultdict
from math import isclose

from minesweeper_qt.core import Phase
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import Event, Kind, Setup, new_id
from minesweeper_qt.solver.advice.next_move import advise_on
from minesweeper_qt.solver.board import FlatBoard
from minesweeper_qt.solver.budget import FULL, Budget
from minesweeper_qt.solver.counting.frontier import PROVED_SAFE, frontier_of
from minesweeper_qt.solver.counting.odds import odds_of
from minesweeper_qt.training.diagnosis.findings import PatternCount
from minesweeper_qt.training.diagnosis.insights import ReviewedGame, insights_of
from minesweeper_qt.training.diagnosis.review import review_for_training


def _covered_around(board, places):
    around = {place + step for place in places for step in board.offsets}
    return sorted(at for at in around if board.text[at] == ord("U"))


def perfect(board, last, dice):
    """Return the place to open."""
    plain = board.nearest(frontier_of(board).status, PROVED_SAFE, last)
    return plain or board.place(advise_on(board, board.cell(last)).cell)


def blind_to_1_2_1(board, last, dice):
    """Where the way on is a 1-2-1, click any cell of its wall."""
    if PROVED_SAFE not in frontier_of(board).status:
        for step in advise_on(board, board.cell(last)).steps:
            if step.pattern == "1-2-1":
                return board.place(dice.choice(step.safe + step.mines))
    return perfect(board, last, dice)


def careless(board, last, dice):
    """Now and then, click beside the cell that a single number shows."""
    plain = board.nearest(frontier_of(board).status, PROVED_SAFE, last)
    if plain and dice.random() < 0.04:
        return dice.choice(_covered_around(board, [plain]) or [plain])
    return perfect(board, last, dice)


def guesses_early(board, last, dice):
    """Where nothing close by is safe, guess there without looking further."""
    odds = odds_of(frontier_of(board), Budget(FULL))
    safe = board.nearest(odds.status, PROVED_SAFE, last)
    close = [at for at in odds.chances if board.distance(at, last) <= 8]
    if safe and close and board.distance(safe, last) > 13:
        return min(close, key=odds.chance)
    return perfect(board, last, dice)


def _edge_of_a_forced_guess(board):
    """Return the risks of the cells beside numbers, if no cell is safe."""
    if PROVED_SAFE in frontier_of(board).status:
        return {}
    odds = odds_of(frontier_of(board), Budget(FULL))
    return {} if PROVED_SAFE in odds.status else odds.chances


def guesses_at_random(board, last, dice):
    """Where a guess is forced, take any cell beside a number. That is often a good one."""
    edge = _edge_of_a_forced_guess(board)
    return dice.choice(sorted(edge)) if edge else perfect(board, last, dice)


def guesses_badly(board, last, dice):
    """Where a guess is forced, take any cell beside a number but the safest of them."""
    edge = _edge_of_a_forced_guess(board)
    riskier = [at for at in sorted(edge) if not isclose(edge[at], min(edge.values()))]
    return dice.choice(riskier or sorted(edge)) if edge else perfect(board, last, dice)


PLANTED = {
    blind_to_1_2_1: "1-2-1",
    careless: "slip",
    guesses_early: "early-guess",
    guesses_badly: "poor-guess",
}


def game_of(choose, size, seed):
    dice, game = random.Random(seed), Playthrough(new_id(), Setup(size, seed=seed), standard_rules)
    cell = 2, 2
    while True:
        game.apply(Event(game.time_ms + 700, Kind.OPEN, *cell))
        if game.state.phase is not Phase.PLAYING:
            return game
        board = FlatBoard.of(game.state)
        cell = board.cell(choose(board, board.place(cell), dice))


def insights_into(choose, size, seeds):
    games, counts = [], defaultdict(list)
    for seed in seeds:
        findings = review_for_training(game_of(choose, size, seed).record())
        games.append(ReviewedGame(("classic", size), *findings[:3], 0, 0))
        for cause, count in findings.patterns:
            counts[cause].append(count)
    totals = {cause: PatternCount(*map(sum, zip(*each, strict=True))) for cause, each in counts.items()}
    return insights_of(games, totals)
