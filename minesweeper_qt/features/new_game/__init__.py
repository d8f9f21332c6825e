"""Choosing a board, dealing it, or going back to an unfinished one."""
