"""The trainer without Qt: the course, exercises, puzzles and what the reviews add up to."""
