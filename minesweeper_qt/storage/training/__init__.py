"""The stored progress, reviews and puzzles."""
