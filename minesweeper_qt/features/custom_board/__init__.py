"""Choosing a board of any size."""
