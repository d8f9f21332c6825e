"""Grids typed or pasted as free text, for which there is no standard."""
