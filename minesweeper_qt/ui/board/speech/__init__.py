"""What a screen reader is told of a board."""
