"""The daily board, and the calendar of its results."""
