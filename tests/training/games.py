"""Games with known slips in them, and a simulated player who makes them at a chosen rate."""

import random

from minesweeper_qt.core import Phase
from minesweeper_qt.core.limits import LEVELS
from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import Event, Kind, Setup, new_id
from minesweeper_qt.solver.advice.next_move import advise
from minesweeper_qt.solver.board import FlatBoard
from minesweeper_qt.solver.counting.frontier import PROVED_SAFE, frontier_of

# Opened at the bottom it shows a wall of 1212121, in which nothing but a 1-2-1 proves a cell.
WALL = (".*...*.", "*.*.*.*", ".......", ".......")
START, FACING_A_ONE, FACING_A_TWO = (3, 0), (1, 2), (1, 3)
# Opened at the top left it shows a 2, beside which a guess is far riskier than anywhere else.
OPEN_FIELD = (".*.......", "*........", *["........."] * 6, "*.*.*.*.*")


def played(layout, *moves, start=START, **setup):
    """Return a game on dealt mines. A move is a cell to open, a Kind with its cell, or seconds to wait."""
    game = Playthrough(new_id(), Setup(Setup.fixed(layout).size, seed=1, **setup), standard_rules)
    game.apply(Event(0, Kind.OPEN, *start, layout=tuple(layout)))
    wait_s = 1
    for move in moves:
        if isinstance(move, int | float):
            wait_s = move
            continue
        kind, *cell = move if isinstance(move[0], Kind) else (Kind.OPEN, *move)
        game.apply(Event(game.time_ms + round(1000 * wait_s), kind, *cell, steps=kind is Kind.UNDO))
        wait_s = 1
    return game


def simulated(seed, carelessness=0.2, size=LEVELS["intermediate"]):
    """Play by single numbers, and where they run out either think or, at some rate, click beside them."""
    dice, game = random.Random(seed), Playthrough(new_id(), Setup(size, seed=seed), standard_rules)
    cell, wait_ms = (size.height // 2, size.width // 2), 0
    while True:
        game.apply(Event(game.time_ms + round(wait_ms * dice.lognormvariate(0, 0.4)), Kind.OPEN, *cell))
        if game.state.phase is not Phase.PLAYING:
            return game
        board = FlatBoard.of(game.state)
        plain = board.nearest(frontier_of(board).status, PROVED_SAFE, board.place(cell))
        if plain is not None:
            cell, wait_ms = board.cell(plain), 700
            continue
        advice = advise(game.state, cell)
        cell, wait_ms = advice.cell, 1000 + 300 * sum(step.pattern.rank for step in advice.steps[-2:])
        if advice.steps and dice.random() < carelessness:
            places = [board.place(clue) + step for clue in advice.steps[-1].clues for step in board.offsets]
            cell = dice.choice([board.cell(at) for at in places if board.text[at] == ord("U")] or [cell])
