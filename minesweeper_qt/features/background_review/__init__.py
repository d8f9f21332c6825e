"""Reviewing finished games while no game is being played."""
