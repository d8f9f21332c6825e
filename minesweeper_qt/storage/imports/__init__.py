"""Importing replays into the library."""
