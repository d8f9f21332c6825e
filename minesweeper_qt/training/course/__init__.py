"""The lessons of the course, and the positions that they set."""
