"""Learn > Train: the course, puzzles from the player's own games, and the rush."""
