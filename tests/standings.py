"""Asking what a game counts as."""

from minesweeper_qt.modes import standing_of


def is_assisted(game):
    """Say whether a game has had help, or is practice."""
    return not standing_of(game).is_clean
