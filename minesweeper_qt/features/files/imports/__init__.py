"""Importing many replays into the history."""
