"""A Fair game in which a mine has moved."""

from .playing import POCKET, begin, play


def rescued_game(key="fair"):
    game = begin(key, POCKET, 4, 3)
    play(game, 0, 0)
    return game
