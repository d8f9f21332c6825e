"""Importing a career: many replays from other programs, into the history."""
