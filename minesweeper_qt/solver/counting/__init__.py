"""Counting the layouts that fit a position, which gives the odds."""
