"""Wins of a chosen time, 3BV and number of clicks, for a Shelf."""

from minesweeper_qt.records.playthrough import Playthrough, standard_rules
from minesweeper_qt.records.record import Event, Kind, Setup, new_id

from .shelf import BOARD

TWO, FOUR = ("...**", "....*", "....."), ("...*.", "...*.", "...*.")  # by their 3BV


def win(shelf, time_ms, layout=FOUR, wasted=0, flag=False):
    game = Playthrough(new_id(), Setup(BOARD.size, seed=1), standard_rules)
    game.apply(Event(0, Kind.OPEN, 0, 0, layout=layout))
    for event in [Event(0, Kind.OPEN, 0, 0)] * wasted + [Event(0, Kind.FLAG, 0, 3)] * flag:
        game.apply(event)
    for row, col in (0, 4), (1, 4), (2, 3), (2, 4):
        if layout[row][col] == "." and game.state.cells[row][col] == "U":
            game.apply(Event(time_ms, Kind.OPEN, row, col))
    return shelf.store(game).id


def as_imported(shelf, game_id, started_at=1.0):
    query = "UPDATE games SET imported = 1, practice = 1, ranked = 0, started_at = ? WHERE id = ?"
    shelf.database.write(lambda db: db.execute(query, [started_at, game_id]))
    return game_id
