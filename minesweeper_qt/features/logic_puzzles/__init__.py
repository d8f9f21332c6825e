"""Logic puzzles: dealing the next one, and what the window says of a guess and of a result."""
