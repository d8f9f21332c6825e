"""Formats that hold a recorded game."""
