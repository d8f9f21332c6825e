"""Searching for mines in the background, for the modes that do not lay them at random."""
