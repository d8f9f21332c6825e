"""Challenging a friend to the board that was just played."""
