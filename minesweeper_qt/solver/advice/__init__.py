"""Hints, guesses and the review of a game."""
