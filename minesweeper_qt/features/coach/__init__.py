"""Hints, the heat map and the analysis window."""
